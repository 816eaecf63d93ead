"""Made-up inputs of any size, the same on every run."""

import csv
import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product
from pathlib import Path
from random import Random
from typing import Any

_VERBS = ["list", "get", "create", "update", "delete", "archive", "copy", "export", "share", "lock"]
_KINDS = ["garden", "harbour", "clinic", "studio", "quarry", "bakery", "museum", "depot", "mill"]
_THINGS = ["permit", "invoice", "visit", "shift", "parcel", "sensor", "lease", "sample", "badge"]
_TOWNS = ["Rome", "Oslo", "Lima", "Accra", "Hanoi", "Quito", "Perth", "Graz"]


def schemas(count: int) -> list[dict[str, Any]]:
    names = product(["", "old ", "shared "], [*_KINDS, "farm"], [*_THINGS, "alarm"], _VERBS)
    return [
        {
            "name": f"{verb} {age}{kind} {thing}".replace(" ", "_"),
            "description": f"{verb.title()} a {age}{kind} {thing}.",
            "parameters": {
                "type": "object",
                "properties": {
                    f"{thing}_id": {"type": "string", "description": f"The {thing}'s ID."},
                    "note": {"type": "string", "description": "Why this is done."},
                },
                "required": [f"{thing}_id"],
            },
        }
        for age, kind, thing, verb in islice(names, count)
    ]


def program(steps: int) -> str:
    return "".join(f"var_{n} = works_list(limit={n})\n" for n in range(1, steps + 1))


def requests(count: int) -> list[str]:
    wishes = ["Summarize", "Prioritize", "List", "Find work like"]
    return [f"{wishes[n % 4]} the p{n % 3} issues of part FEAT-{n}" for n in range(count)]


def write_orders(path: Path, count: int) -> None:
    chance = Random(0)

    def rows() -> Iterator[Sequence[object]]:
        for number in range(count):
            qty, price = chance.randint(1, 9), chance.randrange(100, 9999) / 100
            late = "yes" if chance.random() < qty / 12 else "no"
            yield number, chance.choice(_TOWNS), qty, price, late

    write_csv(path, ["order", "town", "qty", "price", "late"], rows())


def write_example(path: Path, orders: Path) -> None:
    """The first rows of a table that has a computed column."""
    with orders.open(newline="") as file:
        first = list(islice(csv.DictReader(file), 3))
    rows = ((x["order"], x["town"], round(int(x["qty"]) * float(x["price"]), 2)) for x in first)
    write_csv(path, ["order", "town", "total"], rows)


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", newline="") as file:
        csv.writer(file).writerow(header)
        csv.writer(file).writerows(rows)


def write_lines(path: Path, rows: Iterable[dict[str, Any]]) -> None:
    with path.open("w") as file:
        file.writelines(f"{json.dumps(row)}\n" for row in rows)
