"""Tables in CSV files, with any common separator."""

import csv
import io
import re
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
from pyarrow import csv as arrow_csv

from rtac.apps.tables.grid import header_row, table_from_grid
from rtac.errors import RtacError
from rtac.files import read_text
from rtac.rows import FORMULA, MAX_ROW_CHARS, sniff_dialect

MAX_FILE_BYTES = 2**31
_HEAD_ROWS = 50
_HEAD_CHARS = 2**20
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\n')  # Excel's


def read_csv(path: str | Path) -> pd.DataFrame:
    return parse_csv(read_text(path, MAX_FILE_BYTES), str(path))


def parse_csv(text: str, name: str) -> pd.DataFrame:
    if "\0" in text:
        raise RtacError(f"{name}: not a text file; save the table as CSV, Excel or Parquet")
    csv.field_size_limit(MAX_ROW_CHARS)
    if declared := _SEPARATOR_LINE.match(text):
        text, dialect = text[declared.end() - 1 :], {"delimiter": declared[1]}
    else:
        dialect = _likeliest_dialect(text[:_HEAD_CHARS])
    head = io.StringIO(text[:_HEAD_CHARS])
    rows, ends = [], []
    for row in islice(csv.reader(head, **dialect), _HEAD_ROWS):
        rows.append(row)
        ends.append(head.tell())
    top = header_row(rows, name)
    header = [_unguarded(title) for title in rows[top]]
    body = _regular_body(text[ends[top] :], len(header), dialect)
    if body is None:
        body = _ragged_body(text, ends[top], len(header), dialect, name)
    if "'" in text:
        body = body.apply(
            lambda cells: cells.str.replace(f"^'({FORMULA.pattern})", r"\1", regex=True)
        )
    return table_from_grid(header, body, name, dialect["delimiter"] != ",")


def _likeliest_dialect(head: str) -> dict[str, Any]:
    """Of the dialects that the first lines suggest, the one that gives most rows one width."""

    def regularity(dialect: dict[str, Any]) -> float:
        rows = islice(csv.reader(io.StringIO(head), **dialect), _HEAD_ROWS)
        widths = [len(row) for row in rows if row]
        share = max(Counter(w for w in widths if w > 1).values(), default=0) / len(widths)
        # Decimal commas can split every row but the header evenly.
        return 1.5 * share if widths[0] > 1 else share

    lines = [line for line in head.split("\n", _HEAD_ROWS)[:_HEAD_ROWS] if line.strip()]
    found: dict[str, dict[str, Any]] = {}
    for dialect in filter(None, map(sniff_dialect, lines)):
        found.setdefault(dialect["delimiter"], dialect)
    best = max(found.values(), key=regularity, default=None)
    if best is None or regularity(best) < 0.4:
        return {"delimiter": ","}
    # Spaces after separators are padding only if no line goes without.
    separator = best["delimiter"]
    is_padded = all(f"{separator} " in line for line in lines if separator in line.strip(separator))
    return {"delimiter": separator, "skipinitialspace": is_padded and best["skipinitialspace"]}


def _regular_body(text: str, width: int, dialect: dict[str, Any]) -> pd.DataFrame | None:
    """Arrow's reader is ten times as fast as Python's, but takes only well-formed rows."""
    if dialect.get("skipinitialspace") or text.count('"') % 2:
        return None
    names = [str(number) for number in range(width)]
    try:
        table = arrow_csv.read_csv(
            pa.BufferReader(text.encode()),
            arrow_csv.ReadOptions(column_names=names),
            arrow_csv.ParseOptions(delimiter=dialect["delimiter"], newlines_in_values=True),
            arrow_csv.ConvertOptions(
                column_types=dict.fromkeys(names, pa.large_string()),
                null_values=[""],
                strings_can_be_null=True,
            ),
        )
    except pa.ArrowInvalid:
        return None
    body: pd.DataFrame = table.to_pandas()
    return body


def _ragged_body(
    text: str, start: int, width: int, dialect: dict[str, Any], name: str
) -> pd.DataFrame:
    reader = csv.reader(io.StringIO(text[start:]), strict=True, **dialect)
    first_line = line = text.count("\n", 0, start) + 1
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


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
