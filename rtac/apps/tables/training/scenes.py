"""Made-up input tables, each with the words that a recipe's slots can stand for."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import pandas as pd

from rtac.apps.tables.csv_file import parse_csv
from rtac.apps.tables.table import Table
from rtac.files import read_yaml

SEPARATORS = {",": "comma", ";": "semicolon", "|": "bar", "-": "hyphen", "/": "slash"}
_ROWS = 12
_DATE_FORMS = ("2023-{m:02}-{d:02}", "2023-{m:02}-{d:02}", "{d}/{m}/2023", "{m}/{d}/2023")

Columns = dict[str, list[Any]]


@cache
def vocabulary() -> dict[str, Any]:
    words: dict[str, Any] = read_yaml(Path(__file__).with_name("vocabulary.yaml"))
    return words


@dataclass
class Scene:
    """The first of `tables` is the one that a chain starts from."""

    chance: Random
    tables: dict[str, Columns] = field(default_factory=dict)
    slots: dict[str, str] = field(default_factory=dict)

    @property
    def main(self) -> Columns:
        return next(iter(self.tables.values()))

    def word(self, kind: str) -> Any:
        return self.chance.choice(list(vocabulary()[kind]))

    def cells(self, values: list[Any]) -> list[Any]:
        return self.chance.choices(values, k=_ROWS)

    def numbers(self, rows: int = _ROWS) -> list[Any]:
        scale = self.chance.choice([1, 1, 10])
        return [self.chance.randint(1, 99 * scale) / scale for _ in range(rows)]

    def people(self) -> list[str]:
        return [f"{self.word('first_names')} {self.word('last_names')}" for _ in range(_ROWS)]

    def inputs(self) -> dict[str, Table]:
        texts = {
            n: pd.DataFrame(c).to_csv(index=False, float_format="%g")
            for n, c in self.tables.items()
        }
        return {name: Table(parse_csv(text, name), name) for name, text in texts.items()}


def make_scene(chance: Random, shape: str | None) -> Scene:
    scene = Scene(chance)
    scene.slots["sep"] = chance.choice(list(SEPARATORS))
    scene.tables[scene.word("tables")] = _ordinary(scene)
    if shape:
        _SHAPES[shape](scene)
    return scene


def _ordinary(scene: Scene) -> Columns:
    chance, columns = scene.chance, {}
    for _ in range(chance.randint(1, 2)):
        category = scene.word("categories")
        columns[category] = scene.cells(vocabulary()["categories"][category])
    for _ in range(chance.randint(1, 2)):
        columns[scene.word("numbers")] = scene.numbers()
    if chance.random() < 0.3:
        columns[list(columns)[-1]][2] = None
    form = chance.choice(_DATE_FORMS)
    for _ in range(chance.choice([0, 0, 0, 1, 2])):
        days = ((chance.randint(2, 4), chance.randint(13, 28)) for _ in range(_ROWS))
        columns[scene.word("dates")] = [form.format(m=month, d=day) for month, day in days]
    if chance.random() < 0.4:
        scene.slots["person"] = scene.word("people")
        columns[scene.slots["person"]] = scene.people()
    columns = dict(chance.sample(list(columns.items()), len(columns)))
    if chance.random() < 0.4:
        scene.slots["id"] = scene.word("ids")
        columns = {scene.slots["id"]: list(range(101, 101 + _ROWS)), **columns}
    return columns


def _replace_main(scene: Scene, columns: Columns) -> None:
    scene.main.clear()
    scene.main.update(columns)
    scene.slots["first"] = next(iter(columns))


def _merged(scene: Scene) -> None:
    category = scene.word("categories")
    one, other = vocabulary()["categories"][category][:2]
    blanks = [None] * (_ROWS // 2 - 1)
    rest = {name: cells for name, cells in scene.main.items() if name != category}
    _replace_main(scene, {category: [one, *blanks, other, *blanks], **rest})
    scene.slots["cat"] = category


def _money(scene: Scene) -> None:
    name, sign = scene.word("numbers"), scene.chance.choice("$€")
    scene.main[name] = [f"{sign}{number * 70:,.2f}" for number in scene.numbers()]
    scene.slots["money"] = name


def _pair(scene: Scene) -> None:
    name = scene.word("pairs")
    parts = (scene.cells(["A1", "B7", "C3", "D9"]) for _ in range(2))
    scene.main[name] = list(map(scene.slots["sep"].join, zip(*parts, strict=True)))
    scene.slots.update(
        zip(("pair", "part", "part2"), (name, *vocabulary()["pairs"][name]), strict=True)
    )


def _list(scene: Scene) -> None:
    name = scene.slots["list"] = scene.word("lists")
    items = (scene.chance.sample(vocabulary()["lists"][name], 2) for _ in range(_ROWS))
    scene.main[name] = list(map(scene.slots["sep"].join, items))


def _wide(scene: Scene) -> None:
    periods = {period: scene.numbers() for period in scene.word("periods")}
    _replace_main(scene, {scene.word("people"): scene.people(), **periods})


def _stubs(scene: Scene) -> None:
    stubs = scene.chance.sample(vocabulary()["numbers"], 2)
    periods = scene.word("periods")[:2]
    wide = {f"{stub}_{period}": scene.numbers() for period in periods for stub in stubs}
    _replace_main(scene, {scene.word("people"): scene.people(), **wide})
    scene.slots.update(stub=stubs[0], stub2=stubs[1])


def _long(scene: Scene) -> None:
    category = scene.slots["cat"] = scene.word("categories")
    columns = {
        scene.word("people"): [name for name in vocabulary()["first_names"][:6] for _ in range(2)],
        category: vocabulary()["categories"][category][:2] * 6,
        scene.word("numbers"): scene.numbers(),
    }
    _replace_main(scene, columns)


def _subtitles(scene: Scene) -> None:
    names, numbers = scene.people(), scene.numbers()
    for row, heading in zip(
        (0, 5), vocabulary()["categories"][scene.word("categories")], strict=False
    ):
        names[row], numbers[row] = heading, None
    _replace_main(scene, {scene.word("people"): names, scene.word("numbers"): numbers})


def _lookup(scene: Scene, own_key: str | None = None) -> None:
    name = scene.word("lookups")
    key, detail = vocabulary()["lookups"][name]
    scene.main[key] = scene.cells([1, 2, 3, 4, 5])
    details = scene.chance.sample(vocabulary()["last_names"], 5)
    scene.tables[name] = {own_key or key: [1, 2, 3, 4, 5], detail: details}
    scene.slots.update(other=name, key=key, other_key=own_key or key, detail=detail)


def _two_lookups(scene: Scene) -> None:
    _lookup(scene)
    name, category = scene.word("lookups"), scene.word("categories")
    key, values = vocabulary()["lookups"][name][0], vocabulary()["categories"][category][:2]
    scene.main.pop(category, None)
    scene.main[key] = scene.cells([1, 2, 3, 4])
    scene.tables[name] = {key: [1, 2, 3, 4], category: values * 2}
    scene.slots.update(third=name, third_key=key, third_cat=category, third_val=values[0])


def _twin(scene: Scene) -> None:
    name = f"{next(iter(scene.tables))}_{scene.chance.choice(['2', 'new', 'feb', '2024'])}"
    scene.tables[name] = {column: cells[::-1] for column, cells in scene.main.items()}
    scene.slots["other"] = name


_SHAPES: dict[str, Callable[[Scene], None]] = {
    "merged": _merged, "money": _money, "pair": _pair, "list": _list, "wide": _wide,
    "stubs": _stubs, "long": _long, "subtitles": _subtitles, "lookup": _lookup,
    "renamed_lookup": lambda scene: _lookup(scene, scene.chance.choice(["id", "code", "no"])),
    "two_lookups": _two_lookups, "twin": _twin,
}  # fmt: skip
