"""From a grid of text, as a sheet or a CSV file holds it, to a table with names and types."""

import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import pandas as pd

from rtac.apps.tables.cells import COMMA_DECIMAL, distinct_names, typed, without_blanks
from rtac.errors import RtacError
from rtac.rows import MAX_TITLE_LINES

MAX_COLUMNS = 16_384

_log = logging.getLogger(__name__)


def header_row(rows: Sequence[Sequence[str]], name: str) -> int:
    """The number of rows above the header, which are empty or a title."""
    filled = [[index for index, cell in enumerate(row) if cell.strip()] for row in rows]
    if not any(filled):
        raise RtacError(f"{name}: the table is empty")
    width = max(map(len, filled))
    margin = min(cells[0] for cells in filled if cells)
    first_full = next(index for index, cells in enumerate(filled) if 2 * len(cells) > width)
    for index, cells in enumerate(filled[: min(first_full, MAX_TITLE_LINES)]):
        stands_apart = not all(filled[index:first_full]) or len(rows[index]) < width
        if cells and cells != [margin] and not stands_apart:
            first_full = index  # a header with many blank names
            break
    if any(filled[:first_full]):
        _log.info("%s: took row %d as the header, below a title", name, first_full + 1)
    return first_full


def table_from_grid(
    header: Sequence[str], body: pd.DataFrame, name: str, may_use_decimal_comma: bool = False
) -> pd.DataFrame:
    """Empty rows are left out, and so are empty columns without a name."""
    if len(header) > MAX_COLUMNS:
        raise RtacError(f"{name}: more columns than the limit of {MAX_COLUMNS:,}")
    decimal_comma = may_use_decimal_comma and _has_decimal_commas(body.head(1000))
    with ThreadPoolExecutor() as threads:  # Arrow works outside the interpreter's lock
        every = threads.map(lambda key: typed(body[key], decimal_comma), body.columns)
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
    table.attrs["header"] = [title for title, _ in columns]
    return table


def _has_decimal_commas(body: pd.DataFrame) -> bool:
    """`1,5` shows that a file writes decimals with commas; `1,500` alone does not."""
    columns = [without_blanks(cells).dropna().str.strip() for _, cells in body.items()]
    return any(
        cells.str.fullmatch(COMMA_DECIMAL).all()
        and cells.str.contains(r",(?:[0-9]{1,2}|[0-9]{4,})$|^-?0,|\..*,").any()
        for cells in columns
    )
