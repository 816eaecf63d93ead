"""Chains of recipes, each as a request and its plan."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random

from rtac.apps.tables import briefing
from rtac.apps.tables.judge import Judge
from rtac.apps.tables.target import ColumnSpec, Target
from rtac.apps.tables.training.chains import Chain, Recipe, pick
from rtac.apps.tables.training.mistakes import wrong_plans
from rtac.apps.tables.training.scenes import Scene
from rtac.apps.tables.training.shapes import SHAPES
from rtac.apps.tables.training.wording import phrase, plural, source
from rtac.errors import RtacError
from rtac.plan import RunError
from rtac.prompts import Example, Message
from rtac.prompts.form import turns

_FURTHER_STEPS = (0, 0, 0, 0, 1, 1, 1, 2, 2, 3)
_SILENT_JOINS = (0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2)
_BYSTANDER_SHARE, _SCHEMA_SHARE, _REPAIR_SHARE = 0.3, 0.3, 0.05
_TRIES = 12


def training_rows(count: int, seed: int = 0) -> Iterator[Example]:
    chance = Random(seed)
    recipes = [recipe for stage in _stages() for recipe in stage]

    def rows() -> Iterator[Example]:
        while True:
            # A recipe keeps its share of the rows, however few tables suit it.
            first = pick(chance, recipes)
            joins = chance.choice(_SILENT_JOINS) if first.get("across") else 0
            yield from islice(filter(None, (_row(chance, first, joins) for _ in range(_TRIES))), 1)

    return islice(rows(), count)


def _stages() -> list[list[Recipe]]:
    return list(source("recipes")["stages"].values())


def _row(chance: Random, first: Recipe, joins: int) -> Example | None:
    shape = first.get("shape")
    scene = Scene(chance, joins or shape == "lookup")
    links = [scene.link() for _ in range(joins)]
    try:
        if shape:
            SHAPES[shape](scene)
        if shape != "twin" and "first" not in scene.slots and chance.random() < _BYSTANDER_SHARE:
            scene.add_bystander()
        chain = Chain(scene, links)
        _extend(chain, first)
    except (KeyError, RunError):
        return None
    if not len(chain.table) or not _needs_its_joins(chain, links):
        return None
    target = _target(chain)
    inputs = list(chain.inputs.items())
    if shape != "twin":  # the table to start from is not always the first
        chance.shuffle(inputs)
    context = briefing.describe_inputs(dict(inputs))
    row = Example(briefing.describe_target(target), chain.table.code(), context=context)
    return _after_a_mistake(row, chain, target) if chance.random() < _REPAIR_SHARE else row


def _extend(chain: Chain, recipe: Recipe) -> None:
    """The recipe, and then a few of later stages."""
    chance, stages = chain.chance, _stages()
    further = chance.choice(_FURTHER_STEPS)
    chain.follow(recipe, is_last=not further)
    for _ in range(3 * further):
        stage = next(number for number, each in enumerate(stages) if recipe in each)
        # Cleaning may go on, and only a wide table has columns to choose from.
        start = stage if stages[stage] is source("recipes")["stages"]["clean"] else stage + 1
        end = None if len(chain.table.columns) > 3 else -1
        later = [r for each in stages[start:end] for r in each if "shape" not in r and r != recipe]
        if not (further and later and len(chain.table)) or recipe.get("last"):
            return
        with suppress(KeyError, RunError):
            chain.follow(following := pick(chance, later), is_last=further == 1)
            recipe, further = following, further - 1


def _needs_its_joins(chain: Chain, links: list[tuple[str, str, str]]) -> bool:
    """Whether the request has a column of each joined table, and calls for the first table."""
    scene = chain.scene
    if not links:
        return True
    keys = {key for _, key, _ in links}
    details = [set(chain.inputs[name].columns[1:]) & chain.named for name, _, _ in links]
    on_the_way = [bool(keys & set(chain.inputs[name].columns[1:])) for name, _, _ in links]
    has_own = (set(scene.main) - keys) & chain.named or _names_its_rows(chain)
    return bool(has_own) and all(a or b for a, b in zip(details, on_the_way, strict=True))


def _names_its_rows(chain: Chain) -> bool:
    one, request = chain.scene.theme["one"], chain.request()
    return any(word in request for word in (one, plural(one), chain.scene.name))


def _target(chain: Chain) -> Target:
    chance, task = chain.chance, _sentence(chain)
    if not chain.schema or chance.random() > _SCHEMA_SHARE:
        return Target(task)
    spoken_steps = [step for step in chain.table.steps() if step.operator != "join"]
    has_words = any(spec.description for spec in chain.schema.values())
    if len(spoken_steps) == 1 and len(chain.phrases) == 1 and has_words and chance.random() < 0.6:
        # The descriptions say it all.
        about = "{||{a report on|a summary of|prepare|an overview of} the $rows}"
        task = phrase(chance, about, {"rows": plural(chain.scene.theme["one"])}).capitalize()
        return Target(task, chain.schema)
    is_described = chance.random() < 0.5
    return Target(task, chain.schema if is_described else dict.fromkeys(chain.schema, ColumnSpec()))


def _sentence(chain: Chain) -> str:
    chance, scene, words = chain.chance, chain.scene, source("vocabulary")
    text, opening = chain.request(), words["opening"]
    is_unclear = len(chain.inputs) > 1 and not chain.named and not _names_its_rows(chain)
    if "other" not in scene.slots and (is_unclear or chance.random() < 0.1):
        opening = words["source"]
    text = phrase(chance, opening, {"table": scene.name, "rows": plural(scene.theme["one"])}) + text
    if chance.random() < 0.2:
        return text
    text = re.sub(r"(^|\. )[a-z]", lambda start: start[0].upper(), text)
    return text if text.endswith("?") else f"{text}."


def _after_a_mistake(row: Example, chain: Chain, target: Target) -> Example:
    """The same plan, as the answer to what the agent says of a wrong one."""
    for wrong in wrong_plans(chain):
        try:
            Judge(chain.inputs, target).check(wrong)
        except RtacError as error:
            earlier = (*turns(row), Message(role="assistant", content=wrong))
            return Example(str(error), row.code, messages=earlier)
    return row
