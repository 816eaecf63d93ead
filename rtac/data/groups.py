"""Which rows belong in one split, because training on one would give the others away."""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence

from rtac.data.duplicates import NearDuplicates, request_key, request_text
from rtac.prompts import Example

_STRING_LITERAL = re.compile(r'"((?:[^"\\\n]|\\.)*)"')
_NUMBER = re.compile(r"-?\d+(?:[.,:/-]\d+)*")


def groupings(examples: Sequence[Example]) -> Iterator[tuple[str, list[int]]]:
    """A group number for each row, by ever narrower rules, each with its description."""
    wordings = _near_groups(map(request_text, examples))
    patterns = _near_groups(map(_without_values, examples))
    links = ((("wording", w), ("pattern", p)) for w, p in zip(wordings, patterns, strict=True))
    yield "differ only in their values", connect(links)
    yield "are worded nearly alike", wordings
    yield "are the same", connect([request_key(example)] for example in examples)


def connect(items: Iterable[Iterable[Hashable]]) -> list[int]:
    """A number for each item. Items that share a key, directly or through others, share it."""
    parents: list[int] = []
    first_with: dict[Hashable, int] = {}

    def root(index: int) -> int:
        while parents[index] != index:
            parents[index] = parents[parents[index]]
            index = parents[index]
        return index

    for index, keys in enumerate(items):
        parents.append(index)
        for key in keys:
            low, high = sorted((root(index), root(first_with.setdefault(key, index))))
            parents[high] = low
    return [root(index) for index in range(len(parents))]


def _near_groups(texts: Iterable[str]) -> list[int]:
    return list(map(NearDuplicates().add, texts))


def _without_values(example: Example) -> str:
    """The request with its numbers, and the texts that the answer copies from it, blanked."""
    text = request_text(example).casefold()
    values = _STRING_LITERAL.findall(example.code.casefold())
    for value in sorted(values, key=len, reverse=True):
        if len(value) > 1:
            text = text.replace(value.replace('\\"', '"'), "_")
    return _NUMBER.sub("_", text)
