"""The column to predict: numbers, or classes spelt as in the data."""

from typing import Any, Literal, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pydantic import BaseModel

from rtac.apps.build.tabular.columns import holds_numbers, numbers_in, spelling_key
from rtac.apps.build.tabular.words import stems
from rtac.apps.tables.cells import Series, as_text, typed
from rtac.errors import RtacError

Task = Literal["classification", "regression"]
# True values, or each row's class by number. As predictions: values, or a column for each class.
Array: TypeAlias = NDArray[Any]

MAX_CLASSES = 500
_FEW_VALUES = 10
_CLASS_WORDS = stems("class classify category label type kind code digit group")
_AMOUNT_WORDS = stems("many much count amount average regression")


class Target(BaseModel):
    name: str
    # Empty for regression.
    labels: list[str] = []

    @property
    def task(self) -> Task:
        return "classification" if self.labels else "regression"

    @property
    def prediction_name(self) -> str:
        return f"predicted_{self.name}"

    def label_values(self) -> list[Any]:
        """The labels as code expects them: numbers or booleans, if all are."""
        if {label.lower() for label in self.labels} == {"true", "false"}:
            return [label.lower() == "true" for label in self.labels]
        return typed(pd.Series(self.labels, dtype="str")).tolist()


def read_target(
    cells: Series, spelt: Series, intent: str, task: Task | None
) -> tuple[Target, Array]:
    """Rows without a value get NaN."""
    name = str(cells.name)
    is_numeric = holds_numbers(cells)
    if task == "regression" and not is_numeric:
        raise RtacError(f"column {name!r} does not hold numbers, so it cannot be a regression")
    if is_numeric and (task or _likely_task(numbers_in(cells), f"{name} {intent}")) == "regression":
        target, truth = Target(name=name), numbers_in(cells).to_numpy()
    else:
        target, truth = _classes(spelt.where(cells.notna()))
    if len(np.unique(truth[~np.isnan(truth)])) < 2:
        raise RtacError(f"column {name!r} has fewer than two values, so there is nothing to learn")
    return target, truth


def _likely_task(numbers: Series, wording: str) -> Task:
    distinct, words = numbers.nunique(), stems(wording)
    are_codes = (numbers.dropna() % 1 == 0).all() and distinct < len(numbers) / 4
    if distinct <= 2 or (are_codes and words & _CLASS_WORDS and distinct <= 5 * _FEW_VALUES):
        return "classification"
    if are_codes and distinct <= _FEW_VALUES and not words & _AMOUNT_WORDS:
        return "classification"
    return "regression"


def _classes(cells: Series) -> tuple[Target, Array]:
    """Spellings that differ only in case or padding are one class, under the commonest of them."""
    keys = spelling_key(cells)
    codes, classes = pd.factorize(keys.mask(keys == ""), sort=True)
    if len(classes) > min(MAX_CLASSES, max(len(cells) / 2, 2)):
        raise RtacError(
            f"column {cells.name!r} has {len(classes):,} different values in {len(cells):,} rows, "
            f"too many for classes (at most {MAX_CLASSES}, and two rows each on average)"
        )
    spellings = as_text(cells).str.strip()[codes >= 0].groupby(codes[codes >= 0])
    labels = spellings.agg(lambda each: each.value_counts().index[0]).tolist()
    return Target(name=str(cells.name), labels=labels), np.where(codes < 0, np.nan, codes)
