"""What a tool gives: which kind of thing, one or many, and whether it can serve as an ID."""

import re
from dataclasses import dataclass

from rtac.data.synthesize.reading.phrases import Phrase
from rtac.data.synthesize.reading.slots import Slot, plain_schema, read_slot
from rtac.data.synthesize.words import (
    USER,
    entity_of,
    identified_noun,
    is_plural,
    singular,
    split_name,
    word_class,
)
from rtac.tools import Parameter, Schema, Tool

_ID = re.compile(r"\b(ids?|identifiers?)\b", re.IGNORECASE)
_RETURNS_ID = re.compile(r"\b([Rr]eturns?|[Gg]ets?) (the |its |a list of )?(\w+ ){0,2}IDs?\b")
# With one of these verbs, a string or an integer that is not described is taken for an ID.
_GIVES_ID = ("create", "add", "find", "book", "lookup")


@dataclass(frozen=True)
class Result:
    """Where the result is a list, `schema` and the rest describe one item."""

    schema: Schema
    many: bool
    noun: str
    # Whether it can be passed where an ID is wanted: as it is, or else by `id_field`.
    identifies: bool
    id_field: str = ""
    # The field of an envelope such as {"orders": [...], "total": 3} that holds the list.
    inside: str = ""
    # The fields of a record that hold one plain value, other than its own ID.
    fields: tuple[Slot, ...] = ()

    @property
    def entity(self) -> str:
        return entity_of(self.noun)

    @property
    def type(self) -> str:
        return "array" if self.many else str(self.schema.get("type", ""))

    def suits(self, slot: Slot) -> bool:
        """Whether the types agree, once the entities do."""
        if not self.identifies:
            return False
        if slot.many and self.many and self.id_field:
            # No plan can turn a list of records into a list of their IDs.
            return bool(slot.schema.get("type", "object") == "object")
        given = plain_schema(self.schema.get("properties", {}).get(self.id_field, self.schema))
        return "type" not in given or slot.schema.get("type", given["type"]) == given["type"]


def read_result(tool: Tool, named: Phrase) -> Result:
    schema = plain_schema(tool.returns)
    told = schema.get("description", "")
    inside = _envelope(schema) if is_plural(named.subject) else ""
    if inside:
        schema = plain_schema(schema["properties"][inside])
    sounds_many = named.verb == "list" or is_plural(named.subject)
    guessed_many = "type" not in schema and named.verb in word_class("fetching") and sounds_many
    many = schema.get("type") == "array" or guessed_many
    item = plain_schema(schema.get("items") or {}) if many else schema

    about_id = told if _ID.search(told) else _from_returns(tool.description)
    noun = identified_noun(about_id) or singular(named.subject)
    noun = {"work": "work item", USER: USER}.get(entity_of(noun), noun)
    if item.get("type") == "object":
        return _record(item, many, noun, inside)
    is_implied = named.verb in _GIVES_ID and not told and "type" in item
    is_id = many or bool(about_id) or "id" in named.head.split() or is_implied
    is_scalar = item.get("type", "string") in ("string", "integer")
    return Result(item, many, noun, is_scalar and is_id, inside=inside)


def _from_returns(description: str) -> str:
    """The part of a tool's description that says "returns the ID of ...", if any does."""
    found = _RETURNS_ID.search(description)
    return description[found.start() :] if found else ""


def _envelope(schema: Schema) -> str:
    fields = schema.get("properties", {})
    lists = [name for name in fields if plain_schema(fields[name]).get("type") == "array"]
    return lists[0] if len(lists) == 1 else ""


def _record(schema: Schema, many: bool, noun: str, inside: str) -> Result:
    declared = schema.get("properties", {})
    own = (["id"], ["uuid"], [*noun.split(), "id"], [*noun.split()[-1:], "id"])
    id_field = next((name for name in declared if split_name(name) in own), "")
    slots = (read_slot(Parameter(name, declared[name]), noun) for name in declared)
    fields = tuple(s for s in slots if s.name != id_field and not s.many and s.kind != "object")
    return Result(
        schema, many, noun, bool(id_field) or (many and not declared), id_field, inside, fields
    )
