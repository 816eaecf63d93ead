"""What a parameter wants: a kind of value, or a thing that another tool may supply."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from rtac.data.synthesize.words import (
    ANYTHING,
    USER,
    entity_of,
    identified_noun,
    lexicon,
    singular,
    split_name,
    without,
    word_class,
)
from rtac.tools import Parameter, Schema

_FORMATS = {"date": "date", "date-time": "datetime", "time": "time", "email": "email", "uri": "url"}
_FORMATS |= {"ipv4": "ip", "hostname": "domain", "uuid": "id"}
_TIMES = {
    "datetime": r"date ?time|timestamp|\w at$|^when$",
    "date": r"\b(date|day|deadline|due|since|until|birthday|dob|check ?(in|out))$"
    r"|(ed|es|due) (after|before|on)$",
    "time": r"\btime$",
}
NAME_KINDS = ("word", "project", "person", "company", "team", "product")
_EXAMPLES = re.compile(r"\b(?:e\.g\.?|for example|such as)[,:]? ([^)]+)", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Slot:
    name: str
    label: str  # in words, without "ID": "source account"
    scope: str  # what stands before a dot: "issue" in `issue.priority`
    schema: Schema  # of one item, where `many`
    whole: Schema
    many: bool
    required: bool
    description: str
    # "id", "enum", "number", "boolean", "object", a kind of time, or one of `values.yaml`.
    kind: str
    # The thing that the value stands for, if any. Unless `kind` is "id", it may be just a name.
    entity: str
    noun: str
    examples: tuple[str, ...]

    def holds(self, count: int) -> bool:
        """Whether a list of this length is allowed."""
        return bool(self.whole.get("minItems", 0) <= count <= self.whole.get("maxItems", count))

    @property
    def has_own_format(self) -> bool:
        """For a date or a time: whether its examples show that it is not in ISO 8601."""
        is_moment = self.kind in ("date", "datetime", "time")
        return is_moment and any(not re.match(r"\d{4}-|\d\d:\d\d$", e) for e in self.examples)

    @property
    def is_limit(self) -> bool:
        return self.kind == "number" and bool(re.search(lexicon("grammar")["limits"], self.label))


def read_slot(parameter: Parameter, subject: str = "") -> Slot:
    """`subject` is the noun of the tool, which a bare `id` or `name` belongs to."""
    whole = plain_schema(parameter.schema)
    scope, _, name = parameter.name.rpartition(".")
    words = split_name(name) or ["value"]
    if scope and words[0] in ("name", "id", "ids"):
        scope, words = "", split_name(scope) + words
    by_id = words[-1] in word_class("identifiers")
    is_untyped = whole.keys().isdisjoint(("type", "enum"))
    many = whole.get("type") == "array" or (is_untyped and words[-1] in ("ids", "objects"))
    schema = plain_schema(whole.get("items") or {}) if many else whole
    label = " ".join(without(words, "identifiers")) or singular(subject) or "record"
    description = parameter.description or whole.get("description", "")
    kind = _kind(label, schema, description, by_id)
    noun = "" if schema.get("properties") else _noun(label, kind, description, subject)
    if many and not schema and label in ("items", "records"):
        noun = "object"
    entity = entity_of(noun)
    if entity == ANYTHING and many and (kind == "object" or not schema):
        kind = "id"  # whatever a tool lists will do
    return Slot(
        name=parameter.name,
        label=label,
        scope=" ".join(split_name(scope)),
        schema=schema,
        whole=whole,
        many=many,
        required=parameter.required,
        description=description,
        kind=kind,
        entity=entity,
        noun=noun,
        examples=_examples(schema, description),
    )


def plain_schema(schema: Schema) -> Schema:
    """The first real choice of a union, which is all that the synthesiser writes."""
    choices = [choice for choice in schema.get("anyOf", ()) if choice.get("type") != "null"]
    if not choices:
        return schema
    return plain_schema({key: schema[key] for key in schema if key != "anyOf"} | choices[0])


def _kind(label: str, schema: Schema, description: str, by_id: bool) -> str:
    declared = schema.get("type") or _type_of(schema.get("default"))
    if "enum" in schema or declared == "null":
        return "enum"
    if declared in ("boolean", "object", "array"):
        return declared
    if by_id or re.match(r"(the |an? )?(list of |unique )?(\w+ ){0,2}(IDs?|ids?)\b", description):
        return "id"
    if declared in ("integer", "number"):
        return "number"
    if schema.get("format") in _FORMATS:
        return _FORMATS[schema["format"]]
    if not declared and re.match("(is|has|include|enable|notify|force)\\b|.* only$", label):
        return "boolean"
    kind = string_kind(label)
    if kind in ("time", "date") and re.search("ISO.?8601|date and time|T[Hh]{2}", description):
        return "datetime" if kind == "time" or "time" in description else kind
    if kind == "word" and "YYYY-MM-DD" in description:
        return "date"
    if not declared and kind in ("word", "year") and _sounds_numeric(label):
        return "number"
    return "number text" if kind == "word" and _sounds_numeric(label) else kind


def _type_of(default: Any) -> str:
    return {bool: "boolean", int: "integer", float: "number"}.get(type(default), "")


def _sounds_numeric(label: str) -> bool:
    patterns = [lexicon("grammar")["limits"]]
    patterns += [rule["match"] for rule in lexicon("values")["numbers"] if rule["match"]]
    return any(re.search(rf"\b(?:{pattern})", label) for pattern in patterns)


@cache
def string_kind(label: str) -> str:
    if re.match("(stage|phase|status|tag|label|channel|branch|skill|city|country) names?$", label):
        label = label.split()[0]
    if not re.search("zone|period|frame", label):
        for kind, pattern in _TIMES.items():
            if re.search(pattern, label):
                return kind
    for kind, rule in lexicon("values")["strings"].items():
        if "match" in rule and re.search(rf"\b(?:{rule['match']})", label):
            return str(kind)
    return "word"


def _noun(label: str, kind: str, description: str, subject: str) -> str:
    """The thing that a parameter refers to, or nothing where it takes a plain value."""
    if re.search("ed (by|to)$", label) and kind in ("id", "person", "word"):
        return USER
    words = without(label.split(), "roles", "prepositions", "attaching")
    noun = singular(" ".join(words))
    if kind == "id":
        described = identified_noun(description)
        if USER in (entity_of(described), entity_of(noun)):
            return noun if noun in word_class("user_nouns") else USER
        if entity_of(described) == ANYTHING:
            return described
        if noun == "work":
            return "work item"
        return noun or described or singular(subject) or "record"
    entity = entity_of(noun)
    if kind == "object":
        return noun if entity == ANYTHING else ""
    if kind not in NAME_KINDS or "name" in description.lower():
        return ""
    known = entity in word_class("people", "companies", "named") or entity == ANYTHING
    return noun if known else ""


def _examples(schema: Schema, description: str) -> tuple[str, ...]:
    if schema.get("examples"):
        return tuple(one for one in schema["examples"] if one and isinstance(one, str))
    found = _EXAMPLES.search(description)
    if not found or schema.get("type", "string") != "string":
        return ()
    quoted = re.findall(r"""(?<!\w)['"`]([^'"`]+)['"`]""", found[1])
    listed = re.split(r",? (?:or|and) |, ", found[1].split(". ")[0].rstrip("."))
    return tuple(item for item in quoted or listed if item and not item.startswith("etc"))
