"""The CSV layout of the original RTaC data, and what a reader must know about its files."""

import re
from collections.abc import Sequence
from pathlib import Path

from rtac.data.cells import decoded, text_cell
from rtac.errors import RtacError
from rtac.prompts import Message
from rtac.rows import Row

PROMPT_END = "[/INST]"
BONUS_TOOLS = "devrev-extra"
# The first rows of each raw_data file are its test rows: so many, out of so many.
_RAW_TEST_ROWS = {"static": (212, 2119), "dynamic": (107, 323), "bonus": (12, 116)}
_RAW_NAME = re.compile(r"(static|dynamic|bonus)_dataset\.csv")
_TEST_NAME = re.compile(r"(static|dynamic|bonus)p[123]")

_P1_REQUEST = "Answer the query:"
_P1_SHOTS = "Here are some sample queries"
_P2_P3_PROMPT = re.compile(r"(Added|Allowed) Tools:(.*?)^[ \t]*Query:(.*)", re.S | re.M)
# Curly quotes were saved as U+FFFD, which some files then misread as Latin-1.
_LOST_QUOTE = "(?:\ufffd|\xef\xbf\xbd)"
_LOST_APOSTROPHE = re.compile(rf"(?<=[A-Za-z]){_LOST_QUOTE}(?=(?:s|t|d|m|re|ve|ll)\b)")
_DOUBLED_QUOTES = re.compile(r'""(\w[^"\n]*)""')


def from_original(row: Row) -> Row:
    """A row with an `Output` column, or with a whole prompt in one cell, as a row of ours."""
    code = text_cell(row, "output")
    if "request" in row:  # written by `rtac data build`, so nothing is damaged or implied
        return row | {"query": row["request"], "code": code}
    query = text_cell(row, "query")
    prompt = prompt_cell(row)
    parts: Row = (
        _read_prompt(_mend_quotes(prompt)) if prompt else {"query": _mend_quotes(query).strip()}
    )
    if isinstance(added := row.get("added_tools"), str):
        # A Python list of definitions; some cells have bare line breaks in theirs, and are text.
        listed = decoded(added)
        parts.setdefault("added_tools", listed if isinstance(listed, list) else [added])
    return row | parts | {"code": _DOUBLED_QUOTES.sub(r'"\1"', _mend_quotes(code)).strip()}


def is_original(row: Row) -> bool:
    return "code" not in row and ("output" in row or PROMPT_END in prompt_cell(row))


def prompt_cell(row: Row) -> str:
    """The whole prompt, where one cell holds it. P1 files keep theirs under `Query`."""
    prompt, query = row.get("prompt"), row.get("query")
    if isinstance(query, str) and "[INST]" in query and "output" in row:
        return query
    return prompt if isinstance(prompt, str) and not query else ""


def prompt_text(messages: Sequence[Message]) -> str:
    """Chat messages as one cell, in the original's Llama 2 frame. It ends before the answer."""
    system, *turns = messages
    text = f"<s>[INST] {system['content']}\n\n"
    for turn in turns:
        if turn["role"] == "assistant":
            text += f"\n{turn['content']}\n</s><s>[INST] "
        else:
            text += f"Query: {turn['content']} {PROMPT_END}"
    return text


def raw_kind(path: Path) -> str:
    """The set that a file of raw_data holds, or "" for any other file."""
    found = _RAW_NAME.fullmatch(path.name)
    return found[1] if found else ""


def file_kind(path: Path) -> str:
    found = _TEST_NAME.match(path.name.lower())
    return found[1] if found else raw_kind(path)


def raw_test_rows(kind: str, rows: int) -> int:
    test, total = _RAW_TEST_ROWS[kind]
    return round(rows * test / total)


def _read_prompt(cell: str) -> Row:
    """The tools and the request. The gold answer, which follows `[/INST]`, is left behind."""
    prompt = cell.partition(PROMPT_END)[0]
    if parts := _P2_P3_PROMPT.search(prompt):
        column = "added_tools" if parts[1] == "Added" else "tools"
        return {column: [parts[2]], "query": parts[3].strip()}
    if _P1_REQUEST in prompt:
        preamble, _, query = prompt.partition(_P1_REQUEST)
        return {"tools": [preamble.partition(_P1_SHOTS)[0]], "query": query.strip()}
    raise RtacError(
        "the prompt has no `Allowed Tools:` or `Added Tools:` followed by `Query:`; "
        "a plain request belongs in a `query` column"
    )


def _mend_quotes(text: str) -> str:
    return re.sub(_LOST_QUOTE, '"', _LOST_APOSTROPHE.sub("'", text))
