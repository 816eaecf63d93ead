"""Examples as OpenAI, ShareGPT and xLAM rows. None of the three can pass a result on."""

import json
from collections.abc import Callable
from typing import Any

from rtac.errors import RtacError
from rtac.llm.names import FunctionNames
from rtac.plan import compile_plan
from rtac.plan.tree import Call, is_literal
from rtac.prompts import Example
from rtac.rows import Row
from rtac.tools import Parameter, Toolset
from rtac.tools.render import render_type
from rtac.tools.schemas import openai_function

# A chat needs some reply where a plan is simply empty.
_REFUSAL = "I cannot do that with the tools that I have."
_SHAREGPT_ROLES = {"system": "system", "user": "human", "assistant": "gpt"}


def to_openai(example: Example, tools: Toolset) -> Row:
    """A row for OpenAI's fine-tuning, whose function names allow no dots."""
    names = FunctionNames(example.toolset(tools))
    calls = [
        names.rename({"id": f"call_{number}", "type": "function", "function": function})
        for number, function in enumerate(map(_with_text_arguments, _calls(example, tools)), 1)
    ]
    reply = {"content": None, "tool_calls": calls} if calls else {"content": _REFUSAL}
    system = [{"role": "system", "content": example.context}] if example.context else []
    request = {"role": "user", "content": example.query}
    functions = _functions(example.toolset(tools))
    return {
        "messages": [*system, *example.messages, request, {"role": "assistant", **reply}],
        "tools": [names.rename({"type": "function", "function": each}) for each in functions],
    }


def to_sharegpt(example: Example, tools: Toolset) -> Row:
    calls = _calls(example, tools)
    turns = [(_SHAREGPT_ROLES[turn["role"]], turn["content"]) for turn in example.messages]
    called = _text(calls[0] if len(calls) == 1 else calls)
    turns += [("human", example.query), ("function_call", called) if calls else ("gpt", _REFUSAL)]
    return {
        "conversations": [{"from": role, "value": text} for role, text in turns],
        "system": example.context,
        "tools": _text(_functions(example.toolset(tools))),
    }


def to_xlam(example: Example, tools: Toolset) -> Row:
    if example.messages:
        raise RtacError("an xLAM row cannot hold earlier turns")
    listed = [
        {
            "name": tool.name,
            "description": tool.description,
            "parameters": {each.name: _xlam_parameter(each) for each in tool.parameters},
        }
        for tool in example.toolset(tools).values()
    ]
    query = f"{example.context}\n{example.query}" if example.context else example.query
    return {"query": query, "answers": _text(_calls(example, tools)), "tools": _text(listed)}


EXPORTERS: dict[str, Callable[[Example, Toolset], Row]] = {
    "openai": to_openai,
    "sharegpt": to_sharegpt,
    "xlam": to_xlam,
}


def _calls(example: Example, tools: Toolset) -> list[dict[str, Any]]:
    toolset = example.toolset(tools)
    calls = []
    for step in compile_plan(example.code, toolset).steps:
        if isinstance(step, Call) and step.tool not in toolset:
            raise RtacError(f"this format cannot hold the built-in {step.tool}")
        if not (isinstance(step, Call) and is_literal(step.arguments)):
            raise RtacError("this format cannot hold a reference to a result, an if or a for")
        calls.append({"name": step.tool, "arguments": step.arguments})
    return calls


def _with_text_arguments(call: dict[str, Any]) -> dict[str, str]:
    return {"name": call["name"], "arguments": _text(call["arguments"])}


def _functions(tools: Toolset) -> list[dict[str, Any]]:
    return [openai_function(tool) for tool in tools.values()]


def _xlam_parameter(parameter: Parameter) -> dict[str, Any]:
    default = {key: value for key, value in parameter.schema.items() if key == "default"}
    kind = render_type(parameter.schema) + ("" if parameter.required else ", optional")
    return {"description": parameter.description, "type": kind, **default}


def _text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
