"""Function schemas: the shapes of OpenAI, Anthropic, MCP, DevRev and benchmarks in; one out."""

from collections.abc import Iterable, Mapping
from typing import Any

from rtac.errors import RtacError
from rtac.tools.allowed_values import split_allowed_values
from rtac.tools.json_schema import Normaliser, is_true, union
from rtac.tools.tool import Parameter, Schema, Tool

# The shapes differ mostly in what they call each part.
_NAME = ("name", "tool_name", "api_name")
_DESCRIPTION = ("description", "tool_description", "api_description")
_PARAMETERS = (
    "parameters", "input_schema", "inputSchema", "arguments", "query_parameters", "argument_list",
)  # fmt: skip
_RETURNED_FIELDS = ("output_parameters", "responses")
_RETURNS = ("returns", "outputSchema", "output_schema", "response", "return_type")


def read_schemas(schemas: Iterable[Any]) -> list[Tool]:
    if isinstance(schemas, str | Mapping) or not isinstance(schemas, Iterable):
        raise RtacError(f"tools must be a list of schemas, not {type(schemas).__name__}")
    normaliser = Normaliser()
    return [read_schema(each, normaliser, f"tool {n}") for n, each in enumerate(schemas, 1)]


def read_schema(schema: Any, normaliser: Normaliser, place: str) -> Tool:
    if isinstance(schema, Mapping) and isinstance(schema.get("function"), Mapping):
        schema = schema["function"]
    if not isinstance(schema, Mapping):
        raise RtacError(f"{place}: a tool must be an object, not {type(schema).__name__}")
    name = _first(schema, _NAME)
    if not isinstance(name, str) or not name.strip() or not name.isprintable():
        raise RtacError(f"{place}: a tool needs a 'name' of one line")
    annotations = schema.get("annotations")
    hint = annotations.get("readOnlyHint") if isinstance(annotations, Mapping) else None
    try:
        return Tool(
            name=name,
            description=str(_first(schema, _DESCRIPTION) or ""),
            parameters=parameters_of(_normalise(_inputs(schema), schema, normaliser)),
            returns=_normalise(_outputs(schema), schema, normaliser),
            read_only=is_true(schema.get("read_only", hint)),
            aliases=_aliases(schema.get("aliases", [])),
        )
    except RtacError as error:
        raise RtacError(f"{place} ({name}): {error}") from None


def write_schema(tool: Tool) -> dict[str, Any]:
    """OpenAI's function shape, with `returns`, `read_only` and `aliases` where they are set."""
    properties = {
        each.name: each.schema | _given(description=each.description, aliases=list(each.aliases))
        for each in tool.parameters
    }
    required = [each.name for each in tool.parameters if each.required]
    return {
        "name": tool.name,
        "description": tool.description,
        "parameters": {"type": "object", "properties": properties, "required": required},
        **_given(returns=tool.returns, read_only=tool.read_only, aliases=list(tool.aliases)),
    }


def openai_function(tool: Tool) -> dict[str, Any]:
    """Only the keys that OpenAI's API takes."""
    schema = write_schema(tool)
    return {key: schema[key] for key in ("name", "description", "parameters")}


def parameters_of(schema: Schema) -> tuple[Parameter, ...]:
    """The fields of a normalised object. Among alternatives, required means required by all."""
    shapes = [shape for shape in schema.get("anyOf", [schema]) if shape.get("type") != "null"]
    variants: dict[str, list[Schema]] = {}
    for shape in shapes:
        for name, field in shape.get("properties", {}).items():
            variants.setdefault(name, []).append(field)
    required = set(variants).intersection(*(shape.get("required", ()) for shape in shapes))
    return tuple(
        parameter(name, fields[0] if len(fields) == 1 else union(fields), name in required)
        for name, fields in variants.items()
    )


def parameter(name: str, schema: Schema, required: bool) -> Parameter:
    """A parameter from a normalised schema, which may hold its description and aliases."""
    if not isinstance(name, str) or not name or not name.isprintable():
        raise RtacError(f"{name!r} cannot be the name of a parameter")
    rules = {key: value for key, value in schema.items() if key not in ("description", "aliases")}
    aliases = _aliases(schema.get("aliases", []))
    return Parameter(name, rules, schema.get("description", ""), required, aliases)


def _inputs(tool: Mapping[str, Any]) -> Schema:
    inputs = _first(tool, _PARAMETERS) or {}
    if isinstance(inputs, list):
        inputs = _by_name(inputs)
    elif not isinstance(inputs, dict):
        raise RtacError(f"its parameters must be an object or a list, not {type(inputs).__name__}")
    elif _is_json_schema(inputs):
        return inputs
    return {"type": "object", "properties": inputs, "required": tool.get("required")}


def _is_json_schema(inputs: Schema) -> bool:
    """False for a plain map of parameters, even if some are called `type` or `properties`."""
    if inputs.get("type") in ("object", "dict", "OBJECT") or "$ref" in inputs:
        return True
    if any(isinstance(inputs.get(key), list) for key in ("required", "allOf", "anyOf", "oneOf")):
        return True
    fields = inputs.get("properties")
    return isinstance(fields, dict) and all(isinstance(each, dict) for each in fields.values())


def _by_name(arguments: list[Any]) -> dict[str, Schema]:
    """DevRev's list of `argument_name`, `argument_type` and `argument_description`."""
    fields: dict[str, Schema] = {}
    for argument in arguments:
        if not isinstance(argument, dict):
            raise RtacError(f"an argument must be an object, not {type(argument).__name__}")
        field = {str(key).removeprefix("argument_"): value for key, value in argument.items()}
        name = field.pop("name", None)
        if not isinstance(name, str) or name in fields:
            raise RtacError(f"each argument needs an 'argument_name' of its own, not {name!r}")
        description, values = split_allowed_values(str(field.get("description") or ""))
        fields[name] = {"enum": values} | field | {"description": description}
    return fields


def _outputs(tool: Mapping[str, Any]) -> Any:
    if fields := _first(tool, _RETURNED_FIELDS):
        return {"type": "object", "properties": fields}
    return _first(tool, _RETURNS)


def _normalise(part: Any, tool: Mapping[str, Any], normaliser: Normaliser) -> Schema:
    """Definitions stand in the schema that uses them, or beside it in the tool."""
    if not isinstance(part, dict):
        return normaliser.normalise(part)
    shared = {key: tool[key] for key in ("$defs", "definitions", "components") if key in tool}
    return normaliser.normalise(shared | part)


def _aliases(names: Any) -> tuple[str, ...]:
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise RtacError("'aliases' must be a list of names")
    return tuple(names)


def _first(schema: Mapping[str, Any], keys: tuple[str, ...]) -> Any:
    return next((schema[key] for key in keys if schema.get(key)), None)


def _given(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}
