"""Dates and times as people write them, never in a way that has two readings."""

from datetime import date

from rtac.data.synthesize.chance import Chance
from rtac.data.synthesize.style import verbatim
from rtac.data.synthesize.words import lexicon


def weekday(day: date) -> str:
    # Not `strftime`, which follows the locale.
    return str(lexicon("values")["weekdays"][day.weekday()])


def say_date(day: date, today: date, chance: Chance) -> tuple[str, bool]:
    """The words for `day`, and whether they need today's date to be understood."""
    relative = _relative(day, today)
    if relative and chance.maybe(0.6):
        return verbatim(chance.choice(relative)), True
    month = lexicon("values")["months"][day.month - 1]
    if day.year == today.year and chance.maybe(0.2):
        return verbatim(chance.choice((f"{month} {day.day}", f"{day.day} {month}"))), True
    written = (f"{month} {day.day}, {day.year}", f"{day.day} {month[:3]} {day.year}")
    return verbatim(day.isoformat() if chance.maybe(0.55) else chance.choice(written)), False


def _relative(day: date, today: date) -> list[str]:
    gap = (day - today).days
    if -1 <= gap <= 1:
        return [("yesterday", "today", "tomorrow")[gap + 1]]
    if gap in (7, 14):
        return ["a week from today" if gap == 7 else "two weeks from today"]
    if gap in (-7, -14):
        return ["a week ago" if gap == -7 else "two weeks ago"]
    if 0 < gap < 7:
        return [f"this coming {weekday(day)}", f"{gap} days from now", weekday(day)]
    return [f"this past {weekday(day)}", f"{-gap} days ago"] if -7 < gap < 0 else []


def say_time(hour: int, chance: Chance) -> tuple[str, str]:
    """A time in that hour as HH:MM, and in words."""
    minute = chance.choice((0, 0, 0, 30, 30, 15, 45))
    clock = f"{hour:02}:{minute:02}"
    spoken = f"{(hour - 1) % 12 + 1}{clock[2:] if minute else ''}"
    half = chance.choice(("am", " am", " AM") if hour < 12 else ("pm", " pm", " PM"))
    return clock, clock if chance.maybe(0.4) else spoken + half
