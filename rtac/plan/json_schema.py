"""The JSON Schema of a plan in the `json` and `devrev` formats."""

from rtac.plan.to_json import FOR_TOOL, IF_TOOL, VALUE_TOOL
from rtac.tools import Schema


def plan_schema() -> Schema:
    block = {"$ref": "#/$defs/block"}
    expression = {"$ref": "#/$defs/expression"}
    value = {"$ref": "#/$defs/value"}
    sets = {"sets": {"$ref": "#/$defs/variable"}}
    argument = _object({"argument_name": {"type": "string"}, "argument_value": value}, {})
    tool_name = {"type": "string", "not": {"enum": [IF_TOOL, FOR_TOOL, VALUE_TOOL]}}
    steps = {
        "call": _object(
            {"tool_name": tool_name, "arguments": {"type": "array", "items": argument}}, sets
        ),
        "if": _object(
            {"tool_name": {"const": IF_TOOL}, "condition": expression, "true": block},
            {"false": block},
        ),
        "for": _object(
            {"tool_name": {"const": FOR_TOOL}, "looping_var": expression, "loop": block}, sets
        ),
        "compute": _object({"tool_name": {"const": VALUE_TOOL}, "value": value}, sets),
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "rtac plan",
        "description": "Steps in the order that they run. [] says the tools cannot answer.",
        **block,
        "$defs": {
            "block": {
                "type": "array",
                "items": {"oneOf": [{"$ref": f"#/$defs/{name}"} for name in steps]},
            },
            **steps,
            "expression": {
                "type": "string",
                "description": "A Python expression, with references such as $$PREV[0].",
            },
            "value": {
                "description": "Any JSON. A string that holds $$ and a letter is an expression."
            },
            "variable": {"type": "string", "pattern": r"^\$\$VAR\[[0-9]+\]$"},
        },
    }


def _object(required: Schema, optional: Schema) -> Schema:
    return {
        "type": "object",
        "properties": required | optional,
        "required": list(required),
        "additionalProperties": False,
    }
