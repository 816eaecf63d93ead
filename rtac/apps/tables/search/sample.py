"""A part of each large input that is likely to hold the example's rows."""

from collections.abc import Mapping

import numpy as np

from rtac.apps.tables.cells import is_number, is_text
from rtac.apps.tables.search.fit import Wanted
from rtac.apps.tables.search.joins import families_of
from rtac.apps.tables.table import Table

# Records of any usual number of rows divide it.
SAMPLE_ROWS = 2520
_ROWS_PER_COLUMN = 500


def sampled(inputs: Mapping[str, Table], wanted: Wanted) -> dict[str, Table] | None:
    """None if the inputs are small. Only the largest are cut, so that keys still find a match."""
    largest = max(families_of(inputs), key=lambda family: sum(map(len, family)))
    if sum(map(len, largest)) <= 2 * SAMPLE_ROWS:
        return None
    return {**inputs, **{table.name: _sample(table, wanted) for table in largest}}


def _sample(table: Table, wanted: Wanted) -> Table:
    """The first rows, and later ones that hold a value of the example that those lack."""
    kept = np.arange(len(table)) < SAMPLE_ROWS
    head = table.frame.head(SAMPLE_ROWS)
    found = {int(each) for _, cells in head.items() for each in np.unique(wanted.ids_in(cells))}
    lacking = [value for number, value in enumerate(wanted.values) if number not in found]
    for _, cells in table.frame.items():
        kind = str if is_text(cells) else int | float if is_number(cells) else bool
        if values := [value for value in lacking if isinstance(value, kind)]:
            kept[np.flatnonzero(cells.isin(values))[:_ROWS_PER_COLUMN]] = True
    return Table(table.frame[kept].reset_index(drop=True), table.name)
