"""What a parameter wants: a kind of value, or a thing that another tool may supply."""

import re
from dataclasses import dataclass
from functools import cached_property

from rtac.data.synthesize.reading import prose
from rtac.data.synthesize.reading.kinds import (
    MOMENTS,
    NAME_KINDS,
    Unit,
    read_kind,
    read_unit,
    sounds_numeric,
)
from rtac.data.synthesize.words import (
    ANYTHING,
    USER,
    entity_of,
    is_cryptic,
    is_plural,
    lexicon,
    plain_words,
    singular,
    split_name,
    without,
    word_class,
)
from rtac.tools import Parameter, Schema

_ID_ENDINGS = ("no", "nos", "nr", "number", "numbers", "ref", "refs", "reference", "code", "key")
# A label that does not say whose it is.
_OWNED = ("number", "ref", "reference", "code", "key", "tag", "name", "serial")


@dataclass(frozen=True, eq=False)
class Slot:
    """A parameter, or a field of a result, which is read in the same way."""

    name: str
    label: str  # in words, without "ID": "source account"
    scope: str  # what stands before a dot: "issue" in `issue.priority`
    schema: Schema  # of one item, where `many`
    whole: Schema
    many: bool
    required: bool
    description: str
    # "id", "enum", "number", "boolean", "object", a kind of time, or one of `values.yaml`.
    kind: str
    # The thing that the value may stand for. Unless `kind` is "id", it may be just a name.
    noun: str
    # Every name of that thing, or else of the value. A result that shares one can be passed.
    keys: frozenset[str]
    unit: Unit | None

    @cached_property
    def entity(self) -> str:
        return entity_of(self.noun)

    @cached_property
    def is_thing(self) -> bool:
        """Whether it stands for a thing for sure, whatever other tools there are."""
        known = self.entity in word_class("people", "companies", "named") | {ANYTHING}
        return self.kind == "id" or (known and self.kind in NAME_KINDS)

    @cached_property
    def is_name(self) -> bool:
        """Whether it says that it is a name, and so no ID."""
        said = f"{' '.join(split_name(self.name))} {prose.first_sentence(self.description)}"
        return self.kind != "id" and bool(re.search(r"\b(sur)?names?\b", said.lower()))

    @cached_property
    def is_limit(self) -> bool:
        return self.kind == "number" and bool(re.search(lexicon("grammar")["limits"], self.label))

    @property
    def is_amount(self) -> bool:
        """Whether it is a number or a moment that stands for no thing."""
        return self.kind in ("number", *MOMENTS) and not self.noun

    @property
    def is_count(self) -> bool:
        """Whether its label can follow the number: "2 seats"."""
        return self.kind == "number" and is_plural(self.label) and not self.many

    @cached_property
    def examples(self) -> tuple[str, ...]:
        return prose.examples(self.schema, self.description)

    @cached_property
    def layout(self) -> str:
        return prose.layout(self.description, self.examples) if self.kind in MOMENTS else ""

    @cached_property
    def gist(self) -> str:
        """Its description's words for it. For a flag, what is so when it is set."""
        return (prose.condition if self.kind == "boolean" else prose.gist)(self.description)

    @cached_property
    def meanings(self) -> dict[str, str]:
        return prose.meanings(self.schema.get("enum", []), self.description)

    @cached_property
    def is_cryptic(self) -> bool:
        told = self.description.lower()
        return any(is_cryptic(word) and word not in told.split() for word in self.label.split())

    def holds(self, count: int) -> bool:
        """Whether a list of this length is allowed."""
        return bool(self.whole.get("minItems", 0) <= count <= self.whole.get("maxItems", count))


def is_anyones(parameter: Parameter) -> bool:
    """Whether a name such as `id` or `ref` leaves it open which thing is meant."""
    return singular(parameter.name.lower()) in (
        *word_class("identifiers"),
        *word_class("numberings"),
    )


def read_slot(parameter: Parameter, subject: str = "", about: str = "") -> Slot:
    """`subject` is the noun of the tool, which a bare `id` belongs to, and `about` its text."""
    whole = plain_schema(parameter.schema)
    description = parameter.description or whole.get("description", "")
    scope, _, name = parameter.name.rpartition(".")
    if scope and name.lower() in ("name", "id", "ids"):
        scope, name = "", parameter.name
    # Two letters might stand for too many of a tool's words.
    words = plain_words(name, f"{description} {about * (len(name) > 2)}") or ["value"]
    is_untyped = whole.keys().isdisjoint(("type", "enum"))
    many = whole.get("type") == "array" or (is_untyped and words[-1] in ("ids", "objects"))
    schema = plain_schema(whole.get("items") or {}) if many else whole
    label = " ".join(without(words, "identifiers")) or singular(subject) or "record"
    kind = read_kind(label, schema, description, words[-1] in word_class("identifiers"), subject)
    if kind == "word" and label in ("to", "from", "cc") and not description:
        kind = "email" if re.search(r"\b(e-?)?mail", about.lower()) else kind
    if len(words) > 1 and words[-1] in _ID_ENDINGS and _is_id_after_all(words, kind, schema):
        label, kind = " ".join(words[:-1]), "id"
    unit = read_unit(words, description) if kind == "number" and not many else None
    nouns = [] if schema.get("properties") or unit else _nouns(label, kind, description, subject)
    if many and not schema and label in ("items", "records"):
        nouns = ["object"]
    noun = nouns[0] if nouns else ""
    if entity_of(noun) == ANYTHING and many and (kind == "object" or not schema):
        kind = "id"  # whatever a tool lists will do
    return Slot(
        name=parameter.name,
        label=label,
        scope=" ".join(split_name(scope)),
        schema=schema,
        whole=whole,
        many=many,
        required=parameter.required,
        description=description,
        kind=kind,
        noun=noun,
        keys=_keys(name, label, kind, nouns) | _measures(label, kind, unit),
        unit=unit,
    )


def plain_schema(schema: Schema) -> Schema:
    """The first real choice of a union, which is all that the synthesiser writes."""
    choices = [choice for choice in schema.get("anyOf", ()) if choice.get("type") != "null"]
    if not choices:
        return schema
    return plain_schema({key: schema[key] for key in schema if key != "anyOf"} | choices[0])


def _is_id_after_all(words: list[str], kind: str, schema: Schema) -> bool:
    """True for `order_no`, but not for `phone_number`, `country_code` or `page_number`."""
    if schema.get("type") == "integer":
        return kind == "number" and words[-1] != "number"
    return kind in ("id", "code", "word", "number text")


def _nouns(label: str, kind: str, description: str, subject: str) -> list[str]:
    """The names of the thing that a parameter refers to, the best first. A plain value has none."""
    if re.search("ed (by|to)$", label) and kind in ("id", "person", "word"):
        return list(filter(None, [USER, prose.identified_noun(description)]))
    if singular(label) in _OWNED:
        owner = prose.identified_noun(description, f"{prose.ID_WORDS}|{singular(label)}s?")
        is_subjects = label not in ("key", "tag") and (kind, label) != ("number", "code")
        noun = subject and (owner or (singular(subject) if is_subjects else ""))
        return [noun or singular(label)] if kind != "enum" else []
    words = without(label.split(), "roles", "prepositions", "attaching")
    noun = singular(re.sub(" names?$", "", " ".join(words)))
    # "From" and "lcn" tell less than "the vessel being emptied" and "channel number".
    is_mute = not noun or is_cryptic(noun)
    described = prose.identified_noun(description) or (prose.gist(description) if is_mute else "")
    if kind == "id":
        return _nouns_of_id(noun, singular(described), singular(subject))
    if kind == "object":
        return [noun] if entity_of(noun) == ANYTHING else []
    is_numbered = kind == "number" and not is_plural(label) and not sounds_numeric(label)
    nouns = [singular(described), noun] if is_mute else [noun]
    return list(filter(None, nouns)) if is_numbered or kind in (*NAME_KINDS, "code") else []


def _nouns_of_id(named: str, described: str, subject: str) -> list[str]:
    if entity_of(described) == ANYTHING:
        return [described]
    nouns = list(filter(None, ["work item" if named == "work" else named, described]))
    if described and (is_cryptic(named) or entity_of(named) == USER or len(named) < 2):
        nouns.reverse()
    if nouns and entity_of(nouns[0]) == USER and nouns[0] not in word_class("user_nouns"):
        nouns[0] = USER
    return nouns or [subject or "record"]


def _measures(label: str, kind: str, unit: Unit | None) -> frozenset[str]:
    """Amounts in one unit can stand for each other, and so can sums of money in none."""
    if unit:
        return frozenset({f"in {unit.name}"})
    is_money = kind == "number" and label.split()[-1] in word_class("money")
    return frozenset({"in money"} if is_money else ())


def _keys(name: str, label: str, kind: str, nouns: list[str]) -> frozenset[str]:
    if kind in ("enum", "boolean", "object", "array"):
        return frozenset()
    if kind in word_class("certain_kinds"):
        return frozenset({kind, singular(label), *map(entity_of, nouns)})
    # The name as it is written too, since a field and a parameter may be spelt out differently.
    written = singular(" ".join(split_name(name)))
    is_telling = written not in (*_OWNED, *word_class("identifiers", "prepositions", "vague"))
    own = {written, singular(label)} if is_telling or written in ("ref", "tag") else set()
    return frozenset(own | set(map(entity_of, nouns)))
