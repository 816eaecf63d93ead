"""From a grid of text, as a sheet or a CSV file holds it, to a table with names and types."""

import logging
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pandas as pd

from rtac.apps.tables.cells import (
    COMMA_DECIMAL,
    NO_VALUE,
    PLAIN_NUMBER,
    distinct_names,
    typed,
    without_blanks,
)
from rtac.errors import RtacError

MAX_COLUMNS = 16_384
_ROWS_CHECKED_FOR_LABELS = 20
_TOTAL = re.compile("(?:grand )?totals?:?|sum", re.IGNORECASE)

_log = logging.getLogger(__name__)


def header_row(rows: Sequence[Sequence[str]], name: str) -> int:
    """The number of rows above the header, which are empty or a title."""
    filled = [[index for index, cell in enumerate(row) if cell.strip()] for row in rows]
    if not any(filled):
        raise RtacError(f"{name}: the table is empty")
    width = max(map(len, filled))
    margin = min(cells[0] for cells in filled if cells)
    first_full = next(index for index, cells in enumerate(filled) if 2 * len(cells) > width)
    # A sparse row right above words groups the columns; above numbers, it is the header itself.
    if first_full and any(re.fullmatch(PLAIN_NUMBER, cell) for cell in rows[first_full]):
        above = first_full - 1
        is_empty_or_title = filled[above] in ([], [margin])
        if not is_empty_or_title and len(rows[above]) >= width:
            first_full = above
    if any(filled[:first_full]):
        _log.info("%s: took row %d as the header, below a title", name, first_full + 1)
    return first_full


def table_from_grid(
    header: Sequence[str],
    body: pd.DataFrame,
    name: str,
    as_text: bool,
    may_use_decimal_comma: bool = False,
) -> pd.DataFrame:
    """Empty rows are left out, and so are empty columns without a name."""
    if len(header) > MAX_COLUMNS:
        raise RtacError(f"{name}: more columns than the limit of {MAX_COLUMNS:,}")
    decimal_comma = may_use_decimal_comma and has_decimal_commas(body.head(1000))
    read = without_blanks if as_text else partial(typed, decimal_comma=decimal_comma)
    with ThreadPoolExecutor() as threads:  # Arrow works outside the interpreter's lock
        every = threads.map(read, [cells for _, cells in body.items()])
    columns = [
        (title, cells)
        for title, cells in zip(header, every, strict=True)
        if title.strip() or cells.notna().any()
    ]
    names = distinct_names(title.strip() for title, _ in columns)
    table = pd.DataFrame(
        {name: cells for name, (_, cells) in zip(names, columns, strict=True)}, copy=False
    )
    if all(cells.hasnans for _, cells in columns):
        table = table.dropna(how="all", ignore_index=True)
    if doubts := list(_doubtful_rows(table)):
        table.attrs["note"] = "; ".join(doubts)
        _log.warning("%s: %s", name, table.attrs["note"])
    table.attrs["header"] = [title for title, _ in columns]
    return table


def _doubtful_rows(table: pd.DataFrame) -> Iterator[str]:
    if len(table) > 2 and _starts_with_labels(table.head(_ROWS_CHECKED_FOR_LABELS)):
        yield "the first row looks like units or a second header, and is kept as a row"
    if len(table) > 1 and _TOTAL.fullmatch(str(table.iloc[-1, 0]).strip()):
        yield "the last row looks like a total, and is kept as a row"


def _starts_with_labels(head: pd.DataFrame) -> bool:
    """Whether the first row has no digit, and some of its words stand above numbers."""
    first, *others = (list(map(str, row)) for row in head.to_numpy(dtype=object, na_value=""))
    if any(re.search("[0-9]", cell) for cell in first):
        return False
    below = ([cell for cell in cells if cell] for cells in zip(*others, strict=True))
    return any(
        label.lower() not in ("", *NO_VALUE)
        and cells
        and all(re.fullmatch(PLAIN_NUMBER, cell) for cell in cells)
        for label, cells in zip(first, below, strict=True)
    )


def has_decimal_commas(body: pd.DataFrame) -> bool:
    """`1,5` shows that a file writes decimals with commas; `1,500` alone does not."""
    columns = [without_blanks(cells).dropna().str.strip() for _, cells in body.items()]
    return any(
        cells.str.fullmatch(COMMA_DECIMAL).all()
        and cells.str.contains(r",(?:[0-9]{1,2}|[0-9]{4,})$|^-?0,|\..*,").any()
        for cells in columns
    )
