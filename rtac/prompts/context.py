"""What a planner is told beside the request, in the words that it is trained to read."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from rtac.errors import RtacError

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = (
    "january|february|march|april|may|june|july|august|september|october|november|december"
    "|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec"
)
_SPEAKS_OF_A_DAY = re.compile(
    r"\b(?:today|tonight|tomorrow|yesterday|ago|weekend|\d+(?:st|nd|rd|th)"
    rf"|{'|'.join(_WEEKDAYS)}|(?:{_MONTHS})\.? \d+|\d+ (?:of )?(?:{_MONTHS})"
    r"|(?:this|next|last|past|in) (?:\w+ )?"
    r"(?:morning|afternoon|evening|day|week|month|quarter|year)s?)\b",
    re.IGNORECASE,
)
_HAS_A_DATE = re.compile(r"\b(?:today|current date)\b|^\d{4}-\d\d-\d\d", re.IGNORECASE)


def with_date(context: str, request: str) -> str:
    """`context`, after today's date if the request needs one and has none to go by."""
    is_needed = _SPEAKS_OF_A_DAY.search(request) and not _HAS_A_DATE.search(context)
    return today(notes=context) if is_needed else context


def today(time_zone: str | None = None, notes: str = "") -> str:
    """Today's date, here or in a zone such as "Europe/Oslo", and then the caller's notes."""
    try:
        now = datetime.now(ZoneInfo(time_zone) if time_zone else None)
    except (ZoneInfoNotFoundError, ValueError, OSError) as error:
        raise RtacError(f"unknown time zone {time_zone!r}; give one like Europe/Oslo") from error
    date = f"Today is {_WEEKDAYS[now.weekday()]} {now.date()}."
    return " ".join(filter(None, [date, time_zone and f"The time zone is {time_zone}.", notes]))
