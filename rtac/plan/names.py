"""Which other spellings of a name or an allowed value mean the same, and what to suggest."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache

from rtac.plan.faults import brief

# Not between digits, nor at either end: 1.5 is not 15, and A- is not A.
_SEPARATOR = re.compile(r"(?<=[^\W\d_])[ _.-]++(?=[^\W_])|(?<=\d)[ _.-]++(?=[^\W\d_])")
_CAPITAL = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_NOT_PLURAL = ("ss", "us", "is", "news", "https", "ftps")
_LISTED = 12
_LONGEST_NAME = 200


def respell(written: str, spellings: Iterable[tuple[str, str]]) -> str | None:
    """The one name that `written` means, given pairs of a spelling and its name."""
    if len(written) > _LONGEST_NAME:
        return None
    pairs = list(spellings)
    for simplify in (str, _joined, _singular):
        simple = simplify(written)
        meant = {name for spelling, name in pairs if simplify(spelling) == simple}
        if meant:
            return meant.pop() if len(meant) == 1 else None
    return None


def suggest(written: str, choices: Collection[str], plural: str) -> str:
    """Advice for a person or a model to weigh. The compiler never acts on it."""
    from rapidfuzz import fuzz, process

    nearest = process.extractOne(
        written[:_LONGEST_NAME],
        list(choices),
        scorer=fuzz.ratio,
        processor=str.lower,
        score_cutoff=70,
    )
    if nearest:
        return f"did you mean {nearest[0]!r}?"
    return f"the {plural} are {listing(choices)}" if choices else f"there are no {plural}"


def listing(choices: Collection[object]) -> str:
    shown = ", ".join(brief(choice) for choice in list(choices)[:_LISTED])
    return shown if len(choices) <= _LISTED else f"{shown} and {len(choices) - _LISTED} more"


@lru_cache(maxsize=16384)
def _joined(name: str) -> str:
    return _SEPARATOR.sub("", name).casefold()


@lru_cache(maxsize=16384)
def _singular(name: str) -> str:
    words = _SEPARATOR.split(_CAPITAL.sub(" ", name).casefold())
    return "".join(map(_stem, words))


def _stem(word: str) -> str:
    # Short words stay, since ms is not the plural of m.
    if word != "ids" and (len(word) < 4 or word.endswith(_NOT_PLURAL)):
        return word
    if word.endswith("ies"):
        return f"{word[:-3]}y"
    if word.endswith(("sses", "tuses", "xes", "ches", "shes")):
        return word[:-2]
    return word.removesuffix("s")
