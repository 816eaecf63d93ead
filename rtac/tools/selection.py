"""Picks some of a service's operations."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import TypeVar

from rtac.errors import RtacError

_Item = TypeVar("_Item")


def select(labelled: Sequence[tuple[_Item, list[str]]], patterns: Sequence[str]) -> list[_Item]:
    """The items with a label that some pattern matches; all of them if there is no pattern."""
    chosen: set[int] = set()
    for pattern in patterns:
        matches = {
            number
            for number, (_, labels) in enumerate(labelled)
            if any(fnmatchcase(label.lower(), pattern.lower()) for label in labels)
        }
        if not matches:
            some = ", ".join(labels[0] for _, labels in labelled[:5])
            raise RtacError(f"no operation matches {pattern!r}; the first are {some}")
        chosen |= matches
    return [item for number, (item, _) in enumerate(labelled) if number in chosen or not patterns]
