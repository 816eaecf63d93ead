"""Tool lists written as `def` lines with docstrings, in text that need not be valid Python.

Bodies may be unindented, names may hold dots, and whatever stands between definitions is skipped.
"""

import ast
import logging
import re
from collections.abc import Iterator
from functools import lru_cache

from rtac.errors import RtacError
from rtac.tools.json_schema import Normaliser
from rtac.tools.signature import Signature, describe, documented, parse_docstring
from rtac.tools.source_types import SourceTypes
from rtac.tools.tool import Schema, Tool

logger = logging.getLogger(__name__)

_STRING_OR_COMMENT = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|#[^\n]*+"""
_PLAIN = rf"""[^()"'#]++|{_STRING_OR_COMMENT}"""
_START = re.compile(r"def(?<!\wdef)[ \t]++([\w.-]++)[ \t]*+\(")
# The rest of the signature, with up to two levels of brackets, then the docstring's quotes.
_REST = re.compile(
    rf"((?:{_PLAIN}|\((?:{_PLAIN}|\((?:{_PLAIN})*+\))*+\))*+)\)"
    r"[ \t]*+(->[^:\n]*+)?:?(?:\s|#[^\n]*+)*+(?:r?(\"\"\"|'''))?"
)
_TOKEN = re.compile(rf"{_STRING_OR_COMMENT}|[^\W\d][\w.-]*|\S")
_ENDS_IN_DEF = re.compile(r"\n[ \t]*+def [^\n]*+\s*+\Z")
_ESCAPES = {"n": "\n", "t": "\t", "'": "'", '"': '"', "\\": "\\"}


def has_definitions(text: str) -> bool:
    return _START.search(text) is not None


def read_docstring_text(text: str, place: str, warn: bool = True) -> list[Tool]:
    """As in Python, a later `def` replaces an earlier one of its name."""
    if "):\\n" in text:
        # The text of a list of strings, as Python or JSON prints it.
        text = re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[0]), text)
    tools: dict[str, Tool] = {}
    for tool in _tools(text, place):
        if warn and tools.get(tool.name, tool) != tool:
            logger.warning("%s: %s is defined in two ways; the later one is used", place, tool.name)
        tools[tool.name] = tool
    return list(tools.values())


def _tools(text: str, place: str) -> Iterator[Tool]:
    position = 0
    while start := _START.search(text, position):
        try:
            rest = _REST.match(text, start.end())
            if rest is None:
                raise RtacError("its brackets or quotes are not closed")
            docstring, position = _docstring(text, rest.end(), rest[3])
            yield _tool(start[1], rest[1], rest[2] or "", docstring)
        except RtacError as error:
            line = text.count("\n", 0, start.start()) + 1
            raise RtacError(f"{place}:{line}: {start[1]}: {error}") from None


def _docstring(text: str, start: int, quotes: str | None) -> tuple[str, int]:
    """The docstring that opened with `quotes`, and where it ends."""
    if quotes is None:
        return "", start
    end = text.find(quotes, start)
    # If it is left open, the next definition's opening quotes seem to close it.
    if end < 0 or _ENDS_IN_DEF.search(text, start, end):
        raise RtacError("its docstring is not closed")
    return text[start:end], end + len(quotes)


# Each row of a dataset repeats the same few definitions.
@lru_cache(maxsize=8192)
def _tool(name: str, parameters: str, returns: str, text: str) -> Tool:
    docstring = parse_docstring(text.replace("\\n", "\n"))
    signature = _signature(parameters, returns)
    fields = _as_documented(signature.fields, list(documented(docstring)))
    return describe(name, Signature(fields, signature.returns, {}), docstring, Normaliser())


def _signature(parameters: str, returns: str) -> Signature:
    """Has Python's parser read the signature, with stand-ins for names that it would refuse."""
    names: list[str] = []
    depth, at_name = 0, True

    def stand_in(token: re.Match[str]) -> str:
        nonlocal depth, at_name
        word = token[0]
        depth += (word in "([{") - (word in ")]}")
        if at_name and word[0].isidentifier():
            names.append(word)
            word = f"_{len(names) - 1}"
        at_name = (word == "," and depth == 0) or (at_name and word[0] in "*#")
        return word

    try:
        module = ast.parse(f"def _({_TOKEN.sub(stand_in, parameters)}\n){returns}: ...")
        function = module.body[0]
        assert isinstance(function, ast.FunctionDef)
        signature = SourceTypes(module, {}).signature(function)
    except (SyntaxError, ValueError, MemoryError, RecursionError) as error:
        raise RtacError(f"cannot read its signature: {getattr(error, 'msg', error)}") from None
    if len(set(names)) < len(names):
        raise RtacError("two of its parameters have one name")
    real = {f"_{number}": name for number, name in enumerate(names)}
    fields = {real.get(name, name): schema for name, schema in signature.fields.items()}
    return Signature(fields, signature.returns, {})


def _as_documented(fields: dict[str, Schema], names: list[str]) -> dict[str, Schema]:
    """Gives parameters the docstring's names where the signature had to bend them for Python.

    `issue_priority` becomes `issue.priority`; `work_type` becomes `type`, with an alias.
    """
    spare = [name for name in names if name not in fields]
    renamed = {}
    for field, schema in fields.items():
        dotted = [name for name in spare if name.replace(".", "_") == field]
        short = [name for name in spare if field.endswith(f"_{name}") or field == f"{name}_"]
        if field in names or len(dotted or short) != 1:
            renamed[field] = schema
            continue
        [name] = dotted or short
        spare.remove(name)
        renamed[name] = schema if dotted else schema | {"aliases": [field]}
    return renamed
