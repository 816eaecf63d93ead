"""The next assistant message: go on with the plan under way, or ask the model for one."""

from dataclasses import dataclass, replace

from fastapi.concurrency import run_in_threadpool

from rtac.agent import Turn
from rtac.agent.effects import Effects, calls_of_same_job
from rtac.agent.transcript import latest_results, plan_prompt, result_lines
from rtac.infer import Answer
from rtac.plan import Plan, PlanError, ToolCall, compile_plan
from rtac.prompts.feedback import error_line
from rtac.serve.chat.bodies import AssistantMessage, FunctionCall, ToolCallEntry
from rtac.serve.chat.call_ids import CallId, PlanId, pack
from rtac.serve.chat.offer import Offer
from rtac.serve.chat.replay import Asking, Failed, Finished, Progress, Ready, Replayer
from rtac.serve.chat.results import as_text
from rtac.serve.chat.transcript import Transcript
from rtac.serve.chat.turns import CANNOT_ANSWER, DONE, GAVE_UP, earlier_turns
from rtac.serve.errors import ApiError
from rtac.serve.limits import MAX_REPLANS
from rtac.serve.service import Service


@dataclass(frozen=True)
class _PlanState:
    """One plan for the request, and where it stands."""

    id: PlanId
    program: str
    progress: Progress


class _NoPlanError(Exception):
    """The message is the reply. `cause` is None if the model says that the tools cannot answer."""

    def __init__(self, cause: str | None) -> None:
        super().__init__(f"{GAVE_UP} {cause}" if cause else CANNOT_ANSWER)
        self.cause = cause


class Responder:
    """Serves one request. After `reply`, the other attributes say how it came about."""

    def __init__(self, service: Service, model: str, transcript: Transcript, offer: Offer) -> None:
        self._service, self._model, self._offer = service, model, offer
        self._instructions, self._exchange = transcript.instructions, transcript.current
        self._earlier = earlier_turns(transcript.earlier)
        self._turn = Turn(self._exchange.request, context=latest_results(self._earlier))
        self._effects = Effects(offer.tools, calls_of_same_job(self._turn, self._earlier))
        self._replayer = Replayer(offer.tools, self._turn, self._effects)
        self.answers: list[Answer] = []
        self.program: str | None = None
        self.error: str | None = None

    async def reply(self) -> AssistantMessage:
        try:
            if not (self._offer.may_call or self._exchange.calls):
                return AssistantMessage(content=(await self._plan(self._turn)).code)
            state = await self._current()
            while isinstance(state.progress, Failed):
                state = await self._replan(state.id, state.progress)
        except _NoPlanError as stop:
            self.error = stop.cause
            return AssistantMessage(content=str(stop))
        return self._message(state)

    async def _current(self) -> _PlanState:
        state = await run_in_threadpool(self._resume) if self._exchange.calls else None
        if state and self._fits_choice(state.progress):
            return state
        turn = self._turn
        if state:  # the client now wants another tool, so the request is planned anew
            known = "\n".join(filter(None, [turn.context, *result_lines(turn.calls)]))
            turn = replace(turn, context=known, attempts=[])
        return await self._start(await self._plan(turn, self._offer.must_call), PlanId())

    def _resume(self) -> _PlanState | None:
        """Goes through the plans so far. None if the last one's program did not come back."""
        exchange = self._exchange
        ids = list(dict.fromkeys(call.plan for call in exchange.calls))[-1 - MAX_REPLANS :]
        programs = {id: program for id in ids if id and (program := exchange.program(id))}
        # Where ids were lost, the same prompt gives the same plan, and the calls so far answer it.
        self._effects.remember(each.call for each in exchange.calls if each.plan not in programs)
        states = [self._replay_again(id, program) for id, program in programs.items()]
        return states[-1] if ids[-1] in programs else None

    def _replay_again(self, id: PlanId, program: str) -> _PlanState:
        self.program, calls = program, self._exchange.calls_of(id)
        try:
            progress = self._replayer.replay(compile_plan(program, self._offer.tools), calls)
        except PlanError as error:  # the client has changed its tools
            progress = Failed(error.faults[0].message)
            if not self._offer.may_call:  # or left them out, to ask for the last word
                progress = Finished(self._exchange.calls[-1].call.result)
            self._replayer.note(program, calls, progress)
        return _PlanState(id, program, progress)

    def _fits_choice(self, progress: Progress) -> bool:
        """Clients send `tool_choice` again with each result, so a call made for it satisfies it."""
        offer = self._offer
        if isinstance(progress, Ready):
            return progress.calls[0].tool in offer.allowed
        return not offer.must_call or any(call.tool in offer.allowed for call in self._turn.calls)

    async def _replan(self, failed: PlanId, failure: Failed) -> _PlanState:
        # The user wants to know why the client's call failed, more than why a repair did.
        last = self._exchange.calls[-1].call if self._exchange.calls else None
        shown = Failed(last.error, last.tool) if last and last.error else failure
        cause = error_line(shown.message, shown.tool)
        if failed.attempt >= MAX_REPLANS or not self._offer.may_call:
            raise _NoPlanError(cause)
        self._service.metrics.replans.inc()
        try:
            plan = await self._plan(self._turn)
        except _NoPlanError:
            raise _NoPlanError(cause) from None
        return await self._start(plan, PlanId(failed.attempt + 1))

    async def _plan(self, turn: Turn, must_call: bool = False) -> Plan:
        prompt = plan_prompt(turn, self._earlier, self._instructions, self._offer.allowed)
        answer = await self._service.answer(self._model, prompt, must_call)
        if answer.too_long:
            raise ApiError(400, str(answer.error), "context_length_exceeded", "messages")
        self.answers.append(answer)
        if answer.plan is None or not answer.plan.steps:
            raise _NoPlanError(answer.error and f"There is no valid plan: {answer.error}")
        self.program = answer.plan.code
        return answer.plan

    async def _start(self, plan: Plan, id: PlanId) -> _PlanState:
        return _PlanState(id, plan.code, await run_in_threadpool(self._replayer.replay, plan, {}))

    def _message(self, state: _PlanState) -> AssistantMessage:
        match state.progress:
            case Asking(question):
                return AssistantMessage(content=question)
            case Finished(result):
                text = "" if result is None else as_text(result)
                return AssistantMessage(content=text or DONE)
            case Ready(calls) if self._offer.may_call:
                return AssistantMessage(tool_calls=self._hand_out(state, calls))
        self.error = "The plan needs more calls, and the request allows none."
        return AssistantMessage(content=f"{GAVE_UP} {self.error}")

    def _hand_out(self, state: _PlanState, ready: list[ToolCall]) -> list[ToolCallEntry]:
        calls = [call for call in ready if call.tool in self._offer.allowed]
        packed = None if self._exchange.calls_of(state.id) else pack(state.program)
        return [
            ToolCallEntry(
                id=str(CallId(state.id, call.number, packed if call is calls[0] else None)),
                function=FunctionCall(name=call.tool, arguments=as_text(call.arguments)),
            )
            for call in (calls if self._offer.parallel else calls[:1])
        ]
