"""The user's own examples, used as templates: the same words and plan, with other values."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from rtac.data.synthesize.caller import Caller
from rtac.data.synthesize.chance import Unusable
from rtac.data.synthesize.draft import rewritten
from rtac.data.synthesize.reading.kinds import MOMENTS, name_kind
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.scenes.request import Request
from rtac.data.synthesize.style import verbatim
from rtac.data.synthesize.things import listed
from rtac.data.synthesize.words import ANYTHING, USER
from rtac.errors import RtacError
from rtac.plan import Plan, PlanError, compile_plan
from rtac.plan.tree import Call, Result
from rtac.prompts import Example
from rtac.tools import Toolset

# More rows than this from one example would teach its words by heart.
_ROWS_PER_SEED = 20
_MAX_SHARE = 0.3


class Seeds:
    def __init__(self, examples: Iterable[Example], tools: Toolset) -> None:
        self._tools = tools
        self._templates = [(example, _plan(example, tools)) for example in examples]

    def share(self, count: int) -> float:
        return min(_MAX_SHARE, _ROWS_PER_SEED * len(self._templates) / max(count, 1))

    def request(self, caller: Caller) -> Request:
        example, plan = caller.chance.choice(self._templates)
        shown = {a.tool.name: caller.catalog.shown(a) for a in caller.catalog.actions}
        own = example.toolset(self._tools)
        calls = [call for call in plan.calls() if call.tool in own]
        # A refusal holds only for the very list that it was written for.
        for name in [call.tool for call in calls] or {*own, *shown}:
            if shown.get(name) != own.get(name):
                raise Unusable
        resampler = _Resampler(caller, example, plan)
        caller.draft.steps[:] = rewritten(plan.steps, Call, resampler.call)
        caller.draft.called += [call.tool for call in calls]
        # Any word of a real request may be a value, so none may be changed or added after it.
        query = verbatim(resampler.query())
        return Request(query, example.messages, example.context, is_open_ended=True)


def _plan(example: Example, tools: Toolset) -> Plan:
    try:
        return compile_plan(example.code, example.toolset(tools))
    except PlanError as error:
        raise RtacError(f"{example.source or example.query}: {error}") from error


class _Resampler:
    """Replaces each value that stands exactly once in the request, and once in the plan."""

    def __init__(self, caller: Caller, example: Example, plan: Plan) -> None:
        self._caller = caller
        self._example = example
        self._plan = plan
        self._actions = {action.tool.name: action for action in caller.catalog.actions}
        self._edits: list[tuple[int, int, str]] = []

    def call(self, call: Call) -> Call:
        if call.tool not in self._actions:
            return call
        slots = {slot.name: slot for slot in self._actions[call.tool].slots}
        arguments = {
            name: self._value(call, slots[name], old) for name, old in call.arguments.items()
        }
        return replace(call, arguments=arguments)

    def query(self) -> str:
        text = self._example.query
        for start, end, words in sorted(self._edits, reverse=True):
            text = f"{text[:start]}{words}{text[end:]}"
        return text

    def _value(self, call: Call, slot: Slot, old: Any) -> Any:
        if isinstance(old, list):
            new = [self._value(call, slot, item) for item in old]
            if any(new.count(item) > old.count(was) for item, was in zip(new, old, strict=True)):
                raise Unusable
            return new
        if isinstance(old, bool) or not isinstance(old, str | int | float) or old == "":
            return old
        pattern = rf"(?<![\w.-]){re.escape(str(old))}(?![\w-]|\.\w)"
        places = list(re.finditer(pattern, self._example.query, re.IGNORECASE))
        elsewhere = " ".join([self._plan.code, *(m["content"] for m in self._example.messages)])
        if len(places) != 1 or len(re.findall(pattern, elsewhere)) != 1:
            return old
        start, end = places[0].span()
        if any(start < last and first < end for first, last, _ in self._edits):
            raise Unusable
        new_value = self._new(call, slot, old)
        self._edits.append((start, end, str(new_value)))
        return new_value

    def _new(self, call: Call, slot: Slot, old: Any) -> Any:
        """A value of the same kind. Where the kind is not certain, the old one."""
        caller, action = self._caller, self._actions[call.tool]
        if slot is action.type_slot or slot.kind in ("word", "object", *MOMENTS):
            return old
        if slot is action.key and action.result.entity == ANYTHING:
            return caller.values.one(replace(slot, kind=name_kind(self._sought(call)))).literal
        if caller.catalog.refers(slot):
            return caller.identified(action, slot, 1).value
        return caller.values.one(slot).literal

    def _sought(self, finder: Call) -> str:
        """What a search for any object finds, told by the parameter that its result goes to."""
        if finder not in self._plan.steps:
            return USER
        found = Result(0, self._plan.steps.index(finder))
        for call in self._plan.calls():
            for slot in self._actions[call.tool].slots if call.tool in self._actions else ():
                if found in listed(call.arguments.get(slot.name)):
                    return slot.entity
        return USER
