"""Operators that add, remove and rename columns."""

import pandas as pd

from rtac.apps.tables.cells import as_text, typed, without_blanks
from rtac.apps.tables.functions import as_column
from rtac.apps.tables.operators.parameters import Column, Columns, Expression, Renaming, with_column
from rtac.errors import RtacError


def rename(table: pd.DataFrame, names: Renaming) -> pd.DataFrame:
    """names is {old: new}"""
    return table.rename(columns=names)


def select(table: pd.DataFrame, columns: Columns) -> pd.DataFrame:
    return table[columns]


def drop_columns(table: pd.DataFrame, columns: Columns) -> pd.DataFrame:
    return table.drop(columns=columns)


def compute(table: pd.DataFrame, name: str, expression: Expression) -> pd.DataFrame:
    """Set a column, as in "round(qty * `unit price`, 2)\""""
    return with_column(table, name, as_column(expression(table), len(table)))


def split_column(
    table: pd.DataFrame, column: Column, separator: str, into: list[str], trim: bool = True
) -> pd.DataFrame:
    if len(into) < 2:
        raise RtacError("into needs two names or more; explode makes a row for each part")
    rest, parts = as_text(table[column]), {}
    for name in into[:-1]:
        pieces = (
            (rest.str.lstrip() if trim else rest).str.partition(separator).reindex(columns=[0, 2])
        )
        parts[name], rest = pieces[0].astype("str"), pieces[2].astype("str")
    parts[into[-1]] = rest
    new = {name: typed(cells.str.strip() if trim else cells) for name, cells in parts.items()}
    place = list(table.columns).index(column)
    return pd.concat([table.iloc[:, :place], pd.DataFrame(new), table.iloc[:, place + 1 :]], axis=1)


def concatenate(
    table: pd.DataFrame, columns: Columns, name: str, separator: str = " "
) -> pd.DataFrame:
    # A blank cell brings no separator.
    first, *others = ((separator + as_text(table[column])).fillna("") for column in columns)
    cells = sum(others, first).str.slice(len(separator))
    return with_column(table, name, without_blanks(cells))
