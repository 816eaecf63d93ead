"""Reading dates as people write them, without guessing whether 01/02 is in January."""

import re
import warnings

import pandas as pd

from rtac.apps.tables.cells import NO_VALUE, Series, as_text, glance, is_text, refuse_cells
from rtac.errors import RtacError

ISO_DATE = r"[0-9]{4}-[0-9]{2}-[0-9]{2}"
_NUMERIC_DATE = r"^([0-9]{1,2})[-/.]([0-9]{1,2})[-/.][0-9]{2,4}"
_MONTH = "(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_LOOKS_LIKE_DATE = (
    rf"^(?:[0-9]{{1,4}}[-/.][0-9]{{1,2}}[-/.][0-9]{{1,4}}"
    rf"|(?:19|20)[0-9]{{2}}-?[01][0-9](?:[0-3][0-9])?$"
    rf"|(?:[A-Za-z]+,? )?(?:[0-9]{{1,2}}(?:st|nd|rd|th)?[- ])?{_MONTH}[a-z]*\.?[-, ].*[0-9]{{2}})"
)
_TIME_ZONE = r"(:[0-9]{2}(?:\.[0-9]+)?) ?(?:Z|UTC|[-+][0-9]{2}:?[0-9]{2})$"


def holds_dates(column: Series) -> bool:
    first = glance(column) if is_text(column) else []
    return 2 * sum(bool(re.match(_LOOKS_LIKE_DATE, cell)) for cell in first) > len(first)


def to_date(column: Series, day_first: bool | None = None, blank_invalid: bool = False) -> Series:
    """Times keep their clock reading, and lose their zone."""
    if pd.api.types.is_datetime64_any_dtype(column):
        return column
    codes, distinct = pd.factorize(as_text(column))
    text = pd.Series(distinct, dtype="str").str.strip().str.replace(_TIME_ZONE, r"\1", regex=True)
    dates = _parsed_dates(text.where(text.str.contains(_LOOKS_LIKE_DATE)), day_first, column.name)
    if not blank_invalid:
        unread = dates.isna() & ~text.str.lower().isin([*NO_VALUE, "-"])
        refuse_cells(column, pd.Series(codes).isin(unread[unread].index), "is not a date")
    return dates.reindex(codes).set_axis(column.index)


def format_dates(dates: Series, form: str) -> Series:
    codes, distinct = pd.factorize(dates)
    text = pd.Series(pd.DatetimeIndex(distinct).strftime(form), dtype="str")
    return text.reindex(codes).set_axis(dates.index)


def _parsed_dates(text: Series, day_first: bool | None, name: object) -> Series:
    dates = pd.to_datetime(text, format="ISO8601", errors="coerce").astype("datetime64[us]")
    numeric = text.str.contains(_NUMERIC_DATE.replace("(", "(?:"))
    if day_first is None and numeric.any():
        day_first = _shows_day_first(text[numeric], name)
    with warnings.catch_warnings(action="ignore"):  # pandas warns of dates in the other order
        for rows, order in ((numeric, bool(day_first)), (dates.isna() & ~numeric, False)):
            dates[rows] = pd.to_datetime(
                text[rows], format="mixed", dayfirst=order, errors="coerce"
            )
    return dates


def _shows_day_first(text: Series, name: object) -> bool:
    first, second = (part for _, part in text.str.extract(_NUMERIC_DATE).astype(int).items())
    day_first, month_first = (first > 12).any(), (second > 12).any()
    unclear = text[(first <= 12) & (second <= 12) & (first != second)]
    if day_first == month_first and len(unclear):
        raise RtacError(
            f"column {name!r}: {unclear.iloc[0]!r} may have the day or the month first; "
            "say which, with standardize_dates(day_first=...)"
        )
    return bool(day_first)
