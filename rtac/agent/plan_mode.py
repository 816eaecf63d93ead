"""A turn that is answered with a plan: written, checked, run, and repaired where it fails."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NoReturn

from rtac.agent import transcript
from rtac.agent.effects import Effects, calls_of_same_job, steps_left
from rtac.agent.loop import Attempt, Stop
from rtac.agent.scrub import scrub
from rtac.agent.supervisor import Halt, Proposal, Supervisor
from rtac.agent.turn import Call, Turn
from rtac.errors import RtacError
from rtac.infer import Answer, Planner
from rtac.llm import Reply, ReplyError, is_endpoint
from rtac.plan import Execution, Plan, PlanError, RunError, runner
from rtac.prompts.feedback import error_line
from rtac.tools import Toolset

_IN_DOUBT = "It may have had its effect, so it is not tried again."


class PlanMode:
    """The `write` and `check` of the repair loop. They fill in `turn` as they go."""

    def __init__(
        self,
        turn: Turn,
        earlier: Sequence[Turn],
        notes: str,
        planner: Planner,
        tools: Toolset,
        supervisor: Supervisor | None,
    ) -> None:
        """Without a supervisor, plans are checked and not run."""
        self._turn, self._notes, self._planner, self._tools = turn, notes, planner, tools
        self._earlier, self._supervisor = earlier, supervisor
        self._effects = Effects(tools, calls_of_same_job(turn, earlier))
        self._answer = Answer()
        turn.context = transcript.latest_results(earlier)

    def write(self, _: Sequence[Attempt]) -> Reply:
        prompt = transcript.plan_prompt(self._turn, self._earlier, self._notes, self._tools)
        answer = self._answer = self._planner.answer(prompt)
        if isinstance(answer.failure, ReplyError):
            raise answer.failure
        return Reply(
            text=answer.code,
            prompt_tokens=answer.prompt_tokens,
            completion_tokens=answer.completion_tokens,
            cost=answer.cost if is_endpoint(self._planner.model) else 0.0,
            seconds=answer.seconds,
        )

    def check(self, _: str) -> None:
        turn, plan = self._turn, self._checked_plan()
        turn.code, turn.confidence = plan.code, self._answer.confidence
        used = [self._tools[call.tool] for call in plan.calls() if call.tool in self._tools]
        if not plan.steps:
            turn.status = "unanswerable"
        elif self._supervisor is None or not all(tool.function for tool in used):
            turn.status = "checked"
        else:
            _PlanRun(plan, turn, self._tools, self._effects, self._supervisor).run()

    def _checked_plan(self) -> Plan:
        plan, failure = self._answer.plan, self._answer.failure
        if isinstance(failure, PlanError):
            raise RtacError(error_line("; ".join(map(str, failure.faults))))
        if plan is None:
            raise Stop(str(failure))
        if not plan.steps and self._turn.calls:
            raise Stop(f"{self._turn.latest_error}\nThe model found no other way.")
        return plan


class _PlanRun:
    def __init__(
        self, plan: Plan, turn: Turn, tools: Toolset, effects: Effects, supervisor: Supervisor
    ) -> None:
        self._plan, self._turn, self._tools = plan, turn, tools
        self._effects, self._supervisor = effects, supervisor
        self._reused: set[int] = set()  # the numbers of the calls that an earlier one answered

    def run(self) -> None:
        functions = self._functions()
        try:
            self._turn.result = self._execute(functions)
            self._turn.status = "done"
        except RunError as error:
            self._stopped_by(error)

    def _functions(self) -> runner.Functions:
        try:
            return runner.functions_for(self._plan.calls(), self._tools, _end_with_question)
        except RtacError as error:  # such as a missing key, which no other plan would have
            raise Stop(str(error)) from error

    def _execute(self, functions: runner.Functions) -> Any:
        execution = self._plan.start()
        guarded = {x: partial(self._call, execution, x, each) for x, each in functions.items()}
        try:
            if loop := self._supervisor.loop:
                asyncio.run_coroutine_threadsafe(runner.arun(execution, guarded), loop).result()
            else:
                runner.run(execution, guarded)
        finally:
            self._turn.calls += self._calls_made(execution)
        return execution.result

    def _call(
        self, execution: Execution, tool: str, function: Callable[..., Any], /, **arguments: Any
    ) -> Any:
        self._supervisor.go_on()
        if self._effects.changes_things(tool):
            if earlier := self._effects.earlier(tool, arguments):
                (waiting,) = execution.ready  # a call that changes things runs alone
                self._reused.add(waiting.number)
                return earlier.result
            proposal = Proposal(self._plan.code, Call(tool, arguments), self._turn.latest_error)
            self._supervisor.require_yes(proposal)
        return function(**arguments)

    def _calls_made(self, execution: Execution) -> Iterator[Call]:
        for call in execution.trace:
            if call.tool in self._tools:  # unlike a question
                yield Call(
                    call.tool,
                    call.arguments,
                    attempt=len(self._turn.attempts),
                    result=call.result,
                    error=call.error and scrub(call.error, keep=self._plan.code),
                    reused=call.number in self._reused,
                )

    def _stopped_by(self, error: RunError) -> None:
        turn = self._turn
        if isinstance(halt := error.__cause__, Halt):
            turn.status = halt.status
            if halt.status != "question":
                raise halt
            turn.result = str(halt)
            return
        calls = [call for call in turn.calls if call.attempt == len(turn.attempts)]
        self._effects.record(calls, steps_left(self._plan.steps, error.step))
        failed = next((call for call in calls if call.error is not None), None)
        line = error_line(failed.error or "", failed.tool) if failed else error_line(error.cause)
        if failed and self._effects.is_in_doubt(failed):
            raise Stop(f"{line}\n{_IN_DOUBT}")
        raise RtacError(line)


def _end_with_question(question: str) -> NoReturn:
    """The user's reply is the next request, so the model gives the value its right type."""
    raise Halt("question", str(question))
