"""Ways in which a scene's table is untidy. Each raises `KeyError` if the table does not suit it."""

import json
from collections.abc import Callable
from typing import Any

from rtac.apps.tables.training.scenes import ROWS, Scene
from rtac.apps.tables.training.wording import source


def _word(scene: Scene, kind: str) -> Any:
    return scene.chance.choice(list(source("vocabulary")[kind]))


def _gap(scene: Scene) -> None:
    name = scene.chance.choice([name for name in scene.main if scene.kinds[name] != "id"])
    scene.main[name][2] = None
    fillers = ["0", "0", "0", "1"] if scene.kinds[name] == "num" else ["unknown", "none", "Other"]
    filler = scene.chance.choice(fillers)
    written = filler if filler.isdigit() else json.dumps(filler)
    spoken = scene.chance.choice([filler, "zero" if filler == "0" else written])
    scene.slots.update(gap=name, filler=written, filler_word=spoken)


def _untidy(scene: Scene) -> None:
    kinds = [kind for kind in ("cat", "person", "label") if kind in scene.kinds.values()]
    name = scene.slots["text"] = scene.of_kind(scene.chance.choice(kinds or ["cat"]))
    cells = scene.main[name]
    cells[0] = scene.chance.choice([cells[0].upper(), f" {cells[0].lower()}", f"{cells[0]} "])


def _mixed_dates(scene: Scene) -> None:
    name = scene.slots["date"] = scene.of_kind("date")
    form = scene.chance.choice(["23/04/{}", "4/23/{}", "23 Apr {}", "March 5, {}", "{}-04-23"])
    scene.main[name][0] = form.format(scene.year)


def _merged(scene: Scene) -> None:
    name = scene.slots["cat"] = scene.of_kind("cat")
    blanks = [None] * (ROWS // 2 - 1)
    one, other, *_ = dict.fromkeys(scene.main[name])
    scene.put_first(name, [one, *blanks, other, *blanks])


def _money(scene: Scene) -> None:
    name, sign = scene.of_kind("num"), scene.chance.choice("$$€£")
    scene.main[name] = [f"{sign}{number * 17:,.2f}" for number in scene.numbers()]
    scene.slots["money"] = name


def _bad_numbers(scene: Scene) -> None:
    name = scene.slots["money"] = scene.of_kind("num")
    scene.main[name][3] = "tbd"


def _two_names(scene: Scene) -> None:
    people = scene.main.pop(scene.of_kind("person"))
    for part, slot in ((1, "last_name"), (0, "first_name")):
        name = scene.slots[slot] = scene.column(slot, "label")
        scene.put_first(name, [person.split()[part] for person in people])


def _pair(scene: Scene) -> None:
    written, part, part2, left, right = _word(scene, "pairs")
    name, separator = scene.column(written, "label"), scene.chance.choice(",-/|")
    pairs = zip(scene.cells(left), scene.cells(right), strict=True)
    scene.main[name] = [f"{one}{separator}{other}" for one, other in pairs]
    scene.slots.update(pair=name, part=part, part2=part2, sep=separator)


def _list(scene: Scene) -> None:
    written, separator = _word(scene, "lists"), scene.chance.choice(",,;;|")
    name, values = scene.column(written, "cat"), source("vocabulary")["lists"][written]
    joiner = separator + scene.chance.choice(["", " "])
    scene.main[name] = [joiner.join(scene.chance.sample(values, 2)) for _ in range(ROWS)]
    scene.slots.update(list=name, item=written[:-1], sep=separator)


def _row_names(scene: Scene) -> dict[str, list[Any]]:
    """A first column that names each row."""
    name = scene.column(scene.theme.get("label", scene.theme["one"]), "label")
    scene.slots["first"] = name
    codes = [f"{name[0].upper()}{number}" for number in range(1, ROWS + 1)]
    return {name: scene.main.get(name, codes)}


def _measures(scene: Scene, count: int) -> list[str]:
    names = [written.split("/")[0] for written in (*scene.theme["numbers"], "value")]
    return scene.chance.sample(names, count)


def _wide(scene: Scene, kept: tuple[str, ...] = ()) -> None:
    period, *headings = _word(scene, "periods")
    columns = _row_names(scene) | {name: scene.main[name] for name in kept}
    scene.replace_main(columns | {heading: scene.numbers() for heading in headings})
    scene.slots.update(
        zip(("heading", "heading2", "heading3"), headings, strict=True),
        period=period,
        measure=_measures(scene, 1)[0],
    )


def _stubs(scene: Scene) -> None:
    stubs, (period, *headings) = _measures(scene, 2), _word(scene, "periods")
    wide = {f"{stub}_{heading}": scene.numbers() for heading in headings[:2] for stub in stubs}
    scene.replace_main(_row_names(scene) | wide)
    scene.slots.update(stub=stubs[0], stub2=stubs[1], period=period)


def _long(scene: Scene) -> None:
    period, *headings = _word(scene, "periods")
    columns = {
        n: [c for c in cells[:4] for _ in headings] for n, cells in _row_names(scene).items()
    }
    columns[scene.column(period, "cat")] = headings * 4
    columns[scene.column(_measures(scene, 1)[0], "num")] = scene.numbers()
    scene.replace_main(columns)


def _three_fields(scene: Scene) -> tuple[list[str], list[Any]]:
    """Three columns' names, and their cells row by row."""
    names = list(scene.main)[:3]
    return names, [scene.main[name][row] for row in range(4) for name in names]


def _fields(scene: Scene) -> None:
    names, cells = _three_fields(scene)
    first = scene.chance.choice(["field", "key", "attribute", "property"])
    scene.replace_main({first: names * 4, "value": cells})
    scene.slots.update(first=first, second="value")


def _one_column(scene: Scene) -> None:
    names, cells = _three_fields(scene)
    first = scene.chance.choice(["data", "value", "line", "column_1", "text"])
    scene.replace_main({first: cells})
    scene.slots.update(zip(("field", "field2", "field3"), names, strict=True), first=first)


def _subtitles(scene: Scene) -> None:
    category, number = scene.of_kind("cat"), scene.of_kind("num")
    ((name, labels),) = _row_names(scene).items()
    for row, heading in zip((0, 5), dict.fromkeys(scene.main[category]), strict=False):
        labels[row], scene.main[number][row] = heading, None
    scene.replace_main({name: labels, number: scene.main[number]})
    scene.slots["heading"] = category


def _lookup(scene: Scene) -> None:
    own, own2, *_ = [*scene.main, *scene.main]
    name, key, own_key = scene.link()
    keys = ", ".join(json.dumps([each]) for each in dict.fromkeys((key, own_key)))
    detail = scene.chance.choice(list(scene.tables[name])[1:] or [key])
    scene.slots.update(other=name, other_row=source("themes")[name]["one"], key=key, keys=keys)
    scene.slots.update(own=own, own2=own2, detail=detail)


def _twin(scene: Scene) -> None:
    ends = scene.chance.choice([("jan", "feb"), ("2023", "2024"), ("old", "new"), ("a", "b")])
    first, second = (f"{scene.name}_{end}" for end in ends)
    scene.tables = {first: scene.main, second: {n: c[::-1] for n, c in scene.main.items()}}
    scene.slots.update(table=first, other=second)


SHAPES: dict[str, Callable[[Scene], None]] = {
    "gap": _gap, "untidy": _untidy, "mixed_dates": _mixed_dates, "merged": _merged,
    "money": _money, "bad_numbers": _bad_numbers, "two_names": _two_names, "pair": _pair,
    "list": _list, "wide": _wide, "stubs": _stubs, "long": _long, "fields": _fields,
    "wide_with_category": lambda scene: _wide(scene, (scene.of_kind("cat"),)),
    "one_column": _one_column, "subtitles": _subtitles, "lookup": _lookup, "twin": _twin,
}  # fmt: skip
