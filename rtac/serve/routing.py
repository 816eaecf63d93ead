"""What the API's routes share: strict JSON in, events out, and clients that leave."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, ConfigDict
from pydantic_core import from_json

from rtac.serve.errors import ApiError, ErrorBody
from rtac.serve.service import Service

_T = TypeVar("_T")
EVENT_STREAM = "text/event-stream"


class Body(BaseModel):
    """A part of a request. `"true"` is no boolean, and unknown fields are ignored."""

    model_config = ConfigDict(strict=True)


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


Served = Annotated[Service, Depends(_service)]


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


def api_router(tag: str) -> APIRouter:
    return APIRouter(
        tags=[tag],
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
