"""Dates and times as people write them, never in a way that has two readings."""

import re
from datetime import date, timedelta

from rtac.data.synthesize.chance import Chance
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.style import verbatim
from rtac.data.synthesize.values.sample import Sample
from rtac.data.synthesize.words import lexicon

_FIRST_TODAY = date(2024, 1, 1)
_AHEAD = (0, 1, 1, 2, 3, 4, 5, 7, 14, 23, 45, 80)
_AGO = (-1, -2, -3, -5, -7, -14, -23, -45, -80, -200)
_PAST = re.compile(r"since|ed (after|before|on|at)|older|birth|dob")


class Calendar:
    """One row's today. Within a call, each moment comes after the one before it."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._today = _FIRST_TODAY + timedelta(chance.randrange(1400))
        # Whether some date cannot be understood without `context()`.
        self.is_needed = False
        self.next_call()

    def next_call(self) -> None:
        self._day: date | None = None
        self._hour = 6

    def context(self) -> str:
        return self._chance.frame("today", weekday=_weekday(self._today), date=self._today)

    def moment(self, slot: Slot) -> Sample:
        self._hour = self._chance.randint(min(self._hour + 1, 22), min(self._hour + 11, 22))
        clock, clock_text = _say_time(self._hour, self._chance)
        if slot.kind == "time":
            return Sample(clock + ":00" * (slot.schema.get("format") == "time"), clock_text)
        if self._day is None:
            gap = self._chance.choice(_AGO if _PAST.search(slot.label) else _AHEAD)
            self._day = self._today + timedelta(gap)
        elif slot.kind == "date":
            self._day += timedelta(self._chance.randint(1, 14))
        text = verbatim(self._say_date(self._day))
        if slot.kind == "date":
            return Sample(self._day.isoformat(), text)
        return Sample(f"{self._day}T{clock}:00", f"{text} at {clock_text}")

    def _say_date(self, day: date) -> str:
        chance, month = self._chance, lexicon("values")["months"][day.month - 1]
        if (relative := _relative(day, self._today)) and chance.maybe(0.6):
            self.is_needed = True
            return chance.choice(relative)
        if day.year == self._today.year and chance.maybe(0.2):
            self.is_needed = True
            return chance.choice((f"{month} {day.day}", f"{day.day} {month}"))
        written = (f"{month} {day.day}, {day.year}", f"{day.day} {month[:3]} {day.year}")
        return day.isoformat() if chance.maybe(0.55) else chance.choice(written)


def _weekday(day: date) -> str:
    # Not `strftime`, which follows the locale.
    return str(lexicon("values")["weekdays"][day.weekday()])


def _relative(day: date, today: date) -> list[str]:
    gap = (day - today).days
    if 1 < gap < 7:
        return [f"this coming {_weekday(day)}", f"{gap} days from now", _weekday(day)]
    if -7 < gap < -1:
        return [f"this past {_weekday(day)}", f"{-gap} days ago"]
    named = lexicon("values")["days_from_today"]
    return [named[gap]] if gap in named else []


def _say_time(hour: int, chance: Chance) -> tuple[str, str]:
    """A time in that hour as HH:MM, and in words."""
    minute = chance.choice((0, 0, 0, 30, 30, 15, 45))
    clock = f"{hour:02}:{minute:02}"
    spoken = f"{(hour - 1) % 12 + 1}{clock[2:] if minute else ''}"
    half = chance.choice(("am", " am", " AM") if hour < 12 else ("pm", " pm", " PM"))
    return clock, verbatim(clock if chance.maybe(0.4) else spoken + half)
