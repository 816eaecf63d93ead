"""What a planner is told beside the request, in the words that it is trained to read."""

from datetime import datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from rtac.errors import RtacError

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def today(time_zone: str | None = None, notes: str = "") -> str:
    """Today's date, here or in a zone such as "Europe/Oslo", and then the caller's notes."""
    try:
        now = datetime.now(ZoneInfo(time_zone) if time_zone else None)
    except (ZoneInfoNotFoundError, ValueError, OSError) as error:
        raise RtacError(f"unknown time zone {time_zone!r}; give one like Europe/Oslo") from error
    date = f"Today is {_WEEKDAYS[now.weekday()]} {now.date()}."
    return " ".join(filter(None, [date, time_zone and f"The time zone is {time_zone}.", notes]))
