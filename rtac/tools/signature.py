"""Joins what a function's signature says with what its docstring says."""

import re
from dataclasses import dataclass
from typing import Any

import docstring_parser

from rtac.errors import RtacError
from rtac.tools.allowed_values import split_allowed_values
from rtac.tools.hints import record
from rtac.tools.json_schema import Normaliser
from rtac.tools.schemas import parameters_of
from rtac.tools.tool import Schema, Tool
from rtac.tools.type_names import schema_of_type_name

# The parser's time grows with the square of a line's length.
MAX_LINE_LENGTH = 5_000
# The parser takes this for a malformed entry, and then gives up on the whole docstring.
_NO_PARAMETERS = re.compile(r"(?:Args|Arguments|Parameters):\s*+None\.?$", re.MULTILINE)
_OPTIONAL = re.compile(r",\s*(optional|default\b.*)$")


@dataclass(frozen=True)
class Signature:
    """A function's type hints as JSON Schema that is not yet normalised."""

    # Each says whether it is `required`.
    fields: dict[str, Schema]
    returns: Schema
    # The classes that the schemas refer to, as `#/$defs/NAME`.
    definitions: dict[str, Schema]


def parse_docstring(text: str) -> docstring_parser.Docstring:
    if max(map(len, text.split("\n"))) > MAX_LINE_LENGTH:
        raise RtacError(f"a line of a docstring is longer than {MAX_LINE_LENGTH:,} characters")
    try:
        return docstring_parser.parse(_NO_PARAMETERS.sub("", text))
    except (docstring_parser.ParseError, IndexError):
        # A docstring in no known style is still a description.
        docstring = docstring_parser.Docstring()
        docstring.short_description = text
        return docstring


def documented(docstring: docstring_parser.Docstring) -> dict[str, docstring_parser.DocstringParam]:
    """Each parameter's entry; in NumPy style, one entry may serve `x, y`."""
    return {name.strip(): note for note in docstring.params for name in note.arg_name.split(",")}


def describe(
    name: str, signature: Signature, docstring: docstring_parser.Docstring, normaliser: Normaliser
) -> Tool:
    """Type hints come first; the docstring adds descriptions, allowed values and missing types."""
    notes = {name.replace(".", "_"): note for name, note in documented(docstring).items()}
    fields = {
        field: _parameter(hint, notes.get(field.replace(".", "_")))
        for field, hint in signature.fields.items()
    }
    root = {"$defs": signature.definitions}
    return Tool(
        name,
        _one_line(f"{docstring.short_description or ''} {docstring.long_description or ''}"),
        parameters_of(normaliser.normalise(record(fields), root)),
        normaliser.normalise(_returns(signature.returns, docstring.returns), root),
    )


def _parameter(hint: Schema, note: docstring_parser.DocstringParam | None) -> Schema:
    if note is None:
        return hint
    description, values = split_allowed_values(_one_line(note.description))
    schema = (
        hint
        if hint.keys() & {"type", "enum", "anyOf", "$ref"}
        else _written_type(note.type_name) | hint
    )
    if values:
        schema = _restricted(schema, values)
    return {"description": description} | schema if description else schema


def _restricted(schema: Schema, values: list[Any]) -> Schema:
    if "anyOf" in schema:
        return schema | {"anyOf": [_restricted(option, values) for option in schema["anyOf"]]}
    if "items" in schema:
        return schema | {"items": _restricted(schema["items"], values)}
    if schema.get("type") == "null" or "$ref" in schema:
        return schema
    return {"enum": values} | schema


def _returns(hint: Schema, note: docstring_parser.DocstringReturns | None) -> Schema:
    if note is None:
        return hint
    type_name, description = note.type_name, _one_line(note.description)
    if not type_name and description.isidentifier() and schema_of_type_name(description):
        type_name, description = description, ""
    schema = hint or _written_type(type_name)
    return schema | {"description": description} if description else schema


def _written_type(text: str | None) -> Schema:
    """A type as docstrings give it: `list[str]`, `int or None`, `list of str`, `{'a', 'b'}`."""
    text = _OPTIONAL.sub("", _one_line(text))
    if text.startswith("{"):
        return {"enum": split_allowed_values(f"Allowed values: {text}")[1]}
    if text.startswith("Optional["):
        text = f"{text.removeprefix('Optional[').removesuffix(']')} or None"
    options = [schema_of_type_name(name) for name in re.split(r" or |\|(?![^\[]*\])", text[:200])]
    return {"anyOf": options} if len(options) > 1 else options[0]


def _one_line(text: str | None) -> str:
    return " ".join((text or "").split())
