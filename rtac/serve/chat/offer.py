"""The tools of a request, and what `tool_choice` lets the reply do with them."""

from dataclasses import dataclass

from rtac.serve.chat.bodies import AllowedToolsChoice, ChatRequest, FunctionTool
from rtac.serve.errors import ApiError
from rtac.serve.service import client_tools
from rtac.tools import Toolset


@dataclass(frozen=True)
class Offer:
    tools: Toolset
    # Those that a new plan may use.
    allowed: Toolset
    # If not, a plan is shown as text.
    may_call: bool
    must_call: bool
    parallel: bool


def read_offer(request: ChatRequest, server_tools: Toolset) -> Offer:
    """A client that names no tools could run none, so it gets to read a plan on the server's."""
    schemas = [tool.function.model_dump(exclude_none=True) for tool in request.tools or ()]
    tools = client_tools(schemas) if schemas else server_tools
    mode, named = _choice(request)
    if not schemas and (mode == "required" or named):
        raise ApiError(400, "this tool_choice needs `tools`", "invalid_value", "tool_choice")
    if unknown := [name for name in named if name not in tools]:
        message = f"tool_choice names {unknown[0]!r}, which is not in `tools`"
        raise ApiError(400, message, "invalid_value", "tool_choice")
    return Offer(
        tools,
        allowed=Toolset(tools[name] for name in named) if named else tools,
        may_call=bool(schemas) and mode != "none",
        must_call=mode == "required",
        parallel=request.parallel_tool_calls is not False,
    )


def _choice(request: ChatRequest) -> tuple[str, list[str]]:
    choice = request.tool_choice
    if isinstance(choice, FunctionTool):
        return "required", [choice.function.name]
    if isinstance(choice, AllowedToolsChoice):
        names = [tool.function.name for tool in choice.allowed_tools.tools]
        return choice.allowed_tools.mode if names else "none", names
    return choice or "auto", []
