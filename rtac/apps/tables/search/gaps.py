"""Moves for cells that stand for several: merged cells' blanks, and lists in one cell."""

import re
from collections.abc import Iterator

from rtac.apps.tables.cells import is_text
from rtac.apps.tables.compare import cell_key
from rtac.apps.tables.search.fit import Fit
from rtac.apps.tables.search.moves import Move, move

_LIST_SEPARATORS = (",", ";", "|", "\n", "/")
_SEPARATORS = (*_LIST_SEPARATORS, "&", "+", " and ", "、", " - ", " ")
_LIST_MARKS = " []{}'\""
_LONGEST_ITEM = 60
_GLANCE = 500


def filling_moves(fit: Fit) -> Iterator[Move]:
    merged = _merged_columns(fit)
    # The example's few rows may show the blanks of only the first of them.
    for count in range(len(merged), 0, -1):
        yield move(0.4 + 0.02 * (len(merged) - count), "forward_fill", columns=merged[:count])
    gaps = []
    for column, cells in fit.cells.items():
        gaps += [column] * cells.hasnans
        holds = (
            set(fit.wanted.ids[name].tolist()) <= fit.held[column] for name in fit.wanted.names
        )
        if cells.hasnans and any(holds) and not _is_filled_in_example(fit, column):
            yield move(0.9, "forward_fill", columns=[column])
            if len(gaps) > 2:
                yield move(1, "forward_fill", columns=list(gaps))


def _is_filled_in_example(fit: Fit, column: str) -> bool:
    """Whether the example's first rows are already found in this column's."""
    name = next((name for name, source in fit.sources.items() if source == column), None)
    return name is not None and bool(
        fit.matches(name, column)[:, : len(fit.wanted)].trace() == len(fit.wanted)
    )


def _merged_columns(fit: Fit) -> list[str]:
    """The leading columns whose blanks look like merged cells, each nested in the one before."""
    merged: list[str] = []
    for column, cells in list(fit.cells.items())[:-1]:
        if not cells.hasnans and not merged:
            continue
        if merged:
            is_nested = cells[fit.cells[merged[-1]].notna()].notna().all()
            if not (cells.hasnans and is_nested and is_text(cells)):
                break
        elif not cells.head(1).notna().all():
            break
        merged.append(column)
    return merged


def exploding_moves(fit: Fit) -> Iterator[Move]:
    for column, cells in fit.cells.items():
        if not is_text(cells):
            continue
        texts = list(cells.dropna().head(_GLANCE))
        is_bracketed = bool(texts) and all(re.match(r"\s*[\[{]", text) for text in texts)
        strips = ["" if fit.wanted.is_padded else " ", *[_LIST_MARKS] * is_bracketed]
        for rank, separator in enumerate(_SEPARATORS):
            lists = [text.split(separator) for text in texts if separator in text]
            for strip in strips if lists else ():
                cost = _explode_cost(fit, column, separator, lists, strip)
                if cost is not None:
                    arguments = {"separator": separator, "strip": None if strip == " " else strip}
                    yield move(cost + 0.01 * rank, "explode", column=column, **arguments)


def _explode_cost(
    fit: Fit, column: str, separator: str, lists: list[list[str]], strip: str
) -> float | None:
    items = {cell_key(item.strip(strip)) for parts in lists for item in parts}
    namesake = fit.wanted.namesake(column)
    for name in [namesake] if namesake else fit.doubtful:
        if items & fit.wanted.shown(name):
            return 0.65 if separator in _LIST_SEPARATORS else 1.1
    # The example's rows may all come before the first list.
    if column not in fit.sources.values() or separator not in _LIST_SEPARATORS:
        return None
    pieces = [item for parts in lists for item in parts]
    if separator == "/" and not all(any(map(str.isalpha, item)) for item in pieces):
        return None  # dates, fractions and addresses of web pages
    is_prose = max(map(len, pieces)) > _LONGEST_ITEM
    return 0.9 + 0.3 * is_prose - 0.25 * len(lists) / min(len(fit.table), _GLANCE)
