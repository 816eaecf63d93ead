"""How often answers call each tool and set each parameter."""

from dataclasses import dataclass, field

from rtac.plan import Plan
from rtac.tools import Toolset


@dataclass(slots=True)
class ToolUse:
    rows: int = 0
    parameters: dict[str, int] = field(default_factory=dict)


def count_use(coverage: dict[str, ToolUse], tools: Toolset, plan: Plan) -> None:
    """Every listed tool gets an entry, so that those never called stand out."""
    for name in tools:
        if name not in coverage:
            coverage[name] = ToolUse(0, {each.name: 0 for each in tools[name].parameters})
    calls = [call for call in plan.calls() if call.tool in tools]
    for name in {call.tool for call in calls}:
        coverage[name].rows += 1
    for name, parameter in {(call.tool, given) for call in calls for given in call.arguments}:
        counts = coverage[name].parameters
        counts[parameter] = counts.get(parameter, 0) + 1
