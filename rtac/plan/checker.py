"""Checking a plan against its tools, and making the repairs that keep its meaning."""

import re
from collections.abc import Mapping

from rtac.plan.conform import Fitting
from rtac.plan.faults import brief
from rtac.plan.inference import Types
from rtac.plan.names import respell, suggest
from rtac.plan.schemas import either, kinds
from rtac.plan.source import Source
from rtac.plan.tree import (
    Block,
    Call,
    Compute,
    For,
    If,
    Position,
    Step,
    Value,
    is_literal,
    positional_name,
    walk,
)
from rtac.tools import Parameter, Schema, Tool

ASK_USER = Tool(
    "ask_user",
    "Ask the user for a value that the request lacks.",
    (Parameter("question", {"type": "string"}),),
    # It declares no result type, since the answer may stand for any parameter.
)


_REPEAT_MARK = re.compile(r"(?<=.)#\d+$")
_LONGEST_CONSTANT = 1000  # that is checked, and copied if repaired, wherever it is used


def _find_tool(name: str, tools: Mapping[str, Tool]) -> Tool | None:
    return tools.get(name) or (ASK_USER if name == ASK_USER.name else None)


def check_steps(steps: Block, tools: Mapping[str, Tool], source: Source) -> Block:
    """The steps as repaired. Faults and repairs go to `source`."""
    return _Checker(tools, source).block(steps)


class _Checker:
    def __init__(self, tools: Mapping[str, Tool], source: Source) -> None:
        self._tools = tools
        self._source = source
        self._types = Types(source)

    def block(self, steps: Block) -> Block:
        results: list[Schema] = []
        self._types.blocks.append(results)
        checked = []
        for step in steps:
            step, result = self._step(step)
            checked.append(step)
            results.append(result)
        self._types.blocks.pop()
        return tuple(checked)

    def _step(self, step: Step) -> tuple[Step, Schema]:
        if isinstance(step, If):
            self._types.of(step.condition)
            return If(step.condition, self.block(step.then), self.block(step.otherwise)), {}
        if isinstance(step, For):
            return self._for(step), {}
        if isinstance(step, Compute):
            result = self._types.of(step.value)
            if is_literal(step.value) and len(repr(step.value)) <= _LONGEST_CONSTANT:
                result = result | {"const": step.value}
        else:
            step, result = self._call(step)
        self._set(step.variable, result)
        return step, result

    def _for(self, step: For) -> For:
        item = self._types.item_of(step.items, step.at)
        # An earlier turn may have left any type in a variable that the body sets.
        for inner in walk(step.body):
            if not isinstance(inner, If):
                self._set(inner.variable, {})
        self._set(step.variable, item)
        self._types.loops.append(item)
        body = self.block(step.body)
        self._types.loops.pop()
        return For(step.items, body, step.variable, step.at)

    def _set(self, variable: int | None, schema: Schema) -> None:
        if variable is not None:
            schema = {key: value for key, value in schema.items() if key != "const"}
            earlier = self._types.variables.get(variable, schema)
            self._types.variables[variable] = either([earlier, schema])

    def _call(self, call: Call) -> tuple[Call, Schema]:
        tool = _find_tool(call.tool, self._tools) or self._respell_tool(call)
        if tool is None:
            self._types.of(call.arguments)
            return call, {}
        parameters = {parameter.name: parameter for parameter in tool.parameters}
        arguments: dict[str, Value] = {}
        given = set()
        for (name, value), at in zip(call.arguments.items(), call.arguments_at, strict=True):
            name = name if name in parameters else _REPEAT_MARK.sub("", name)
            parameter = parameters.get(name) or self._respell_parameter(tool, name, at)
            if parameter is None:
                self._types.of(value)
            elif parameter.name in given:
                message = f"{parameter.name!r} is given twice"
                self._source.fault("repeated argument", message, "keep one", at)
            else:
                given.add(parameter.name)
                if value is None and _none_means_absent(parameter):
                    self._source.repair("none", f"left out {parameter.name}=None", at)
                else:
                    arguments[parameter.name] = self._fit(value, parameter, at)
        for parameter in tool.parameters:
            if parameter.required and parameter.name not in given:
                message = f"{tool.name} needs the argument {parameter.name!r}"
                suggestion = "add it, or get it with ask_user(question=...)"
                self._source.fault("missing argument", message, suggestion, call.at)
        return Call(tool.name, arguments, call.variable, call.at), tool.returns

    def _fit(self, value: Value, parameter: Parameter, at: Position) -> Value:
        fitting = Fitting(self._types.of)
        value = fitting.fit(value, parameter.schema, parameter.name)
        for note in fitting.faults:
            self._source.fault(note.kind, note.message, note.suggestion, at)
        for note in fitting.repairs:
            self._source.repair(note.kind, note.message, at)
        return value

    def _respell_tool(self, call: Call) -> Tool | None:
        tools = [*self._tools.values(), ASK_USER]
        spellings = ((one, tool.name) for tool in tools for one in (tool.name, *tool.aliases))
        name = respell(call.tool, spellings)
        if name is None:
            suggestion = suggest(call.tool, self._tools, "tools")
            message = f"unknown tool {brief(call.tool)}"
            self._source.fault("unknown tool", message, suggestion, call.at)
            return None
        self._source.repair("name", f"read the tool {call.tool!r} as {name!r}", call.at)
        return _find_tool(name, self._tools)

    def _respell_parameter(self, tool: Tool, written: str, at: Position) -> Parameter | None:
        for index, parameter in enumerate(tool.parameters):
            if written == positional_name(index):
                self._source.repair(
                    "positional", f"named argument {written} {parameter.name!r}", at
                )
                return parameter
        parameters = {parameter.name: parameter for parameter in tool.parameters}
        spellings = [(one, p.name) for p in tool.parameters for one in (p.name, *p.aliases)]
        # A bound name must not be respelt as a neighbour, such as user_id as user_ids.
        name = respell(written, spellings + [(bound, bound) for bound in tool.bound])
        if name is None or name in tool.bound:
            message = f"{tool.name} has no parameter {brief(written)}"
            suggestion = suggest(written, parameters, "parameters")
            self._source.fault("unknown parameter", message, suggestion, at)
            return None
        self._source.repair("name", f"read the parameter {written!r} as {name!r}", at)
        return parameters[name]


def _none_means_absent(parameter: Parameter) -> bool:
    """Not where the parameter has another default: limit=None does not ask for limit=50."""
    takes_none = kinds(parameter.schema) & {None, "null"}
    return not (parameter.required or takes_none) and parameter.schema.get("default") is None
