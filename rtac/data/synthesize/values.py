"""Literal values that look real, each with the words that a request gives it in."""

import math
import re
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from random import Random
from typing import Any
from uuid import UUID

from rtac.data.synthesize.chance import Chance
from rtac.data.synthesize.dates import say_date, say_time
from rtac.data.synthesize.slots import Slot, read_slot, string_kind
from rtac.data.synthesize.style import verbatim
from rtac.data.synthesize.words import (
    enumerate_all,
    lexicon,
    split_name,
    word_class,
)
from rtac.tools import Parameter, Schema

_FIRST_DAY = date(2024, 1, 1)
_AHEAD = (0, 1, 1, 2, 3, 4, 5, 7, 14, 23, 45, 80)
_AGO = (-1, -2, -3, -5, -7, -14, -23, -45, -80, -200)
_TRIES = 8
_MAX_DEPTH = 4
_PAST = re.compile(r"since|ed (after|before|on|at)|older|birth|dob")
_UPPER = re.compile(r"^(max|maximum|upper|high|end|to)\b|\b(max|to)$")


class Unusable(Exception):
    """This draw led nowhere, such as to a value that breaks a constraint. Draw again."""


@dataclass(frozen=True, slots=True)
class Sample:
    literal: Any
    text: str


class _InOrder(Random):
    """rstr picks from sets of characters, whose order differs from one process to the next."""

    def choice(self, seq: Any) -> Any:
        return super().choice(sorted(seq) if isinstance(seq[0], str) else seq)


class Values:
    """The values of one row: none is drawn twice, and an end comes after its start."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance
        self.today = _FIRST_DAY + timedelta(chance.randrange(1400))
        self.needs_today = False
        self._used: list[Any] = []
        self._last_day: date | None = None
        self._last_hour = 0
        self._last_number: float = -math.inf

    def next_call(self) -> None:
        self._last_day, self._last_hour, self._last_number = None, 0, -math.inf

    def argument(
        self, slot: Slot, past: bool = False, any_of: bool = False, depth: int = 0
    ) -> Sample:
        """A whole argument. `past` prefers earlier dates; `any_of` joins a list with "or"."""
        if not slot.many:
            return self.one(slot, past, depth)
        count = self.chance.weighted({1: 14, 2: 4, 3: 1} if any_of else {1: 3, 2: 4, 3: 3})
        if slot.kind == "number":
            count = self.chance.randint(2, 5)
        count = min(count, len(slot.schema.get("enum", range(9))) - 1 or 1)
        count = min(max(count, slot.whole.get("minItems", 0)), slot.whole.get("maxItems", 99))
        if not 0 < count < 20:
            raise Unusable
        items = [self.one(slot, past, depth) for _ in range(count)]
        conjunction = "or" if any_of and self.chance.maybe(0.7) else "and"
        texts = [item.text for item in items]
        if count > 1 and slot.kind not in ("enum", "object"):
            texts = [_delimited(item) for item in items]
        return Sample([item.literal for item in items], enumerate_all(texts, conjunction))

    def one(self, slot: Slot, past: bool = False, depth: int = 0) -> Sample:
        """A value that the row does not hold yet and that is not the default, if there is one."""
        for _ in range(_TRIES):
            value = self._draw(slot, past, depth)
            is_default = not slot.required and value.literal == slot.whole.get("default")
            if not is_default and (slot.kind == "boolean" or value.literal not in self._used):
                break
        self._used.append(value.literal)
        return value

    def _draw(self, slot: Slot, past: bool, depth: int) -> Sample:
        schema = slot.schema
        if slot.kind == "enum":
            return self._allowed(schema.get("enum") or [schema.get("const")])
        if slot.kind == "boolean":
            return Sample(truth := self.chance.maybe(0.7), "yes" if truth else "no")
        if slot.kind in ("object", "array"):
            return self._nested(slot, depth + 1)
        if slot.kind == "id":
            return self.identifier(slot.noun, schema)
        if slot.kind == "number":
            return self.number(slot.label, schema, slot.is_limit)
        if "pattern" in schema and slot.kind not in ("date", "datetime", "time"):
            return self._matching(schema)
        if (
            slot.examples
            and slot.kind != "date"
            and self.chance.maybe(0.8 if slot.kind == "word" else 0.4)
        ):
            example = self.chance.own(slot.examples)
            return _checked(Sample(example, verbatim(str(example))), schema)
        if slot.kind in ("date", "datetime", "time"):
            return _checked(self._moment(slot, past), schema)
        if slot.kind == "number text":
            text = str(self.number(slot.label, {"type": "integer"}).literal)
            return _checked(Sample(text, verbatim(text)), schema)
        return _checked(self.string(slot.kind), schema)

    def _allowed(self, allowed: list[Any]) -> Sample:
        literal = self.chance.choice([one for one in allowed if one is not None] or [None])
        if literal is None or literal == "":
            raise Unusable
        text = str(literal)
        if isinstance(literal, str) and len(text) > 3 and self.chance.maybe(0.85):
            text = text.replace("_", " ").lower() if text.isupper() else text.replace("_", " ")
        elif re.fullmatch(r"[a-z]\d", text) and self.chance.maybe(0.5):
            text = text.upper()
        return Sample(literal, verbatim(text))

    def string(self, kind: str) -> Sample:
        rule = lexicon("values")["strings"][kind]
        rare = "rare" in rule and self.chance.maybe(0.06)
        literal = self.fill(self.chance.own(rule["rare" if rare else "values"]))
        quoted = rule.get("quoted")
        if quoted is True or self.chance.maybe(0.5 if quoted else 0.08):
            return Sample(literal, self.quote(literal))
        return Sample(literal, verbatim(literal))

    def fill(self, pattern: str) -> str:
        """Puts a value in the place of each `{kind}`, and a digit in that of each `#`."""
        if "#" in pattern:
            pattern = re.sub("#", lambda _: str(self.chance.randint(1, 9)), pattern)
        strings = lexicon("values")["strings"]
        return re.sub(
            r"\{(\w+)\}",
            lambda kind: self.fill(self.chance.own(strings[kind[1]]["values"])),
            pattern,
        )

    def quote(self, text: str) -> str:
        marks = [pair for pair in ('""', '""', '""', "''", "''", "“”") if pair[0] not in text]
        opening, closing = self.chance.choice(marks or ["«»"])
        return verbatim(f"{opening}{text}{closing}")

    def name(self, entity: str) -> Sample:
        """What a thing of this entity is called."""
        if entity in word_class("people") and (entity != "customer" or self.chance.maybe(0.5)):
            return self.string("person")
        if entity in word_class("companies") or entity == "customer":
            return self.string("company")
        kind = string_kind(f"{entity} name")
        return self.string(kind if kind in ("team", "product") else "project")

    def identifier(self, noun: str, schema: Schema) -> Sample:
        number = self.chance.own_number(10, self.chance.choice((99, 999, 999, 9999, 99999)))
        if schema.get("type") in ("integer", "number"):
            return _checked(Sample(number, verbatim(str(number))), schema)
        if "pattern" in schema:
            return self._matching(schema)
        words = noun.split()
        stem = "".join(word[0] for word in words) if len(words) > 1 else words[0][:3]
        stem = self.chance.choice(lexicon("values")["id_stems"].get(noun, [stem]))
        forms = {
            f"{stem.upper()}-{number}": 6,
            f"{words[0].upper()}-{number}": 3,
            f"{self.chance.choice(lexicon('values')['id_prefixes'])}-{number}": 3,
            f"{stem}_{number * 7919:x}": 1.5,
            f"{stem[0].upper()}{number}": 1.5,
            str(number): 2,
        }
        literal = self.chance.weighted(forms)
        if schema.get("format") == "uuid":
            literal = str(UUID(int=self.chance.getrandbits(128), version=4))
        text = self.quote(literal) if self.chance.maybe(0.07) else verbatim(literal)
        return _checked(Sample(literal, text), schema)

    def identifiers(self, noun: str, schema: Schema, count: int) -> list[Sample]:
        """IDs of one kind of thing, which look alike as real ones do."""
        values = [self.identifier(noun, schema) for _ in range(count)]
        found = re.fullmatch(r"([A-Z]+-?|)\d+", str(values[0].literal))
        if found and schema.keys() <= {"type"} and isinstance(values[0].literal, str):
            texts = [f"{found[1]}{self.chance.own_number(10, 999)}" for _ in values]
            values = [Sample(text, verbatim(text)) for text in texts]
        if len({value.literal for value in values}) < count:
            raise Unusable
        return values

    def number(self, label: str, schema: Schema, is_limit: bool = False) -> Sample:
        rule = (
            {"range": self.chance.choice(([2, 12], [2, 40]))} if is_limit else _number_rule(label)
        )
        low, high = _within(rule["range"], schema)
        if _UPPER.search(label) and low <= self._last_number < high:
            low = self._last_number + 1 if high - self._last_number > 1 else high
        whole = (math.ceil(low), math.floor(high))
        places = rule.get("places", 0) if schema.get("type") != "integer" else 0
        literal: float
        if "multipleOf" in schema:
            literal = (
                math.ceil(self.chance.uniform(low, high) / schema["multipleOf"])
                * schema["multipleOf"]
            )
        elif whole[0] > whole[1] or (
            places and (high - low <= 1 or places > 2 or self.chance.maybe(0.4))
        ):
            literal = round(self.chance.uniform(low, high), places or 3)
        else:
            literal = self.chance.randint(*whole)
        self._last_number = literal
        return _checked(Sample(literal, self.say_number(literal)), schema)

    def say_number(self, number: float) -> str:
        spelt = lexicon("values")["spelt"]
        if isinstance(number, int) and 2 <= number < len(spelt) and self.chance.maybe(0.25):
            return verbatim(spelt[number])
        return verbatim(str(number))

    def _moment(self, slot: Slot, past: bool) -> Sample:
        hour = self._last_hour = self.chance.randint(min(max(self._last_hour + 1, 7), 21), 21)
        clock, clock_text = say_time(hour, self.chance)
        if slot.kind == "time":
            seconds = ":00" if slot.schema.get("format") == "time" else ""
            return Sample(clock + seconds, verbatim(clock_text))
        if self._last_day:
            day = self._last_day + timedelta(
                0 if slot.kind == "datetime" else self.chance.randint(1, 14)
            )
        else:
            day = self.today + timedelta(
                self.chance.choice(_AGO if past or _PAST.search(slot.label) else _AHEAD)
            )
        self._last_day = day
        text, relative = say_date(day, self.today, self.chance)
        self.needs_today |= relative
        if slot.kind == "date":
            return Sample(day.isoformat(), text)
        return Sample(f"{day}T{clock}:00", f"{text} at {verbatim(clock_text)}")

    def _nested(self, slot: Slot, depth: int) -> Sample:
        if depth > _MAX_DEPTH:
            raise Unusable
        if slot.kind == "array":
            inner = self.argument(read_slot(Parameter(slot.name, slot.schema)), depth=depth)
            return Sample(inner.literal, f"({inner.text})")
        fields = slot.schema.get("properties")
        if not fields:
            extra = slot.schema.get("additionalProperties")
            key = self.chance.choice(lexicon("values")["free_keys"])
            fields = {key: extra if isinstance(extra, dict) and extra else {"type": "string"}}
        required = slot.schema.get("required", ())
        names = [
            name
            for name in fields
            if name in required or self.chance.maybe(0.4 if required else 0.85)
        ]
        literal, texts = {}, []
        for name in names or [self.chance.choice(list(fields))]:
            value = self.argument(read_slot(Parameter(name, fields[name]), slot.label), depth=depth)
            literal[name] = value.literal
            texts.append(f"{' '.join(split_name(name))} {_delimited(value)}")
        return Sample(literal, f"({', '.join(texts)})")

    def _matching(self, schema: Schema) -> Sample:
        from rstr import Xeger

        literal = Xeger(_InOrder(self.chance.random()), star_plus_limit=6).xeger(schema["pattern"])
        if not literal.isprintable() or literal != literal.strip() or not literal:
            raise Unusable
        return _checked(Sample(literal, verbatim(literal)), schema)


def _delimited(value: Sample) -> str:
    """In a list, a value with a comma needs quotation marks to show where it ends."""
    bare = isinstance(value.literal, str) and value.text == verbatim(value.literal)
    return verbatim(f'"{value.literal}"') if bare and "," in value.literal else value.text


@cache
def _number_rule(label: str) -> dict[str, Any]:
    return next(
        rule for rule in lexicon("values")["numbers"] if re.search(rf"\b(?:{rule['match']})", label)
    )


def _within(usual: list[float], schema: Schema) -> tuple[float, float]:
    """The usual range cut to the declared one, or the declared one where they do not meet."""
    step = 1 if schema.get("type") == "integer" else 0.01
    least = schema.get("minimum", schema.get("exclusiveMinimum", -math.inf) + step)
    most = schema.get("maximum", schema.get("exclusiveMaximum", math.inf) - step)
    low, high = max(usual[0], least), min(usual[1], most)
    if low < high:
        return low, high
    return (least if least > -math.inf else most - 100), (most if most < math.inf else least + 100)


def _checked(value: Sample, schema: Schema) -> Sample:
    literal = value.literal
    if isinstance(literal, str):
        fits = schema.get("minLength", 0) <= len(literal) <= schema.get("maxLength", math.inf)
        fits = fits and bool(re.search(schema.get("pattern", ""), literal))
    elif isinstance(literal, int | float):
        fits = schema.get("minimum", -math.inf) <= literal <= schema.get("maximum", math.inf)
        fits &= (
            schema.get("exclusiveMinimum", -math.inf)
            < literal
            < schema.get("exclusiveMaximum", math.inf)
        )
    else:
        fits = True
    if not fits:
        raise Unusable
    return value
