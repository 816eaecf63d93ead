"""How far plans get on the results that are known. No model is asked, and no tool is called."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from rtac.agent import Attempt, Call, Turn
from rtac.agent.effects import Effects, RepeatError, is_look_up, steps_left
from rtac.agent.scrub import scrub
from rtac.plan import Execution, Plan, RunError, ToolCall
from rtac.plan.tree import Block
from rtac.prompts.feedback import error_line
from rtac.serve.chat.results import as_text, fitted_arguments
from rtac.tools import Toolset


@dataclass(frozen=True)
class Ready:
    calls: list[ToolCall]


@dataclass(frozen=True)
class Asking:
    question: str


@dataclass(frozen=True)
class Finished:
    result: Any


@dataclass(frozen=True)
class Failed:
    message: str
    tool: str | None = None


Progress = Ready | Asking | Finished | Failed


@dataclass(frozen=True)
class Replayer:
    """Takes a turn's plans in order, and notes each in `turn` and `effects`, as a chat would."""

    tools: Toolset
    turn: Turn
    effects: Effects

    def replay(self, plan: Plan, handed_out: Mapping[int, Call]) -> Progress:
        """`handed_out` are the calls that the client has made for this plan, by number."""
        calls = dict(handed_out)
        progress, remaining = self._run(plan, calls)
        self.note(plan.code, calls, progress, remaining)
        return progress

    def note(
        self, program: str, calls: Mapping[int, Call], progress: Progress, remaining: Block = ()
    ) -> None:
        turn = self.turn
        made = [replace(calls[number], attempt=len(turn.attempts)) for number in sorted(calls)]
        turn.calls += made
        self.effects.record(made, remaining)
        if isinstance(progress, Failed):
            cause = scrub(progress.message, keep=f"{turn.context}\n{turn.request}\n{program}")
            turn.attempts.append(Attempt(program, error_line(cause, progress.tool)))

    def _run(self, plan: Plan, calls: dict[int, Call]) -> tuple[Progress, Block]:
        """Also gives the steps that the plan has not finished."""
        # Clients run a message's calls in any order, so only look-ups are handed out together.
        used = [self.tools[call.tool] for call in plan.calls() if call.tool in self.tools]
        marked = {tool.name: replace(tool, read_only=is_look_up(tool)) for tool in used}
        try:
            execution = Execution(plan.steps, marked)
            while not execution.done:
                if stop := self._answer_ready(execution, calls):
                    return stop, steps_left(plan.steps, execution.ready[0].step)
        except RunError as error:
            return Failed(error.cause), steps_left(plan.steps, error.step)
        return Finished(execution.result), ()

    def _answer_ready(self, execution: Execution, calls: dict[int, Call]) -> Progress | None:
        """Adds to `calls` those that an earlier plan's call answers."""
        unanswered = []
        for wanted in execution.ready:
            if wanted.tool not in self.tools:  # the built-in ask_user
                return Asking(as_text(wanted.arguments["question"]))
            arguments = fitted_arguments(self.tools[wanted.tool], wanted.arguments)
            try:
                call = calls.get(wanted.number) or self.effects.earlier(wanted.tool, arguments)
            except RepeatError as error:
                return Failed(str(error), wanted.tool)
            if call is None:
                unanswered.append(replace(wanted, arguments=arguments))
                continue
            calls[wanted.number] = call
            if call.tool != wanted.tool:
                return Failed(f"the plan calls {wanted.tool} where the messages have {call.tool}")
            if call.error is not None:
                return Failed(call.error, call.tool)
            execution.give(wanted.number, call.result)
        return Ready(unanswered) if unanswered else None
