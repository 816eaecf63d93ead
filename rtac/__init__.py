"""Answer requests with short programs of tool calls, written by a small local model."""

from typing import TYPE_CHECKING, Any

from rtac.lazy import lazy_attribute

if TYPE_CHECKING:
    from rtac.agent import Chat
    from rtac.errors import RtacError
    from rtac.infer import Planner
    from rtac.plan import Plan, PlanError, compile_plan
    from rtac.tools import Tool, Toolset

__version__ = "0.1.0"
__all__ = ["Chat", "Plan", "PlanError", "Planner", "RtacError", "Tool", "Toolset", "compile_plan"]

_HOMES = {
    "Chat": "agent",
    "Plan": "plan",
    "PlanError": "plan",
    "Planner": "infer",
    "RtacError": "errors",
    "Tool": "tools",
    "Toolset": "tools",
    "compile_plan": "plan",
    "load_ipython_extension": "agent.magic",
}


def __getattr__(name: str) -> Any:
    # Lazy, so that a command pays only for the packages it uses.
    return lazy_attribute(__name__, _HOMES, name)
