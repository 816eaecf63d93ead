"""Finding a pipeline from words: a model writes one, sees what it makes, and tries again.

Operators change nothing outside their result, so a failed plan is not carried on from where it
stopped. Each turn is a whole plan, which may keep any beginning of an earlier one.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rtac.agent import Attempt, Stop, repair
from rtac.apps.tables import briefing
from rtac.apps.tables.progress import SILENT, Progress, Solution
from rtac.apps.tables.table import Table, step_label
from rtac.apps.tables.target import Target
from rtac.apps.tables.toolset import compile_pipeline, operator_tools, run_pipeline
from rtac.errors import RtacError
from rtac.infer import Planner
from rtac.llm import Reply, ReplyError
from rtac.plan import Plan, RunError
from rtac.prompts import Example, Message
from rtac.prompts.feedback import error_line
from rtac.prompts.form import turns

# Larger inputs are cut to this while a plan may still fail on a name or a type.
_SAMPLE_ROWS = 50_400


class Agent:
    def __init__(
        self,
        planner: Planner,
        inputs: Mapping[str, Table],
        target: Target,
        progress: Progress = SILENT,
    ) -> None:
        self._planner, self._inputs, self._target = planner, inputs, target
        self._progress = progress
        # A model that was not trained to plan is told more, and looks over its result.
        self._is_general = planner.form.pipeline == 1
        self._operators = self._most_operators = 0
        self._results: dict[str, Table] = {}  # by the plan that made each, the latest last
        self._problem = ""

    def solve(self, most_turns: int, most_operators: int) -> Solution:
        self._most_operators = most_operators
        outcome = repair(self._write, self._check, most_turns - 1, self._report)
        if outcome.value is not None:
            return Solution(outcome.value)
        if self._results:
            doubt = "the model did not confirm this result before its turns ran out"
            return Solution(list(self._results.values())[-1], (doubt,))
        problem = self._problem or outcome.error
        raise RtacError(f"found no pipeline in {len(outcome.attempts)} turn(s): {problem}")

    def _write(self, failed: Sequence[Attempt]) -> Reply:
        self._progress.check()
        self._problem = ""
        request = Example(
            briefing.describe_target(self._target),
            tools=operator_tools(),
            context=briefing.describe_inputs(self._inputs, in_full=self._is_general),
        )
        for attempt in failed:
            said = (*turns(request), Message(role="assistant", content=attempt.text))
            request = replace(request, query=str(attempt.error), messages=said, context="")
        answer = self._planner.answer(request, must_call=not self._is_general)
        if isinstance(answer.failure, ReplyError):
            raise answer.failure
        if not answer.code:
            raise ReplyError("bad request", str(answer.error))
        return Reply(answer.code)

    def _check(self, code: str) -> Table:
        """Raises with what the model is to be told."""
        table = None
        try:
            plan = compile_pipeline(code, self._inputs)
            if plan.code in self._results:
                return self._results[plan.code]
            self._spend(len(plan.calls()))
            self._run_on_sample(plan)
            table = self._run(plan, self._inputs)
            if not len(table) and all(map(len, self._inputs.values())):
                raise RtacError("the result has no rows")
            result = self._results[plan.code] = self._target.check(table)
        except Stop:
            raise
        except RtacError as error:
            table = error.table if isinstance(error, _StepError) else table
            self._problem = str(error)
            raise RtacError(self._feedback(table, self._problem)) from None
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

    def _report(self, attempt: Attempt) -> None:
        self._progress.said("assistant", attempt.text)
        if attempt.error:
            self._progress.said("system", attempt.error)


class _StepError(RtacError):
    """An operator failed on `table`."""

    def __init__(self, message: str, table: Table | None) -> None:
        super().__init__(message)
        self.table = table
