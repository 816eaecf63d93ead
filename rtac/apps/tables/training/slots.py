"""What a recipe's slots stand for on one table."""

import calendar
from collections.abc import Collection
from random import Random

import pandas as pd

from rtac.apps.tables.cells import is_number
from rtac.apps.tables.table import Table
from rtac.apps.tables.training.scenes import Scene
from rtac.apps.tables.training.wording import phrase, source

# Each slot's values, with the words for them, which are the slot `NAME_word`.
_CHOICES = {
    "k": {"2": "{2|two}", "3": "{3|three}", "4": "{4|four}", "5": "{5|five}", "10": "{10|ten}"},
    "sep": {",": "comma", ";": "semicolon", "|": "{bar|pipe}", "-": "{hyphen|dash}", "/": "slash"},
    "case": {
        "lower": "{lower case|lowercase}",
        "upper": "{upper case|uppercase|capitals|all caps}",
        "title": "{title case|Title Case|proper case}",
    },
    "average": {"mean": "{mean|average}", "median": "median"},
    "combine": {"sum": "{total|summed}", "mean": "average"},
    "sign": {">": "{above|over|more than|greater than}", "<": "{below|under|less than}"},
    "places": {"1": "{1 decimal|one decimal place}", "2": "{2 decimals|two places}"},
    "format": {
        "%d/%m/%Y": "{DD/MM/YYYY|day/month/year}",
        "%m/%d/%Y": "MM/DD/YYYY",
        "%Y-%m": "YYYY-MM",
    },
}
_UNITS = ("year", "month", "month", "quarter")
# The kinds of column that may fill each slot.
_KINDS = {
    "cat": ("cat",), "date": ("date",), "id": ("id",), "email": ("email",), "phone": ("phone",),
    "person": ("person",), "label": ("person", "label"), "text": ("cat", "person", "label"),
    "group": ("cat", "period", "person", "label"),
    "key_like": ("id", "person", "label", "email"),
}  # fmt: skip


def make_slots(
    scene: Scene, table: Table, fixed: dict[str, str], favoured: Collection[str]
) -> dict[str, str]:
    """`favoured` columns are the first to fill a slot, and `fixed` slots stay as they are."""
    chance = scene.chance
    slots = _column_slots(scene, table, favoured) | fixed
    for slot, choices in _CHOICES.items():
        value = slots.setdefault(slot, chance.choice(list(choices)))
        slots[f"{slot}_word"] = phrase(chance, choices[value], {})
    words = source("vocabulary")
    slots.update(_numbered("new", chance.sample(words["new_names"], 2)))
    slots.update(_numbered("band", chance.choice(words["bands"])))
    percent = chance.choice([5, 10, 20, 25])
    ends = chance.choice([("first", "last"), ("first_name", "last_name"), ("given", "surname")])
    constants = {
        "percent": str(percent), "raise": str(1 + percent / 100), "one": scene.theme["one"],
        "unit": chance.choice(_UNITS), "table": scene.name,
        "first_name": ends[0], "last_name": ends[1],
    }  # fmt: skip
    return constants | _cell_slots(chance, table, slots) | slots


def _numbered(slot: str, values: list[str]) -> dict[str, str]:
    return dict(zip((slot, f"{slot}2", f"{slot}3"), values, strict=False))


def _column_slots(scene: Scene, table: Table, favoured: Collection[str]) -> dict[str, str]:
    cells = dict(table.frame.items())
    kinds = dict.fromkeys(_UNITS, "period") | scene.kinds
    columns = scene.chance.sample(table.columns, len(table.columns))
    columns.sort(key=lambda name: name not in favoured)
    # After a filter on one value, nobody groups by that column.
    varied = [name for name in columns if len(set(cells[name].tolist())) > 1]
    numbers = [n for n in columns if is_number(cells[n]) and kinds.get(n, "num") == "num"]
    found = {slot: [n for n in varied if kinds.get(n) in fit] for slot, fit in _KINDS.items()}
    found["date"].sort(key=table.columns.index)
    found["group"].sort(key=lambda name: name not in favoured and kinds[name] != "cat")
    found["any"], found["num"] = columns, numbers
    found["made"] = [name for name in numbers[:1] if name not in kinds]
    found["thing"] = [n for n in varied if n not in (*numbers, *found["group"][:1], *found["date"])]
    return {k: name for slot, names in found.items() for k, name in _numbered(slot, names).items()}


def _cell_slots(chance: Random, table: Table, slots: dict[str, str]) -> dict[str, str]:
    """Values that the chosen columns hold, so that a filter keeps some rows."""

    def cells(slot: str) -> list[str]:
        distinct = [str(c) for c in dict.fromkeys(table.frame[slots[slot]].tolist()) if pd.notna(c)]
        return chance.sample(distinct, len(distinct))

    found = {}
    if "cat" in slots:
        found.update(_numbered("val", cells("cat")))
    if "cat2" in slots:
        found["cat2_val"] = cells("cat2")[0]
    if "label" in slots:
        found["word"] = cells("label")[0].split()[0]
    if "num" in slots and (numbers := cells("num")):
        bound = float(f"{float(numbers[0]):.{chance.randint(1, 2)}g}")
        found.update(n=f"{bound:g}", n2=f"{2 * bound:g}")
    if "date" in slots and (days := [day for day in cells("date") if day[4:5] == "-"]):
        year, month = days[0][:4], int(days[0][5:7])
        name, day = calendar.month_name[month], chance.choice([1, 1, 15])
        iso = f"{year}-{month:02}-{day:02}"
        spoken = chance.choice([iso, f"{day} {name} {year}", f"{name} {day}, {year}"])
        found.update(year=year, month=str(month), month_word=name, day=iso, day_word=spoken)
    return found
