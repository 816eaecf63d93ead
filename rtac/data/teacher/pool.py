"""The examples that the teacher learns from. Every kept row joins them."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from rtac.data.duplicates import NearDuplicates, request_text
from rtac.data.synthesize import synthesize
from rtac.data.teacher.attempt import Attempt
from rtac.data.teacher.filters import called_tools, set_of
from rtac.errors import RtacError
from rtac.plan import PlanError, compile_plan
from rtac.prompts import Example
from rtac.tools import Toolset

logger = logging.getLogger(__name__)

# How many examples a prompt takes from each shelf, in this order. Requests that came without a
# plan are shown to the request writer alone. Plain rows come last, since weak teachers copy the
# shape of the last example.
_SHOTS = {"no plan": 3, "unanswerable": 1, "bonus": 2, "static": 3}
_SYNTHETIC_ROWS = 128
_MAX_SHOT_CHARS = 1500

Shelves = dict[str, list[Example]]


class Pool:
    def __init__(self, groups: list[Toolset], seeds: Sequence[Example]) -> None:
        self.requests = NearDuplicates()
        self._groups = groups
        self._seeds: list[Shelves] = [defaultdict(list) for _ in groups]
        self._kept: list[Shelves] = [defaultdict(list) for _ in groups]
        self._synthetic: dict[int, Shelves] = {}
        self._invented: dict[str, dict[str, Any]] = {}
        tools = Toolset(tool for group in groups for tool in group.values())
        shown = sum(self._add_seed(seed, tools) for seed in seeds)
        if shown < len(seeds):
            logger.warning(
                "%d of %d examples will not be shown to the teacher: they have earlier turns, "
                "need other tools, or are very long",
                len(seeds) - shown,
                len(seeds),
            )

    def add(self, attempt: Attempt) -> None:
        brief = attempt.brief
        self.requests.add(attempt.query)
        example = Example(attempt.query, attempt.code, context=brief.context)
        if attempt.new_tool:
            self._invented[attempt.new_tool["name"]] = attempt.new_tool
        elif _can_be_shot(example):
            self._kept[brief.group][brief.set_name].append(example)

    def draw_shots(self, group: int, rng: Random) -> list[dict[str, str]]:
        """Seeds keep about half the places, so that the teacher's habits do not take over."""
        shots: list[Example] = []
        for shelf, count in _SHOTS.items():
            seeds = self._seeds[group][shelf] or self._synthesized(group)[shelf]
            kept = self._kept[group][shelf]
            drawn = _sample(seeds, count, rng) + _sample(kept, count, rng)
            shots += _sample(drawn, count, rng)
        return [{"query": s.query, "code": s.code, "context": s.context} for s in shots]

    def draw_invented(self, count: int, rng: Random) -> list[dict[str, Any]]:
        return _sample(list(self._invented.values()), count, rng)

    def _add_seed(self, seed: Example, tools: Toolset) -> bool:
        """Shelves it for each group that it is true of, and says whether there was one."""
        self.requests.add(request_text(seed))
        own = seed.toolset(tools)
        shelf, called = "no plan", []
        if seed.code.strip():
            try:
                plan = compile_plan(seed.code, own)
            except PlanError as error:
                raise RtacError(f"{seed.source}: the plan does not compile: {error}") from error
            seed, shelf, called = replace(seed, code=plan.code), set_of(plan), called_tools(plan)
        shelved = False
        for group, shelves in zip(self._groups, self._seeds, strict=True):
            # A request may be answerable by a tool that its own row did not list.
            depends_on = list(group) if shelf == "unanswerable" else called
            if _can_be_shot(seed) and all(group.get(name) == own.get(name) for name in depends_on):
                shelves[shelf].append(seed)
                shelved = True
        return shelved

    def _synthesized(self, group: int) -> Shelves:
        if group not in self._synthetic:
            tools = self._groups[group]
            shelves = self._synthetic[group] = defaultdict(list)
            for example in synthesize(tools, _SYNTHETIC_ROWS, vary_tools=False):
                if example.tools is None and _can_be_shot(example):
                    shelves[set_of(compile_plan(example.code, tools))].append(example)
        return self._synthetic[group]


def _can_be_shot(example: Example) -> bool:
    return not example.messages and len(example.query + example.code) <= _MAX_SHOT_CHARS


def _sample(items: Sequence[Any], count: int, rng: Random) -> list[Any]:
    return rng.sample(items, min(count, len(items)))
