"""The table operators: plain functions from DataFrames to a new DataFrame.

A docstring is all that a model reads about its operator, so each is a few words. The table adapter
is trained on them, so train it again after a change.
"""

from collections.abc import Callable

import pandas as pd

from rtac.apps.tables.operators import clean, columns, combine, reshape, rows

_FUNCTIONS: list[Callable[..., pd.DataFrame]] = [
    clean.drop_nulls, clean.deduplicate, clean.impute, clean.forward_fill, clean.find_outliers,
    clean.find_bad_values, clean.standardize_text, clean.replace_values, clean.standardize_dates,
    clean.cast, clean.require,
    columns.rename, columns.select, columns.drop_columns, columns.compute, columns.split_column,
    columns.concatenate,
    rows.filter_rows, rows.sort, rows.top_k, rows.aggregate, rows.count, rows.statistics,
    combine.join, combine.union, combine.append,
    reshape.pivot, reshape.pivot_every, reshape.stack, reshape.wide_to_long, reshape.transpose,
    reshape.explode, reshape.lift_subtitles, reshape.header_to_row,
]  # fmt: skip
OPERATORS = {function.__name__: function for function in _FUNCTIONS}
