"""What a tool gives: which kind of thing, one or many, and where in the result it stands."""

import re
from dataclasses import dataclass, replace

from rtac.data.synthesize.reading import prose
from rtac.data.synthesize.reading.kinds import NAME_KINDS
from rtac.data.synthesize.reading.phrases import READING_VERBS, TELL, Phrase, head_noun
from rtac.data.synthesize.reading.slots import Slot, plain_schema, read_slot
from rtac.data.synthesize.words import (
    USER,
    entity_of,
    is_cryptic,
    is_plural,
    plain_words,
    singular,
    split_name,
    word_class,
)
from rtac.tools import Parameter, Schema, Tool

# Kinds of value by which a record can be known.
_HANDLES = ("id", "code", "login", "path", "domain", "tag", "branch", *NAME_KINDS)


@dataclass(frozen=True, eq=False)
class Result:
    """A tool's whole result, or a part of it. The path to a value is `inside[i].field`."""

    # One value, read as a parameter would be. It has no keys if it cannot be passed on.
    value: Slot
    noun: str
    many: bool = False
    # The field that holds the list, as in {"orders": [...], "total": 3}.
    inside: str = ""
    # The field of the record, or of each record of the list, that holds the value.
    field: str = ""
    # The other fields of that record that hold one plain value.
    fields: tuple[Slot, ...] = ()

    @property
    def entity(self) -> str:
        return entity_of(self.noun)

    @property
    def label(self) -> str:
        """What it is called as a part of a record."""
        return (
            " ".join(plain_words(self.inside))
            if self.inside and not self.field
            else self.value.label
        )

    @property
    def identifies(self) -> bool:
        """Whether it can be passed where its thing is wanted."""
        return bool(self.value.keys)

    @property
    def type(self) -> str:
        if self.many or self.field:
            return "array" if self.many else "object"
        return str(self.value.schema.get("type", ""))

    def of_kind(self, noun: str) -> "Result":
        """The same, known to be of a narrower kind: tickets, and not just work items."""
        value = replace(self.value, noun=noun, keys=frozenset({entity_of(noun)}))
        return replace(self, value=value, noun=noun)


def read_results(tool: Tool, phrases: list[Phrase], slots: tuple[Slot, ...]) -> list[Result]:
    """The thing that the tool is about, and then the other parts of its result."""
    schema = plain_schema(tool.returns)
    subjects = [phrase.subject for phrase in phrases if phrase.subject] or ["record"]
    fields = {name: plain_schema(one) for name, one in schema.get("properties", {}).items()}
    lists = [name for name in fields if fields[name].get("type") == "array"]
    parts = [_of_list(name, fields[name], tool.description) for name in lists]
    if inside := _envelope(fields, lists, subjects):
        results = _of_value(tool, fields[inside], phrases, _named(inside) + subjects)
        return [replace(result, inside=inside) for result in results]
    own, *rest = _of_value(tool, schema, phrases, subjects)
    if not own.many and any(_is_echo(own, slot, tool) for slot in slots if slot.required):
        own = replace(own, value=replace(own.value, keys=frozenset()))
    return [own, *rest, *(result for results in parts for result in results)]


def _named(field: str) -> list[str]:
    return [] if field in word_class("envelopes") else [" ".join(plain_words(field))]


def _is_echo(result: Result, slot: Slot, tool: Tool) -> bool:
    """The record of order 12 gives nothing new by its ID. "Returns the new file" does."""
    is_name = slot.is_name or (result.value.kind == "id" and slot.kind != "id")
    is_new = re.search(r"\b(new|copy)\b", f"{prose.returned(tool.description)} {tool.returns}")
    is_same = slot.name == result.field or not (is_name or is_new)
    return is_same and bool(result.value.keys & slot.keys) and slot.kind != "number"


def _envelope(fields: dict[str, Schema], lists: list[str], subjects: list[str]) -> str:
    """The field that holds all that matters, as in {"orders": [...], "total": 3}."""
    wrapped = [name for name in fields if fields[name].get("properties") and len(fields) == 1]
    if len(lists) != 1:
        return wrapped[0] if wrapped else ""
    is_named = entity_of(" ".join(plain_words(lists[0]))) in map(entity_of, subjects)
    return lists[0] if is_named or len(fields) == 1 or lists[0] in word_class("envelopes") else ""


def _of_list(name: str, schema: Schema, about: str) -> list[Result]:
    """A list that is one field of a record among others."""
    item = plain_schema(schema.get("items") or {})
    value = read_slot(Parameter(name, item, schema.get("description", "")), about=about)
    if not item.get("properties"):
        return [Result(value, value.noun or singular(value.label), True, name)]
    records = _of_record(item, [singular(value.label)], about, is_own=True)
    return [replace(records[0], many=True, inside=name)]


def _of_value(tool: Tool, schema: Schema, phrases: list[Phrase], nouns: list[str]) -> list[Result]:
    returned = prose.returned(tool.description)
    verbs = {phrase.verb for phrase in phrases}
    lists = "list" in verbs or (verbs & {"search", "find"} and is_plural(nouns[0]))
    sounds_many = lists or re.match(r"(\w+ ){0,3}(list (of|with)|IDs|names|references)\b", returned)
    many = schema.get("type") == "array" or ("type" not in schema and bool(sounds_many))
    item = plain_schema(schema.get("items") or {}) if many else schema
    acts = verbs.isdisjoint(word_class(*READING_VERBS) | {TELL})
    if item.get("properties"):
        results = _of_record(item, nouns, tool.description, many or acts or not tool.parameters)
    else:
        said = schema.get("description") or returned
        gives = not verbs.isdisjoint(word_class("fetching", "computing", "creating"))
        results = [_of_plain(tool, item, said, nouns, many, gives)]
    return [replace(result, many=many) for result in results]


def _of_plain(
    tool: Tool, item: Schema, said: str, nouns: list[str], is_list: bool, gives: bool
) -> Result:
    """A string or a number. `said` is what is told of it, and `nouns` are the tool's own.

    It can be passed on if it is described, or if it is declared and the tool lists or `gives` it.
    """
    is_given = is_list or gives
    said = re.sub(r"^(a|the) list (of|with) |^(its|their|that) ", "", said)
    told = said or (tool.description if is_given else "")
    described = prose.identified_noun(told)
    is_named_id = is_given and not word_class("identifiers", "numberings").isdisjoint(
        split_name(tool.name)
    )
    is_id = bool(described or is_named_id or re.search(rf"\b({prose.ID_WORDS})\b", told.lower()))
    # What is said of the result counts for more than the name: `list_team` may give user IDs.
    if about := described or (not is_id and head_noun(prose.gist(f"the {said}"))):
        nouns = [about, *nouns[:1]] if is_named_id else [about]
    noun = singular(nouns[0])
    noun = {"work": "work item", USER: USER}.get(entity_of(noun), noun)
    # A number of "copies" is a count, and no copy.
    is_count = item.get("type") == "integer" and is_plural(nouns[0]) and not (is_id or is_list)
    value = read_slot(Parameter(nouns[0] if is_count else noun, item, "" if is_id else said))
    if is_id:
        value = replace(value, kind="id", noun=noun, unit=None, keys=frozenset())
    keys = value.keys
    if value.kind in _HANDLES or (item.get("type") == "integer" and not value.unit):
        keys |= set(map(entity_of, nouns))
    is_known = is_id or bool(said) or (is_given and "type" in item)
    is_plain = value.kind not in ("text", "enum", "boolean") and item.get("type") not in (
        "null",
        "array",
    )
    return Result(replace(value, keys=keys if is_known and is_plain else frozenset()), noun)


def _of_record(schema: Schema, nouns: list[str], about: str, is_own: bool) -> list[Result]:
    """With `is_own`, a first field that could identify the record is taken to do so."""
    declared, entities = schema["properties"], [entity_of(noun) for noun in nouns]
    slots = [read_slot(Parameter(name, declared[name]), nouns[0], about) for name in declared]
    slots = [slot for slot in slots if not slot.many and slot.kind != "object"]
    handles = [slot for slot in slots if slot.noun and slot.kind in (*_HANDLES, "number")]
    named = [slot for slot in handles if slot.keys.intersection(entities) and not slot.is_name]
    first = [slot for slot in slots[:1] if slot.kind in _HANDLES or slot in handles]
    own = next(iter(named + [s for s in first if is_own or s.kind != "number"]), None)
    fields = tuple(slot for slot in slots if slot is not own)
    parts = [Result(slot, slot.noun or slot.label, field=slot.name) for slot in fields]
    if not own:
        whole = replace(read_slot(Parameter(nouns[0], schema)), keys=frozenset())
        return [Result(whole, singular(nouns[0]), fields=fields), *parts]
    noun = own.noun if own.noun and not is_cryptic(own.noun) else singular(nouns[0])
    if own.name.lower() in ("id", "uuid"):
        own = replace(own, keys=own.keys.union(entities))
    return [Result(own, noun, field=own.name, fields=fields), *parts]
