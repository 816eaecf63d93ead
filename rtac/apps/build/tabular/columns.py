"""What each column holds, and how its cells become a model's input."""

import re
from collections.abc import Sequence
from typing import Literal
from unicodedata import normalize

import numpy as np
import pandas as pd
from pydantic import BaseModel

from rtac.apps.build.tabular.words import names_a_code, names_someone, stems
from rtac.apps.tables.cells import (
    NO_VALUE,
    Series,
    as_text,
    folded,
    holds_amounts,
    is_number,
    is_text,
    refuse_cells,
    to_number,
    typed,
)
from rtac.apps.tables.dates import holds_dates, to_date
from rtac.apps.tables.grid import has_decimal_commas
from rtac.errors import RtacError
from rtac.plan.names import listing

Kind = Literal["number", "category", "date", "text"]

_PLACEHOLDERS = [*NO_VALUE, "", "-", "?", "."]
_SERIAL_NAME = re.compile(r"(?:(?i:(?:^|[ _.])(?:number|no|nr|index))|[a-z](?:Number|No))\.?$")
_FINAL_ZEROS = re.compile(r"^(-?[0-9]+)(?:\.0+|(\.[0-9]*[1-9])0+)$")
_EXAMPLES = 8
LARGEST = 1e30  # trees compute in 32 bits


class Column(BaseModel):
    name: str
    kind: Kind
    has_blanks: bool
    distinct: int
    # The commonest categories, or the least and greatest number or date.
    examples: list[str] = []
    # Words that stood for "no value" among the numbers or dates of the training table.
    blank_words: list[str] = []
    day_first: bool | None = None

    def values(self, cells: Series) -> Series:
        """Floats, or text in lower case. A date is its days since 1970."""
        if self.kind in ("category", "text"):
            return spelling_key(cells).astype(object)  # which the encoders read twice as fast
        if self.kind == "number" and is_number(cells):
            return _finite(cells)
        text = as_text(cells)
        text = text.mask(spelling_key(text).isin([*_PLACEHOLDERS, *self.blank_words]))
        if text.isna().all():
            return pd.Series(np.nan, cells.index)
        if self.kind == "date":
            return (_dates(text, self.day_first) - pd.Timestamp(0)) / pd.Timedelta(days=1)
        numbers = numbers_in(text)
        refuse_cells(text, text.notna() & numbers.isna(), "is not a number")
        return numbers


def with_numbers(table: pd.DataFrame) -> pd.DataFrame:
    """Columns of text that plainly spell numbers become numbers."""
    texts = {name: cells for name, cells in table.items() if is_text(cells)}
    decimal_comma = has_decimal_commas(pd.DataFrame(texts).head(1000))
    numbers = {name: typed(cells, decimal_comma) for name, cells in texts.items()}
    return pd.DataFrame(dict(table.items()) | numbers, table.index, copy=False)


def spelling_key(cells: Series) -> Series:
    """Cells that differ only in case, padding or final zeros (`2` and `2.0`) are one value."""
    codes, spellings = pd.factorize(as_text(cells).fillna(""))
    keys = [
        _FINAL_ZEROS.sub(r"\1\2", normalize("NFC", x).strip().lower()) for x in spellings.tolist()
    ]
    return pd.Series(pd.array(keys, dtype="str").take(codes), cells.index, name=cells.name)


def numbers_in(cells: Series) -> Series:
    """What is no number becomes blank."""
    if is_number(cells):
        return _finite(cells)
    return _finite(to_number(as_text(cells), blank_invalid=True))


def holds_numbers(cells: Series) -> bool:
    if is_number(cells):
        return True
    text = as_text(cells)
    filled = text[~spelling_key(text).isin(_PLACEHOLDERS)]
    return holds_amounts(filled) and _mostly(numbers_in(filled).notna())


def profile(cells: Series) -> Column:
    name = str(cells.name)
    column = Column(name=name, kind="category", has_blanks=False, distinct=cells.nunique())
    if not names_a_code(name) and holds_numbers(cells):
        column.kind, parsed = "number", numbers_in(cells)
    elif (dates := _dates_in(cells, column)) is not None:
        column.kind, parsed = "date", dates
    else:
        keys = spelling_key(cells)
        column.kind = "text" if _is_prose(keys[keys != ""]) else "category"
        column.has_blanks = bool((keys == "").any())
        if column.kind == "category":
            commonest = as_text(cells).value_counts().head(_EXAMPLES).index
            column.examples = [value[:60] for value in commonest]
        return column
    column.has_blanks = bool(parsed.hasnans)
    column.blank_words = sorted(set(spelling_key(cells[parsed.isna()])) - set(_PLACEHOLDERS))
    column.examples = [str(parsed.min()), str(parsed.max())]
    return column


def why_useless(column: Column, values: Series) -> str | None:
    """For a column that is empty, constant, or names rows instead of describing them."""
    if values.nunique(dropna=False) < 2:
        return "it is the same in every row"
    filled = values[values != ""].dropna()
    if column.kind == "category":
        is_id = filled.nunique() > max(0.9 * len(filled), 10) and 2 * len(filled) > len(values)
    elif column.kind == "number":
        is_id = filled.nunique() > 0.9 * len(values) and _numbers_rows(column.name, filled)
    else:
        is_id = False
    return "it is an ID: nearly every row has its own value" if is_id else None


def _numbers_rows(name: str, values: Series) -> bool:
    """Whole numbers with hardly a gap between them, or with a name such as `invoice_no`."""
    has_no_gaps = values.max() - values.min() < 1.1 * len(values) and "year" not in stems(name)
    is_named = bool(_SERIAL_NAME.search(name)) or names_someone(name)
    return bool((values % 1 == 0).all() and (has_no_gaps or is_named))


def model_input(table: pd.DataFrame, columns: Sequence[Column]) -> pd.DataFrame:
    names = find_columns([column.name for column in columns], table)
    given = with_numbers(table[names])
    values = {
        each.name: each.values(given[name]) for each, name in zip(columns, names, strict=True)
    }
    return pd.DataFrame(values).reset_index(drop=True)


def find_columns(wanted: Sequence[str], table: pd.DataFrame) -> list[str]:
    """The table's own names for these, which may differ in case and separators."""
    spare: dict[str, list[str]] = {}
    for name in table.columns.difference(list(wanted)):
        spare.setdefault(folded(name), []).append(name)
    found = {name: [name] if name in table else spare.get(folded(name), []) for name in wanted}
    if missing := [repr(name) for name, matches in found.items() if len(matches) != 1]:
        which = (
            f"column {missing[0]} is" if len(missing) == 1 else f"columns {listing(missing)} are"
        )
        raise RtacError(f"the {which} missing; the table has {listing(list(table.columns))}")
    return [found[name][0] for name in wanted]


def _finite(numbers: Series) -> Series:
    floats = numbers.astype("float64")
    return floats.where(floats.abs() < LARGEST)


def _mostly(truths: Series) -> bool:
    return bool(truths.mean() > 0.9)


def _is_prose(filled: Series) -> bool:
    words = (filled.str.count(" ") + 1).mean()
    return bool(words >= 5 or (words > 2 and filled.nunique() > max(30, len(filled) / 10)))


def _dates_in(cells: Series, column: Column) -> "Series | None":
    """Notes in `column` whether the day comes first, if the cells show it."""
    text = as_text(cells)
    if not holds_dates(text):
        return None
    day_first, month_first = (to_date(text, order, blank_invalid=True) for order in (True, False))
    if not _mostly(day_first[~spelling_key(text).isin(_PLACEHOLDERS)].notna()):
        return None
    dates = _dates(text[day_first.notna()], None).reindex(text.index)
    if not day_first.equals(month_first):
        column.day_first = dates.equals(day_first)
    return dates


def _dates(text: Series, day_first: bool | None) -> Series:
    try:
        return to_date(text, day_first)
    except RtacError as error:
        fault = str(error).partition("; say which")[0]
        raise RtacError(f"{fault}; write dates as 2024-01-31") from error
