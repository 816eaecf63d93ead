"""`/v1/chat/completions` and `/v1/models`."""

import json
import secrets
import time
from collections.abc import Iterator
from typing import Any

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool

from rtac.serve.chat.bodies import (
    AssistantMessage,
    ChatCompletion,
    ChatRequest,
    Choice,
    ModelEntry,
    ModelList,
    PlanDetails,
    Usage,
)
from rtac.serve.chat.offer import read_offer
from rtac.serve.chat.responder import Responder
from rtac.serve.chat.transcript import read_transcript
from rtac.serve.routing import EVENT_STREAM, IN_QUEUE, Served, api_router, event, unless_gone
from rtac.serve.service import Service

_STARTED = int(time.time())

router = api_router("OpenAI")


@router.get("/v1/models")
async def list_models(service: Served) -> ModelList:
    return ModelList(data=[ModelEntry(id=name, created=_STARTED) for name in service.planners])


@router.get("/v1/models/{model:path}")
async def get_model(model: str, service: Served) -> ModelEntry:
    return ModelEntry(id=service.model_name(model), created=_STARTED)


@router.post(
    "/v1/chat/completions",
    dependencies=[IN_QUEUE],
    response_model=ChatCompletion,
    responses={200: {"content": {EVENT_STREAM: {}}}},
)
async def complete_chat(
    body: ChatRequest, service: Served, request: Request
) -> ChatCompletion | Response:
    """Hands out the calls of a plan as they become ready, and at last its result."""
    model = service.model_name(body.model)
    responder = await run_in_threadpool(_responder, service, model, body)
    message = await unless_gone(request, responder.reply())
    completion = _completion(model, message, responder, body.n or 1)
    if not body.stream:
        return completion
    # A call can go out only once its whole plan has compiled, so all chunks are ready together.
    with_usage = bool(body.stream_options and body.stream_options.include_usage)
    events = [*map(json.dumps, _chunks(completion, with_usage)), "[DONE]"]
    return Response("".join(map(event, events)), media_type=EVENT_STREAM)


def _responder(service: Service, model: str, body: ChatRequest) -> Responder:
    offer = read_offer(body, service.planners[model].tools)
    return Responder(service, model, read_transcript(body.messages), offer)


def _completion(
    model: str, message: AssistantMessage, responder: Responder, choices: int
) -> ChatCompletion:
    answers = responder.answers
    read = sum(answer.prompt_tokens for answer in answers)
    written = sum(answer.completion_tokens for answer in answers)
    return ChatCompletion(
        id=f"chatcmpl-{secrets.token_hex(12)}",
        created=int(time.time()),
        model=model,
        choices=[
            Choice(
                index=index,
                message=message,
                finish_reason="tool_calls" if message.tool_calls else "stop",
            )
            for index in range(choices)
        ],
        usage=Usage(prompt_tokens=read, completion_tokens=written, total_tokens=read + written),
        rtac=PlanDetails(
            code=responder.program,
            confidence=answers[-1].confidence if answers else None,
            error=responder.error,
        ),
    )


def _chunks(completion: ChatCompletion, with_usage: bool) -> Iterator[dict[str, Any]]:
    head = completion.model_dump(include={"id", "created", "model"})
    head["object"] = "chat.completion.chunk"
    for choice in completion.choices:
        for delta in _deltas(choice.message):
            yield head | {"choices": [_piece(choice.index, delta, None)]}
        last = _piece(choice.index, {}, choice.finish_reason)
        yield head | {"choices": [last], "rtac": completion.rtac.model_dump()}
    if with_usage:
        yield head | {"choices": [], "usage": completion.usage.model_dump()}


def _deltas(message: AssistantMessage) -> Iterator[dict[str, Any]]:
    yield {"role": "assistant", "content": None if message.tool_calls else ""}
    if message.content:
        yield {"content": message.content}
    for index, call in enumerate(message.tool_calls or ()):
        yield {"tool_calls": [{"index": index, **call.model_dump()}]}


def _piece(index: int, delta: dict[str, Any], finish_reason: str | None) -> dict[str, Any]:
    return {"index": index, "delta": delta, "finish_reason": finish_reason, "logprobs": None}
