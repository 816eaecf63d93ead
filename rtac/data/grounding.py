"""Whether a plan's literal values follow from its request.

This compares words, numbers and dates, not meanings. It cannot tell that a value went to the wrong
parameter, or that "urgent" stands for "p0".
"""

import re
from calendar import monthrange
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

from rtac.plan import ASK_USER, Plan, tree
from rtac.tools import Parameter, Schema, Toolset

_COUNTS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_NUMBER_WORDS: dict[str, float] = {
    **{word: value for value, word in enumerate(_COUNTS.split())},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), 2)},
    **{word: value for value, word in enumerate(_ORDINALS.split(), 1)},
    **{"single": 1, "once": 1, "twice": 2, "double": 2, "couple": 2, "both": 2, "half": 0.5},
    **{"thrice": 3, "triple": 3, "dozen": 12, "hundred": 100, "thousand": 1000},
}
_SCALES = {"hundred": 100, "k": 1e3, "thousand": 1e3, "million": 1e6, "%": 0.01, "percent": 0.01}
_NUMBER = re.compile(
    r"((?:(?<![\w.])[-\u2212]|\bminus |\bnegative ))?\$?(\d+(?:,\d{3})*(?:\.\d+)?|\.\d+)"
    r"(?: ?(%|(?:hundred|k|thousand|million|percent)\b))?"
)
_MAX_DIGITS = 100
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_MOMENT = re.compile(rf"({_DAY.pattern})?[T ]?(?:(\d\d):(\d\d)(?::[\d.]+)?(?:Z|[+-][\d:]+)?)?")
_YEAR = r"\b(?:19|20)\d\d\b"
_NEAR_DAYS = {0: "today|tonight|now", 1: "tomorrow", -1: "yesterday", 2: "after tomorrow"}
_PERIOD_DAYS = {"weekend": 13, "week": 13, "month": 62, "quarter": 184, "year": 731}
# Too common to show that a flag was asked for.
_FILLERS = frozenset({"the", "that", "those", "only", "whether", "true", "false", "and", "for"})


def ungrounded_values(plan: Plan, tools: Toolset, request: str, context: str = "") -> list[Any]:
    """The values of a compiled plan that neither the request nor its context gives."""
    said = _Said(request.casefold(), context.casefold())
    return [value for step in tree.walk(plan.steps) for value in _in_step(step, tools, said)]


def _in_step(step: tree.Step, tools: Toolset, said: "_Said") -> Iterator[Any]:
    match step:
        case tree.Call() if step.tool != ASK_USER.name:
            for parameter in tools[step.tool].parameters:
                for value, computed in _literals(step.arguments.get(parameter.name)):
                    if not (_is_implied(value, parameter, said) or said.gives(value, computed)):
                        yield value
        case tree.If(condition=head) | tree.For(items=head) | tree.Compute(value=head):
            for value, computed in _literals(head):
                if not (isinstance(value, bool) or said.gives(value, computed)):
                    yield value


def _literals(value: Any, computed: bool = False) -> Iterator[tuple[Any, bool]]:
    """Each scalar, and whether it stands inside an expression. Field names are not values."""
    match value:
        case bool() | int() | float() | str():
            yield value, computed
        case list() | tuple() | dict():
            for item in value.values() if isinstance(value, dict) else value:
                yield from _literals(item, computed)
        case tree.Operation() | tree.Comparison() | tree.Function():
            yield from _literals(value.operands, True)
        case tree.Index():
            key = None if isinstance(value.key, str) else value.key
            yield from _literals([value.target, key], True)
        case tree.Slice():
            yield from _literals([value.target, value.bounds], True)
        case tree.FString():
            yield from _literals(value.parts, True)
        case tree.Placeholder():
            yield from _literals(value.value, True)


def _is_implied(value: Any, parameter: Parameter, said: "_Said") -> bool:
    """A default says nothing, and a required choice must be made however the request is worded."""
    if value == parameter.schema.get("default"):
        return True
    if isinstance(value, bool):
        about = set(_words(f"{parameter.name} {parameter.description}".casefold())) - _FILLERS
        return parameter.required or any(said.has_word(word) for word in about if len(word) > 2)
    return parameter.required and value in allowed_values(parameter.schema)


def allowed_values(schema: Schema) -> list[Any]:
    inner = [*schema.get("anyOf", ()), *([schema["items"]] if schema.get("items") else ())]
    return [*schema.get("enum", ()), *(value for each in inner for value in allowed_values(each))]


@dataclass
class _Said:
    request: str
    context: str

    def gives(self, value: Any, computed: bool) -> bool:
        if isinstance(value, bool):
            return False
        if isinstance(value, str):
            return self._gives_text(value)
        if computed:
            # Positions count from 0 or from the end, and "at least 3" may be written `> 2`.
            near = (abs(value) + step in self._numbers for step in (-1, 0, 1))
            return value in self._numbers or abs(value) <= 1 or any(near)
        return value in self._numbers

    def has_word(self, word: str) -> bool:
        """Allows another ending: "issues" gives "issue", and "descending" gives "desc"."""
        if word in self._words or not word.isalpha():
            return word in self._words
        if not word.isascii():
            # Many scripts put no spaces between words.
            return word in self._text
        stem = re.sub(r"(?<=\w{3})(?:ing|ed|es|s|e|y)$", "", word)
        return len(stem) > 2 and any(other.startswith(stem) for other in self._words)

    def _gives_text(self, text: str) -> bool:
        if re.search(rf"(?<![a-z0-9]){re.escape(text.casefold())}(?![a-z0-9])", self._text):
            return True
        if (moment := _MOMENT.fullmatch(text)) and any(moment.groups()):
            day, hour, minute = moment.groups()
            is_bound = day and (hour, minute) in ((None, None), ("00", "00"), ("23", "59"))
            return (not day or self._gives_day(day)) and bool(
                is_bound or (hour and self._gives_time(int(hour), int(minute)))
            )
        words = _words(text.casefold())
        if re.search(r"[\d@]", text) and " " not in text:
            # An ID or an address: its parts must stand together.
            return f" {' '.join(words)} " in f" {' '.join(_words(self._text))} "
        return all(map(self.has_word, words))

    def _gives_day(self, written: str) -> bool:
        day = _read_day(written)
        return day is not None and (
            written in self.request or self._names_day(day) or self._counts_to(day)
        )

    def _names_day(self, day: date) -> bool:
        month, number = rf"{day:%b}[a-z]*\.?".lower(), rf"0?{day.day}(?:st|nd|rd|th)?"
        forms = [
            f"{month} (?:the )?{number}|{number} (?:of )?{month}",
            f"0?{day.month}[-/.]{number}|{number}[-/.]0?{day.month}",
        ]
        if day.day in (1, monthrange(day.year, day.month)[1]):
            # A whole month is asked for by its first and last days.
            forms.append(rf"{day:%B}(?! \d\d?\b)".lower())
        request = _DAY.sub("", self.request)
        years = re.findall(_YEAR, request) or re.findall(_YEAR, self._text)
        return str(day.year) in years and bool(re.search(rf"\b(?:{'|'.join(forms)})\b", request))

    def _counts_to(self, day: date) -> bool:
        """Whether the request counts to `day` from the date in the context."""
        today = next(map(_read_day, _DAY.findall(self.context)), None)
        if today is None:
            return False
        gap = (day - today).days
        if gap in _NEAR_DAYS and re.search(rf"\b(?:{_NEAR_DAYS[gap]})\b", self.request):
            return True
        if abs(gap) <= 13 and f"{day:%A}".lower() in self.request:
            return True
        direction = -1 if re.search(r"\b(?:ago|last|past|previous)\b", self.request) else 1
        for count, unit in re.findall(r"\b(\w+) (day|week)s?\b", self.request):
            for number in _numbers(count) or {1}:
                if gap == direction * number * (7 if unit == "week" else 1):
                    return True
        periods = re.findall(rf"\b(this|next|last|past) ({'|'.join(_PERIOD_DAYS)})", self.request)
        return any(
            abs(gap) <= _PERIOD_DAYS[unit] and (which == "this" or (gap > 0) == (which == "next"))
            for which, unit in periods
        )

    def _gives_time(self, hour: int, minute: int) -> bool:
        half = "a" if hour < 12 else "p"
        minutes = f"[:.]{minute:02}" if minute else "(?:[:.]00)?"
        forms = [
            rf"0?{hour}[:.]{minute:02}(?! ?pm)",
            rf"{(hour - 1) % 12 + 1}{minutes} ?{half}\.?m",
        ]
        if not minute and hour in (0, 12):
            forms.append("noon" if hour else "midnight")
        return re.search(rf"(?<![\d:])(?:{'|'.join(forms)})", self.request) is not None

    @cached_property
    def _text(self) -> str:
        return f"{self.request}\n{self.context}"

    @cached_property
    def _words(self) -> set[str]:
        return set(_words(self._text))

    @cached_property
    def _numbers(self) -> set[float]:
        # The parts of today's date are not counts or amounts.
        return _numbers(self.request) | _numbers(_DAY.sub("", self.context))


def _read_day(written: str) -> date | None:
    try:
        return date.fromisoformat(written)
    except ValueError:
        return None


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text)


def _numbers(text: str) -> set[float]:
    found: set[float] = set()
    for sign, digits, scale in _NUMBER.findall(text):
        written = f"{'-' if sign else ''}{digits.replace(',', '')}"
        # A float would round a long ID.
        number = float(written) if "." in written else int(written[:_MAX_DIGITS])
        found |= {number, round(float(written) * _SCALES.get(scale, 1), 9)}
    words = _words(text)
    for before, word, following in zip(["", *words], words, [*words[1:], ""], strict=False):
        if word in _NUMBER_WORDS:
            number = _NUMBER_WORDS[word]
            if number >= 20 and following not in _SCALES:
                number += _NUMBER_WORDS.get(following, 0)
            number *= -1 if before in ("minus", "negative") else 1
            found |= {number, round(number * _SCALES.get(following, 1), 9)}
    return found
