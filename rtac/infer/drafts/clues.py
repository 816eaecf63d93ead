"""What a request's words suggest: which tools it is about, and which values it offers."""

import math
import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from rtac.tools import Tool

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
_STEM = 4
_NUMBER = re.compile(r"(?<![\w.:/-])-?\d[\d,]*(?:\.\d+)?(?![:/-]\d)")
# Their bounds keep the search linear in the length of the request.
_QUOTED = re.compile(
    r"""(?<!\w)(?:"([^"\n]+)"|'([^\n]{1,400}?)'|\u201c([^\u201c\u201d\n]+)\u201d)(?!\w)"""
)
_CODE = re.compile(r"[/~]?\b\w*(?:\d|[A-Z]{2}|\w[-@./_]\w)[\w@./:-]*(?<![.:-])")
_NAME = re.compile(r"(?<=[^.!?\n] )[A-Z][^\W\d]+(?: [A-Z][^\W\d]+)*")
# A prompt may be long, but a plan copies few values; more guesses would each be too unlikely.
_MOST_VALUES = 24


@lru_cache(maxsize=20_000)
def stems(text: str) -> frozenset[str]:
    return frozenset(word.lower()[:_STEM] for word in _WORD.findall(text))


class Clues:
    def __init__(self, text: str, tools: Mapping[str, Tool]) -> None:
        self.text = text
        self.stems = stems.__wrapped__(text)
        self.numbers = [found.replace(",", "") for found in _NUMBER.findall(text)][-_MOST_VALUES:]
        self.strings = dict(list(_strings(text).items())[-_MOST_VALUES:])
        named = {name: stems(name) & self.stems for name in tools}
        met = {name: named[name] | self._described(tool) for name, tool in tools.items()}
        spread = Counter(stem for found in met.values() for stem in found)
        self.tools = {
            name: math.exp(min(sum((1 + (x in named[name])) / spread[x] for x in found) * 0.8, 6))
            for name, found in met.items()
        }

    def share_said(self, text: str) -> float:
        wanted = stems(text)
        return len(wanted & self.stems) / len(wanted) if wanted else 0.0

    def _described(self, tool: Tool) -> frozenset[str]:
        parts = (f"{each.name} {each.schema.get('enum', '')}" for each in tool.parameters)
        return stems(f"{tool.description} {' '.join(parts)}") & self.stems


def _strings(text: str) -> dict[str, float]:
    """Stretches that look like values, in order, each with a weight."""
    found = [(m.start(), m[m.lastindex or 0], 1.0) for m in _QUOTED.finditer(text)]
    unquoted = _QUOTED.sub(lambda match: " " * len(match[0]), text)
    found += [(m.start(), m[0], 0.2 if m[0].isdigit() else 0.8) for m in _CODE.finditer(unquoted)]
    found += [(m.start(), m[0], 0.7) for m in _NAME.finditer(unquoted)]
    return {value: weight for _, value, weight in sorted(found)}
