"""Numbers in the range that a parameter's name suggests and its schema allows."""

import math
import re
from functools import cache

from rtac.data.synthesize.chance import Chance
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.style import verbatim
from rtac.data.synthesize.values.sample import Sample, checked
from rtac.data.synthesize.words import lexicon
from rtac.tools import Schema

_UPPER = re.compile(r"^(max|maximum|upper|high|end|to)\b|\b(max|to)$")


def number(slot: Slot, chance: Chance, previous: float = -math.inf) -> Sample:
    """An upper bound comes out above `previous`, the call's number before it."""
    usual_low, usual_high, places = _usual(slot.label)
    if slot.is_limit:
        usual_low, usual_high, places = 2, chance.choice((12, 40)), 0
    low, high = _within(usual_low, usual_high, slot.schema)
    if _UPPER.search(slot.label) and low <= previous <= high:
        low = min(previous + 1, high)
    literal: float
    if step := slot.schema.get("multipleOf"):
        literal = round(math.ceil(chance.uniform(low, high) / step) * step, 10)
    elif slot.schema.get("type") != "integer" and _is_fraction(high - low, places, chance):
        literal = round(chance.uniform(low, high), places or 3)
    else:
        literal = chance.randint(math.ceil(low), max(math.ceil(low), math.floor(high)))
    return checked(Sample(literal, say_number(literal, chance)), slot.schema)


def say_number(amount: float, chance: Chance) -> str:
    spelt = lexicon("values")["spelt"]
    if isinstance(amount, int) and 2 <= amount < len(spelt) and chance.maybe(0.25):
        return verbatim(spelt[amount])
    return verbatim(str(amount))


def _is_fraction(span: float, places: int, chance: Chance) -> bool:
    return span <= 1 or places > 2 or (places > 0 and chance.maybe(0.4))


@cache
def _usual(label: str) -> tuple[float, float, int]:
    rules = lexicon("values")["numbers"]
    rule = next(rule for rule in rules if re.search(rf"\b(?:{rule['match']})", label))
    return rule["range"][0], rule["range"][1], rule.get("places", 0)


def _within(low: float, high: float, schema: Schema) -> tuple[float, float]:
    """The usual range cut to the declared one, or the declared one where they do not meet."""
    step = 1 if schema.get("type") == "integer" else 0.01
    least = schema.get("minimum", schema.get("exclusiveMinimum", -math.inf) + step)
    most = schema.get("maximum", schema.get("exclusiveMaximum", math.inf) - step)
    if max(low, least) < min(high, most):
        return max(low, least), min(high, most)
    return (least if least > -math.inf else most - 100), (most if most < math.inf else least + 100)
