"""Numbers in the range that a parameter suggests and its schema allows, with their units."""

import math
import re
from functools import cache

from rtac.data.synthesize.chance import Chance
from rtac.data.synthesize.reading.kinds import Unit
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.style import verbatim
from rtac.data.synthesize.values.sample import Sample, checked, fits
from rtac.data.synthesize.words import lexicon
from rtac.tools import Schema

_UPPER = re.compile(r"^(max|maximum|upper|high|end|to)\b|\b(max|to)$")
_CONVERTED_SHARE = {"money": 0.85, "share": 0.7}


def number(slot: Slot, chance: Chance, previous: float = -math.inf) -> Sample:
    """An upper bound comes out above `previous`, the call's number before it."""
    unit, schema = slot.unit, slot.schema
    is_upper = bool(_UPPER.search(slot.label))
    if unit and unit.convert and chance.maybe(_CONVERTED_SHARE.get(unit.measures, 0.4)):
        sample = _converted(unit, schema, chance)
        is_whole = schema.get("type") != "integer" or isinstance(sample.literal, int)
        if (
            is_whole
            and fits(sample.literal, schema)
            and not (is_upper and sample.literal < previous)
        ):
            return sample
    usual_low, usual_high, places = _usual(slot, chance)
    low, high = _within(usual_low, usual_high, schema)
    if is_upper and low <= previous <= high:
        low = min(previous + 1, high)
    amount: float
    step = schema.get("multipleOf") or (unit.step if unit and high - low > 4 * unit.step else 0)
    if step:
        amount = round(math.ceil(chance.uniform(low, high - step) / step) * step, 10)
    elif schema.get("type") != "integer" and _is_fraction(high - low, places, chance):
        amount = round(chance.uniform(low, high), places or 2)
    else:
        amount = chance.randint(math.ceil(low), max(math.ceil(low), math.floor(high)))
    text = _with_unit(amount, unit.say, chance) if unit else say_number(amount, chance)
    return checked(Sample(_typed(amount, schema), text), schema)


def say_number(amount: float, chance: Chance) -> str:
    spelt = lexicon("values")["spelt"]
    if isinstance(amount, int) and 2 <= amount < len(spelt) and chance.maybe(0.25):
        return verbatim(spelt[amount])
    return verbatim(str(_short(amount)))


def _converted(unit: Unit, schema: Schema, chance: Chance) -> Sample:
    """An amount that the request gives in another unit: "2 hours" for 120 minutes."""
    factor, frames = chance.choice(unit.convert)
    said: float
    if unit.measures == "money":
        said = chance.randint(2, 150) + chance.choice((0, 0, 0, 0.5, 0.25, 0.99))
    elif factor < 1:
        said = chance.choice((chance.randint(2, 30), 5 * chance.randint(1, 19)))
    else:
        said = chance.choice((2, 2, 3, 3, 4, 5, 6, *((1.5, 2.5) if factor % 2 == 0 else ())))
    text = _with_unit(said, frames, chance, unit.measures == "money")
    return Sample(_typed(_short(round(said * factor, 6)), schema), text)


def _with_unit(amount: float, frames: list[str], chance: Chance, is_money: bool = False) -> str:
    digits = f"{amount:.2f}" if is_money and amount % 1 else str(_short(amount))
    return verbatim(chance.choice(frames).format(digits))


def _short(amount: float) -> float:
    return int(amount) if amount == int(amount) else amount


def _typed(amount: float, schema: Schema) -> float:
    return float(amount) if schema.get("type") == "number" else amount


def _is_fraction(span: float, places: int, chance: Chance) -> bool:
    return span <= 1 or places > 2 or (places > 0 and chance.maybe(0.3))


def _usual(slot: Slot, chance: Chance) -> tuple[float, float, int]:
    """The lowest and highest likely amount, and its decimal places."""
    if slot.is_limit:
        return 2, chance.choice((12, 40)), 0
    shown = [one for one in slot.examples if re.fullmatch(r"\d+(\.\d+)?", one) and float(one)]
    low, high, places = _by_label(slot.label)
    if slot.unit:
        (low, high), places = slot.unit.range, slot.unit.places
    if shown and not low <= float(shown[0]) <= high:
        return float(shown[0]) / 2, float(shown[0]) * 1.1, len(shown[0].partition(".")[2])
    return low, high, places


@cache
def _by_label(label: str) -> tuple[float, float, int]:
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
