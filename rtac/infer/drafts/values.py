"""Guessing a value: from the request, from the allowed ones, or from an earlier result."""

import re
from collections.abc import Iterator, Mapping

from rtac.infer.drafts.clues import Clues, stems
from rtac.plan.printer import literal_text
from rtac.plan.schemas import alternatives, items_of, may_fit
from rtac.tools import Schema

Weights = dict[str, float]

_NEXT_WORD = re.compile(r"\W{0,3}\w{1,100}")
_MOST_ALLOWED = 50
_MOST_FIELDS = 12


def value_weights(
    schema: Schema, name: str, written: str, variables: Mapping[str, Schema], clues: Clues
) -> Weights:
    """`name` is the parameter's. A value that `written` holds already is less likely again."""
    schema = alternatives(schema)[0]
    weights = _literals(schema, name, clues)
    wanted = stems(name)
    for path, found in _results(variables):
        if may_fit(found, schema):
            said = stems(f"{path} {found.get('description', '')}")
            is_whole = path in variables
            weights[path] = 0.1 + 1.2 * len(said & wanted) / max(len(wanted), 1) + is_whole
            weights[path] *= 0.1 if is_whole and found.get("type") == "object" else 1
    return {
        text: weight * (0.25 if len(text) > 1 and _is_used(text, written) else 1)
        for text, weight in weights.items()
    }


def copied_on(begun: str, clues: Clues) -> Weights:
    """How an open string may go on, if it is being copied from the request."""
    tail = begun[-24:]
    place = clues.text.find(tail)
    if place < 0 or not tail:
        return {'"': 0.4} if tail else {}
    word = _NEXT_WORD.match(clues.text, place + len(tail))
    if word is None:
        return {'"': 0.9}
    if word[0][0].isalnum():
        return {word[0]: 0.9}
    going_on = 0.7 if begun.count(" ") > 1 else 0.3
    going_on *= 1 if word[0][0] == " " or " " not in word[0] else 0.3
    return {word[0]: going_on, '"': 0.95 - going_on}


def _is_used(text: str, written: str) -> bool:
    return any(before + text in written for before in ("=", "[", ", ", ": "))


def _literals(schema: Schema, name: str, clues: Clues) -> Weights:
    if "enum" in schema:
        allowed = schema["enum"][:_MOST_ALLOWED]
        return {literal_text(x): 0.1 + 2 * clues.share_said(str(x)) ** 2 for x in allowed}
    match schema.get("type"):
        case "boolean":
            return {"True": 1.5, "False": 0.5}
        case "integer":
            return _in_order({x: 1 for x in clues.numbers if "." not in x})
        case "number":
            return _in_order({x if "." in x else f"{x}.0": 1 for x in clues.numbers})
        case "array":
            return {"[": 1}
        case "object":
            return {"{": 1}
    is_code = bool(stems(name) & {"id", "ids", "code", "numb", "ref", "key"})
    return _in_order(
        {
            literal_text(text): weight * (2 if is_code == any(map(str.isdigit, text)) else 0.6)
            for text, weight in clues.strings.items()
        }
    )


def _in_order(weights: Mapping[str, float]) -> Weights:
    """Arguments tend to come in the order in which the request gives their values."""
    return {text: weight * 0.75**n for n, (text, weight) in enumerate(weights.items())}


def _results(variables: Mapping[str, Schema]) -> Iterator[tuple[str, Schema]]:
    for variable, schema in variables.items():
        for path, whole in ((variable, schema), (f"{variable}[0]", items_of(schema))):
            if whole or path == variable:
                yield path, whole
            for name, field in list(whole.get("properties", {}).items())[:_MOST_FIELDS]:
                yield f"{path}.{name}", field
