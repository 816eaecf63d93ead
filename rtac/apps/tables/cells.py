"""What a column holds: whole numbers (`Int64`), other numbers (`float64`) or text (`str`).

A cell becomes a number by itself only where nothing is lost, so `007` and long IDs stay text.
"""

import re
from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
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
_DECORATION = "[$€£¥₹%' \t\u00a0\u202f]|^(?:USD|EUR|GBP)|(?:USD|EUR|GBP)$"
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
    cells = pa.array(text)
    if pc.min(pc.binary_length(cells)).as_py() != 0 and not pc.any(pc.utf8_is_space(cells)).as_py():
        return text
    return text.mask(text.str.strip() == "")


def glance(text: Series) -> list[str]:
    """The first few filled cells, which spare most columns a full test of their kind."""
    for cells in (text.head(_GLANCE), text):
        first = (cell.strip() for cell in cells.dropna().head(_GLANCE).tolist())
        if filled := [cell for cell in first if cell and cell.lower() not in NO_VALUE]:
            break
    return filled


def holds_amounts(text: Series) -> bool:
    """Whether text mostly spells numbers, as `$1,200` does and the code `007` does not."""
    first = [re.sub(_DECORATION, "", cell) for cell in glance(text)]
    amounts = sum(bool(re.fullmatch(r"[-+(\u2212]?[0-9][0-9.,]*\)?", cell)) for cell in first)
    return 2 * amounts > len(first) and not any(re.match("0[0-9]", cell) for cell in first)


def typed(text: Series, decimal_comma: bool = False) -> Series:
    """Text as numbers, if every filled cell is plainly one. Cells of spaces become blank."""
    pattern = COMMA_DECIMAL if decimal_comma else PLAIN_NUMBER
    if not all(re.fullmatch(pattern, cell) for cell in glance(text)):
        return without_blanks(text)
    if not decimal_comma and (numbers := _tidy_numbers(text)) is not None:
        return numbers
    plain = _plain_numbers(text, pattern)
    if plain is None or plain.isna().all():
        return without_blanks(text)
    return _parsed(_with_decimal_point(plain) if decimal_comma else plain)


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


def folded(name: str) -> str:
    """A column's name without its letter case and separators."""
    return "".join(char for char in name.casefold() if char not in " _-")


def _blank(length: int, kind: Any) -> Series:
    return pd.Series(index=range(length), dtype="boolean" if kind == "bool" else kind)


def _plain_numbers(text: Series, pattern: str) -> "Series | None":
    text = text.str.strip()
    text = text.mask(text.str.lower().isin([*NO_VALUE, ""]))
    return None if (text.notna() & ~text.str.fullmatch(f"(?:{pattern})")).any() else text


def _tidy_numbers(text: Series) -> "Series | None":
    """The usual case, at a fifth of the cost: only cells that a cast might alter are matched."""
    try:
        numbers = _parsed(text)
    except ValueError:
        return None
    cells = pa.array(text)
    has_lead = pc.less(cells, "1")  # a zero, a sign or a point
    is_risky = pc.or_(has_lead, pc.greater(pc.binary_length(cells), 15))
    if is_float_dtype(numbers):  # the cast takes `inf`, and a code such as `12E3`
        is_risky = pc.or_(is_risky, pc.not_equal(cells, pc.ascii_swapcase(cells)))
    risky = cells.filter(is_risky)
    is_plain = pc.all(pc.match_substring_regex(risky, f"^(?:{PLAIN_NUMBER})$"), min_count=0).as_py()
    return numbers if is_plain and cells.null_count < len(cells) else None


def _with_decimal_point(text: Series) -> Series:
    return text.str.replace(".", "").str.replace(",", ".")


def _parsed(text: Series) -> Series:
    """Arrow's casts are several times as fast as pandas' own."""
    cells = pa.array(text)
    try:
        cells[:_GLANCE].cast(pa.int64())  # so that most fractions are found early
        numbers = cells.cast(pa.int64()).to_pandas(types_mapper=lambda _: pd.Int64Dtype()).array
    except pa.ArrowInvalid:
        numbers = cells.cast(pa.float64()).to_numpy(zero_copy_only=False)
    return pd.Series(numbers, text.index, name=text.name, copy=False)
