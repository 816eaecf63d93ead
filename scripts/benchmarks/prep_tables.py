"""Made-up messy tables, the same on every run, for the tasks in `prep_tasks.yaml`."""

import datetime
from collections.abc import Callable, Iterator, Mapping
from random import Random

import pandas as pd

from rtac.apps.tables.csv_file import parse_csv

Rows = Iterator[Mapping[str, object]]

_FIRST = ["Mira", "Tom", "Aiko", "Sven", "Lucia", "Omar", "Nell", "Ravi", "Ines", "Kofi", "Yara"]
_LAST = ["Holt", "Ng", "Duarte", "Berg", "Okafor", "Silva", "Marsh", "Patel", "Roth", "Vance"]
_WARDS = ["Cardiology", "Oncology", "Maternity", "Surgery", "Neurology"]
_GENRES = ["drama", "comedy", "horror", "sci-fi", "crime", "family"]
_CROPS = ["wheat", "barley", "oats", "maize"]


def table(name: str) -> pd.DataFrame:
    """As the reader gives it, having passed through a CSV file."""
    rows = list(_MAKERS[name](Random(name)))
    return parse_csv(pd.DataFrame(rows, dtype=object).to_csv(index=False), name)


def _day(chance: Random) -> datetime.date:
    return datetime.date(2025, 1, 1) + datetime.timedelta(chance.randrange(120))


def _person(chance: Random) -> str:
    return f"{chance.choice(_FIRST)} {chance.choice(_LAST)}"


def _admissions(chance: Random) -> Rows:
    for number in chance.sample(range(100, 999), 80):
        day = _day(chance)
        yield {
            "case_no": f"00{number}",
            "doctor_id": chance.randint(1, 8),
            "ward": chance.choice(_WARDS),
            "admitted": day,
            "discharged": day + datetime.timedelta(chance.randint(1, 14)),
            "age": chance.randint(18, 90),
            "cost": chance.randrange(20_000, 900_000) / 100,
            "insured": chance.choice(["yes", "no"]),
        }


def _doctors(chance: Random) -> Rows:
    for number, last in enumerate(_LAST[:7], 1):
        yield {
            "id": number,
            "doctor": f"Dr {last}",
            "site": chance.choice(["North", "East", "Bay"]),
        }


def _signups(chance: Random) -> Rows:
    for number in range(40):
        name = _person(chance)
        row = {
            "Full Name": name,
            "E-mail": chance.choice([str.upper, str.title])(
                f"{name[:3]}{number}@{chance.choice(['mail.test', 'post.example'])}"
            ),
            "Phone": f"({chance.randint(200, 999)}) 555-{chance.randint(1000, 9999)}",
            "Town": chance.choice([str.lower, str.upper, "  {} ".format])(
                chance.choice(["Leeds", "York", "Bath", "Hull"])
            ),
            "Joined": _day(chance).strftime("%d/%m/%Y"),
            "Fee": f"£{chance.randrange(500, 3000):,}.50",
            "Rating": None if number % 5 == 1 else chance.randint(1, 10),
        }
        yield from [row] * (2 if number % 7 == 0 else 1)


def _loans(chance: Random) -> Rows:
    for number in range(60):
        yield {
            "loan": f"L{number + 1}",
            "title": chance.choice(["Dune", "Emma", "Ulysses", "Beloved", "Kim", "Ivanhoe"]),
            "member": _person(chance),
            "branch": chance.choice(["Central", "Harbour", "Hill"]),
            "days_late": chance.randint(0, 30),
            "daily_fine": chance.choice([0.15, 0.25, 0.4]),
        }


def _films(chance: Random) -> Rows:
    for number in range(25):
        yield {
            "film": f"{chance.choice(_LAST)} {number + 2}",
            "genres": "; ".join(chance.sample(_GENRES, chance.randint(1, 3))),
            "minutes": 900 if number == 1 else chance.randint(80, 130),
            "code": f"{chance.choice(['UK', 'FR', 'JP'])}-{chance.randint(1990, 2024)}",
        }


def _harvest(chance: Random) -> Rows:
    for last in _LAST:
        yield {"farm": f"{last} Farm"} | {crop: chance.randint(10, 400) for crop in _CROPS}


def _meters(chance: Random) -> Rows:
    for meter in ("M7", "M2", "M9", "M4", "M5"):
        for month in ("Jan", "Feb", "Mar"):
            yield {"meter": meter, "month": month, "kwh": chance.randint(100, 999)}


def _budget(chance: Random) -> Rows:
    for team in ("Design", "Legal", "Support"):
        for number, item in enumerate(chance.sample(["travel", "laptops", "courses", "food"], 3)):
            amounts = {
                f"{kind}_{year}": chance.randint(1, 90) * 100
                for year in (2024, 2025)
                for kind in ("plan", "spent")
            }
            yield {"team": None if number else team, "item": item, **amounts}


def _menu(chance: Random) -> Rows:
    courses = {
        "Starters": ["Soup", "Olives"],
        "Mains": ["Pie", "Curry", "Stew"],
        "Sweets": ["Tart"],
    }
    for course, dishes in courses.items():
        yield {"dish": course}
        for dish in dishes:
            yield {"dish": dish, "price": chance.randint(4, 20), "kcal": chance.randint(150, 900)}


_MAKERS: dict[str, Callable[[Random], Rows]] = {
    "admissions": _admissions, "doctors": _doctors, "signups": _signups, "loans": _loans,
    "loans_april": _loans, "films": _films, "harvest": _harvest, "meters": _meters,
    "budget": _budget, "menu": _menu,
}  # fmt: skip
