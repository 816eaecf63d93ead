"""A value with its words, and the check against a parameter's constraints."""

import math
import re
from dataclasses import dataclass
from typing import Any

from rtac.data.synthesize.chance import Unusable
from rtac.data.synthesize.style import verbatim
from rtac.tools import Schema


@dataclass(frozen=True, slots=True)
class Sample:
    literal: Any
    text: str


def as_written(literal: Any) -> Sample:
    return Sample(literal, verbatim(str(literal)))


def checked(sample: Sample, schema: Schema) -> Sample:
    if not fits(sample.literal, schema):
        raise Unusable
    return sample


def fits(literal: Any, schema: Schema) -> bool:
    if isinstance(literal, str):
        long_enough = (
            schema.get("minLength", 0) <= len(literal) <= schema.get("maxLength", math.inf)
        )
        return long_enough and bool(re.search(schema.get("pattern", ""), literal))
    within = schema.get("minimum", -math.inf) <= literal <= schema.get("maximum", math.inf)
    above = literal > schema.get("exclusiveMinimum", -math.inf)
    return bool(within and above and literal < schema.get("exclusiveMaximum", math.inf))
