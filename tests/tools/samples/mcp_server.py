"""An MCP server that lists two tools a page."""

import os

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp_types import ListToolsResult, ToolAnnotations
from pydantic import BaseModel


class PagedServer(MCPServer):
    async def _handle_list_tools(self, context, params):
        tools = await self.list_tools()
        start = int(params.cursor) if params and params.cursor else 0
        cursor = str(start + 2) if start + 2 < len(tools) else None
        return ListToolsResult(tools=tools[start : start + 2], next_cursor=cursor)


class Weather(BaseModel):
    city: str
    degrees: float


server = PagedServer("samples", log_level="CRITICAL")


@server.tool(annotations=ToolAnnotations(read_only_hint=True))
def weather(city: str) -> Weather:
    """The weather now."""
    return Weather(city=city, degrees=21.5)


@server.tool()
def process_id() -> int:
    return os.getpid()


@server.tool()
def variable(name: str) -> str | None:
    return os.environ.get(name)


@server.tool(structured_output=False)
def echo(text: str):
    return text


@server.tool()
def fail() -> str:
    raise ToolError("out of stock")


@server.tool()
def crash() -> str:
    os._exit(1)


if __name__ == "__main__":
    server.run()
