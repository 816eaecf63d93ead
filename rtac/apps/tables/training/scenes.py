"""Made-up input tables, and what each of their columns is."""

from collections import defaultdict
from collections.abc import Callable
from random import Random
from typing import Any

import pandas as pd

from rtac.apps.tables.table import Table
from rtac.apps.tables.training.wording import source

ROWS = 12
_STYLES: tuple[Callable[[str], str], ...] = (
    *[str] * 5,
    lambda name: name.replace("_", " ").title(),
    lambda name: name.title().replace("_", ""),
)

Columns = dict[str, list[Any]]


class Scene:
    """Tables on one theme. A chain starts from `main`; `slots` are fixed for its first recipe."""

    def __init__(self, chance: Random, links: int = 0) -> None:
        self.chance = chance
        self.styled = chance.choice(_STYLES)
        self.year = chance.randint(2018, 2026)
        self.kinds: dict[str, str] = {}
        self.synonyms: dict[str, list[str]] = defaultdict(list)
        self.slots: dict[str, str] = {}
        themes = source("themes")
        self.name = chance.choice([name for name in themes if len(_reach(name)) >= links])
        self.theme = themes[self.name]
        self.main = self._columns(self.name, chance.randint(3, 5) - min(links, 2))
        self.tables = {self.name: self.main}
        if chance.random() < 0.4:
            self.put_first(self.column(f"{self.theme['one']}_id", "id"), list(range(1, ROWS + 1)))

    def column(self, written: str, kind: str) -> str:
        """The name of a new column, from the theme's `name/synonym`."""
        plain, *others = written.split("/")
        name = self.styled(plain)
        self.kinds[name] = kind
        self.synonyms[name] = [plain.replace("_", " "), *others]
        return name

    def of_kind(self, kind: str) -> str:
        """Raises `KeyError` if the main table has no such column."""
        return {self.kinds.get(name): name for name in self.main}[kind]

    def put_first(self, name: str, cells: list[Any]) -> None:
        self.replace_main({name: cells} | {n: c for n, c in self.main.items() if n != name})

    def replace_main(self, columns: Columns) -> None:
        self.main = self.tables[self.name] = columns

    def cells(self, values: list[Any]) -> list[Any]:
        return self.chance.sample((values * ROWS)[:ROWS], ROWS)

    def numbers(self) -> list[Any]:
        top = self.chance.choice([9, 90, 90, 900])
        numbers = [self.chance.randint(1, top) for _ in range(ROWS)]
        return numbers if self.chance.random() < 0.8 else [number / 10 for number in numbers]

    def people(self) -> list[str]:
        first, last = (self.cells(source("vocabulary")[k]) for k in ("first_names", "last_names"))
        return list(map(" ".join, zip(first, last, strict=True)))

    def link(self) -> tuple[str, str, str]:
        """Adds a table that one here refers to. Returns its name, the key here and its own."""
        owner, name = self.chance.choice(
            [(a, b) for a, b in _reach(self.name) if a in self.tables and b not in self.tables]
        )
        one = source("themes")[name]["one"]
        key = self.column(self.chance.choice([f"{one}_id"] * 4 + [f"{one}_code"]), "id")
        self.synonyms[key].append(one)
        own_key = key if self.chance.random() < 0.75 else self.column("id", "id")
        prefix = self.chance.choice(["", "", one[0].upper()])
        keys = [f"{prefix}{number}" if prefix else number for number in range(1, ROWS + 1)]
        columns = list(self.tables[owner].items())
        columns.insert(self.chance.randint(0, 1), (key, self.cells(keys[:8])))
        self.tables[owner] = dict(columns)
        self.main = self.tables[self.name]
        self.tables[name] = {own_key: keys, **self._columns(name, self.chance.randint(2, 3))}
        return name, key, own_key

    def add_bystander(self) -> None:
        """A table that the task does not need, though it can mostly be joined."""
        themes = source("themes")
        referring = [n for n in themes if self.name in themes[n].get("links", ())]
        own_key = self.styled(f"{self.theme['one']}_id")
        if any(b not in self.tables for _, b in _reach(self.name)) and self.chance.random() < 0.8:
            self.link()
            return
        name = self.chance.choice(referring or list(themes))
        shared = {own_key: self.main[own_key]} if referring and own_key in self.main else {}
        self.tables.setdefault(name, shared | self._columns(name, 2))

    def inputs(self) -> dict[str, Table]:
        return {
            name: Table(pd.DataFrame({n: _array(cells) for n, cells in columns.items()}), name)
            for name, columns in self.tables.items()
        }

    def _columns(self, name: str, count: int) -> Columns:
        theme, chance = source("themes")[name], self.chance
        choices: list[tuple[str, str, list[Any]]] = []
        if "label" in theme:
            things = theme.get("labels")
            labels = [f"{thing}{suffix}" for suffix in ("", " II", " XL") for thing in things or ()]
            choices.append(
                (theme["label"], "label" if things else "person", labels or self.people())
            )
        choices += [(c, "cat", self.cells(values)) for c, values in theme["categories"].items()]
        choices += [(c, "num", self.numbers()) for c in theme["numbers"]]
        choices += [(c, "date", self._dates()) for c in theme.get("dates", ())]
        if theme.get("label") and "labels" not in theme and chance.random() < 0.3:
            choices.append(
                ("email", "email", self.cells(["ada@mail.org", *map("{}@x.io".format, "bcdefgh")]))
            )
            choices.append(("phone", "phone", [f"(555) 01{n:02}" for n in range(ROWS)]))
        # No name comes twice in a scene, so a request's column says which table is meant.
        choices = [each for each in choices if self.styled(each[0].split("/")[0]) not in self.kinds]
        chosen = sorted(chance.sample(range(len(choices)), min(count, len(choices))))
        return {self.column(*choices[n][:2]): choices[n][2] for n in chosen}

    def _dates(self) -> list[str]:
        days = ((self.chance.randint(1, 12), self.chance.randint(13, 28)) for _ in range(ROWS))
        return [f"{self.year}-{month:02}-{day}" for month, day in days]


def _array(cells: list[Any]) -> Any:
    """The type that the reader would give."""
    kinds = set(map(type, cells))
    return pd.array(cells, "str" if str in kinds else "float64" if float in kinds else "Int64")


def _reach(name: str) -> list[tuple[str, str]]:
    """Each link that can be followed from a table, as the tables at its two ends."""
    links = source("themes")[name].get("links", ())
    return [pair for link in links for pair in ((name, link), *_reach(link))]
