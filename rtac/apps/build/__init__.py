"""Searching for a model and packaging it: a table's predictor, or a planner's recipe."""

from typing import TYPE_CHECKING, Any

from rtac.errors import needs_extra
from rtac.lazy import lazy_attribute

if TYPE_CHECKING:
    from rtac.apps.build.callbacks import Callback
    from rtac.apps.build.recipes.job import build_planner
    from rtac.apps.build.search.loop import Budget
    from rtac.apps.build.tabular.job import build
    from rtac.apps.build.tabular.predictor import Predictor
    from rtac.apps.build.tabular.study import Choices

__all__ = ["Budget", "Callback", "Choices", "Predictor", "build", "build_planner"]

_HOMES = {
    "Budget": "search.loop",
    "Callback": "callbacks",
    "Choices": "tabular.study",
    "Predictor": "tabular.predictor",
    "build": "tabular.job",
    "build_planner": "recipes.job",
}


def __getattr__(name: str) -> Any:
    # Lazy, so that listing a package as a tool does not wait for scikit-learn.
    with needs_extra("build"):
        return lazy_attribute(__name__, _HOMES, name)
