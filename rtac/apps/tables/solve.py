"""From tables and a target to a pipeline: by search where there is an example, else by a model."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from rtac.apps.tables.progress import SILENT, Progress, Solution
from rtac.apps.tables.search import DEFAULT_SECONDS, search
from rtac.apps.tables.table import Table
from rtac.apps.tables.target import Target
from rtac.errors import RtacError, UsageError

if TYPE_CHECKING:
    from rtac.infer import Planner

TABLE_ADAPTER = Path(__file__).with_name("adapter")

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Solver:
    """`planner` is called only if a model is needed. `operators` counts those of all turns."""

    planner: Callable[[], "Planner"]
    seconds: float = DEFAULT_SECONDS
    turns: int = 5
    operators: int = 60

    def solve(
        self, inputs: Mapping[str, Table], target: Target, progress: Progress = SILENT
    ) -> Solution:
        if not (target.task or target.columns):
            raise UsageError("say what table you want: a task, a schema or an example")
        if target.example is not None:
            try:
                return search(inputs, target, self.seconds, progress)
            except RtacError as error:
                if not target.task:
                    raise
                _log.info("%s; asking the model", error)
        from rtac.apps.tables.agent import Agent

        return Agent(self.planner(), inputs, target, progress, self.operators).solve(self.turns)


def table_planner(model: str | None = None) -> "Planner":
    """By default the table adapter or, in a copy of rtac without one, the general adapter."""
    from rtac.apps.tables.toolset import operator_tools
    from rtac.infer import Planner

    return Planner(operator_tools(), model or (TABLE_ADAPTER if TABLE_ADAPTER.is_dir() else None))
