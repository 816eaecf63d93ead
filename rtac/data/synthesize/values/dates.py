"""Dates and times as people write them, never in a way that has two readings."""

import re
from datetime import date, datetime, time, timedelta

from rtac.data.synthesize.chance import Chance
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.style import verbatim
from rtac.data.synthesize.values.sample import Sample
from rtac.data.synthesize.words import lexicon

_FIRST_TODAY = date(2024, 1, 1)
_AHEAD = (0, 1, 1, 2, 3, 4, 5, 7, 14, 23, 45, 80)
_AGO = (0, -1, -1, -2, -3, -5, -7, -14, -23, -45, -80, -200)
_PAST = re.compile(r"since|ed (after|before|on|at)|older")
_BIRTH = re.compile(r"birth|dob|born")
_ISO = {
    "date": "YYYY-MM-DD",
    "datetime": "YYYY-MM-DDTHH:MM:SS",
    "time": "HH:MM",
    "year month": "YYYY-MM",
}


class Calendar:
    """One row's today. Within a call, each moment comes after the one before it."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._today = _FIRST_TODAY + timedelta(chance.randrange(1400))
        # Whether some date cannot be understood without `context()`.
        self.is_needed = False
        self.next_call()

    def next_call(self, looks_back: bool = False) -> None:
        self._looks_back = looks_back
        self._day: date | None = None
        self._hour = 6

    def context(self) -> str:
        return self._chance.frame("today", weekday=_weekday(self._today), date=self._today)

    def moment(self, slot: Slot) -> Sample:
        chance, layout = self._chance, slot.layout or _ISO[slot.kind]
        self._hour = chance.randint(min(self._hour + 1, 22), min(self._hour + 8, 22))
        clock = time(self._hour, chance.choice((0, 0, 0, 30, 30, 15, 45)))
        day = self._today if slot.kind == "time" else self._next_day(slot)
        literal = _written(datetime.combine(day, clock), layout)
        if chance.maybe(0.12) and "T" not in layout:
            return Sample(literal, verbatim(literal))
        if slot.kind == "time":
            return Sample(literal, _say_time(clock, chance))
        if slot.kind == "year month":
            return Sample(literal, verbatim(f"{_month(day)} {day.year}"))
        text = verbatim(self._say_date(day))
        if slot.kind == "datetime":
            text += f" at {_say_time(clock, chance)}"
        return Sample(literal, text)

    def _next_day(self, slot: Slot) -> date:
        if _BIRTH.search(slot.label):
            return self._today - timedelta(self._chance.randint(3000, 25000))
        if self._day is None:
            is_past = self._looks_back or _PAST.search(slot.label)
            gap = self._chance.choice(_AGO if is_past else _AHEAD)
            self._day = self._today + timedelta(gap)
        elif slot.kind != "datetime":
            self._day += timedelta(self._chance.randint(1, 14) + 30 * (slot.kind != "date"))
        return self._day

    def _say_date(self, day: date) -> str:
        chance, month = self._chance, _month(day)
        if (relative := _relative(day, self._today)) and chance.maybe(0.6):
            self.is_needed = True
            return chance.choice(relative)
        if day.year == self._today.year and chance.maybe(0.3):
            self.is_needed = True
            return chance.choice((f"{month} {day.day}", f"{day.day} {month}"))
        nth = f"{day.day}{_ending(day.day)}"
        starts = (f"{month} {day.day},", f"{day.day} {month[:3]}", f"{day.day} {month}")
        start = chance.choice((*starts, f"{month[:3]} {nth}", f"the {nth} of {month}"))
        return day.isoformat() if chance.maybe(0.15) else f"{start} {day.year}"


def _written(moment: datetime, layout: str) -> str:
    codes = {"YYYY": "%Y", "YY": "%y", "MM": "%m", "DD": "%d", "HH": "%H", "SS": "%S"}
    codes |= {"h": str(_hour(moment.time())), "AM": "AM" if moment.hour < 12 else "PM"}
    with_minutes = re.sub("((?:HH|h).?)MM", r"\1%M", layout)
    return moment.strftime(re.sub("|".join(codes), lambda field: codes[field[0]], with_minutes))


def _hour(clock: time) -> int:
    return (clock.hour - 1) % 12 + 1


def _ending(day: int) -> str:
    return "th" if 10 < day < 14 else {1: "st", 2: "nd", 3: "rd"}.get(day % 10, "th")


def _month(day: date) -> str:
    return str(lexicon("values")["months"][day.month - 1])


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


def _say_time(clock: time, chance: Chance) -> str:
    if clock == time(12) and chance.maybe(0.6):
        return verbatim("noon")
    spoken = f"{_hour(clock)}{f':{clock.minute}' if clock.minute else ''}"
    half = chance.choice(
        ("am", "am", " am", " AM") if clock.hour < 12 else ("pm", "pm", " pm", " PM")
    )
    return verbatim(f"{clock:%H:%M}" if chance.maybe(0.25) else spoken + half)
