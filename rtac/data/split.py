"""Splitting examples so that a held-out score says something about new requests and new tools."""

import logging
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rtac.data.groups import connect, groupings
from rtac.data.read import Splits
from rtac.data.toolsets import shared_toolset
from rtac.errors import RtacError
from rtac.prompts import Example
from rtac.tools import Toolset

logger = logging.getLogger(__name__)

# No group that holds more than this part of the rows is held out: too little would be left.
_LARGEST_HELD_OUT = 1 / 3


@dataclass(frozen=True, slots=True)
class Item:
    example: Example
    added: frozenset[str]  # the tools beyond the base that its answer calls

    @property
    def stratum(self) -> tuple[str, bool]:
        return self.example.kind, bool(self.added)


Group = list[Item]
_UNSEEN_TOOLS = ("dynamic", True)


@dataclass(frozen=True)
class Shares:
    validation: float = 0.1
    test: float = 0.1


def split_items(
    pool: Sequence[Item],
    validation: Sequence[Item],
    test: Sequence[Item],
    tools: Toolset,
    shares: Shares,
    seed: int,
    share_tools: bool,
) -> Splits:
    """Draws from `pool` the parts that are not given. Rows keep their order."""
    groups = _free_groups(pool, [*validation, *test], shares)
    random.Random(seed).shuffle(groups)
    sizes = Counter(item.stratum for item in pool)
    if not test:
        chosen = _draw_test(groups, sizes, shares.test)
        test, groups = _in_order(pool, chosen), _without(groups, chosen)
    guarded = [] if share_tools else [item for item in test if item.stratum == _UNSEEN_TOOLS]
    unseen = _called(guarded)
    groups = _drop_callers(groups, unseen)
    validation = [item for group in _drop_callers([list(validation)], unseen) for item in group]
    if not validation:
        chosen = _draw(groups, sizes, shares.validation)
        validation, groups = _in_order(pool, chosen), _without(groups, chosen)
    if not groups:
        raise RtacError("no training rows are left once the test rows and tools are kept out")
    train = _in_order(pool, groups)
    if share_tools:
        return Splits(*([item.example for item in part] for part in (train, validation, test)))
    return _separate_tools(train, validation, test, unseen, tools)


def _free_groups(pool: Sequence[Item], given: Sequence[Item], shares: Shares) -> list[Group]:
    """The pool in groups, less those that a ready-made part has a row in.

    Rows from few templates form a few giant groups. A narrower rule is then used.
    """
    rules = groupings([item.example for item in (*given, *pool)])
    for attempt, (rule, numbers) in enumerate(rules):  # noqa: B007
        taken = set(numbers[: len(given)])
        free = _collect(pool, numbers[len(given) :], skip=taken)
        limit = max(1, len(pool) * _LARGEST_HELD_OUT)
        small = _rows(group for group in free if len(group) <= limit)
        lost = len(pool) - _rows(free)
        if lost <= limit and small >= (len(pool) - lost) * (shares.test + shares.validation):
            break
    if attempt:
        logger.warning("The requests vary little: only those that %s are kept together.", rule)
    if lost:
        logger.info("Left out %s rows: their requests and held-out ones %s.", f"{lost:,}", rule)
    return free


def _draw_test(groups: list[Group], sizes: Counter[tuple[str, bool]], share: float) -> list[Group]:
    dynamic = [group for group in groups if any(i.stratum == _UNSEEN_TOOLS for i in group)]
    others = _draw(_without(groups, dynamic), sizes, share)
    return others + _draw_by_tool(dynamic, sizes[_UNSEEN_TOOLS] * share)


def _draw(groups: list[Group], sizes: Counter[tuple[str, bool]], share: float) -> list[Group]:
    """The same share of each kind of row."""
    strata = defaultdict(list)
    for group in groups:
        strata[group[0].stratum].append(group)
    return [group for key, some in strata.items() for group in _fill(some, sizes[key] * share)]


def _fill(groups: list[Group], wanted: float) -> list[Group]:
    """The first groups that fit into `wanted` rows or, if none does, the smallest."""
    limit = _rows(groups) * _LARGEST_HELD_OUT
    small = [group for group in groups if len(group) <= limit]
    chosen, room = [], round(wanted)
    for group in small:
        if len(group) <= room:
            chosen.append(group)
            room -= len(group)
    return chosen or ([min(small, key=len)] if small and wanted else [])


def _draw_by_tool(groups: list[Group], wanted: float) -> list[Group]:
    """Rows whose added tools no other row calls, so that training can go without those tools."""
    calls = list(map(_called, groups))
    families: dict[int, Group] = defaultdict(list)
    for group, family in zip(groups, connect(calls), strict=True):
        families[family] += group
    chosen = _fill(list(families.values()), wanted)
    unseen = {name for family in chosen for name in _called(family)}
    if _rows(chosen) < wanted / 2:
        unseen |= _rare_tools(groups, calls, wanted)
    if wanted and not unseen:
        logger.warning("No dynamic test set: too many rows call the same added tools.")
    return [group for group, names in zip(groups, calls, strict=True) if names <= unseen]


def _rare_tools(groups: list[Group], calls: list[frozenset[str]], wanted: float) -> set[str]:
    """For rows that are all linked by their tools: the tools that cost training fewest rows."""
    callers = Counter(name for group in groups for item in group for name in item.added)
    limit = _rows(groups) * _LARGEST_HELD_OUT
    unseen: set[str] = set()
    cost = gained = 0
    pairs = zip(groups, calls, strict=True)
    for group, names in sorted(pairs, key=lambda pair: sum(callers[name] for name in pair[1])):
        more = sum(callers[name] for name in names - unseen)
        if gained < wanted and cost + more <= limit:
            unseen |= names
            cost += more
            gained += len(group)
    return unseen


def _drop_callers(groups: list[Group], unseen: frozenset[str]) -> list[Group]:
    kept = [[item for item in group if not item.added & unseen] for group in groups]
    if lost := _rows(groups) - _rows(kept):
        logger.info("Left out %s rows that call a tool of the dynamic test set.", f"{lost:,}")
    return [group for group in kept if group]


def _separate_tools(
    train: Sequence[Item],
    validation: Sequence[Item],
    test: Sequence[Item],
    unseen: frozenset[str],
    base: Toolset,
) -> Splits:
    """Removes distractors, until training rows and dynamic test rows share no added tool."""
    splits = Splits(
        train=[_hide(item.example, unseen, base) for item in train],
        validation=[_hide(item.example, unseen, base) for item in validation],
    )
    seen = frozenset(name for row in splits.train for name in row.tools or ()).difference(base)
    changed = 0
    for item in test:
        row = _hide(item.example, seen, base) if item.example.kind == "dynamic" else item.example
        splits.test.append(row)
        changed += row is not item.example
    if changed:
        logger.info("%s dynamic test rows lost distractors that occur in training.", changed)
    return splits


def _hide(example: Example, names: frozenset[str], base: Toolset) -> Example:
    if example.tools is None or names.isdisjoint(example.tools):
        return example
    kept = (tool for tool in example.tools.values() if tool.name not in names)
    return replace(example, tools=shared_toolset(kept, base))


def _collect(items: Sequence[Item], numbers: Sequence[int], skip: set[int]) -> list[Group]:
    groups = defaultdict(list)
    for item, number in zip(items, numbers, strict=True):
        if number not in skip:
            groups[number].append(item)
    return list(groups.values())


def _in_order(pool: Sequence[Item], groups: list[Group]) -> list[Item]:
    members = {id(item) for group in groups for item in group}
    return [item for item in pool if id(item) in members]


def _without(groups: list[Group], chosen: list[Group]) -> list[Group]:
    gone = set(map(id, chosen))
    return [group for group in groups if id(group) not in gone]


def _called(items: Iterable[Item]) -> frozenset[str]:
    return frozenset(name for item in items for name in item.added)


def _rows(groups: Iterable[Group]) -> int:
    return sum(map(len, groups))
