"""Signs that a valid plan is not the one that was asked for."""

import re
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any

from rtac.data.grounding import allowed_values
from rtac.infer.answer import Question
from rtac.plan import ASK_USER, Plan, tree
from rtac.tools import Parameter, Toolset

_ID_NAME = re.compile(r"(?:^|[_.-])ids?$|[a-z]Ids?$|IDs?$")
_ID_DESCRIPTION = re.compile(r'\bIDs?\b|(?:e\.g\.|[Ss]uch as|[Ff]or example),? "?[A-Za-z]+[-_]?\d')


def count_doubts(plan: Plan, question: Question) -> int:
    """Invented values, names that stand where an ID belongs, and steps that nobody needs."""
    tools = question.tools
    given = [
        (parameter, call.arguments[parameter.name])
        for call in plan.calls()
        if call.tool in tools
        for parameter in tools[call.tool].parameters
        if parameter.name in call.arguments
    ]
    invented = set(question.ungrounded(plan))
    names = {value for parameter, value in given if _is_name_for_id(value, parameter)}
    optional = [value for parameter, value in given if not parameter.required]
    needless = _idle_look_ups(plan.steps, tools) + _questions_for(optional, plan.steps)
    return len(invented) + len(names) + needless


def _is_name_for_id(value: tree.Value, parameter: Parameter) -> bool:
    if not isinstance(value, str) or re.search(r"\d", value) or allowed_values(parameter.schema):
        return False
    return bool(_ID_NAME.search(parameter.name) or _ID_DESCRIPTION.search(parameter.description))


def _idle_look_ups(steps: tree.Block, tools: Toolset) -> int:
    def only_reads(step: tree.Step) -> bool:
        return isinstance(step, tree.Call) and (
            step.tool == ASK_USER.name or tools[step.tool].read_only
        )

    used = set(_results_in(steps))
    if not used and all(map(only_reads, steps)):  # several questions, each for its own sake
        return 0
    earlier = enumerate(steps[:-1])
    return sum(only_reads(step) and tree.Result(0, n) not in used for n, step in earlier)


def _questions_for(values: list[tree.Value], steps: tree.Block) -> int:
    used = set(_results_in(values))
    return sum(
        isinstance(step, tree.Call) and step.tool == ASK_USER.name and tree.Result(0, n) in used
        for n, step in enumerate(steps)
    )


def _results_in(node: Any) -> Iterator[tree.Result]:
    if isinstance(node, tree.Result):
        yield node
    elif is_dataclass(node):
        yield from _results_in([getattr(node, each.name) for each in fields(node)])
    elif isinstance(node, list | tuple | dict):
        for part in node.values() if isinstance(node, dict) else node:
            yield from _results_in(part)
