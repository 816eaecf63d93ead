"""Moves that change a table's shape. Each looks for the example's cells where they now stand."""

from collections.abc import Iterator

import pandas as pd

from rtac.apps.tables.cells import as_text, distinct_names, is_text
from rtac.apps.tables.compare import Key, cell_key, column_keys
from rtac.apps.tables.operators.reshape import NAME_JOINERS, split_stub, subtitle_rows
from rtac.apps.tables.search.fit import Fit
from rtac.apps.tables.search.moves import STAY, Move, move

_MOST_TRANSPOSED_ROWS = 2000
_MOST_RECORD_COLUMNS = 3
_MOST_LABEL_COLUMNS = 3
_MOST_FIELDS = 40
_GLANCE = 2000


def reshaping_moves(fit: Fit) -> Iterator[Move]:
    if fit.doubtful:
        for moves in (_transposes, _stacks, _wide_to_longs, _pivots, _subtitles):
            yield from moves(fit)
    if len(fit.cells) <= _MOST_RECORD_COLUMNS:
        yield from _records(fit)
    yield from _headerless(fit)


def _header_keys(fit: Fit) -> dict[Key, str]:
    return {cell_key(column): column for column in fit.cells}


def _unused_name(fit: Fit, name: str) -> str:
    return distinct_names([*fit.cells, name])[-1]


def _transposes(fit: Fit) -> Iterator[Move]:
    if len(fit.table) > _MOST_TRANSPOSED_ROWS or len(fit.cells) < 2:
        return
    header, columns = _header_keys(fit).keys(), list(fit.cells)
    shows_header = any(set() < fit.wanted.shown(name) <= header for name in fit.doubtful)
    names = set(map(cell_key, fit.doubtful))
    # The new header may stand in a later column than the first.
    for place, column in enumerate(columns[:_MOST_LABEL_COLUMNS]):
        if names & set(column_keys(fit.cells[column])) or (shows_header and not place):
            dropping = move(0.2, "drop_columns", columns=columns[:place]) if place else STAY
            yield dropping.then(move(1, "transpose"))


def _stacks(fit: Fit) -> Iterator[Move]:
    header, columns = _header_keys(fit), list(fit.cells)
    for name in fit.doubtful:
        shown = fit.wanted.shown(name)
        if not shown or not shown <= header.keys():
            continue
        stacked = {header[key] for key in shown}
        named = {column for column in columns if fit.wanted.namesake(column)}
        before = set(columns[: min(map(columns.index, stacked))])
        others = [each for each in fit.doubtful if each != name]
        values = [each for each in others if fit.sources.get(each) in (None, *stacked)] or others
        matched = {
            column for each, column in fit.sources.items() if each not in (name, *values[-1:])
        }
        choices = (named, named | before, named | matched, named | matched | before)
        for rank, kept in enumerate(dict.fromkeys(frozenset(each - stacked) for each in choices)):
            keep = [column for column in columns if column in kept]
            value = values[-1] if values and values[-1] not in keep else _unused_name(fit, "value")
            for by_row in (None, True):
                cost = 1 + 0.05 * rank + 0.02 * bool(by_row)
                yield move(cost, "stack", keep=keep or None, name=name, value=value, by_row=by_row)
    if len(fit.missing) == 1 and fit.sources:  # the example leaves the columns' names out
        keep = [column for column in columns if column in fit.sources.values()]
        if set(fit.wanted.ids[fit.missing[0]]) <= set().union(*fit.held.values()):
            yield move(1.5, "stack", keep=keep, name=_unused_name(fit, "variable"), by_row=True)


def _wide_to_longs(fit: Fit) -> Iterator[Move]:
    wide = [column for column in fit.cells if not fit.wanted.namesake(column)]
    stubs = [
        name.strip() for name in fit.doubtful if any(split_stub(c, [name.strip()]) for c in wide)
    ]
    found = [(1.0, stubs, next((n for n in fit.doubtful if n.strip() not in stubs), None))]
    # Where the example names its columns otherwise, its labels tell the stubs.
    for name in fit.doubtful:
        labels = [str(key) for key in fit.wanted.shown(name)]
        splits = filter(None, (split_stub(column, labels) for column in wide))
        found.append((1.2, list(dict.fromkeys(stub for _, stub in splits)), name))
    for cost, stubs, label in found:
        if stubs and sum(split_stub(column, stubs) is not None for column in wide) > len(stubs):
            name = label or _unused_name(fit, "variable")
            keep = [c for c in fit.cells if c not in wide and split_stub(c, stubs)] or None
            for extra, by_row in ((0, None), (0.02, False)):
                arguments = {"stubs": stubs, "name": name, "by_row": by_row, "keep": keep}
                yield move(cost + extra, "wide_to_long", **arguments)


def _pivots(fit: Fit) -> Iterator[Move]:
    headings = {cell_key(name): name for name in fit.doubtful}
    for names, cells in fit.cells.items():
        labels = set(column_keys(cells.drop_duplicates().head(_GLANCE)))
        spread = [name for key, name in headings.items() if key in labels]
        if not spread:
            continue
        by = [c for name, c in fit.sources.items() if name not in spread and c != names]
        ids = {int(each) for name in spread for each in fit.wanted.ids[name]}
        others = [column for column in fit.cells if column != names and column not in by]
        is_repeated = bool(by) and fit.table.frame.duplicated([*by, names]).any()
        for values in sorted(others, key=lambda column: -len(ids & fit.held[column]))[:6]:
            combines = ["sum", "mean", "max", "min"] if values in fit.numbers else []
            for rank, combine in enumerate([*combines, "first"] if is_repeated else [None]):
                for sort in (None, False) if by else (None,):
                    cost = 1 + 0.05 * rank + 0.02 * (sort is False)
                    arguments = {"values": values, "by": by or None, "combine": combine}
                    yield move(cost, "pivot", names=names, **arguments, sort=sort)
        if by and all(map(fit.wanted.is_numeric, spread)):
            yield move(1.2, "pivot", names=names, values=names, by=by, combine="count")


def _records(fit: Fit) -> Iterator[Move]:
    """Records written down a column, a field a row."""
    wanted = fit.wanted
    if not fit.missing or len(wanted.names) < 2:
        return
    for column, cells in fit.cells.items():
        held = [set(ids.tolist()) for ids in wanted.ids.values() if set(ids) <= fit.held[column]]
        if 2 * len(held) > len(wanted.names):
            for fields in range(len(wanted.names), _MOST_FIELDS):
                if _repeats_every(fit.ids[column][:_GLANCE].tolist(), fields, held):
                    into = [f"field_{number + 1}" for number in range(fields)]
                    cost = 1.1 + 0.3 * bool(len(cells) % fields)
                    yield move(cost, "pivot_every", column=column, into=into)
        if separator := _label_separator(fit, column):
            into = [_unused_name(fit, "field"), _unused_name(fit, "value")]
            trim = False if wanted.is_padded else None
            parts = move(
                0.5, "split_column", column=column, separator=separator, into=into, trim=trim
            )
            yield parts.then(move(1, "pivot", names=into[0], values=into[1]))


def _repeats_every(ids: list[int], fields: int, wanted: list[set[int]]) -> bool:
    """Whether each of the example's columns falls within one field of records of this size."""
    found = [set(ids[start::fields]) for start in range(fields)]
    return all(any(column <= field for field in found) for column in wanted)


def _label_separator(fit: Fit, column: str) -> str | None:
    """What follows the example's column names in cells such as `price: 3`."""
    cells = as_text(fit.cells[column].head(_GLANCE)).dropna()
    following = [
        (cell[len(name) :].lstrip(" ") + " ")[0]
        for name in fit.missing
        for cell in cells[cells.str.startswith(name)].head(3)
    ]
    marks = [mark for mark in following if mark in f"{NAME_JOINERS}=\t" and mark != " "]
    return str(pd.Series(marks).mode()[0]) if len(marks) > 1 else None


def _headerless(fit: Fit) -> Iterator[Move]:
    if any(step.operator != "append" for step in fit.table.steps()):
        return
    header = _header_keys(fit).keys()
    first_row = {keys[0] for keys in fit.wanted.keys.values()}
    is_record = len(fit.cells) <= _MOST_RECORD_COLUMNS and fit.missing
    if is_record or 2 * len(header & first_row) > min(len(header), len(first_row)):
        yield move(0.6, "header_to_row")


def _subtitles(fit: Fit) -> Iterator[Move]:
    first, cells = next(iter(fit.cells.items()))
    if len(fit.cells) < 2 or (not is_text(cells) and not fit.missing):
        return
    is_subtitle, _ = subtitle_rows(fit.table.frame)
    held = set(column_keys(cells[is_subtitle]))
    for name in fit.doubtful:
        # The example's rows may all come before the first subtitle.
        if held & fit.wanted.shown(name) or (held and not fit.wanted.shown(name)):
            yield move(1, "lift_subtitles", name=_unused_name(fit, name) if name == first else name)
