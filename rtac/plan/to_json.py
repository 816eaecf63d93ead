"""From the tree to JSON, in each of the output formats."""

import json
import re
from typing import Any

from rtac.errors import UsageError
from rtac.plan.faults import refusal
from rtac.plan.printer import ExpressionPrinter
from rtac.plan.tree import (
    Block,
    Call,
    Compute,
    Expression,
    For,
    If,
    LoopItem,
    Result,
    Step,
    Value,
    Variable,
    is_literal,
)

FORMATS = ("json", "devrev", "openai")
IF_TOOL = "conditional_magic"
FOR_TOOL = "iterational_magic"
VALUE_TOOL = "value_magic"
# A string that holds this is an expression. Any other string is itself.
REFERENCE_MARK = re.compile(r"\$\$[A-Za-z]")

Json = dict[str, Any]


def steps_to_json(steps: Block, format: str) -> list[Json]:
    if format not in FORMATS:
        raise UsageError(f"unknown format {format!r}; choose from {', '.join(FORMATS)}")
    if format == "openai":
        return [_tool_call(step, index) for index, step in enumerate(steps)]
    return _Writer(as_strings=format == "devrev").block(steps)


def _tool_call(step: Step, index: int) -> Json:
    if not (isinstance(step, Call) and is_literal(step.arguments)):
        message = (
            f"step {index} needs a reference to a result, an if, a for or a computed value, "
            "which OpenAI's tool_calls cannot hold"
        )
        raise refusal("needs references", message, "use the json format")
    function = {"name": step.tool, "arguments": json.dumps(step.arguments, ensure_ascii=False)}
    return {"id": f"call_{index}", "type": "function", "function": function}


class _Writer:
    def __init__(self, as_strings: bool) -> None:
        self._as_strings = as_strings
        self._depth = -1
        self._loops = 0
        self._text = ExpressionPrinter(self._reference, "$$RANGE").text

    def block(self, steps: Block) -> list[Json]:
        self._depth += 1
        written = [self._step(step) for step in steps]
        self._depth -= 1
        return written

    def _step(self, step: Step) -> Json:
        written: Json
        match step:
            case Call():
                arguments = [
                    {"argument_name": name, "argument_value": self._value(value)}
                    for name, value in step.arguments.items()
                ]
                written = {"tool_name": step.tool, "arguments": arguments}
            case Compute():
                written = {"tool_name": VALUE_TOOL, "value": self._computed(step.value)}
            case For():
                written = {"tool_name": FOR_TOOL, "looping_var": self._text(step.items)}
                self._loops += 1
                written["loop"] = self.block(step.body)
                self._loops -= 1
            case If():
                return {
                    "tool_name": IF_TOOL,
                    "condition": self._text(step.condition),
                    "true": self.block(step.then),
                    "false": self.block(step.otherwise),
                }
        if step.variable is not None:
            written["sets"] = f"$$VAR[{step.variable}]"
        return written

    def _computed(self, value: Value) -> Any:
        # No parameter's type could turn "0" back into 0 here, so it is written as an expression.
        return f"$$VALUE({self._text(value)})" if self._as_strings else self._value(value)

    def _value(self, value: Value) -> Any:
        if isinstance(value, str):
            return self._text(value) if REFERENCE_MARK.search(value) else value
        if isinstance(value, list):
            return [self._value(item) for item in value]
        if isinstance(value, dict):
            return {key: self._value(item) for key, item in value.items()}
        if isinstance(value, Expression):
            return self._text(value)
        return str(value) if self._as_strings else value

    def _reference(self, node: Expression) -> str:
        if isinstance(node, Result):
            if node.depth == self._depth:
                return f"$$PREV[{node.index}]"
            if node.depth == 0:
                return f"$$GLOB_PREV[{node.index}]"
            return f"$$OUTER_PREV[{self._depth - node.depth}][{node.index}]"
        if isinstance(node, LoopItem):
            outward = self._loops - 1 - node.loop
            return f"$$OUTER_LOOP_VAR[{outward}]" if outward else "$$LOOP_VAR"
        assert isinstance(node, Variable)
        return f"$$VAR[{node.number}]"
