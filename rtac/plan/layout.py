"""Where a program's strings, comments and statements lie, and the blocks of unindented bodies."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

# A string that is not closed ends with its line, so that an apostrophe in prose does no harm.
STRING = "|".join(
    [rf"{q * 3}(?:[^{q}\\]++|\\[\s\S]|{q}(?!{q * 2}))*+(?:{q * 3})?" for q in "\"'"]
    + [rf"{q}(?:[^{q}\\\n]++|\\[\s\S])*+{q}?" for q in "\"'"]
)
STRING_OR_COMMENT = rf"{STRING}|#[^\n]*+"

_STRING_OR_COMMENT = re.compile(STRING_OR_COMMENT)
_WORD = re.compile(r"\w+")
_BODY_PREFIX = "temp_"
_INDENT = 4


def skeleton(text: str) -> str:
    """The text with strings as `"` and comments as spaces, every character in its place."""
    return _STRING_OR_COMMENT.sub(_blank, text)


def comments(text: str) -> Iterator[re.Match[str]]:
    return (match for match in _STRING_OR_COMMENT.finditer(text) if match[0][0] == "#")


def _blank(match: re.Match[str]) -> str:
    if match[0][0] == "#":
        return " " * len(match[0])
    # Backslashes mark the lines that a string runs on from.
    *first, last = match[0].split("\n")
    return "\n".join([*("\\" * len(line) for line in first), '"' * len(last)])


@dataclass
class _Statement:
    line: int  # from 0
    indent: int
    words: list[str]
    is_header: bool


@dataclass
class _FlatBlock:
    header: _Statement
    names: set[str] = field(default_factory=set)  # set in it, so only code inside can read them


def indent_bodies(text: str) -> tuple[str, dict[int, int]]:
    """The text as Python wants it indented, and how far each line (from 1) moved.

    A margin that all statements share goes, as does a space before the first. A body that stands
    level with its header lasts as long as its lines start with `temp_`.
    """
    lines = text.split("\n")
    statements = list(_statements(text))
    margin = min((statement.indent for statement in statements), default=0)
    shifts = {}
    blocks: list[_FlatBlock] = []
    previous = None
    for statement in statements:
        if previous is None:
            statement.indent = margin
        elif previous.is_header and statement.indent == previous.indent:
            if statement.is_header or _is_body_line(statement):
                looped = previous.words[1:2] if previous.words[:1] == ["for"] else []
                blocks.append(_FlatBlock(previous, set(looped)))
        else:
            _close_blocks(blocks, statement)
        if blocks and _is_body_line(statement):
            blocks[-1].names.add(statement.words[0])
        line = lines[statement.line]
        # Python refuses more than 100 levels, so deeper ones need not be written out.
        indent = statement.indent - margin + _INDENT * min(len(blocks), 101)
        lines[statement.line] = " " * indent + line.lstrip(" \t")
        shifts[statement.line + 1] = len(lines[statement.line]) - len(line)
        previous = statement
    return "\n".join(lines), shifts


def _close_blocks(blocks: list[_FlatBlock], statement: _Statement) -> None:
    while blocks and statement.indent <= blocks[-1].header.indent:
        block = blocks[-1]
        if statement.indent == block.header.indent:
            if statement.words[:1] in (["else"], ["elif"]):
                if block.header.words[:1] in (["if"], ["elif"]):
                    blocks.pop()
                    return
            elif _is_body_line(statement) or _reads_from(statement, block):
                return
        blocks.pop()


def _is_body_line(statement: _Statement) -> bool:
    return bool(statement.words) and statement.words[0].startswith(_BODY_PREFIX)


def _reads_from(statement: _Statement, block: _FlatBlock) -> bool:
    read = statement.words[2:] if statement.words[:1] == ["for"] else statement.words
    return statement.is_header and not block.names.isdisjoint(read)


def _statements(text: str) -> Iterator[_Statement]:
    parts: list[str] = []
    open_brackets = 0
    lines = skeleton(text).split("\n")
    for number, line in enumerate(lines):
        if not parts and not line.strip():
            continue
        parts.append(line)
        open_brackets += sum(map(line.count, "([{")) - sum(map(line.count, ")]}"))
        goes_on = open_brackets > 0 or line.endswith("\\") or not line
        if not goes_on or number == len(lines) - 1:
            code = " ".join(parts).expandtabs()
            indent = len(code) - len(code.lstrip(" "))
            first = number + 1 - len(parts)
            yield _Statement(first, indent, _WORD.findall(code), code.rstrip().endswith(":"))
            parts, open_brackets = [], 0
