"""A value for any parameter, nested ones too."""

import math
import re
from dataclasses import replace
from typing import Any

from rtac.data.synthesize.chance import Chance, Unusable
from rtac.data.synthesize.reading.kinds import MOMENTS
from rtac.data.synthesize.reading.slots import Slot, read_slot
from rtac.data.synthesize.style import verbatim
from rtac.data.synthesize.values.dates import Calendar
from rtac.data.synthesize.values.numbers import number
from rtac.data.synthesize.values.sample import Sample, as_written, checked
from rtac.data.synthesize.values.strings import identifiers, like, matching, some_shape, string
from rtac.data.synthesize.words import enumerate_all, lexicon, plain_words, split_name
from rtac.tools import Parameter, Schema

_TRIES = 8
MAX_DEPTH = 4
MAX_ITEMS = 20


class Values:
    """The values of one row: none is drawn twice, and an end comes after its start."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._used: list[Any] = []
        self._shapes: dict[str, str] = {}
        self._last_number = -math.inf
        self.calendar = Calendar(chance)

    def next_call(self, looks_back: bool) -> None:
        self._last_number = -math.inf
        self.calendar.next_call(looks_back)

    def argument(self, slot: Slot, any_of: bool = False, depth: int = 0) -> Sample:
        """A whole argument. With `any_of`, a list is a filter: short, and joined by "or"."""
        if not slot.many:
            return self.one(slot, depth)
        items = [self.one(slot, depth) for _ in range(self._length(slot, any_of))]
        literals = [item.literal for item in items]
        if any(literals.count(literal) > 1 for literal in literals):
            raise Unusable
        conjunction = "or" if any_of and self._chance.maybe(0.7) else "and"
        return Sample(literals, enumerate_all([_delimited(item) for item in items], conjunction))

    def one(self, slot: Slot, depth: int = 0) -> Sample:
        """A value that the row does not hold yet, if there is one."""
        for _ in range(_TRIES):
            sample = self._draw(slot, depth)
            is_default = not slot.required and sample.literal == slot.whole.get("default")
            # A value that is stated is passed even if it is the default, but it teaches less.
            is_default &= self._chance.maybe(0.7)
            if not is_default and (slot.kind == "boolean" or sample.literal not in self._used):
                break
        self._used.append(sample.literal)
        return sample

    def identifiers(self, slot: Slot, examples: tuple[str, ...], count: int) -> list[Sample]:
        """IDs that look like the examples, or else like each other."""
        noun = slot.noun or slot.label
        if noun not in self._shapes:
            shown = [one for one in examples if re.fullmatch(r"\S*\d\S*", one)]
            shapes = shown or [some_shape(noun, self._chance)]
            self._shapes[noun] = self._chance.choice(shapes)
        return identifiers(self._shapes[noun], slot.schema, count, self._chance)

    def _length(self, slot: Slot, any_of: bool) -> int:
        weights = {1: 14, 2: 4, 3: 1} if any_of else {1: 3, 2: 4, 3: 3}
        length = self._chance.weighted(weights) + (slot.kind == "number" and not any_of)
        if "enum" in slot.schema:
            length = min(length, max(len(slot.schema["enum"]) - 1, 1))
        length = max(min(length, slot.whole.get("maxItems", length)), slot.whole.get("minItems", 0))
        if not 0 < length <= MAX_ITEMS:
            raise Unusable
        return length

    def _draw(self, slot: Slot, depth: int) -> Sample:
        chance = self._chance
        match slot.kind:
            case "enum":
                return _allowed(slot, chance)
            case "boolean":
                return (
                    Sample(True, "yes")
                    if chance.maybe(0.6 if slot.required else 0.8)
                    else Sample(False, "no")
                )
            case "object" | "array":
                return self._nested(slot, depth + 1)
            case "id":
                return self.identifiers(slot, slot.examples, 1)[0]
            case "number":
                sample = number(slot, chance, self._last_number)
                self._last_number = sample.literal
                return sample
        if slot.kind in MOMENTS and not _has_unknown_form(slot):
            return checked(self.calendar.moment(slot), slot.schema)
        return checked(self._string(slot), slot.schema)

    def _string(self, slot: Slot) -> Sample:
        chance = self._chance
        if "pattern" in slot.schema and not slot.examples:
            return matching(slot.schema, chance)
        is_known = "described" in lexicon("values")["strings"].get(slot.kind, ())
        is_strict = "pattern" in slot.schema or slot.kind in (*MOMENTS, "word", "code", "variety")
        if slot.examples and not is_known and (is_strict or chance.maybe(0.5)):
            example = chance.own(slot.examples)
            is_varied = slot.kind not in MOMENTS and not re.search(r"[ :*]", example)
            return as_written(like(example, chance) if is_varied else example)
        if slot.kind == "number text":
            return as_written(
                str(number(replace(slot, schema={"type": "integer"}, unit=None), chance).literal)
            )
        return string(slot.kind, chance, slot.description)

    def _nested(self, slot: Slot, depth: int) -> Sample:
        if depth > MAX_DEPTH:
            raise Unusable
        if slot.kind == "array":
            inner = self.argument(read_slot(Parameter(slot.name, slot.schema)), depth=depth)
            return Sample(inner.literal, f"({inner.text})")
        fields = slot.schema.get("properties") or self._free_field(slot)
        required = slot.schema.get("required", ())
        likelihood = 0.4 if required else min(0.85, 3 / len(fields))
        names = [name for name in fields if name in required or self._chance.maybe(likelihood)]
        samples = {
            name: self.argument(_field(name, fields[name], slot), depth=depth)
            for name in names or [self._chance.choice(list(fields))]
        }
        texts = [
            f"{' '.join(plain_words(name))} {_delimited(one)}" for name, one in samples.items()
        ]
        return Sample({name: one.literal for name, one in samples.items()}, f"({', '.join(texts)})")

    def _free_field(self, slot: Slot) -> dict[str, Any]:
        """A field for an object that declares none."""
        schema = slot.schema.get("additionalProperties") or {"type": "string"}
        return {self._chance.choice(lexicon("values")["free_keys"]): schema}


def _field(name: str, schema: Schema, owner: Slot) -> Slot:
    """A field is said after its name, which tells its unit too."""
    return replace(read_slot(Parameter(name, schema), owner.label), unit=None)


def _has_unknown_form(slot: Slot) -> bool:
    """For a date or a time: whether only its examples show a form other than ISO 8601."""
    return not slot.layout and any(not re.match(r"\d{4}-|\d\d:\d\d$", e) for e in slot.examples)


def _allowed(slot: Slot, chance: Chance) -> Sample:
    """An allowed value, in the words and letter case that a person might give it."""
    allowed = slot.schema.get("enum", [None])
    literal = chance.choice(allowed)
    if literal is None or literal == "":
        raise Unusable
    text = str(literal)
    if text in slot.meanings and chance.maybe(0.7):
        text = slot.meanings[text]
    elif text.lower() in lexicon("synonyms")["allowed"] and chance.maybe(0.6):
        text = chance.choice(lexicon("synonyms")["allowed"][text.lower()])
    elif re.fullmatch(r"[A-Za-z][A-Za-z_-]{3,}", text) and chance.maybe(0.92):
        text = " ".join(split_name(text))
    elif re.fullmatch(r"[a-zA-Z]\d", text) and chance.maybe(0.5):
        text = text.swapcase()
    others = (str(one).lower() for one in allowed if one != literal)
    return as_written(literal) if text.lower() in others else Sample(literal, verbatim(text))


def _delimited(sample: Sample) -> str:
    """Among other values, one with a comma needs quotation marks to show where it ends."""
    is_bare = isinstance(sample.literal, str) and sample.text == verbatim(sample.literal)
    return verbatim(f'"{sample.literal}"') if is_bare and "," in sample.literal else sample.text
