"""Allowed values that a description lists in prose."""

import re
from typing import Any

_SENTENCE = re.compile(r"\ballowed values ?(?::|are:?) ?(.+?)(?:\.(?= |$)|$)", re.IGNORECASE)
_VALUE = re.compile(
    r"""(?:or |and )?(?:'([^']*)'|"([^"]*)"|`([^`]*)`|([\w./+-]+(?: [\w./+-]+)?))"""
)
_SEPARATOR = re.compile(r", ?| or | and | ?\| ?")
_INTEGER = re.compile(r"-?\d{1,18}")


def split_allowed_values(description: str) -> tuple[str, list[Any]]:
    """Takes "Allowed values: a, b" out of a description. Prose that is no plain list stays."""
    text = " ".join(description.split())
    sentence = _SENTENCE.search(text)
    if not sentence:
        return description, []
    items = [_VALUE.fullmatch(item) for item in _SEPARATOR.split(sentence[1].strip("[]{} "))]
    values = [item[item.lastindex or 0] for item in items if item]
    # Two parts that are not single words, as in "between 1 and 10", are prose.
    fewest = 3 if any(item and " " in (item[4] or "") for item in items) else 2
    if len(values) < max(len(items), fewest) or values[-1] in ("etc", "..", "..."):
        return description, []
    rest = f"{text[: sentence.start()].rstrip(' ,;')}{text[sentence.end() :]}".strip()
    if all(_INTEGER.fullmatch(value) and str(int(value)) == value for value in values):
        return rest, [int(value) for value in values]
    return rest, values
