"""The kind of a value and the unit of a number, from a parameter's name and description."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from rtac.data.synthesize.reading import prose
from rtac.data.synthesize.words import entity_of, is_cryptic, lexicon, singular, word_class
from rtac.tools import Schema

MOMENTS = ("date", "datetime", "time", "year month")
# Kinds that are what a thing is called.
NAME_KINDS = ("word", "name", "project", "person", "company", "team", "product", "site", "work")
_FORMATS = {"date": "date", "date-time": "datetime", "time": "time", "email": "email", "uri": "url"}
_FORMATS |= {"ipv4": "ip", "hostname": "domain", "uuid": "id"}
_TIMES = {
    "datetime": r"date ?time|timestamp|\w at$|^when$",
    "date": r"\b(date|day|deadline|due|since|until|birthday|dob|check ?(in|out))$"
    r"|(ed|es|due) (after|before|on)$",
    "time": r"\btime$",
}
_ID_FIRST = re.compile(r"(the |an? )?(list of |unique )?(\w+ ){0,2}(IDs?|ids?)\b")
_ID_ANYWHERE = re.compile(r"\b(IDs?|ids?|[Ii]dentifi(ers?|es|ed))\b")
_ID_SHAPE = re.compile(r"[A-Za-z]{1,8}[-_][A-Z\d-]*\d\w*|[A-Za-z]{1,4}\d{2,}")


@dataclass(frozen=True, eq=False)
class Unit:
    """An entry of `units.yaml`, which tells what each part is."""

    name: str
    measures: str
    say: list[str]
    range: tuple[float, float]
    places: int = 0
    step: float = 0
    convert: tuple[tuple[float, list[str]], ...] = ()
    named: str = ""
    described: str = ""


def read_kind(label: str, schema: Schema, description: str, by_id: bool, subject: str) -> str:
    declared = schema.get("type") or _type_of(schema.get("default"))
    if "enum" in schema or declared == "null":
        return "enum"
    if declared in ("boolean", "object", "array"):
        return str(declared)
    if by_id or _ID_FIRST.match(description):
        return "id"
    if declared in ("integer", "number"):
        return "number"
    if kind := _FORMATS.get(schema.get("format", "")) or _prescribed(description):
        return kind
    if not declared and re.match("(is|has|include|enable|notify|force)\\b|.* only$", label):
        return "boolean"
    kind = _named_kind(label, description, subject)
    if kind in ("time", "date") and re.search("ISO.?8601|date and time", description):
        return "datetime" if kind == "time" or "time" in description else kind
    if kind in (*NAME_KINDS, "code", "tag", "topic", "path") and _is_identified(
        schema, description
    ):
        return "id"
    if not declared and kind in ("word", "year") and sounds_numeric(label):
        return "number"
    return "number text" if kind == "word" and sounds_numeric(label) else kind


def _type_of(default: Any) -> str:
    return {bool: "boolean", int: "integer", float: "number"}.get(type(default), "")


def _prescribed(description: str) -> str:
    """The kind of value that has the form which the description asks for."""
    layout = prose.layout(description)
    if "DD" in layout:
        return "datetime" if "HH" in layout else "date"
    if "HH" in layout or "YY" in layout:
        return "time" if "HH" in layout else "year month"
    kinds = lexicon("values")["strings"].items()
    forms = ((kind, rule["described"]) for kind, rule in kinds if "described" in rule)
    return next((kind for kind, form in forms if re.search(form, description)), "")


def _named_kind(label: str, description: str, subject: str) -> str:
    """By the label, or where that says little, by the description or by the tool's noun."""
    kind, told = string_kind(label), string_kind(prose.gist(description))
    is_personal = re.search(r"\b(person|people|someone|who)\b", description.lower())
    if kind in ("word", "name") and is_personal:
        return "person"
    if label in ("tag", "key", "ref") and subject and f"'s {label}" in description:
        return "id"
    if label in ("name", "names", "full name", "display name"):
        return name_kind(prose.identified_noun(description, "(?:full )?names?") or subject, kind)
    if kind == "address" and "mail" in description.lower():
        return "email"
    if kind == "title" and entity_of(subject) in word_class("works"):
        return "work"
    if kind == told == "word" and len(label) < 4 and is_cryptic(label):
        return "code"
    return told if kind == "word" else kind


def _is_identified(schema: Schema, description: str) -> bool:
    sentence = prose.first_sentence(description)
    if re.search(r"\bnames?\b", sentence.lower()):
        return False
    shown = prose.examples(schema, description)
    is_shaped = bool(shown) and all(map(_ID_SHAPE.fullmatch, shown))
    is_numbered = re.search(r"\w (number\b(?! of)|(codes?|references?|handle)\b)", sentence)
    return bool(is_shaped or is_numbered or _ID_ANYWHERE.search(sentence))


def name_kind(noun: str, otherwise: str = "name") -> str:
    """What kind of name a thing has."""
    entity = entity_of(noun)
    classes = {"people": "person", "companies": "company", "works": "work", "named": "project"}
    kind = string_kind(singular(noun))
    if entity not in word_class("people") and kind in word_class("kinds_of_name"):
        return kind
    return next((classes[name] for name in classes if entity in word_class(name)), otherwise)


@cache
def sounds_numeric(label: str) -> bool:
    patterns = [lexicon("grammar")["limits"]]
    patterns += [rule["match"] for rule in lexicon("values")["numbers"] if rule["match"]]
    return any(re.search(rf"\b(?:{pattern})", label) for pattern in patterns)


@cache
def string_kind(label: str) -> str:
    if not re.search("zone|period|frame", label):
        for kind, pattern in _TIMES.items():
            if re.search(pattern, label):
                return kind
    # The last word decides: a "country of origin" is a country, and a "city name" a city.
    head = re.sub(r"(?<=\w) of .*", "", label)
    for words in (head, re.sub(" (names?|code|number|text)$", "", head)):
        for kind, rule in lexicon("values")["strings"].items():
            if "match" in rule and re.search(rf"\b(?:{rule['match']})(?:e?s)?$", words):
                return str(kind)
    if re.search(r"\b(code|number)s?$", head):
        return "code"
    return "name" if re.search(r"\bnames?$", head) else "word"


def read_unit(words: list[str], description: str) -> Unit | None:
    """A rate such as "litres per minute" has no unit that could be converted."""
    name, told = " ".join(words), prose.first_sentence(description)
    if re.search(r"\b(per|square|cubic|sq)\b|\w/\w", f"{name} {told}"):
        return None
    fitting = [u for u in _units() if u.described and re.search(u.described, told, re.IGNORECASE)]
    fitting += [u for u in _units() if u.named and re.search(rf"\b(?:{u.named})", name)]
    return fitting[0] if fitting else None


@cache
def _units() -> list[Unit]:
    return [Unit(name, **entry) for name, entry in lexicon("units").items()]
