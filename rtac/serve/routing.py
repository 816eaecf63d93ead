"""What the API's routes share: strict JSON in, events out, and clients that leave."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, Request, Response, params
from fastapi.routing import APIRoute
from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import from_json

from rtac.serve.errors import ApiError, ErrorBody
from rtac.serve.service import Service

_T = TypeVar("_T")
EVENT_STREAM = "text/event-stream"


class Body(BaseModel):
    """A part of a request. `"true"` is no boolean, and unknown fields are ignored."""

    model_config = ConfigDict(strict=True)


class OwnBody(Body):
    """For rtac's own routes, where a misspelt field would otherwise be passed over in silence."""

    model_config = ConfigDict(extra="forbid")


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


Served = Annotated[Service, Depends(_service)]


async def _hold_slot(service: Served) -> AsyncIterator[None]:
    with service.slot():
        yield


# For a route that holds a place in the queue until its response has ended.
IN_QUEUE = Depends(_hold_slot)


def at_most(count: int) -> Any:
    """A list's limit. The spec gives it in words, since a longer list is too large, not invalid."""

    def in_words(schema: dict[str, Any]) -> None:
        for shape in schema.get("anyOf", [schema]):
            shape.pop("maxItems", None)
        limit = f"More than {count:,} are refused with 413."
        schema["description"] = f"{schema.get('description', '')} {limit}".strip()

    return Field(max_length=count, json_schema_extra=in_words)


class _StrictRequest(Request):
    async def json(self) -> Any:
        """Python's own reader lets through NaN and half characters, which nothing can write."""
        try:
            return from_json(await self.body(), allow_inf_nan=False)
        except ValueError as error:
            raise ApiError(400, f"the body is not valid JSON: {error}", "invalid_json") from error


class _StrictRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_strictly(request: Request) -> Response:
            return await handle(_StrictRequest(request.scope, request.receive))

        return handle_strictly


def api_router(tag: str, *dependencies: params.Depends) -> APIRouter:
    return APIRouter(
        tags=[tag],
        dependencies=dependencies,
        route_class=_StrictRoute,
        responses={
            "4XX": {"model": ErrorBody, "description": "The request is refused."},
            "5XX": {"model": ErrorBody, "description": "The model or the server failed."},
        },
    )


def event(data: str) -> str:
    """A server-sent event of one line."""
    return f"data: {data}\n\n"


async def unless_gone(request: Request, work: Awaitable[_T]) -> _T:
    """Cancels `work` if the client hangs up, which the framework does only for streams."""
    working = asyncio.ensure_future(work)
    # The body has been read, so all that can still arrive is the news that the client has left.
    leaving = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ApiError(499, "the client left")
        return working.result()
    finally:
        working.cancel()
        leaving.cancel()
