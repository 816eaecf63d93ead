"""Wrong plans that a model might write in place of a right one."""

from collections.abc import Mapping
from random import Random

from rtac.apps.tables.table import Table
from rtac.apps.tables.training.chains import Chain
from rtac.apps.tables.training.wording import plural


def wrong_plans(chain: Chain) -> list[str]:
    """Not all of them fail."""
    chance, code = chain.chance, chain.table.code()
    steps = chain.table.steps()
    plans = [_without(step, steps) for step in steps if len(steps) > 1]
    plans += [
        code.replace(f'"{name}"', f'"{other}"', 1) for name, other in _mixed_up(chance, chain)
    ]
    plans += _needless_joins(code, chain.table, chain.inputs)
    plans = [plan for plan in plans if plan != code]
    return chance.sample(plans, len(plans))


def _without(left_out: Table, steps: list[Table]) -> str:
    """The plan with one step forgotten, such as a join. It is written, not run."""
    table: Table = steps[0].arguments["table"]
    for step in steps:
        if step is not left_out:
            table = Table(step.frame, "", step.operator, {**step.arguments, "table": table})
    return table.code()


def _mixed_up(chance: Random, chain: Chain) -> list[tuple[str, str]]:
    """A name in the plan, with another that could stand there by mistake."""
    first = chain.table.history()[0].name
    pairs = [(first, name) for name in chain.inputs if name != first]
    for name in chance.sample(sorted(chain.named), min(len(chain.named), 1)):
        guesses = [*chain.scene.synonyms[name][1:], f"{name}_name", f"total_{plural(name)}"]
        pairs.append((name, chance.choice(guesses)))
    return pairs


def _needless_joins(code: str, result: Table, inputs: Mapping[str, Table]) -> list[str]:
    last = f"var_{len(result.steps())}"
    return [
        f'{code}\nvar_{len(result.steps()) + 1} = join(table={last}, other="{name}", '
        f'on=["{table.columns[0]}"])'
        for name, table in inputs.items()
        if table not in result.history()
    ]
