"""The tools of an MCP server, over stdio or HTTP."""

import atexit
import json
import math
import shlex
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any

import anyio
import httpx2
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client

from rtac.errors import RtacError
from rtac.tools.remote import Remote, expand, is_url, shown, variable
from rtac.tools.schemas import read_schemas
from rtac.tools.selection import select
from rtac.tools.tool import Tool

MAX_PAGES = 1000


def read_mcp(target: str, remote: Remote) -> list[Tool]:
    """`target` is a URL or a command line. Its session stays open until the process ends."""
    session = _Session(target, remote)
    with session.errors():
        tools = select(
            [(each, [each.name]) for each in read_schemas(session.list_tools())], remote.operations
        )
    return [_runnable(tool, session) for tool in tools]


def _runnable(tool: Tool, session: "_Session") -> Tool:
    # Structured results must be objects, so servers wrap any other value as {"result": value}.
    fields = tool.returns.get("properties", {})
    wrapped = list(fields) == ["result"] == tool.returns.get("required")
    returns = fields["result"] if wrapped else tool.returns
    return replace(tool, returns=returns, function=partial(session.call, tool.name, wrapped))


class _Session:
    """The SDK's asynchronous client, on a thread of its own so that any caller can use it."""

    def __init__(self, target: str, remote: Remote) -> None:
        self._remote = remote
        self._label = f"MCP server {shown(target) if is_url(target) else target}"
        with self.errors(), ExitStack() as stack:
            self._portal = stack.enter_context(start_blocking_portal())
            connection = self._portal.wrap_async_context_manager(_connect(target, remote))
            self._client = stack.enter_context(connection)
            atexit.register(_close, stack.pop_all())

    def list_tools(self) -> list[dict[str, Any]]:
        schemas: list[dict[str, Any]] = []
        cursor = None
        for _ in range(MAX_PAGES):
            page = self._portal.call(partial(self._client.list_tools, cursor=cursor))
            schemas += [tool.model_dump(mode="json", by_alias=True) for tool in page.tools]
            cursor = page.next_cursor
            if cursor is None:
                return schemas
        raise RtacError(f"its list of tools has more than {MAX_PAGES} pages")

    def call(self, name: str, wrapped: bool, /, **arguments: Any) -> Any:
        with self.errors():
            result = self._portal.call(self._client.call_tool, name, arguments)
        blocks = [_block(each) for each in result.content]
        if result.is_error:
            raise RtacError(self._remote.redact(" ".join(map(str, blocks))) or "the tool failed")
        if result.structured_content is not None:
            return result.structured_content["result"] if wrapped else result.structured_content
        return blocks[0] if len(blocks) == 1 else blocks or None

    @contextmanager
    def errors(self) -> Iterator[None]:
        """The SDK lets its transports' errors through, of many types and often in groups."""
        try:
            yield
        except Exception as error:
            cause: BaseException = error
            while isinstance(cause, BaseExceptionGroup):
                cause = cause.exceptions[0]
            if isinstance(cause.__cause__, httpx2.RequestError):
                cause = cause.__cause__
            reason = str(cause) or type(cause).__name__
            raise RtacError(self._remote.redact(f"{self._label}: {reason}")) from None


@asynccontextmanager
async def _connect(target: str, remote: Remote) -> AsyncIterator[Client]:
    # The SDK's timeout is for each request, and its first one waits ten seconds whatever that is.
    with anyio.move_on_after(remote.timeout) as opening:
        async with (
            _transport(target, remote) as transport,
            Client(transport, read_timeout_seconds=remote.timeout) as client,
        ):
            opening.deadline = math.inf
            yield client
    if opening.cancelled_caught:
        raise RtacError(f"no answer within {remote.timeout:g} s; --api-timeout allows more")


@asynccontextmanager
async def _transport(target: str, remote: Remote) -> AsyncIterator[Any]:
    if not is_url(target):
        # The child needs a real file, which `sys.stderr` is not in a notebook.
        yield stdio_client(_local_server(target, remote), errlog=sys.__stderr__ or sys.stderr)
        return
    async with httpx2.AsyncClient(
        headers=expand(remote.headers),
        timeout=remote.timeout,
        event_hooks={"response": [_report_refusal]},
    ) as http:
        yield streamable_http_client(target, http_client=http, keep_open_on_network_error=True)


def _local_server(command: str, remote: Remote) -> StdioServerParameters:
    words = shlex.split(command)
    if not words:
        raise RtacError("write a command or a URL after mcp:")
    environment = {name: variable(name) for name in remote.environment}
    return StdioServerParameters(command=words[0], args=words[1:], env=environment)


async def _report_refusal(response: httpx2.Response) -> None:
    # The SDK's own message does not tell a wrong key from any other error.
    if response.status_code in (401, 403):
        reason = f"{response.status_code} {response.reason_phrase}; check the key in --api-header"
        raise httpx2.RequestError(reason, request=response.request)


def _close(stack: ExitStack) -> None:
    # If the connection broke, the call that met the break has reported it.
    with suppress(Exception):
        stack.close()


def _block(block: Any) -> Any:
    """Text, or the object or list that the text spells out; other content as its JSON."""
    if block.type != "text":
        return block.model_dump(mode="json", by_alias=True, exclude_none=True)
    if block.text.lstrip().startswith(("{", "[")):
        with suppress(ValueError):
            return json.loads(block.text)
    return block.text
