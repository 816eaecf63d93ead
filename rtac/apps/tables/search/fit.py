"""How far a table already holds the example: which column gives which, and in what rows."""

from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from rapidfuzz import fuzz

from rtac.apps.tables.cells import Series, as_text, folded, is_number, is_text
from rtac.apps.tables.compare import Key, cell_key, column_keys
from rtac.apps.tables.functions import comparable
from rtac.apps.tables.search.moves import STAY, Move, move
from rtac.apps.tables.table import Table
from rtac.errors import RtacError

# Further rows only check a pipeline that these have led to.
GUIDING_ROWS = 20
_BEAM = 6
_MOST_KEYED = 10_000
_RENAME_COST, _MOST_RENAME_COST, _PASSED_OVER_COST = 0.25, 0.75, 0.8


class Wanted:
    """The example, with a number for each value in it."""

    def __init__(self, example: pd.DataFrame) -> None:
        self.frame = example.head(GUIDING_ROWS)
        self.names: list[str] = list(example.columns)
        self.keys = {name: column_keys(cells) for name, cells in self.frame.items()}
        self.values = list(dict.fromkeys(key for keys in self.keys.values() for key in keys))
        self._ids = {key: number for number, key in enumerate(self.values)}
        self.ids = {
            name: np.array([self._ids[k] for k in keys]) for name, keys in self.keys.items()
        }
        self._by_folded_name = {folded(name): name for name in self.names}

    def __len__(self) -> int:
        return len(self.frame)

    def ids_in(self, column: Series) -> Any:
        """The number of each cell's value, or -1 if the example lacks it."""
        codes, distinct = column.array.factorize()
        places = np.arange(len(distinct))
        if len(distinct) > _MOST_KEYED:
            places = places[self._could_be_shown(pd.Series(distinct))]
        ids = np.full(len(distinct) + 1, -1, dtype=np.int32)  # the last is for blanks
        ids[places] = [self._ids.get(cell_key(cell), -1) for cell in distinct[places].tolist()]
        ids[-1] = self._ids.get(None, -1)
        return ids[codes]

    def _could_be_shown(self, cells: Series) -> Any:
        """A quick, coarse test, which spares most of a large column the exact one."""
        if not is_number(cells):
            return as_text(cells).str.strip().isin(list(map(str, self.values))).to_numpy()
        numbers = np.array([v for v in self.values if isinstance(v, int | float)], dtype=np.float32)
        near = [np.nextafter(numbers, -np.inf), numbers, np.nextafter(numbers, np.inf)]
        return np.isin(cells.to_numpy(dtype=np.float32), near)

    def namesake(self, column: str) -> str | None:
        """The example's column of this name."""
        return column if column in self.keys else self._by_folded_name.get(folded(column))

    def shown(self, name: str) -> set[Key]:
        return set(self.keys[name]) - {None}

    def is_numeric(self, name: str) -> bool:
        return all(isinstance(key, int | float) for key in self.shown(name))

    @cached_property
    def is_padded(self) -> bool:
        """Whether the user keeps the spaces that splitting leaves before an item."""
        return any(as_text(cells).str.startswith(" ").any() for _, cells in self.frame.items())


class _Partial(NamedTuple):
    score: float
    sources: dict[str, str]
    rows: Any


class Fit:
    """`sources` maps the example's columns to the table's, as many as can be at once.

    `rows[r, n]` says whether the table's row `n` could be the example's row `r`.
    """

    def __init__(self, table: Table, wanted: Wanted) -> None:
        self.table, self.wanted = table, wanted
        self.cells: dict[str, Series] = {str(name): cells for name, cells in table.frame.items()}
        self.ids = {name: wanted.ids_in(cells) for name, cells in self.cells.items()}
        self.held = {name: set(pd.unique(ids).tolist()) for name, ids in self.ids.items()}
        self._comparable: dict[str, Series] = {}
        _, sources, self.rows = self._best_assignment()
        self.sources = {name: sources[name] for name in wanted.names if name in sources}
        self.missing = [name for name in wanted.names if name not in sources]
        self.renamed = [n for n, column in self.sources.items() if wanted.namesake(column) != n]

    @property
    def doubtful(self) -> list[str]:
        """A column found under another name may match by chance."""
        return self.missing + self.renamed

    @property
    def naming_cost(self) -> float:
        passed_over = set(self.renamed) & set(map(self.wanted.namesake, self.cells))
        renaming = min(_RENAME_COST * len(self.renamed), _MOST_RENAME_COST)
        return renaming + _PASSED_OVER_COST * len(passed_over)

    def matches(self, name: str, column: str) -> Any:
        return self.ids[column] == self.wanted.ids[name][:, None]

    def rows_by(self, names: list[str]) -> Any:
        """As `rows`, judged by some of the example's columns only."""
        rows = np.ones((len(self.wanted), len(self.table)), dtype=bool)
        for name in names:
            rows &= self.matches(name, self.sources[name])
        return rows

    def comparable(self, column: str) -> Series:
        if column not in self._comparable:
            try:
                self._comparable[column] = comparable(self.cells[column])
            except RtacError:  # dates that may have the day or the month first
                self._comparable[column] = self.cells[column]
        return self._comparable[column]

    @cached_property
    def numbers(self) -> dict[str, Any]:
        columns = {name: self.comparable(name) for name in self.cells}
        return {
            name: cells.to_numpy(dtype=float, na_value=np.nan)
            for name, cells in columns.items()
            if is_number(cells)
        }

    def trimming(self, names: list[str], rows: Any) -> Move:
        """Trims the columns that have spaces in `rows`, where the example has none."""
        columns = [
            column
            for name in names
            if _has_padding(self.cells[column := self.sources[name]][rows])
            and not _has_padding(self.wanted.frame[name])
        ]
        return move(0, "standardize_text", columns=columns) if columns else STAY

    def _best_assignment(self) -> _Partial:
        namesakes = {column: self.wanted.namesake(column) for column in self.cells}
        options = {name: self._options(name, namesakes) for name in self.wanted.names}
        # The most telling columns go first, and narrow the rows for the others.
        order = sorted(
            options, key=lambda n: -len(self.wanted.shown(n)) - 2 * (n in namesakes.values())
        )
        beam = [_Partial(0, {}, self.rows_by([]))]
        for name in order:
            grown = list(beam)
            for score, column in options[name]:
                matches = self.matches(name, column)
                for each in beam:
                    rows = each.rows & matches
                    if column not in each.sources.values() and rows.any(axis=1).all():
                        grown.append(
                            _Partial(each.score + score, {**each.sources, name: column}, rows)
                        )
            beam = sorted(grown, key=lambda each: -each.score)[:_BEAM]
        return beam[0]

    def _options(self, name: str, namesakes: dict[str, str | None]) -> list[tuple[float, str]]:
        ids = self.wanted.ids[name]
        needed = set(ids.tolist())
        options = [
            (
                1
                + 0.5 * (namesakes[column] == name)
                + 0.2 * fuzz.partial_ratio(folded(name), folded(column)) / 100
                + 0.1 * np.array_equal(self.ids[column][: len(ids)], ids),
                column,
            )
            for column, held in self.held.items()
            if needed <= held and namesakes[column] in (None, name)
        ]
        return sorted(options, key=lambda option: -option[0])[:_BEAM]


def _has_padding(cells: Series) -> bool:
    return is_text(cells) and not cells.str.strip().equals(cells)
