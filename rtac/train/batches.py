"""Which examples train together. Those that share a tool list pay for it once."""

import heapq
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from rtac.plan import ASK_USER, parse_plan
from rtac.prompts import Example
from rtac.tools import Tool, Toolset
from rtac.train.spool import ROWS_IN_MEMORY

Batch = list[Example]

# A list with fewer rows than this is worth pooling with others.
_FEW_ROWS = 4
# How many of the latest pools a row tries, which keeps pooling linear.
_OPEN_POOLS = 16
# A context of this many characters is worth sharing, among few enough rows to keep a step varied.
_LONG_CONTEXT = 150
_ROWS_A_CONTEXT = 4


def make_batches(
    examples: Sequence[Example], tools: Toolset, size: int, random: Random
) -> list[Batch]:
    """One epoch: every example once, in batches of about `size`."""
    by_list: dict[str, Batch] = defaultdict(list)
    for example in random.sample(examples, len(examples)):
        by_list[example.toolset(tools).fingerprint].append(example)

    # Rows on the plain toolset fit anywhere, so they fill the batches up.
    groups = _by_context(by_list.pop(tools.fingerprint, []), min(size, _ROWS_A_CONTEXT))
    loose: Batch = []
    for rows in by_list.values():
        few = len({row.query for row in rows}) < _FEW_ROWS
        if few and all(_may_change_list(row, tools) for row in rows):
            loose += rows
        else:
            groups += [rows[start : start + size] for start in range(0, len(rows), size)]
    random.shuffle(loose)
    groups = _pool(loose, tools, size) + groups

    batches: list[Batch] = [[] for _ in range(min(len(groups), math.ceil(len(examples) / size)))]
    emptiest = [(0, index) for index in range(len(batches))]
    for group in sorted(groups, key=len, reverse=True):
        filled, index = emptiest[0]
        batches[index] += group
        heapq.heapreplace(emptiest, (filled + len(group), index))
    random.shuffle(batches)
    return batches


def _by_context(examples: Batch, size: int) -> list[Batch]:
    groups: list[Batch] = []
    latest: dict[str, Batch] = {}
    for example in examples:
        context = example.context or ""
        if len(context) < _LONG_CONTEXT or len(latest.get(context, ())) % size == 0:
            latest[context] = []
            groups.append(latest[context])
        latest[context].append(example)
    return groups


@lru_cache(ROWS_IN_MEMORY)  # every epoch asks again
def _called(code: str) -> frozenset[str]:
    return frozenset(call.tool for call in parse_plan(code).calls())


def may_rest_on_a_missing_tool(example: Example) -> bool:
    """A refusal or a question could be wrong beside other tools."""
    called = _called(example.code)
    return not called or ASK_USER.name in called


def _may_change_list(example: Example, tools: Toolset) -> bool:
    own = example.toolset(tools)
    only_adds = all(own.get(name) == tool for name, tool in tools.items())
    return only_adds and not may_rest_on_a_missing_tool(example)


class _Pool:
    """Rows with one list of added tools: the first row's, with distractors traded for needs."""

    def __init__(self, added: list[Tool]) -> None:
        self.added = added
        self.rows: Batch = []
        self._needed: set[str] = set()

    def take(self, example: Example, needs: list[Tool]) -> bool:
        needed = self._needed | {tool.name for tool in needs}
        missing = [tool for tool in needs if tool not in self.added]
        spare = [index for index, tool in enumerate(self.added) if tool.name not in needed]
        clash = {tool.name for tool in missing} & {tool.name for tool in self.added}
        if clash or len(missing) > len(spare):
            return False
        for index, tool in zip(spare, missing, strict=False):
            self.added[index] = tool
        self._needed = needed
        self.rows.append(example)
        return True


def _pool(examples: Batch, tools: Toolset, size: int) -> list[Batch]:
    pools: list[_Pool] = []
    for example in examples:
        added = [tool for name, tool in example.toolset(tools).items() if name not in tools]
        called = _called(example.code)
        needs = [tool for tool in added if tool.name in called]
        open_pools = (
            p for p in pools[-_OPEN_POOLS:] if len(p.rows) < size and example not in p.rows
        )
        if not any(pool.take(example, needs) for pool in open_pools):
            pools.append(_Pool(added))
            pools[-1].take(example, needs)
    lists = [Toolset([*tools.values(), *pool.added]) for pool in pools]
    return [
        [replace(row, tools=shared) for row in pool.rows]
        for pool, shared in zip(pools, lists, strict=True)
    ]
