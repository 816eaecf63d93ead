"""The ideas that need no model: a portfolio to start from, and single changes to what works."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

import numpy as np

from rtac.apps.build.search.journal import Idea
from rtac.apps.build.search.problem import changed, steps
from rtac.apps.build.tabular.member import Rows
from rtac.apps.build.tabular.plans import (
    Boosting,
    Constant,
    Features,
    Forest,
    Kernel,
    Linear,
    ModelPlan,
    Network,
)

_TREES = ("boosting", "forest")
_DECADES = (1e-4, 1e-3, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 300, 1000)
_PENALTY = ("It underfits; a weaker penalty frees it.", "It overfits; a stronger penalty calms it.")
_LEAF_ROWS = ("Small pockets of rows matter.", "Larger leaves average out noise.")
_SHARE = ("Trees that see fewer columns differ more.", "Few columns matter; show trees more.")
# For each setting: its values, and why a lower or a higher one might be better.
_LADDERS: dict[str, dict[str, Any]] = {
    "linear": {"penalty": (_DECADES, *_PENALTY)},
    "boosting": {
        "learning_rate": (
            (0.015, 0.03, 0.06, 0.1),
            "Smaller steps overshoot less.",
            "Larger steps get further.",
        ),
        "leaves": (
            (2, 3, 4, 6, 10, 16, 31, 63, 127),
            "The interactions are simple.",
            "The interactions are deeper.",
        ),
        "min_leaf_rows": ((2, 5, 10, 20, 40, 80), *_LEAF_ROWS),
        "column_share": ((0.1, 0.2, 0.35, 0.5, 0.75, 1.0), *_SHARE),
        "penalty": ((0.0, 1.0, 5.0, 25.0), *_PENALTY),
    },
    "forest": {
        "trees": ((60, 200), "Fewer trees do as well.", "More trees steady the vote."),
        "min_leaf_rows": ((1, 2, 3, 5, 10, 20), *_LEAF_ROWS),
        "column_share": ((0.1, 0.2, 0.35, 0.5, 0.75, 1.0), *_SHARE),
    },
    "kernel": {
        "sharpness": (
            _DECADES[3:10],
            "The surface is smoother.",
            "Only near neighbours are alike.",
        ),
        "penalty": (_DECADES[:11], *_PENALTY),
        "landmarks": ((250, 600, 1200), "Fewer landmarks smooth it.", "More landmarks add detail."),
    },
    "network": {
        "width": (
            (16, 32, 64, 128, 256),
            "A narrower network overfits less.",
            "A wider network fits more.",
        ),
        "layers": (
            (1, 2, 3),
            "One layer less is easier to train.",
            "Another layer finds interactions.",
        ),
        "penalty": (_DECADES[:10], *_PENALTY),
        "steps": (
            (150, 300, 600, 1500, 4000),
            "It trains for too long.",
            "It has not finished learning.",
        ),
    },
}
_NUMBERS = {
    "standard": "The numbers act as they are.",
    "log": "The numbers act by ratios, not by differences.",
    "quantile": "Ranks tame outliers and skew.",
    "splines": "Each number acts along a curve of its own.",
}
_CATEGORIES = {
    "one_hot": "Each category has an effect of its own.",
    "target": "A category's mean target says all about it.",
    "native": "Trees can group categories by themselves.",
}
_TEXT = {"words": "Whole words carry the meaning.", "characters": "Parts of words survive typos."}
_PAIRED_COLUMNS = 3


def _idea(hypothesis: str, model: ModelPlan, **features: Any) -> Idea:
    return Idea(hypothesis, Features(**features).model_dump(), model.model_dump())


class Rules:
    def __init__(self, rows: Rows, strength: dict[str, float]) -> None:
        self._frame, self._count, self._strength = rows.frame, len(rows.truth), strength
        self._kinds = {column.name: column.kind for column in rows.columns}
        self._is_regression = not rows.classes
        truth = rows.truth
        self.may_log_target = self._is_regression and bool(truth.min() >= 0)
        self._is_skewed = (
            self.may_log_target and truth.mean() - np.median(truth) > 0.1 * truth.std()
        )

    def baselines(self) -> list[Idea]:
        return [
            _idea(
                "The columns say nothing: always give the same answer.",
                Constant(),
                numbers="standard",
            ),
            _idea("Each column adds its own straight effect.", Linear(), numbers="standard"),
        ]

    def drafts(self) -> list[Idea]:
        """Cheap and unlike each other, since the ensemble gains most from variety."""
        is_small = self._count < 3000
        leaf_rows = int(np.clip(self._count // 40, 2, 20))
        shallow = Boosting(leaves=6, min_leaf_rows=leaf_rows // 2 + 1, column_share=0.35, penalty=1)
        deep = Boosting(leaves=16 if is_small else 31, min_leaf_rows=leaf_rows, column_share=0.5)
        first, second = (shallow, deep) if is_small else (deep, shallow)
        forest = Forest(
            trees=60, min_leaf_rows=2, column_share=0.75 if self._is_regression else 0.5
        )
        curves = _idea(_NUMBERS["splines"], Linear(penalty=3), numbers="splines")
        kernel = Kernel(penalty=0.1 if self._is_regression else 0.03, landmarks=250)
        drafts = [
            _idea("Boosted trees find thresholds and interactions.", first),
            curves,
            _idea("Similar rows have similar targets.", kernel, numbers="standard"),
            _idea("Many random trees average out noise.", forest),
            _idea(
                "Boosting suits another depth, with mean targets for categories.",
                second,
                categories="target",
            ),
            _idea(
                "Effects are weak: a strong penalty is safer.", Linear(penalty=30), numbers="log"
            ),
            _idea("A small network finds smooth interactions.", Network(), numbers="standard"),
        ]
        if self._is_skewed:
            why = "The target is skewed, so effects multiply."
            drafts.insert(2, changed(curves, why, log_target=True))
        return drafts

    def variations(self, idea: Idea) -> Iterator[Idea]:
        if idea.family not in _LADDERS:
            return
        for name, (ladder, less, more) in _LADDERS[idea.family].items():
            yield from steps(idea, name, ladder, less, more)
        kinds = set(self._kinds.values())
        for name, options in self._encodings(idea.family, kinds).items():
            for value, why in options.items():
                yield changed(idea, why, **{name: value})
        if self.may_log_target:
            is_log = idea.features["log_target"]
            why = "Effects add up." if is_log else "Effects multiply."
            yield changed(idea, why, log_target=not is_log)
        if idea.family == "boosting" and self._is_regression:
            yield changed(idea, "Outliers mislead squared error.", absolute_error=True)
        if idea.family == "forest":
            yield changed(idea, "Exact cuts beat random ones.", random_cuts=False)
        yield from self._column_changes(idea)

    def repairs(self, idea: Idea) -> Iterator[Idea]:
        plain = Features(numbers="standard", categories="target")
        texts = [name for name, kind in self._kinds.items() if kind == "text"]
        yield Idea(
            "Its features caused the fault; plain ones will not.", plain.model_dump(), idea.model
        )
        if 0 < len(texts) < len(self._kinds):
            yield changed(idea, "The text columns caused the fault.", drop=texts)
        small = Forest(trees=20, min_leaf_rows=5)
        yield _idea("Its model caused the fault; a small forest will not.", small)

    def _encodings(self, family: str, kinds: set[Any]) -> dict[str, dict[str, str]]:
        options = {}
        if kinds & {"number", "date"} and family not in _TREES:
            options["numbers"] = _NUMBERS
        if "category" in kinds:
            usable = [name for name in _CATEGORIES if name != "native" or family == "boosting"]
            options["categories"] = {name: _CATEGORIES[name] for name in usable}
        if "text" in kinds:
            options["text"] = _TEXT
        return options

    def _column_changes(self, idea: Idea) -> Iterator[Idea]:
        dropped, derived = idea.features["drop"], idea.features["derived"]
        kept = [name for name in self._strength if name not in dropped]
        if weak := [name for name in kept[len(kept) * 2 // 3 + 1 :] if self._kinds[name] != "text"]:
            yield changed(idea, "The weakest columns are noise.", drop=[*dropped, *weak])
        for kind in ("number", "date"):
            strongest = [name for name in kept if self._kinds[name] == kind][:_PAIRED_COLUMNS]
            for left, right in combinations(strongest, 2):
                # A ratio explodes where its divisor comes near 0.
                product = "over" if (self._frame[right].dropna() > 0).all() else "times"
                operation = "minus" if kind == "date" else product
                new = {"left": left, "operation": operation, "right": right}
                if new not in derived and len(derived) < _PAIRED_COLUMNS:
                    why = f"What matters is {left} {operation} {right}."
                    yield changed(idea, why[:300], derived=[*derived, new])
                    break
