"""The queue of the search, and the check of what it finds."""

import heapq
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import count
from typing import NamedTuple

import numpy as np
import pandas as pd

from rtac.apps.tables.compare import shows
from rtac.apps.tables.progress import SILENT, Progress, Solution
from rtac.apps.tables.search.arrange import OUT_OF_ORDER, arranging_moves, starts_with_example
from rtac.apps.tables.search.derive import deriving_moves
from rtac.apps.tables.search.fit import Fit, Wanted
from rtac.apps.tables.search.gaps import exploding_moves, filling_moves
from rtac.apps.tables.search.grouping import grouping_moves
from rtac.apps.tables.search.joins import joining_moves, starts
from rtac.apps.tables.search.moves import STAY, Move, move
from rtac.apps.tables.search.reshapes import reshaping_moves
from rtac.apps.tables.search.sample import sampled
from rtac.apps.tables.table import Table
from rtac.apps.tables.target import Target
from rtac.errors import RtacError

DEFAULT_SECONDS = 30
MAX_TABLES_TRIED = 1500
_SAMPLE_SHARE = 0.1  # of the time and of the tables tried
_HIGHEST_COST = 14
_LARGE_ROWS = 100_000
_MISSING_COST = 1.3  # a little more than making a column does, so that progress is followed up
_UNCHANGED_COST = 1.5  # nobody asks for the table that they have
_NOT_SHOWN = "the example's rows fit without this step too"
_REPEATABLE = ("compute", "join", "impute", "cast", "standardize_text", "replace_values")
_TWICE = ("explode", "forward_fill", "filter_rows", "drop_nulls")

_Moves = Callable[[Fit], Iterable[Move]]


class _State(NamedTuple):
    cost: float
    fit: Fit
    guesses: tuple[str, ...]


def search(
    inputs: Mapping[str, Table],
    target: Target,
    seconds: float = DEFAULT_SECONDS,
    progress: Progress = SILENT,
) -> Solution:
    """Searches a sample, and runs what it finds on the whole. Sums need the whole to be found."""
    assert target.example is not None
    wanted, start = Wanted(target.example), time.monotonic()
    stages = [(inputs, 1.0)]
    if sample := sampled(inputs, wanted):
        stages.insert(0, (sample, _SAMPLE_SHARE))
    refusal = None
    for tables, share in stages:
        queue, deadline = _Queue(tables, wanted, progress), start + share * seconds
        for table, guesses in queue.solutions(deadline, share * MAX_TABLES_TRIED):
            try:
                whole = table if tables is inputs else table.replay(inputs)
                if shows(whole.frame, target.example, any(OUT_OF_ORDER in g for g in guesses)):
                    return Solution(target.conform(whole), guesses)
            except RtacError as error:
                refusal = refusal or f"a pipeline gives the example's rows, but {error}"
    raise RtacError(refusal or queue.why_not(timed_out=time.monotonic() > deadline))


class _Queue:
    """Work to do, cheapest first: a table's moves of some kind, or the offer of a solution."""

    def __init__(self, inputs: Mapping[str, Table], wanted: Wanted, progress: Progress) -> None:
        self._wanted, self._progress = wanted, progress
        self._heap: list[tuple[float, int, _State, _Moves | Move]] = []
        self._numbers = count()
        self._seen: dict[tuple[object, ...], float] = {}
        self._nearest: list[str] = wanted.names
        tables = list(starts(inputs))
        self._starts = [table for _, table in tables]
        for cost, table in tables:
            self._add(cost, table, ())

    def solutions(
        self, deadline: float, most_tables: float
    ) -> Iterator[tuple[Table, tuple[str, ...]]]:
        while self._heap and len(self._seen) < most_tables and time.monotonic() < deadline:
            self._progress.check()
            _, _, state, work = heapq.heappop(self._heap)
            if isinstance(work, Move):
                if (table := self._tried(state, _with_projection(state.fit, work))) is not None:
                    yield table, _guesses(state, work)
            elif work is arranging_moves:
                for each in arranging_moves(state.fit):
                    self._push(state.cost + each.cost, state, each)
            else:
                self._follow(state, work(state.fit), deadline)

    def why_not(self, timed_out: bool) -> str:
        limit = " in the time allowed" if timed_out else ""
        if not self._nearest:
            return f"found no pipeline{limit}: every column can be made, but not the example's rows"
        return (
            f"found no pipeline{limit}: nothing gives {', '.join(map(repr, self._nearest[:10]))} "
            "beside the other columns; check those cells, or describe the task in words"
        )

    def _follow(self, state: _State, moves: Iterable[Move], deadline: float) -> None:
        used = Counter(step.operator for step in state.fit.table.steps())
        for each in moves:
            if time.monotonic() > deadline:
                return
            is_allowed = all(used[operator] < _most_uses(operator) for operator, _ in each.steps)
            if is_allowed and (table := self._tried(state, each)) is not None:
                self._add(state.cost + each.cost, table, _guesses(state, each))

    def _tried(self, state: _State, candidate: Move) -> Table | None:
        try:
            table = candidate.apply(state.fit.table)
        except RtacError:
            return None
        self._progress.tried(table)
        return table

    def _add(self, cost: float, table: Table, guesses: tuple[str, ...]) -> None:
        signature = _signature(table.frame)
        if not len(table) or self._seen.get(signature, np.inf) <= cost:
            return
        self._seen[signature] = cost
        fit = Fit(table, self._wanted)
        self._nearest = min(self._nearest, fit.missing, key=len)
        state = _State(cost, fit, guesses)
        for still_to_pay, work in self._work_for(fit):
            self._push(cost + still_to_pay, state, work)

    def _work_for(self, fit: Fit) -> Iterator[tuple[float, _Moves | Move]]:
        """Each kind of work, with about the least that a solution through it costs from here."""
        if _is_solved(fit):
            is_unchanged = fit.table.name and list(fit.sources.values()) == fit.table.columns
            yield _UNCHANGED_COST * bool(is_unchanged and not fit.renamed), STAY
        if not fit.missing:
            yield 0.45, arranging_moves
        yield 0.6 + _MISSING_COST * len(fit.missing), deriving_moves
        if any(step.operator == "aggregate" for step in fit.table.steps()):
            return
        # Any of these can supply all the missing columns at once.
        remaining = _MISSING_COST * min(len(fit.missing), 2)
        # On a large table they are slow, and its sample has already had them.
        slowness = 2 * (len(fit.table) > _LARGE_ROWS)
        for moves in (reshaping_moves, filling_moves, exploding_moves):
            yield max(0.35, remaining) + slowness, moves
        yield max(0.8, remaining), partial(joining_moves, others=self._starts)
        for filters, delay in enumerate((0.5, 1.5, 2.5)):
            yield remaining + delay, partial(grouping_moves, filters=filters)

    def _push(self, cost: float, state: _State, work: _Moves | Move) -> None:
        cost += state.fit.naming_cost
        if state.cost < _HIGHEST_COST:
            heapq.heappush(self._heap, (cost, next(self._numbers), state, work))


def _most_uses(operator: str) -> float:
    return np.inf if operator in _REPEATABLE else 2 if operator in _TWICE else 1


def _is_solved(fit: Fit) -> bool:
    return not fit.missing and starts_with_example(
        fit, np.arange(len(fit.wanted))[: len(fit.table)]
    )


def _guesses(state: _State, taken: Move) -> tuple[str, ...]:
    guess = _NOT_SHOWN if taken.steps and _is_solved(state.fit) else taken.guess
    if not guess:
        return state.guesses
    return (*state.guesses, f"{taken.steps[0][0]}: {guess}" if taken.steps else guess)


def _with_projection(fit: Fit, last: Move) -> Move:
    """After the last move, the example's columns in its order and under its names."""
    columns = list(fit.sources.values())
    last = fit.trimming(fit.wanted.names, np.unique(fit.rows.argmax(axis=1))).then(last)
    if columns != fit.table.columns:
        last = last.then(move(0, "select", columns=columns))
    names = {column: name for name, column in fit.sources.items() if column != name}
    return last.then(move(0, "rename", names=names)) if names else last


def _signature(frame: pd.DataFrame) -> tuple[object, ...]:
    """The same for a table that was reached in another way."""
    rows = frame.iloc[:: max(1, len(frame) // 200)]
    return len(frame), *frame.columns, hash(str(rows.to_numpy(dtype=object).tolist()))
