"""Moves that make one column of the example from the table's other cells."""

from collections.abc import Iterator
from itertools import permutations
from typing import Any

import numpy as np

from rtac.apps.tables.cells import as_text, is_text
from rtac.apps.tables.dates import holds_dates
from rtac.apps.tables.expressions import column_reference
from rtac.apps.tables.search import spellings
from rtac.apps.tables.search.arithmetic import Numbers, from_numbers
from rtac.apps.tables.search.fit import Fit
from rtac.apps.tables.search.moves import Move, move
from rtac.errors import RtacError

_ROWS_READ = 3
_CELLS_READ = 300
_MOST_TESTED, _MOST_KEPT = 30, 2
_MOST_MAPPED = 6


def deriving_moves(fit: Fit) -> Iterator[Move]:
    yield from _case_moves(fit)
    # Columns are made in one order only, new ones first: cleaning a column overwrites it.
    for name in sorted(fit.missing, key=lambda name: name in fit.cells):
        if moves := _moves_for(fit, name):
            yield from moves
            return
    for name in fit.renamed:
        yield from _moves_for(fit, name)


def _case_moves(fit: Fit) -> Iterator[Move]:
    """A column may hold the example's values, and other spellings of them too."""
    for name, column in fit.sources.items():
        cells, shown = fit.cells[column], as_text(fit.wanted.frame[name]).dropna()
        if is_text(cells) and cells.str.lower().nunique() < cells.nunique():
            for case in ("title", "lower", "upper"):
                if getattr(shown.str, case)().equals(shown):
                    yield move(0.6, "standardize_text", columns=[column], case=case)


def _moves_for(fit: Fit, name: str) -> list[Move]:
    rows = fit.rows_by([each for each in fit.sources if each != name])
    guesses = dict.fromkeys(sorted(_expressions(fit, name, rows), key=lambda guess: guess[0]))
    column = next((each for each in fit.cells if fit.wanted.namesake(each) == name), name)
    moves = [move(cost, "compute", name=column, expression=text) for cost, text in guesses]
    moves = sorted([*moves, *_repairs(fit, name, column, rows)], key=lambda each: each.cost)
    kept = []
    for each in moves[:_MOST_TESTED]:
        if _gives(fit, each, name, column, rows):
            kept.append(each)
        if len(kept) == _MOST_KEPT:
            break
    return kept


def _gives(fit: Fit, candidate: Move, name: str, column: str, rows: Any) -> bool:
    try:
        cells = candidate.apply(fit.table).frame[column]
    except RtacError:
        return False
    near = rows.any(axis=0)
    matches = fit.wanted.ids_in(cells[near]) == fit.wanted.ids[name][:, None]
    return bool((matches & rows[:, near]).any(axis=1).all())


def _expressions(fit: Fit, name: str, rows: Any) -> Iterator[spellings.Guess]:
    texts = as_text(fit.wanted.frame[name]).str.strip().dropna().head(_ROWS_READ)
    dates = [column for column, cells in fit.cells.items() if holds_dates(cells)]
    for row, wanted in zip(texts.index, texts, strict=True):
        near = fit.table.frame[rows[row]].head(_CELLS_READ)
        cells = {str(column): as_text(near[column]) for column in near}
        for column, candidates in cells.items():
            for cell in candidates.dropna().unique():
                yield from spellings.from_cell(column, cell, wanted)
        for index in range(min(len(near), 1 if fit.wanted.is_numeric(name) else 30)):
            whole_row = {column: each.iloc[index] for column, each in cells.items()}
            filled = {c: text for c, text in whole_row.items() if isinstance(text, str)}
            yield from spellings.from_row(filled, wanted)
        for column in dates:
            yield from spellings.from_date(column, wanted)
    if len(texts) and fit.wanted.is_numeric(name):
        yield from from_numbers(fit, name, rows)
        for later, earlier in permutations(map(column_reference, dates[:3]), 2):
            yield 1.2, f"{later} - {earlier}"


def _repairs(fit: Fit, name: str, column: str, rows: Any) -> Iterator[Move]:
    """Blanks filled, junk blanked or codes spelt out, in the column of the same name."""
    if column not in fit.cells:
        return
    cells, keys = fit.cells[column], fit.wanted.keys[name]
    if fit.wanted.is_numeric(name) and is_text(cells):
        yield move(1.3, "cast", column=column, to="float", blank_invalid=True)
    if holds_dates(cells):
        for cost, form, day_first in spellings.date_forms(str(next(filter(None, keys), ""))):
            arguments = {"column": column, "format": form, "day_first": day_first}
            yield move(cost - 0.1, "standardize_dates", **arguments)
    blanks = cells.isna().to_numpy()
    if filled := [
        key for key, row in zip(keys, rows, strict=True) if key is not None and blanks[row].any()
    ]:
        reference = column_reference(column)
        for cost, value in ((1.1, "mean"), (1.15, "median"), (1.35, "mode")):
            yield move(cost, "impute", column=column, value=value)
        if fit.wanted.is_numeric(name):
            rounded = f"round(mean({reference}), {Numbers(fit, name).decimals})"
            yield move(1.25, "compute", name=column, expression=f"fill({reference}, {rounded})")
        for key in dict.fromkeys(filled):
            yield move(1.05 if key == 0 else 1.3, "impute", column=column, value=key)
    shown = dict(zip(as_text(cells).iloc[np.argmax(rows, axis=1)], keys, strict=True))
    # Only a mapping that the example gives in full.
    if (rows.sum(axis=1) == 1).all() and cells.nunique() == len(shown) <= _MOST_MAPPED < len(cells):
        yield move(1.8, "replace_values", column=column, values=shown)
