"""Tools as the text that a model reads."""

import json
from collections.abc import Iterable
from typing import Any

from rtac.tools.tool import Parameter, Schema, Tool

_SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}


def render_tools(tools: Iterable[Tool]) -> str:
    return "\n".join(map(render_tool, tools))


def render_tool(tool: Tool) -> str:
    """A signature with one parameter a line, where `?` marks an optional one."""
    heading = f"# {_one_line(tool.description)}\n" if tool.description else ""
    parameters = "".join(f"\n {_render_parameter(parameter)}" for parameter in tool.parameters)
    closing = "\n)" if parameters else ")"
    returns = ""
    if tool.returns:
        returns = f" -> {render_type(tool.returns)}{_comment(tool.returns.get('description', ''))}"
    return f"{heading}{tool.name}({parameters}{closing}{returns}"


def render_type(schema: Schema) -> str:
    if "enum" in schema:
        return "|".join(map(_literal, schema["enum"]))
    if "anyOf" in schema:
        return "|".join(map(render_type, schema["anyOf"]))
    kind = schema.get("type", "any")
    if isinstance(kind, list):
        return "|".join(render_type({**schema, "type": one}) for one in kind)
    if kind == "array":
        return f"list[{render_type(schema['items'])}]" if schema.get("items") else "list"
    if kind == "object":
        required = schema.get("required", ())
        fields = [
            f"{name}{'' if name in required else '?'}: {render_type(field)}"
            for name, field in schema.get("properties", {}).items()
        ]
        return f"{{{', '.join(fields)}}}" if fields else "dict"
    name = _SCALARS.get(kind, "any")
    return f"{name}({schema['format']})" if kind == "string" and "format" in schema else name


def _render_parameter(parameter: Parameter) -> str:
    mark = "" if parameter.required else "?"
    text = f"{parameter.name}{mark}: {render_type(parameter.schema)}"
    if parameter.schema.get("default") is not None:
        text += f" = {_literal(parameter.schema['default'])}"
    return text + _comment(parameter.description)


def _literal(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


def _comment(text: str) -> str:
    return f" # {_one_line(text)}" if text else ""


def _one_line(text: str) -> str:
    return " ".join(text.split())
