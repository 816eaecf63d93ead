"""People's words: cutting them into requests, comparing them, and making names of them."""

import keyword
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import snowballstemmer

_MAX_NAME = 40
_WORD = re.compile(r"[^\W_]+")
_BULLET = re.compile(r"^[ \t]*(?:[-*•]|\d+[.)])[ \t]+", re.MULTILINE)
_SENTENCE_END = re.compile(r"[\n;\uff1b。]|(?<!\be\.g)(?<!\betc)[.!?](?:\s|$)")
_COMMA = re.compile(
    r"\s*[,\uff0c、]\s*(?:and |then |plus |but )*|\s+(?:and then|and|then|plus|&)\s+"
)
# No request is cut inside brackets, quotation marks, a number or a range.
_HELD = re.compile(r"""\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\]|"[^"]*"|\d,\d{3}|between \S+ and """)
_YES = ("true", "yes", "y", "on")
_NO = ("false", "no", "n", "off", "none", "n/a", "nothing")
_IRREGULAR = {"people": "person", "children": "child", "movies": "movie", "cookies": "cookie"}
_NOT_PLURAL = ("ss", "us", "is", "news", "series", "species")


def words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def stems(text: str) -> set[str]:
    return set(map(stem, words(text)))


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    return str(snowballstemmer.stemmer("english").stemWord(_IRREGULAR.get(word, word)))


def mentions(text: str, name: str) -> bool:
    """Whether the name's words stand together in the text, in any form."""
    return bool(words(name)) and _stemmed(name) in _stemmed(text)


@lru_cache(maxsize=8192)
def _stemmed(text: str) -> str:
    return f" {' '.join(map(stem, words(text)))} "


def has(pattern: str, text: str) -> bool:
    return re.search(rf"\b(?:{pattern})\b", text, re.IGNORECASE) is not None


def sentences(text: str) -> list[str]:
    text = _BULLET.sub("", text)
    return [text[start:end].strip() for start, end in _spans(_SENTENCE_END, text)]


def clauses(text: str) -> list[str]:
    return [text[start:end].strip() for start, end in clause_spans(text)]


def clause_spans(text: str) -> list[tuple[int, int]]:
    return _spans(_COMMA, text)


def _spans(separator: re.Pattern[str], text: str) -> list[tuple[int, int]]:
    masked = _HELD.sub(lambda held: "x" * len(held[0]), text)
    cuts = [0, *(edge for found in separator.finditer(masked) for edge in found.span()), len(text)]
    spans = zip(cuts[::2], cuts[1::2], strict=True)
    return [(start, end) for start, end in spans if words(text[start:end])]


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def as_text(value: Any) -> str:
    """Any part of a spec, on one line."""
    if isinstance(value, dict):
        return ", ".join(f"{key}: {as_text(each)}" for key, each in value.items())
    if isinstance(value, list):
        return ", ".join(map(as_text, value))
    return "" if value is None else " ".join(str(value).split())


def as_switch(value: Any) -> bool | None:
    said = as_text(value).casefold()
    return True if said in _YES else False if said in _NO else None


def statements(value: Any, key: str = "") -> Iterator[str]:
    """Any part of a spec as short sentences: `{login: false}` is "no login"."""
    label = key.replace("_", " ")
    if isinstance(value, dict):
        for inner, each in value.items():
            yield from statements(each, f"{key} {inner}".strip())
    elif isinstance(value, list):
        for each in value:
            yield from statements(each, key)
    elif (switch := as_switch(value)) is not None:
        if key:
            yield label if switch else f"no {label}"
    elif value is not None:
        for sentence in sentences(str(value)):
            yield f"{label}: {sentence}" if key else sentence


def snake(text: str) -> str:
    """Lower case with underscores. Accents go, and other scripts stay."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", spaced))
    return "_".join(words(unicodedata.normalize("NFKC", bare)))


def identifier(text: str, reserved: frozenset[str] = frozenset()) -> str:
    """A Python name, whatever the text."""
    name = "".join(x for x in snake(text) if f"_{x}".isidentifier())[:_MAX_NAME].strip("_")
    if not name.isidentifier():
        name = f"item_{name}".strip("_")
    return f"{name}_" if keyword.iskeyword(name) or name in reserved else name


def singular(name: str) -> str:
    *start, last = name.split(" ")
    if last.lower() in _IRREGULAR:
        last = _IRREGULAR[last.lower()]
    elif len(last) > 3 and not last.lower().endswith(_NOT_PLURAL):
        last = re.sub(r"(?:(?<=ss|ch|sh)|(?<=x)|(?<=tus))es$|s$", "", re.sub("ies$", "y", last))
    return " ".join([*start, last])


def plural(name: str) -> str:
    if singular(name) != name or name.endswith(("news", "ies")) or not name[-1:].isascii():
        return name
    if name.endswith("person"):
        return f"{name.removesuffix('person')}people"
    return re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|ch|sh)$", r"\1e", name)) + "s"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
