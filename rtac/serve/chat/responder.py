"""The next assistant message: go on with the plan under way, or ask the model for one."""

import json
from dataclasses import dataclass

from fastapi.concurrency import run_in_threadpool

from rtac.infer import Answer
from rtac.plan import Plan, PlanError, ToolCall, compile_plan
from rtac.prompts import Example
from rtac.prompts.feedback import error_line
from rtac.serve.chat import prompts
from rtac.serve.chat.bodies import AssistantMessage, FunctionCall, ToolCallEntry
from rtac.serve.chat.call_ids import CallId, PlanId, pack
from rtac.serve.chat.ledger import Ledger
from rtac.serve.chat.offer import Offer
from rtac.serve.chat.replay import Asking, Failed, Finished, Progress, Ready, replay
from rtac.serve.chat.results import as_text
from rtac.serve.chat.transcript import PastCall, Transcript
from rtac.serve.errors import ApiError
from rtac.serve.limits import MAX_REPLANS
from rtac.serve.service import Service


@dataclass(frozen=True)
class Attempt:
    """One plan for the request, and where it stands."""

    id: PlanId
    program: str
    progress: Progress


class _NoPlanError(Exception):
    """The message is the reply. `cause` is None if the model says that the tools cannot answer."""

    def __init__(self, cause: str | None) -> None:
        super().__init__(f"{prompts.GAVE_UP} {cause}" if cause else prompts.CANNOT_ANSWER)
        self.cause = cause


class Responder:
    """Serves one request. After `reply`, the other attributes say how it came about."""

    def __init__(self, service: Service, model: str, transcript: Transcript, offer: Offer) -> None:
        self._service, self._model, self._offer = service, model, offer
        self._transcript, self._turn = transcript, transcript.turn
        self.answers: list[Answer] = []
        self.program: str | None = None
        self.error: str | None = None

    async def reply(self) -> AssistantMessage:
        try:
            if not (self._offer.may_call or self._turn.calls):
                return AssistantMessage(content=(await self._plan(self._first_prompt())).code)
            attempt = await self._current()
            while isinstance(attempt.progress, Failed):
                attempt = await self._replan(attempt, attempt.progress)
        except _NoPlanError as stop:
            self.error = stop.cause
            return AssistantMessage(content=str(stop))
        return self._message(attempt)

    async def _current(self) -> Attempt:
        attempt = await run_in_threadpool(self._resume) if self._turn.calls else None
        if attempt and self._fits_choice(attempt.progress):
            return attempt
        # Where ids were lost, the same prompt gives the same plan, and the calls so far answer it.
        prompt = self._first_prompt(self._turn.calls if attempt else [])
        return await self._start(await self._plan(prompt, self._offer.must_call), PlanId())

    def _resume(self) -> Attempt | None:
        last = self._turn.calls[-1].id
        self.program = program = self._turn.program(last.plan) if last else None
        if last is None or program is None:
            return None
        try:
            plan = compile_plan(program, self._offer.tools)
        except PlanError as error:  # the client has changed its tools
            if not self._offer.may_call:  # or left them out, to ask for the last word
                return Attempt(last.plan, program, Finished(self._turn.calls[-1].result))
            return Attempt(last.plan, program, Failed(error.faults[0].message))
        return self._replay(plan, last.plan)

    def _fits_choice(self, progress: Progress) -> bool:
        """Clients send `tool_choice` again with each result, so a call made for it satisfies it."""
        offer = self._offer
        if isinstance(progress, Ready):
            return progress.calls[0].tool in offer.allowed
        return not offer.must_call or any(call.tool in offer.allowed for call in self._turn.calls)

    async def _replan(self, attempt: Attempt, failure: Failed) -> Attempt:
        # The user wants to know why the client's call failed, more than why a repair did.
        last = self._turn.calls[-1] if self._turn.calls else None
        shown = Failed(last.error, last.tool) if last and last.error else failure
        cause = error_line(shown.message, shown.tool)
        if attempt.id.attempt >= MAX_REPLANS or not self._offer.may_call:
            raise _NoPlanError(cause)
        self._service.metrics.replans.inc()
        prompt = prompts.repair_prompt(self._first_prompt(), self._turn, attempt.program, failure)
        try:
            plan = await self._plan(prompt)
        except _NoPlanError:
            raise _NoPlanError(cause) from None
        return await self._start(plan, PlanId(attempt.id.attempt + 1))

    def _first_prompt(self, known: list[PastCall] | None = None) -> Example:
        return prompts.first_prompt(self._transcript, self._offer.allowed, known or [])

    async def _plan(self, prompt: Example, must_call: bool = False) -> Plan:
        answer = await self._service.answer(self._model, prompt, must_call)
        if answer.too_long:
            raise ApiError(400, str(answer.error), "context_length_exceeded", "messages")
        self.answers.append(answer)
        if answer.plan is None or not answer.plan.steps:
            raise _NoPlanError(answer.error and f"There is no valid plan: {answer.error}")
        self.program = answer.plan.code
        return answer.plan

    async def _start(self, plan: Plan, id: PlanId) -> Attempt:
        return await run_in_threadpool(self._replay, plan, id)

    def _replay(self, plan: Plan, id: PlanId) -> Attempt:
        tools, turn = self._offer.tools, self._turn
        ledger = Ledger(tools, turn, id, prompts.unfinished_calls(self._transcript))
        return Attempt(id, plan.code, replay(plan, tools, turn.calls_of(id), ledger))

    def _message(self, attempt: Attempt) -> AssistantMessage:
        match attempt.progress:
            case Asking(question):
                return AssistantMessage(content=question)
            case Finished(result):
                text = "" if result is None else as_text(result)
                return AssistantMessage(content=text or prompts.DONE)
            case Ready(calls) if self._offer.may_call:
                return AssistantMessage(tool_calls=self._hand_out(attempt, calls))
        self.error = "The plan needs more calls, and the request allows none."
        return AssistantMessage(content=f"{prompts.GAVE_UP} {self.error}")

    def _hand_out(self, attempt: Attempt, ready: list[ToolCall]) -> list[ToolCallEntry]:
        calls = [call for call in ready if call.tool in self._offer.allowed]
        packed = None if self._turn.calls_of(attempt.id) else pack(attempt.program)
        return [
            ToolCallEntry(
                id=str(CallId(attempt.id, call.number, packed if call is calls[0] else None)),
                function=FunctionCall(
                    name=call.tool, arguments=json.dumps(call.arguments, ensure_ascii=False)
                ),
            )
            for call in (calls if self._offer.parallel else calls[:1])
        ]
