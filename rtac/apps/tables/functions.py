"""What an expression does to whole columns. An operand is a column or a single value.

Blanks pass through arithmetic, and make a comparison false, except for `!=`.
"""

import operator
import re
from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import is_bool_dtype, is_datetime64_any_dtype, is_integer_dtype

from rtac.apps.tables.cells import (
    NO_VALUE,
    Series,
    as_text,
    holds_amounts,
    is_number,
    is_text,
    one_column,
    to_number,
)
from rtac.apps.tables.dates import ISO_DATE, format_dates, holds_dates, to_date
from rtac.errors import RtacError

ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv,
    "//": operator.floordiv, "%": operator.mod, "**": operator.pow,
}  # fmt: skip
ORDERINGS: dict[str, Callable[[Any, Any], Any]] = {
    "==": operator.eq, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip
_LARGEST_WHOLE = 2.0**63


def as_column(value: Any, length: int) -> Series:
    if isinstance(value, list | dict):
        raise RtacError("the expression gives a list, not a value for each row")
    if isinstance(value, pd.Series):
        return value
    single = pd.Series([value], dtype="str" if value is None else None)
    return (
        (single.astype("Int64") if is_integer_dtype(single) else single)
        .repeat(length)
        .reset_index(drop=True)
    )


def number(value: Any) -> Any:
    if isinstance(value, pd.Series):
        return to_number(value)
    return to_number(pd.Series([value], dtype="str"))[0] if isinstance(value, str) else value


def text(value: Any) -> Any:
    return as_text(value) if isinstance(value, pd.Series) else str(value)


def comparable(column: Series) -> Series:
    """Amounts and dates written as text, as the values that they stand for, if all are such."""
    if not is_text(column):
        return column
    if _is_date(column):
        values = to_date(column, blank_invalid=True)
    elif not _is_words(column):
        values = to_number(column, blank_invalid=True)
    else:
        return column
    unread = column[values.isna() & column.notna()]
    return values if unread.str.strip().str.lower().isin([*NO_VALUE, "-"]).all() else column


def calculate(left: Any, symbol: str, right: Any) -> Any:
    if symbol == "+" and (_is_words(left) or _is_words(right)):
        return text(left) + text(right)
    if symbol == "-" and _is_date(left) and _is_date(right):
        return ((_date(left) - _date(right)) / pd.Timedelta(days=1)).astype("float64")
    left, right = number(left), number(right)
    with np.errstate(all="ignore"):
        result = ARITHMETIC[symbol](_floats(left), _floats(right))
    if not isinstance(result, pd.Series):
        return result
    result = result.where(np.isfinite(result))
    is_whole = symbol not in ("/", "**") and _is_whole(left) and _is_whole(right)
    if is_whole and not result.abs().max() >= _LARGEST_WHOLE:
        return ARITHMETIC[symbol](left, right).where(result.notna())
    return result


def compare(left: Any, symbol: str, right: Any) -> Any:
    if symbol in ("!=", "is not", "not in"):
        return negate(compare(left, "in" if symbol == "not in" else "==", right))
    if symbol == "in":
        return _is_in(left, right)
    if right is None or (isinstance(right, str) and not right):
        return pd.isna(left)
    symbol = "==" if symbol == "is" else symbol
    return truth(ORDERINGS[symbol](*_of_one_kind(left, right, is_ordering=symbol != "==")))


def truth(value: Any) -> Any:
    if not isinstance(value, pd.Series):
        return np.bool_(not pd.isna(value) and bool(value))
    if is_text(value):
        return value.notna() & ~value.str.lower().isin(["false", "no", "n", "0"])
    return (
        value
        if value.dtype == bool
        else value.fillna(False if is_bool_dtype(value) else 0).astype(bool)
    )


def negate(value: Any) -> Any:
    return ~truth(value)


def all_of(*values: Any) -> Any:
    return reduce(operator.and_, map(truth, values))


def any_of(*values: Any) -> Any:
    return reduce(operator.or_, map(truth, values))


def choose(condition: Series, if_true: Any, if_false: Any) -> Series:
    rows = len(condition)
    both = one_column([as_column(if_true, rows), as_column(if_false, rows)])
    picked = np.arange(rows) + np.where(truth(condition), 0, rows)
    return both.take(picked).reset_index(drop=True)


def fill(column: Series, value: Any) -> Series:
    return choose(column.notna(), column, value)


def summarize(how: str, column: Series, groups: Any = None) -> Any:
    """One value for each of `groups`, or for the whole column."""
    if how in ("sum", "mean", "median", "std"):
        column = number(column)
    elif how in ("min", "max"):
        column = comparable(column)
    elif how == "count" and is_bool_dtype(column):
        how = "sum"  # the rows that meet a condition
    keys = np.zeros(len(column), dtype=int) if groups is None else groups
    grouped = column.groupby(keys, observed=False)
    result = (
        grouped.agg(lambda cells: ", ".join(text(cells.dropna())))
        if how == "list"
        else grouped.agg(how)
    )
    if is_datetime64_any_dtype(result):
        result = result.astype("str")
    return result.reset_index(drop=True) if groups is not None else result.get(0)


def row_count(table: pd.DataFrame, groups: Any = None) -> Any:
    if groups is None:
        return len(table)
    return pd.Series(np.bincount(groups.codes, minlength=len(groups.categories)), dtype="Int64")


def smallest(*values: Any) -> Any:
    return reduce(np.fmin, (_floats(number(value)) for value in values))


def largest(*values: Any) -> Any:
    return reduce(np.fmax, (_floats(number(value)) for value in values))


def absolute(value: Any) -> Any:
    return abs(number(value))


def rounded(value: Any, digits: int = 0) -> Any:
    """Halves go away from zero, as in a spreadsheet."""
    value = number(value)
    if _is_whole(value) and digits >= 0:
        return value
    scaled = np.round(_floats(value) * 10.0**digits, 7)  # 2.675 is stored a little too low
    return np.trunc(scaled + np.copysign(0.5, scaled)) / 10.0**digits + 0.0


def whole(value: Any) -> Any:
    value = number(value)
    if not isinstance(value, pd.Series):
        return int(value)
    return value if _is_whole(value) else _floats(value).transform(np.trunc).astype("Int64")


def length(column: Series) -> Series:
    return as_text(column).str.len().astype("Int64")


def lower(column: Series) -> Series:
    return as_text(column).str.lower()


def upper(column: Series) -> Series:
    return as_text(column).str.upper()


def title(column: Series) -> Series:
    return as_text(column).str.title()


def strip(column: Series) -> Series:
    cells = as_text(column).str.strip()
    has_runs = cells.str.contains("  ", regex=False).any()
    return cells.str.replace("  +", " ", regex=True) if has_runs else cells


def replace(column: Series, old: str, new: str) -> Series:
    return as_text(column).str.replace(old, new)


def digits(column: Series) -> Series:
    return as_text(column).str.replace("[^0-9]", "", regex=True)


def split(column: Series, separator: str, index: int) -> Series:
    return as_text(column).str.split(separator, regex=False).str[index].astype("str").str.strip()


def piece(column: Series, start: int | None, stop: int | None, step: int | None) -> Series:
    return as_text(column).str.slice(start, stop, step)


def formatted(column: Series, spec: str) -> Series:
    if any(int(width) > 100 for width in re.findall(r"\d+", spec)):
        raise RtacError("a width or precision is larger than the limit of 100")
    return (
        column.astype(object).map(lambda cell: format(cell, spec), na_action="ignore").astype("str")
    )


def joined(*parts: Any) -> Any:
    return reduce(operator.add, map(text, parts))


def contains(column: Series, part: str) -> Series:
    return as_text(column).str.contains(part, regex=False)


def startswith(column: Series, start: str) -> Series:
    return as_text(column).str.startswith(start)


def endswith(column: Series, end: str) -> Series:
    return as_text(column).str.endswith(end)


def is_blank(column: Series) -> Series:
    return column.isna()


def is_numeric(column: Series) -> Series:
    return to_number(column, blank_invalid=True).notna()


def is_date(column: Series) -> Series:
    return to_date(column, day_first=False, blank_invalid=True).notna()


def date(column: Series, form: str = "%Y-%m-%d", day_first: bool | None = None) -> Series:
    return format_dates(to_date(column, day_first), form)


def year(column: Series) -> Series:
    return to_date(column).dt.year.astype("Int64")


def month(column: Series) -> Series:
    return to_date(column).dt.month.astype("Int64")


def day(column: Series) -> Series:
    return to_date(column).dt.day.astype("Int64")


def quarter(column: Series) -> Series:
    return to_date(column).dt.quarter.astype("Int64")


def _of_one_kind(left: Any, right: Any, is_ordering: bool) -> tuple[Any, Any]:
    if not isinstance(left, pd.Series) and isinstance(right, pd.Series):
        right, left = _of_one_kind(right, left, is_ordering)
        return left, right
    if isinstance(right, bool):
        return truth(left), right
    if _is_date(left) and _is_date(right):
        is_day = isinstance(right, str) and ":" not in right
        dates = _date(left)
        return dates.dt.normalize() if is_day else dates, _date(right)
    if _holds_text(left) and _holds_text(right) and not (is_ordering and not _is_words(left)):
        return left, right
    if is_ordering:
        return number(left), number(right)
    return _numbers_among(left), _numbers_among(right)


def _numbers_among(value: Any) -> Any:
    numbers = to_number(as_column(value, 1), blank_invalid=True)
    return numbers if isinstance(value, pd.Series) else numbers[0]


def _is_in(item: Any, items: Any) -> Any:
    if isinstance(items, pd.Series) and isinstance(item, str):
        return contains(items, item)
    if not isinstance(items, list):
        raise RtacError(
            '`in` takes a list, as in `size in ["S", "M"]`, or text, as in `"a" in name`'
        )
    wanted = pd.Series([each for each in items if each is not None], dtype=object).astype("str")
    found = item.isin(to_number(wanted, blank_invalid=True).dropna() if is_number(item) else wanted)
    return truth(found) | (item.isna() & (None in items))


def _holds_text(value: Any) -> bool:
    return isinstance(value, str) or (isinstance(value, pd.Series) and is_text(value))


def _is_words(value: Any) -> bool:
    """Text that does not spell amounts."""
    if isinstance(value, str) or not _holds_text(value):
        return isinstance(value, str)
    return not holds_amounts(value)


def _is_date(value: Any) -> bool:
    if isinstance(value, pd.Series):
        return holds_dates(value) or is_datetime64_any_dtype(value)
    return isinstance(value, str) and bool(re.match(ISO_DATE, value))


def _date(value: Any) -> Any:
    return to_date(value) if isinstance(value, pd.Series) else pd.Timestamp(value)


def _is_whole(value: Any) -> bool:
    return is_integer_dtype(value) if isinstance(value, pd.Series) else isinstance(value, int)


def _floats(value: Any) -> Any:
    return value.astype("float64") if isinstance(value, pd.Series) else np.float64(value)
