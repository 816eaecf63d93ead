"""Tables in CSV files, with any common separator."""

import csv
import io
import re
from collections import Counter
from functools import partial
from itertools import dropwhile, islice
from pathlib import Path
from typing import Any
from unicodedata import normalize

import pandas as pd
import pyarrow as pa
from pyarrow import csv as arrow_csv

from rtac.apps.tables.cells import Series
from rtac.apps.tables.grid import header_row, table_from_grid
from rtac.errors import RtacError
from rtac.files import decode_text, read_bytes
from rtac.rows import FORMULA, MAX_ROW_CHARS, sniff_dialect

MAX_FILE_BYTES = 2**31
_HEAD_ROWS = 50
_HEAD_BYTES = 2**20
_BLOCK_BYTES = 2**22
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\n')  # Excel's


def read_csv(path: str | Path, as_text: bool = False) -> pd.DataFrame:
    return parse_csv(read_bytes(path, MAX_FILE_BYTES), str(path), as_text)


def parse_csv(content: str | bytes, name: str, as_text: bool = False) -> pd.DataFrame:
    data = content.encode() if isinstance(content, str) else content
    # Decoding takes as long as parsing, and plain text needs none.
    if not data.isascii() or b"\r" in data or b"\0" in data:
        # macOS may store an accent apart from its letter, and such a cell would match no other.
        data = normalize("NFC", decode_text(data, name)).encode(errors="replace")
        if b"\0" in data:
            raise RtacError(f"{name}: not a text file; save the table as CSV, Excel or Parquet")
    if data.startswith(b"```"):  # copied from a chat, with its fence
        data = data.partition(b"\n")[2].rstrip().removesuffix(b"```")
    csv.field_size_limit(MAX_ROW_CHARS)
    header, start, dialect = _layout(data[:_HEAD_BYTES].decode(errors="ignore"), name)
    body = _regular_body(data, start, len(header), dialect)
    if body is None:
        body = _ragged_body(data, start, len(header), dialect, name)
    if b"'" in data:
        body = body.apply(_unguarded)
    header = list(_unguarded(pd.Series(header)))
    return table_from_grid(header, body, name, as_text, dialect["delimiter"] != ",")


def _layout(head: str, name: str) -> tuple[list[str], int, dict[str, Any]]:
    """The header, the byte at which the rows below it begin, and the dialect."""
    lines = io.StringIO(head)
    declared = _SEPARATOR_LINE.match(head)
    dialect: dict[str, Any] = {"delimiter": declared[1]} if declared else _likeliest_dialect(head)
    lines.seek(declared.end() if declared else 0)
    rows, ends = [], []
    for row in islice(csv.reader(lines, **dialect), _HEAD_ROWS):
        rows.append(row)
        ends.append(lines.tell())
    top = header_row(rows, name)
    return rows[top], len(head[: ends[top]].encode()), dialect


def _likeliest_dialect(head: str) -> dict[str, Any]:
    """Of the dialects that the first lines suggest, the one that gives most rows one width."""
    lines = [line for line in head.split("\n", _HEAD_ROWS)[:_HEAD_ROWS] if line.strip()]
    found: dict[str, dict[str, Any]] = {}
    # Sniffing is slow, and lines with the same marks in them suggest the same.
    unlike = {frozenset(line) & frozenset(",;\t|"): line for line in reversed(lines)}
    for dialect in filter(None, map(sniff_dialect, [*lines[:1], *unlike.values()])):
        found.setdefault(dialect["delimiter"], dialect)
    best = max(found.values(), key=partial(_regularity, head), default=None)
    if best is None or not _regularity(head, best):
        return {"delimiter": ","}
    # Spaces after separators are padding only if no line goes without.
    separator = best["delimiter"]
    is_padded = all(f"{separator} " in line for line in lines if separator in line.strip(separator))
    return {"delimiter": separator, "skipinitialspace": is_padded and best["skipinitialspace"]}


def _regularity(head: str, dialect: dict[str, Any]) -> float:
    """The share of the rows that have one width, plus 1 if the dialect splits the first line."""
    rows = islice(csv.reader(io.StringIO(head), **dialect), _HEAD_ROWS)
    widths = [len(row) for row in rows if row]
    below_title = list(dropwhile(lambda width: width == 1, widths))
    agreeing = max(Counter(width for width in widths if width > 1).values(), default=0)
    share = agreeing / max(len(below_title), 1)
    if widths[0] > 1:
        return 1 + share
    # Without the first line, the rest must agree: cells of one column may hold any mark.
    return share if share > 0.8 else 0


def _regular_body(
    data: bytes, start: int, width: int, dialect: dict[str, Any]
) -> pd.DataFrame | None:
    """Arrow's reader is ten times as fast as Python's, but takes only well-formed rows."""
    has_quotes = b'"' in data
    if dialect.get("skipinitialspace") or (has_quotes and data.count(b'"', start) % 2):
        return None
    names = [str(number) for number in range(width)]
    try:
        table = arrow_csv.read_csv(
            pa.BufferReader(pa.py_buffer(data).slice(start)),
            arrow_csv.ReadOptions(column_names=names, block_size=_BLOCK_BYTES),
            arrow_csv.ParseOptions(delimiter=dialect["delimiter"], newlines_in_values=has_quotes),
            arrow_csv.ConvertOptions(
                column_types=dict.fromkeys(names, pa.large_string()),
                check_utf8=False,  # it is ASCII, or was encoded here
                null_values=[""],
                strings_can_be_null=True,
            ),
        )
    except pa.ArrowInvalid:
        return None
    body: pd.DataFrame = table.to_pandas()
    return body


def _ragged_body(
    data: bytes, start: int, width: int, dialect: dict[str, Any], name: str
) -> pd.DataFrame:
    reader = csv.reader(io.StringIO(data[start:].decode()), strict=True, **dialect)
    first_line = line = data.count(b"\n", 0, start) + 1
    rows = []
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells[width:]):
                raise RtacError(
                    f"{name}:{line}: {len(cells)} cells under {width} columns; "
                    "put quotes round a cell that holds the separator"
                )
            rows.append(cells[:width] + [""] * (width - len(cells)))
            line = first_line + reader.line_num
    except csv.Error as error:
        raise RtacError(f"{name}:{line}: not valid CSV ({error}); check the quotes") from error
    return pd.DataFrame(rows, columns=range(width), dtype="str")


def _unguarded(cells: Series) -> Series:
    """Without the apostrophe that keeps a spreadsheet from running a cell."""
    return cells.str.replace(f"^'({FORMULA.pattern})", r"\1", regex=True)
