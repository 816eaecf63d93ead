"""What a plan would call, for a look before it runs."""

from collections.abc import Iterator, Mapping
from typing import Any

from rtac.plan.to_json import FOR_TOOL, IF_TOOL, VALUE_TOOL, Json
from rtac.tools import Tool


def preview(
    steps: list[Json], tools: Mapping[str, Tool], path: str = "", under: tuple[str, ...] = ()
) -> Iterator[dict[str, Any]]:
    """Each call of a JSON plan, with the conditions and loops that it stands under."""
    for index, step in enumerate(steps):
        name, here = step["tool_name"], f"{path}[{index}]"
        if name == IF_TOOL:
            headers = {"true": f"if {step['condition']}", "false": f"unless {step['condition']}"}
        else:
            headers = {"loop": f"for each of {step['looping_var']}"} if name == FOR_TOOL else {}
        for key, header in headers.items():
            yield from preview(step[key], tools, f"{here}.{key}", (*under, header))
        if not headers and name != VALUE_TOOL:
            yield {
                "step": here,
                "tool_name": name,
                "arguments": {a["argument_name"]: a["argument_value"] for a in step["arguments"]},
                "read_only": name in tools and tools[name].read_only,
                "under": list(under),
            }
