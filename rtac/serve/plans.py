"""`/plan`, `/compile` and `/run`. A plan that fails is an answer, with status 200 and `error`."""

from collections.abc import AsyncIterator
from contextlib import aclosing
from typing import Any

from fastapi import Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from pydantic_core import to_json

from rtac.agent.scrub import scrub
from rtac.agent.transcript import result_lines
from rtac.errors import RtacError
from rtac.infer import Answer
from rtac.plan import Plan, PlanError, compile_plan
from rtac.prompts import Example
from rtac.serve.bodies import Compiled, CompileRequest, Planned, PlanRequest, Ran, RunRequest
from rtac.serve.errors import ApiError
from rtac.serve.routing import EVENT_STREAM, IN_QUEUE, Served, api_router, event, unless_gone
from rtac.serve.service import Service
from rtac.tools import Toolset
from rtac.tools.values import as_plain_json

router = api_router("plans", IN_QUEUE)


@router.post("/plan")
async def plan(body: PlanRequest, service: Served, request: Request) -> Planned:
    """Answers a request with a plan. Nothing is run."""
    model, example = await _question(body, service)
    return _planned(model, await unless_gone(request, service.answer(model, example)))


@router.post(
    "/plan/stream",
    response_model=None,
    responses={200: {"content": {EVENT_STREAM: {}}}},
)
async def stream_plan(body: PlanRequest, service: Served) -> StreamingResponse:
    """Events of `{"text": ...}` as the program is written, then `{"answer": ...}` or an error."""
    model, example = await _question(body, service)
    return StreamingResponse(_events(service, model, example), media_type=EVENT_STREAM)


@router.post("/compile")
def compile_program(body: CompileRequest, service: Served) -> Compiled:
    """Checks and repairs a program, and gives its JSON."""
    return compiled(body.code, body.chosen_tools(service), body.format)


@router.post("/run")
def run(body: RunRequest, service: Served) -> Ran:
    """Runs a program, without asking, on tools that the operator supplied."""
    try:
        plan = compile_plan(body.code, service.toolset(body.toolset))
    except PlanError as error:
        return Ran(error=str(error))
    try:
        result = plan.run()
    except RtacError as error:
        return _ran(plan, None, scrub(str(error), keep=plan.code))
    return _ran(plan, result, None)


def compiled(code: str, tools: Toolset, format: str = "json") -> Compiled:
    try:
        return _accepted(compile_plan(code, tools), format)
    except PlanError as error:
        return _refused(code, error)


def _accepted(plan: Plan, format: str = "json") -> Compiled:
    return Compiled(code=plan.code, plan=plan.to_json(format), repairs=list(plan.repairs))


def _refused(code: str, error: RtacError | None) -> Compiled:
    faults = error.faults if isinstance(error, PlanError) else ()
    return Compiled(code=code, plan=None, error=str(error), faults=list(faults))


async def _question(body: PlanRequest, service: Service) -> tuple[str, Example]:
    model = service.model_name(body.model)
    return model, body.example(await run_in_threadpool(body.chosen_tools, service, model))


def _planned(model: str, answer: Answer) -> Planned:
    outcome = _accepted(answer.plan) if answer.plan else _refused(answer.code, answer.failure)
    return Planned(
        **dict(outcome),
        model=model,
        confidence=answer.confidence,
        ungrounded=list(answer.ungrounded),
        seconds=answer.seconds,
        prompt_tokens=answer.prompt_tokens,
        completion_tokens=answer.completion_tokens,
    )


async def _events(service: Service, model: str, example: Example) -> AsyncIterator[str]:
    try:
        async with aclosing(service.stream(model, example)) as pieces:
            async for piece in pieces:
                data = (
                    {"text": piece}
                    if isinstance(piece, str)
                    else {"answer": _planned(model, piece)}
                )
                yield event(to_json(data).decode())
    except ApiError as error:
        yield event(error.body.model_dump_json())


def _ran(plan: Plan, result: Any, error: str | None) -> Ran:
    for call in plan.trace:
        call.error = call.error and scrub(call.error, keep=plan.code)
    return Ran(
        result=as_plain_json(result),
        error=error,
        calls=as_plain_json([call.to_json() for call in plan.trace]),
        context="\n".join(result_lines(plan.trace)),
    )
