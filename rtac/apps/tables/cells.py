"""What a column holds: whole numbers (`Int64`), other numbers (`float64`) or text (`str`).

A cell becomes a number by itself only where nothing is lost, so `007` and long IDs stay text.
"""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
import pandas as pd
from pandas.api.types import is_bool_dtype, is_float_dtype, is_numeric_dtype

from rtac.errors import RtacError

Series: TypeAlias = "pd.Series[Any]"

# Blank only among numbers or dates: in a column of countries, NA is Namibia.
NO_VALUE = ["na", "n/a", "#n/a", "nan", "null", "none"]
# A spreadsheet keeps 15 digits, so a longer whole number is an ID.
_WHOLE = r"-?(?:0|[1-9][0-9]{0,14})"
PLAIN_NUMBER = rf"{_WHOLE}|(?:{_WHOLE}|-?)\.[0-9]+(?:[eE][-+]?[0-9]+)?|{_WHOLE}[eE][-+][0-9]+"
_GROUPED_BY_COMMAS = r"[-+]?(?:(?:[0-9]+|[1-9][0-9]{0,2}(?:,[0-9]{2,3})*,[0-9]{3})(?:\.[0-9]*)?)"
COMMA_DECIMAL = rf"(?:{_WHOLE}|-?[1-9][0-9]{{0,2}}(?:\.[0-9]{{3}})+)(?:,[0-9]+)?"
_DECORATION = "[$€£¥₹%'\\s\u00a0\u202f]|^(?:USD|EUR|GBP)|(?:USD|EUR|GBP)$"
_GLANCE = 50


def is_number(column: Series) -> bool:
    return is_numeric_dtype(column) and not is_bool_dtype(column)


def is_text(column: Series) -> bool:
    return isinstance(column.dtype, pd.StringDtype)


def as_text(column: Series) -> Series:
    if is_float_dtype(column):
        return column.astype("str").str.removesuffix(".0")
    return column.astype("str")


def without_blanks(text: Series) -> Series:
    blank = (text == "") | text.str.isspace()
    return text.mask(blank) if blank.any() else text


def glance(column: Series) -> Series:
    """The first few filled cells, which spare most columns a full test of their kind."""
    first = column.head(_GLANCE).dropna()
    return first if len(first) else column.dropna().head(_GLANCE)


def typed(text: Series, decimal_comma: bool = False) -> Series:
    """Text as numbers, if every filled cell is plainly one."""
    pattern = COMMA_DECIMAL if decimal_comma else PLAIN_NUMBER
    text = without_blanks(text)
    if _plain_numbers(glance(text), pattern) is None:
        return text
    numbers = _plain_numbers(text, pattern)
    if numbers is None or numbers.isna().all():
        return text
    return _parsed(_with_decimal_point(numbers) if decimal_comma else numbers)


def to_number(column: Series, blank_invalid: bool = False) -> Series:
    """Reads amounts as people write them: `$1,200.50`, `1.200,50`, `(40)`; `12%` is 12."""
    if is_number(column):
        return column
    if is_bool_dtype(column):
        return column.astype("Int64")
    text = as_text(column).str.replace(_DECORATION, "", regex=True).str.replace("\u2212", "-")
    text = text.str.replace(r"^\((.*)\)$", r"-\1", regex=True)
    text = text.mask(text.str.lower().isin([*NO_VALUE, "", "-"]))
    with_point = text.str.fullmatch(f"(?:{_GROUPED_BY_COMMAS}|{PLAIN_NUMBER})")
    with_comma = text.str.fullmatch(COMMA_DECIMAL)
    if with_comma.sum() > with_point.sum():
        valid, text = with_comma, _with_decimal_point(text)
    else:
        valid, text = with_point, text.str.replace(",", "").str.removeprefix("+")
    if not blank_invalid:
        refuse_cells(column, text.notna() & ~valid, "is not a number")
    return _parsed(text.where(valid))


def refuse_cells(column: Series, bad: Series, problem: str) -> None:
    if bad.any():
        row = int(np.argmax(bad))
        place = "" if column.name is None else f"column {column.name!r}, row {row + 1}: "
        raise RtacError(f"{place}{str(column.iloc[row])[:80]!r} {problem}")


def one_column(parts: list[Series]) -> Series:
    """The parts end to end; as text, if they hold different kinds of value."""
    filled = [part for part in parts if part.notna().any()] or parts
    kinds = {part.dtype for part in filled}
    if len(kinds) == 1:
        kind = kinds.pop()
        parts = [part if part.dtype == kind else _blank(len(part), kind) for part in parts]
    elif all(map(is_number, filled)):
        parts = [part.astype("float64") for part in parts]
    else:
        parts = [as_text(part) for part in parts]
    return pd.concat(parts, ignore_index=True)


def distinct_names(names: Iterable[str]) -> list[str]:
    """A blank name becomes `column_3`, and a second `total` becomes `total_2`."""
    written = [name or f"column_{number}" for number, name in enumerate(names, 1)]
    taken, counts, distinct = set(written), dict.fromkeys(written, 0), []
    for name in written:
        counts[name] += 1
        while counts[name] > 1 and f"{name}_{counts[name]}" in taken:
            counts[name] += 1
        distinct.append(name if counts[name] == 1 else f"{name}_{counts[name]}")
    return distinct


def _blank(length: int, kind: Any) -> Series:
    return pd.Series(index=range(length), dtype="boolean" if kind == "bool" else kind)


def _plain_numbers(text: Series, pattern: str) -> "Series | None":
    whole_cell = f"(?:{pattern})"
    if not (text.notna() & ~text.str.fullmatch(whole_cell)).any():
        return text
    text = text.str.strip()
    text = text.mask(text.str.lower().isin(NO_VALUE))
    return None if (text.notna() & ~text.str.fullmatch(whole_cell)).any() else text


def _with_decimal_point(text: Series) -> Series:
    return text.str.replace(".", "").str.replace(",", ".")


def _parsed(text: Series) -> Series:
    # Arrow's casts are several times as fast as pandas' own.
    try:
        glance(text).astype("int64[pyarrow]")
        return text.astype("int64[pyarrow]").astype("Int64")
    except ValueError:
        return text.astype("float64[pyarrow]").astype("float64")
