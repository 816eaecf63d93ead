"""Chains of recipes, each as a request and its plan."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random
from string import Template
from typing import Any

from rtac.apps.tables import briefing
from rtac.apps.tables.cells import is_number, is_text
from rtac.apps.tables.expressions import column_reference
from rtac.apps.tables.table import Table
from rtac.apps.tables.target import ColumnSpec, Target
from rtac.apps.tables.toolset import compile_pipeline, run_pipeline
from rtac.apps.tables.training.scenes import SEPARATORS, Scene, make_scene, vocabulary
from rtac.errors import RtacError
from rtac.files import read_yaml
from rtac.plan import RunError
from rtac.prompts import Example, Message
from rtac.prompts.feedback import error_line
from rtac.prompts.form import turns

Recipe = dict[str, Any]

_CHAIN_LENGTHS = (1, 1, 1, 1, 2, 2, 2, 3)
_LINKS = (", then ", ". Then ", " and ", ", and ", ". Also ", "; ", ". After that, ")
_OPENINGS = ("", "", "", "", "please ", "could you ", "I want this: ", "This file is messy. ")
_NUMBER_WORDS = {3: "three", 4: "four", 6: "six", 10: "ten"}
_SCHEMA_SHARE, _REPAIR_SHARE = 0.15, 0.05
_TRIES = 30


def training_rows(count: int, seed: int = 0) -> Iterator[Example]:
    chance = Random(seed)

    def rows() -> Iterator[Example]:
        while True:
            # A recipe keeps its share of the rows, however few tables suit it.
            first = _pick(chance, _recipes())
            yield from islice(filter(None, (_row(chance, first) for _ in range(_TRIES))), 1)

    return islice(rows(), count)


@cache
def _recipes() -> list[Recipe]:
    recipes: list[Recipe] = read_yaml(Path(__file__).with_name("recipes.yaml"))
    return recipes


def _pick(chance: Random, recipes: list[Recipe]) -> Recipe:
    return chance.choices(recipes, [recipe.get("weight", 1) for recipe in recipes])[0]


def _row(chance: Random, recipe: Recipe) -> Example | None:
    scene = make_scene(chance, recipe.get("shape"))
    inputs = scene.inputs()
    table, phrases = next(iter(inputs.values())), list[str]()
    for _ in range(chance.choice(_CHAIN_LENGTHS)):
        if (step := _follow(recipe, scene, table, inputs)) is None:
            break
        table, phrases = step[0], [*phrases, step[1]]
        if recipe.get("last"):
            break
        recipe = _pick(chance, [r for r in _recipes() if "shape" not in r and r is not recipe])
    if not phrases:
        return None
    wants_schema = chance.random() < _SCHEMA_SHARE and len(table.columns) < 5
    columns = dict.fromkeys(table.columns, ColumnSpec()) if wants_schema else {}
    request = briefing.describe_target(Target(_sentence(chance, phrases), columns))
    if "third" in scene.slots:  # the table to start from is not always the first
        inputs = dict(chance.sample(list(inputs.items()), len(inputs)))
    row = Example(request, table.code(), context=briefing.describe_inputs(inputs))
    return _after_a_mistake(chance, row, inputs) if chance.random() < _REPAIR_SHARE else row


def _follow(
    recipe: Recipe, scene: Scene, table: Table, inputs: dict[str, Table]
) -> tuple[Table, str] | None:
    """The table after the recipe, and the words for it; None if it does not suit the table."""
    slots = _slots(scene, table)
    written = slots | {f"{slot}_": column_reference(text) for slot, text in slots.items()}
    spoken = {
        slot: _spoken(scene.chance, text) if text in table.columns else text
        for slot, text in slots.items()
    }
    try:
        for line in recipe["do"]:
            call = Template(line).substitute(written).replace("(T", '("T"', 1)
            table = run_pipeline(compile_pipeline(call, {**inputs, "T": table}))
        phrase = Template(scene.chance.choice(recipe["say"])).substitute(spoken)
    except (KeyError, RunError):
        return None
    return (table, phrase) if len(table) else None


def _slots(scene: Scene, table: Table) -> dict[str, str]:
    chance, frame = scene.chance, table.frame
    keys = [scene.slots.get(slot) for slot in ("id", "key", "third_key")]
    columns = chance.sample(table.columns, len(table.columns))
    numbers = [name for name in columns if is_number(frame[name]) and name not in keys]
    dates = [name for name in columns if name in vocabulary()["dates"]]
    kinds = {
        "any": columns,
        "num": numbers,
        "gap": [name for name in numbers if frame[name].hasnans],
        "date": dates,
        "text": [name for name in columns if is_text(frame[name]) and name not in dates],
        "cat": [name for name in columns if name in vocabulary()["categories"]],
        "new": [
            name for name in chance.sample(vocabulary()["new_names"], 4) if name not in columns
        ],
    }
    category = scene.slots.get("cat") or next(iter(kinds["cat"]), None)
    kinds["val"] = list(map(str, frame[category].dropna().unique())) if category in columns else []
    chance.shuffle(kinds["val"])
    slots = {
        f"{kind}{suffix}": name
        for kind, names in kinds.items()
        for suffix, name in zip(("", "2", "3"), names, strict=False)
    }
    k = chance.choice(list(_NUMBER_WORDS))
    return slots | scene.slots | {
        "n": str(chance.randrange(10, 80, 5)), "k": str(k), "k_word": _NUMBER_WORDS[k],
        "case": chance.choice(["lower", "upper", "title"]),
        "average": chance.choice(["mean", "median"]),
        "sep_word": SEPARATORS[scene.slots["sep"]],
    }  # fmt: skip


def _spoken(chance: Random, column: str) -> str:
    return column.replace("_", " ").lower() if chance.random() < 0.3 else column


def _sentence(chance: Random, phrases: list[str]) -> str:
    text = chance.choice(_OPENINGS) + phrases[0]
    text += "".join(chance.choice(_LINKS) + phrase for phrase in phrases[1:])
    return f"{text[0].upper()}{text[1:]}." if chance.random() < 0.7 else text


def _after_a_mistake(chance: Random, row: Example, inputs: dict[str, Table]) -> Example:
    """The same plan, as the answer to the error of one that names a column wrongly."""
    named = [name for table in inputs.values() for name in table.columns if f'"{name}"' in row.code]
    if not named:
        return row
    name = chance.choice(named)
    wrong = row.code.replace(f'"{name}"', f'"{name}_{chance.choice(["name", "value", "col"])}"', 1)
    plan = compile_pipeline(wrong, inputs)
    try:
        run_pipeline(plan)
    except RtacError:
        call = plan.trace[-1]
        earlier = (*turns(row), Message(role="assistant", content=wrong))
        return Example(error_line(f"{call.tool}: {call.error}"), row.code, messages=earlier)
    return row
