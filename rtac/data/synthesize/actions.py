"""What a tool does, takes and gives, as far as its name, description and types tell."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from rtac.data.synthesize.phrases import (
    Chunk,
    Phrase,
    description_phrase,
    is_definite,
    name_phrase,
    place_slots,
    read_statement,
)
from rtac.data.synthesize.slots import Slot, plain_schema, read_slot
from rtac.data.synthesize.words import (
    ANYTHING,
    USER,
    entity_of,
    identified_noun,
    is_plural,
    lexicon,
    plural,
    singular,
    split_name,
    without,
    word_class,
)
from rtac.tools import Parameter, Schema, Tool

# self: who is speaking. current: "the current sprint". finder: a name to an ID.
# lister: things that fit filters. transform: a list to a list. question: yes or no.
# getter: anything else that only reads. command: the rest.
Role = Literal["self", "current", "finder", "lister", "transform", "question", "getter", "command"]
_SELF = re.compile(
    r"who ?am ?i|\b(current|authenticated|(logged|signed).in) user\b(?!')|^(get )?me$"
)
_ID = re.compile(r"\b(ids?|identifiers?)\b", re.IGNORECASE)
_KEY_KINDS = ("topic", "project", "person", "company", "email", "login", "title", "team", "product")


@dataclass(frozen=True)
class Result:
    """What a call gives. Where that is a list, `schema` and the rest describe one item."""

    schema: Schema
    many: bool
    noun: str
    # Whether it can be passed where an ID is wanted: as it is, or else by `id_field`.
    identifies: bool
    id_field: str = ""
    # The field of an envelope such as {"orders": [...], "total": 3} that holds the list.
    inside: str = ""
    record: tuple[Slot, ...] = ()

    @property
    def entity(self) -> str:
        return entity_of(self.noun)

    @property
    def fields(self) -> list[Slot]:
        """The fields of a record that hold one plain value, other than its own ID."""
        return [slot for slot in self.record if slot.name != self.id_field]

    @property
    def type(self) -> str:
        return "array" if self.many else str(self.schema.get("type", ""))


@dataclass(frozen=True, eq=False)
class Action:
    tool: Tool
    role: Role
    slots: tuple[Slot, ...]
    result: Result
    # The name's phrase first, then the description's where that can be used.
    phrases: tuple[Phrase, ...]
    reads: bool
    # For a question: what is true when it answers yes.
    statement: tuple[str | Slot, ...]

    @property
    def verb(self) -> str:
        return self.phrases[0].verb

    @property
    def fetches(self) -> bool:
        """Whether the words after the verb name the result."""
        return self.verb in word_class("fetching", "computing") or self.verb == "look up"

    @cached_property
    def required(self) -> list[Slot]:
        return [slot for slot in self.slots if slot.required]

    @cached_property
    def optional(self) -> list[Slot]:
        technical = lexicon("grammar")["technical"]
        return [s for s in self.slots if not s.required and not re.search(technical, s.label)]

    @cached_property
    def type_slot(self) -> Slot | None:
        """The filter whose values are kinds of what is listed, such as issue, ticket and task."""
        for slot in self.slots:
            if self.role == "lister" and re.search(lexicon("grammar")["types"], slot.label):
                vague = self.result.entity in ("work", ANYTHING)
                if vague and all(isinstance(one, str) for one in slot.schema.get("enum", [0])):
                    return slot
        return None

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """The nouns and adjectives of its name, by which two tools are told apart."""
        words = [word for chunk in self.phrases[0].chunks for word in chunk.words.split()]
        kept = without(words, "identifiers", "padding")
        return frozenset(entity_of(word) for word in kept)

    @cached_property
    def entities(self) -> frozenset[str]:
        """All that it is about: by its name, its parameters and the kinds that it lists."""
        kinds = self.type_slot.schema["enum"] if self.type_slot else ()
        taken = (slot.entity for slot in self.slots if slot.entity)
        return self.vocabulary.union(taken, (entity_of(kind.lower()) for kind in kinds))

    @cached_property
    def text(self) -> str:
        """Every word that the tool shows, in lower case."""
        slots = (*self.slots, *self.result.fields)
        words = [*split_name(self.tool.name), *(slot.label for slot in slots)]
        allowed = (str(value) for slot in slots for value in slot.schema.get("enum", ()))
        return " ".join([*words, self.tool.description, *allowed]).lower()


def read_action(tool: Tool) -> Action:
    named = name_phrase(tool)
    subject = " ".join(without(named.head.split(), "identifiers", "padding", "roles"))
    slots = tuple(read_slot(parameter, _last_noun(subject)) for parameter in tool.parameters)
    reads = tool.read_only or named.verb in word_class("fetching", "computing", "examining")
    result = _result(tool, named, subject, slots)
    role = _role(tool, named, slots, result, reads or named.verb == "look up")
    if role == "self":
        result = replace(
            result, noun=USER, identifies=result.type != "object" or bool(result.id_field)
        )
    makes_head = role == "lister" or (
        named.verb in word_class("creating")
        and not any(chunk.preposition in ("to", "into", "on") for chunk in named.chunks)
        and not any(s.kind == "id" and s.required and s.noun == subject for s in slots)
    )
    phrases = [_with_object(place_slots(named, slots, makes_head), slots, role, result)]
    described = description_phrase(tool)
    if described and described != named and _says_as_much(described, named):
        placed = place_slots(described, slots, makes_head)
        names_items = role != "lister" or any(map(is_plural, placed.head.split()))
        if (
            is_definite(placed)
            and names_items
            and role != "finder"
            and _places_as_much(placed, phrases[0])
        ):
            phrases.append(placed)
    statement = read_statement(tool, slots) if role == "question" else ()
    return Action(tool, role, slots, result, tuple(phrases), role != "command", statement)


def _last_noun(subject: str) -> str:
    words = subject.split()
    return " ".join(words[-2:] if entity_of(subject) in ("work", "request") else words[-1:])


def _with_object(phrase: Phrase, slots: tuple[Slot, ...], role: Role, result: Result) -> Phrase:
    """Gives a bare verb such as `refund` its first parameter as the object."""
    if phrase.head:
        return phrase
    if role == "lister" or (phrase.verb in word_class("fetching") and role != "finder"):
        noun = plural(result.noun or "result") if result.many else "result"
        return Phrase(phrase.verb, (Chunk("", noun), *phrase.chunks))
    placed = [chunk.slot for chunk in phrase.chunks]
    for slot in slots:
        if slot.required and slot not in placed and slot.kind not in ("boolean", "object"):
            return Phrase(phrase.verb, (Chunk("", slot.label, slot=slot), *phrase.chunks))
    return phrase


def _says_as_much(described: Phrase, named: Phrase) -> bool:
    """A description may use other words than the name, but must mean the same kind of act."""
    fetching = word_class("fetching")
    return (described.verb in fetching) == (named.verb in fetching) and bool(described.head)


def _places_as_much(described: Phrase, named: Phrase) -> bool:
    """Turns down "Lists tasks" for `list_overdue_tasks`, and "Cancels the order" with no ID."""
    fixed = [
        [word for chunk in phrase.chunks if not chunk.slot for word in chunk.words.split()]
        for phrase in (described, named)
    ]
    placed = {chunk.slot for chunk in described.chunks}
    needed = {chunk.slot for chunk in named.chunks if chunk.slot}
    return len(fixed[0]) >= len(fixed[1]) and needed <= placed


def _result(tool: Tool, named: Phrase, subject: str, slots: tuple[Slot, ...]) -> Result:
    schema = plain_schema(tool.returns)
    told = schema.get("description", "")
    inside = _envelope(schema) if is_plural(subject) else ""
    schema = plain_schema(schema["properties"][inside]) if inside else schema
    fetches = named.verb in word_class("fetching")
    many = schema.get("type") == "array" or (
        "type" not in schema and fetches and (is_plural(subject) or named.verb == "list")
    )
    item = plain_schema(schema.get("items") or {}) if many else schema
    said = told or (tool.description if fetches else tool.description.partition("eturn")[2])
    gives_id = bool(_ID.search(told)) or "id" in named.head.split()
    gives_id |= bool(re.search(r"(eturns?|ets?|^) ?(the |its |a list of )?(\w+ ){0,2}IDs?\b", said))
    noun = identified_noun(said) if gives_id else ""
    if not noun or (entity_of(noun) == entity_of(subject) and len(noun) < len(_last_noun(subject))):
        noun = _last_noun(singular(subject))
    noun = {"work": "work item", USER: USER}.get(entity_of(noun), noun)
    if item.get("type") == "object":
        id_field = _id_field(item, noun)
        fields = [
            read_slot(Parameter(*field), noun) for field in item.get("properties", {}).items()
        ]
        plain = tuple(slot for slot in fields if not slot.many and slot.kind != "object")
        return Result(
            item, many, noun, bool(id_field) or (many and not fields), id_field, inside, plain
        )
    scalar = item.get("type", "string") in ("string", "integer")
    makes = (
        named.verb in ("create", "add", "find", "book", "lookup") and not told and "type" in item
    )
    return Result(item, many, noun, scalar and (many or gives_id or makes), "", inside)


def _envelope(schema: Schema) -> str:
    fields = schema.get("properties", {})
    lists = [name for name in fields if plain_schema(fields[name]).get("type") == "array"]
    return lists[0] if len(lists) == 1 else ""


def _id_field(record: Schema, noun: str) -> str:
    own = (["id"], ["uuid"], [*noun.split(), "id"], [*noun.split()[-1:], "id"])
    return next((name for name in record.get("properties", {}) if split_name(name) in own), "")


def _role(tool: Tool, named: Phrase, slots: tuple[Slot, ...], result: Result, reads: bool) -> Role:
    words = " ".join(split_name(tool.name))
    required = [slot for slot in slots if slot.required]
    if not reads:
        return "command"
    if not slots and not result.many:
        about_user = entity_of(named.head.removesuffix(" id")) == USER or result.entity == USER
        if _SELF.search(words) or (about_user and _SELF.search(tool.description.lower())):
            return "self"
    if not required and not result.many and result.identifies:
        return "current"
    if len(required) == 1 and required[0].kind in _KEY_KINDS and not required[0].many:
        by_name = not required[0].entity or required[0].entity == result.entity
        if (
            by_name
            and result.identifies
            and not result.many
            and named.verb in word_class("fetching")
        ):
            return "finder"
    if result.type == "boolean":
        return "question"
    if result.many and any(s.many and s.entity in (result.entity, ANYTHING) for s in required):
        return "transform" if named.verb not in word_class("fetching", "computing") else "lister"
    fetches = named.verb in word_class("fetching", "computing")
    return "lister" if result.many and fetches else "getter"
