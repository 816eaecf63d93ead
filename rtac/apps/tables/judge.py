"""Running the plans that a model writes, and what it is told of each."""

from collections.abc import Mapping

from rtac.agent import Stop
from rtac.apps.tables import briefing
from rtac.apps.tables.progress import SILENT, Progress
from rtac.apps.tables.table import Table, step_label
from rtac.apps.tables.target import Target
from rtac.apps.tables.toolset import MAX_STEPS, compile_pipeline, run_pipeline
from rtac.errors import RtacError
from rtac.plan import Plan, RunError
from rtac.prompts.feedback import error_line

# Larger inputs are cut to this while a plan may still fail on a name or a type.
_SAMPLE_ROWS = 50_400


class Judge:
    """A general model, which was not trained to plan, is told more and looks over its result."""

    def __init__(
        self,
        inputs: Mapping[str, Table],
        target: Target,
        progress: Progress = SILENT,
        is_general: bool = False,
        most_operators: int = MAX_STEPS,
    ) -> None:
        self._inputs, self._target, self._progress = inputs, target, progress
        self._is_general = is_general
        self._operators, self._most_operators = 0, most_operators
        self.results: dict[str, Table] = {}  # by the plan that made each, the latest last
        self.problem = ""  # of the latest plan

    def check(self, code: str) -> Table:
        """Raises with what the model is to be told."""
        table = None
        try:
            plan = compile_pipeline(code, self._inputs)
            if plan.code in self.results:
                return self.results[plan.code]
            self._spend(len(plan.calls()))
            self._run_on_sample(plan)
            table = self._run(plan, self._inputs)
            if not len(table) and all(map(len, self._inputs.values())):
                raise RtacError("the result has no rows")
            result = self.results[plan.code] = self._target.check(table)
        except Stop:
            raise
        except RtacError as error:
            table = error.table if isinstance(error, _StepError) else table
            self.problem = str(error)
            raise RtacError(self._feedback(table, self.problem)) from None
        if self._is_general:
            raise RtacError(briefing.for_review(result))
        return result

    def _spend(self, operators: int) -> None:
        self._operators += operators
        if self._operators > self._most_operators:
            raise Stop(f"more operators than the limit of {self._most_operators}")

    def _run_on_sample(self, plan: Plan) -> None:
        if any(len(table) > _SAMPLE_ROWS for table in self._inputs.values()):
            heads = {n: Table(t.frame.head(_SAMPLE_ROWS), n) for n, t in self._inputs.items()}
            self._run(compile_pipeline(plan.code, heads), heads)

    def _run(self, plan: Plan, inputs: Mapping[str, Table]) -> Table:
        try:
            table = run_pipeline(plan)
        except RunError as error:
            call = next((call for call in error.trace if call.error), None)
            if call is None:
                raise
            given = call.arguments["table"]
            before = given if isinstance(given, Table) else inputs.get(str(given))
            self._progress.failed(before, step_label(call.tool, call.arguments), str(call.error))
            raise _StepError(f"{call.tool}: {call.error}", before) from None
        self._progress.tried(table)
        return table

    def _feedback(self, table: Table | None, problem: str) -> str:
        if table is None or table in self._inputs.values() or not table.operator:
            return error_line(problem)
        describe = briefing.first_rows if self._is_general else briefing.describe_columns
        return f"Result of {table.operator}: {describe(table)}\n{error_line(problem)}"


class _StepError(RtacError):
    """An operator failed on `table`."""

    def __init__(self, message: str, table: Table | None) -> None:
        super().__init__(message)
        self.table = table
