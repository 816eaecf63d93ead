"""One trial. It never changes: applying operators gives another."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

import pandas as pd

from rtac.apps.tables.compare import partial_credit, same_table
from rtac.apps.tables.table import Table
from rtac.apps.tables.target import Target
from rtac.apps.tables.toolset import MAX_STEPS, compile_pipeline, run_pipeline
from rtac.errors import RtacError
from rtac.plan import RunError


@dataclass(frozen=True)
class Trial:
    inputs: dict[str, Table]
    task: str = ""
    schema: dict[str, Any] | None = None
    # The whole table that is wanted, where that is known.
    expected: pd.DataFrame | None = None
    steps: tuple[Table, ...] = ()

    def __post_init__(self) -> None:
        if taken := [name for name in self.inputs if re.fullmatch(r"step_\d+", name)]:
            raise RtacError(f"{taken[0]!r} is the name of a step's result; rename that input")

    @property
    def tables(self) -> dict[str, Table]:
        """The inputs, and each step's result as `step_1`, `step_2` and so on."""
        return self.inputs | {f"step_{n}": step for n, step in enumerate(self.steps, 1)}

    @property
    def result(self) -> Table:
        return self.steps[-1] if self.steps else next(iter(self.inputs.values()))

    def after(self, code: str) -> "Trial":
        plan = compile_pipeline(code, self.tables)
        try:
            run_pipeline(plan)
        except RunError as error:
            raise RtacError(error.cause) from None
        return self.with_steps([*self.steps, *(call.result for call in plan.trace)])

    def with_steps(self, steps: Iterable[Table]) -> "Trial":
        trial = replace(self, steps=tuple(steps))
        if len(trial.steps) > MAX_STEPS:
            raise RtacError(f"a trial holds at most {MAX_STEPS} operators")
        return trial

    def calls(self) -> list[dict[str, Any]]:
        """The steps as JSON, with each table given by its name."""
        names = {step: f"step_{n}" for n, step in enumerate(self.steps, 1)}
        return [
            {
                "operator": step.operator,
                "arguments": {
                    key: value.name or names[value] if isinstance(value, Table) else value
                    for key, value in step.arguments.items()
                },
            }
            for step in self.steps
        ]

    def difference(self) -> str | None:
        """Why the result is not the target; None if it is. Order does not count."""
        if self.expected is None and self.schema is None:
            raise RtacError("the trial has neither a target table nor a schema to compare with")
        target, result = Target.of(schema=self.schema), self.result
        wanted = list(target.columns if self.expected is None else self.expected.columns)
        if {name.strip() for name in result.columns} != set(wanted):
            return f"the columns are {result.columns}, not {wanted}"
        try:
            target.conform(result)
        except RtacError as error:
            return str(error)
        if self.expected is None or same_table(result.frame, self.expected):
            return None
        return (
            f"the rows differ; there are {len(result):,}, and the target has {len(self.expected):,}"
        )

    def reward(self) -> dict[str, float]:
        if self.expected is None:
            raise RtacError("a reward needs a trial with a target table")
        return partial_credit(self.result.frame, self.expected)
