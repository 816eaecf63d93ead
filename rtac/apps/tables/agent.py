"""Finding a pipeline from words: a model writes one, sees what it makes, and tries again.

Operators change nothing outside their result, so a failed plan is not carried on from where it
stopped. Each turn is a whole plan, which may keep any beginning of an earlier one.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rtac.agent import Attempt, repair
from rtac.apps.tables import briefing
from rtac.apps.tables.judge import Judge
from rtac.apps.tables.progress import Progress, Solution
from rtac.apps.tables.table import Table
from rtac.apps.tables.target import Target
from rtac.apps.tables.toolset import operator_tools
from rtac.errors import RtacError
from rtac.infer import Planner
from rtac.llm import Reply, ReplyError
from rtac.prompts import Example, Message
from rtac.prompts.form import turns


class Agent:
    def __init__(
        self,
        planner: Planner,
        inputs: Mapping[str, Table],
        target: Target,
        progress: Progress,
        most_operators: int,
    ) -> None:
        self._planner, self._inputs, self._target = planner, inputs, target
        self._progress = progress
        self._is_general = planner.form.pipeline == 1
        self._judge = Judge(inputs, target, progress, self._is_general, most_operators)

    def solve(self, most_turns: int) -> Solution:
        outcome = repair(self._write, self._judge.check, most_turns - 1, self._report)
        if outcome.value is not None:
            return Solution(outcome.value)
        if self._judge.results:
            doubt = "the model did not confirm this result before its turns ran out"
            return Solution(list(self._judge.results.values())[-1], (doubt,))
        problem = self._judge.problem or outcome.error
        raise RtacError(f"found no pipeline in {len(outcome.attempts)} turn(s): {problem}")

    def _write(self, failed: Sequence[Attempt]) -> Reply:
        self._progress.check()
        self._judge.problem = ""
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

    def _report(self, attempt: Attempt) -> None:
        self._progress.said("assistant", attempt.text)
        if attempt.error:
            self._progress.said("system", attempt.error)
