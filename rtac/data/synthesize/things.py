"""What passes between the calls of a plan, and the words that go with it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from rtac.data.synthesize.chance import Unusable
from rtac.data.synthesize.draft import field
from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.reading.results import Result
from rtac.data.synthesize.reading.slots import Slot
from rtac.plan.tree import Value


@dataclass(frozen=True, slots=True)
class Mention:
    """How a request refers to one argument."""

    text: str
    # The same without its noun ("T-12" for "ticket T-12"), for frames that have the noun.
    bare: str = ""
    # "my" or "Ana's".
    possessive: str = ""
    # The value, if it is a literal.
    literal: Any = None
    # The kind of thing that it stands for, if any.
    noun: str = ""


# For a value that the request has given already, to an earlier call.
UNSAID = Mention("")


@dataclass(frozen=True, slots=True)
class Argument:
    value: Value
    mention: Mention


Mentions = dict[Slot, Mention]
Arguments = Mapping[Slot, Argument]


@dataclass(frozen=True, slots=True)
class Thing:
    """A result, or a part of one, that a later call can take."""

    value: Value
    result: Result
    # A list that the request spelt out is too short to take "the top 5" of.
    is_short: bool = False

    @classmethod
    def within(cls, whole: Value, result: Result) -> "Thing":
        return cls(field(whole, result.inside) if result.inside else whole, result)

    def one(self, value: Value) -> "Thing":
        return Thing(value, replace(self.result, many=False))

    def argument(self, slot: Slot, mention: Mention) -> Argument:
        result, value = self.result, self.value
        if result.many and not slot.many:
            raise Unusable
        if result.field and not result.many and slot.schema.get("type") != "object":
            value = field(value, result.field)
        if slot.many and not result.many:
            value = [value]
        if isinstance(value, list) and not slot.holds(len(value)):
            raise Unusable
        return Argument(value, replace(mention, noun=result.noun if slot.noun else ""))


@dataclass(frozen=True, slots=True)
class Called:
    action: Action
    arguments: Arguments
    thing: Thing
    # The call's result as it is, of which `thing` may be a part.
    whole: Value

    @property
    def mentions(self) -> Mentions:
        return {
            slot: argument.mention
            for slot, argument in self.arguments.items()
            if argument.mention is not UNSAID
        }

    @property
    def is_limited(self) -> bool:
        return any(slot.is_limit for slot in self.arguments)


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
