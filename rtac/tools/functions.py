"""Live Python functions as tools."""

import dataclasses
import inspect
from collections.abc import Callable, Iterable
from typing import Any

from rtac.errors import RtacError
from rtac.tools.arguments import from_json
from rtac.tools.json_schema import Normaliser
from rtac.tools.live_types import LiveTypes, function_hints, is_field_info, named_parameters
from rtac.tools.signature import describe, parse_docstring
from rtac.tools.tool import Tool
from rtac.tools.values import to_json


def read_functions(functions: Iterable[Callable[..., Any]]) -> list[Tool]:
    types, normaliser = LiveTypes(), Normaliser()
    tools = []
    for function in functions:
        name = getattr(function, "__name__", "")
        if not callable(function) or not name.isidentifier():
            raise RtacError(f"{function!r} is not a function with a name; write it with def")
        docstring = parse_docstring(inspect.getdoc(function) or "")
        tool = describe(name, types.signature(function), docstring, normaliser)
        marked = getattr(function, "read_only", False) is True
        tools.append(dataclasses.replace(tool, read_only=marked, function=over_json(function)))
    return tools


def over_json(function: Callable[..., Any]) -> Callable[..., Any]:
    """`function`, taking and returning JSON values."""
    parameters, hinted = named_parameters(function), function_hints(function)
    by_position = [name for name, each in parameters.items() if each.kind is each.POSITIONAL_ONLY]

    def call(**given: Any) -> Any:
        arguments = {
            name: _argument(name, value, hinted.get(name)) for name, value in given.items()
        }
        for name, parameter in parameters.items():
            if name not in given and is_field_info(parameter.default):
                arguments[name] = parameter.default.get_default(call_default_factory=True)
        positional = [arguments.pop(name, parameters[name].default) for name in by_position]
        result = function(*positional, **arguments)
        return _awaited(result) if inspect.isawaitable(result) else to_json(result)

    async def call_async(**given: Any) -> Any:
        return await call(**given)

    return call_async if inspect.iscoroutinefunction(function) else call


async def _awaited(result: Any) -> Any:
    return to_json(await result)


def _argument(name: str, value: Any, hint: Any) -> Any:
    try:
        return from_json(value, hint)
    except (ValueError, TypeError) as error:
        raise RtacError(f"argument {name!r}: {error}") from error
