"""From a feature plan to a scikit-learn transformer."""

from collections.abc import Sequence
from operator import add, mul, sub, truediv
from typing import Any

import numpy as np
import pandas as pd
from sklearn.compose import ColumnTransformer
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import HashingVectorizer, TfidfTransformer
from sklearn.impute import SimpleImputer
from sklearn.model_selection import KFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import (
    FunctionTransformer,
    OneHotEncoder,
    OrdinalEncoder,
    QuantileTransformer,
    SplineTransformer,
    StandardScaler,
    TargetEncoder,
)

from rtac.apps.build.tabular.columns import LARGEST, Column
from rtac.apps.build.tabular.plans import Features
from rtac.apps.build.tabular.target import Array

NATIVE = "native"
_OPERATIONS = {"plus": add, "minus": sub, "times": mul, "over": truediv}
_CALENDAR = ("month", "day", "day_of_week", "hour")
_ONE_HOT_VALUES = 40
_ONE_HOT_CELLS = 50_000_000
_NATIVE_VALUES = 250
_TEXT_COMPONENTS = 48
# TF-IDF rows have length 1, so the penalty that suits other columns would smother them.
_TEXT_WEIGHT = 3.0


def expand(frame: pd.DataFrame, columns: Sequence[Column], plan: Features) -> pd.DataFrame:
    """Adds what needs no fitting: derived numbers, and the parts of dates."""
    added: dict[str, Any] = {}
    for each in plan.derived:
        values = _OPERATIONS[each.operation](frame[each.left], frame[each.right])
        added[f"({each.left} {each.operation} {each.right})"] = values.where(values.abs() < LARGEST)
    for column in columns:
        if column.kind == "date" and column.name not in plan.drop:
            dates = pd.to_datetime((frame[column.name] * 86_400).round(), unit="s").dt
            added |= {f"({column.name} {x})": getattr(dates, x).astype(float) for x in _CALENDAR}
    return pd.concat([frame.drop(columns=plan.drop), pd.DataFrame(added, frame.index)], axis=1)


def make_encoder(
    rows: pd.DataFrame, truth: Array, columns: Sequence[Column], plan: Features, sparse: bool
) -> ColumnTransformer:
    """`rows` are expanded. Only a linear model takes `sparse` text; others get a summary of it."""
    distinct = rows.nunique().to_dict()
    numbers = [name for name in rows.select_dtypes("number") if distinct[name]]
    categories, texts = (
        [each.name for each in columns if each.kind == kind and each.name in rows]
        for kind in ("category", "text")
    )
    steps = [
        *_categories(categories, distinct, truth, plan),
        ("numbers", _numbers(plan, len(rows)), numbers),
        *((f"text{n}", _text(plan, sparse), name) for n, name in enumerate(texts)),
    ]
    if plan.numbers == "splines":
        curves = SplineTransformer(n_knots=5, degree=2, include_bias=False)
        ranks = QuantileTransformer(n_quantiles=min(len(rows), 50), random_state=0)
        smooth = [name for name in numbers if distinct[name] > 4]
        steps.append(("splines", make_pipeline(SimpleImputer(), ranks, curves), smooth))
    return ColumnTransformer(
        steps,
        sparse_threshold=1.0 if sparse and texts else 0.0,
        transformer_weights={f"text{n}": _TEXT_WEIGHT for n in range(len(texts))},
    )


def _numbers(plan: Features, rows: int) -> Any:
    if plan.numbers == "raw":
        return "passthrough"
    reshaping = {
        "log": [FunctionTransformer(np.arcsinh)],
        "quantile": [QuantileTransformer(n_quantiles=min(rows, 100), random_state=0)],
    }
    filling = SimpleImputer(strategy="median", add_indicator=True)
    return make_pipeline(filling, *reshaping.get(plan.numbers, []), StandardScaler())


def _categories(names: list[str], distinct: Any, truth: Array, plan: Features) -> list[Any]:
    """Whatever the plan, a column with too many values for it also gets their mean target."""
    if plan.categories == NATIVE:
        most = _NATIVE_VALUES
        coding = OrdinalEncoder(
            handle_unknown="use_encoded_value", unknown_value=np.nan, max_categories=most
        )
        plain = (NATIVE, coding, names)
    else:
        affordable = _ONE_HOT_CELLS // (len(truth) * len(names) or 1)
        most = int(np.clip(affordable, 2, _ONE_HOT_VALUES)) if plan.categories == "one_hot" else 2
        coding = OneHotEncoder(
            drop="if_binary",
            handle_unknown="infrequent_if_exist",
            max_categories=most + 1,
            sparse_output=False,
        )
        coded = [name for name in names if plan.categories == "one_hot" or distinct[name] <= most]
        plain = ("one_hot", coding, coded)
    # Cross-fitted, so that no row's encoding holds its own target.
    means = TargetEncoder(
        target_type="continuous" if truth.dtype.kind == "f" else "auto",
        cv=KFold(min(5, len(truth)), shuffle=True, random_state=0),
    )
    many = [name for name in names if distinct[name] > most]
    return [plain, ("means", make_pipeline(means, StandardScaler()), many)]


def _text(plan: Features, sparse: bool) -> Any:
    """Hashed, so that there is no vocabulary to store, or to come out empty."""
    by_words = plan.text == "words"
    counts = HashingVectorizer(
        analyzer="word" if by_words else "char_wb",
        ngram_range=(1, 2 if sparse else 1) if by_words else (2, 4),
        n_features=2**16 if sparse else 2**13,
        alternate_sign=False,
        norm=None,
    )
    summary = [] if sparse else [TruncatedSVD(_TEXT_COMPONENTS, n_iter=2, random_state=0)]
    return make_pipeline(counts, TfidfTransformer(sublinear_tf=True), *summary)
