"""Guessing the next piece of a plan's text.

The weights are rough chances, set by counting passes over training plans. A wrong guess costs a
little time, and never changes the answer.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from rtac.infer.drafts.clues import Clues
from rtac.infer.drafts.cursor import CALL, Frame, open_frames
from rtac.infer.drafts.table import DraftTable
from rtac.infer.drafts.values import Weights, copied_on, value_weights
from rtac.plan import ASK_USER
from rtac.plan.printer import INDENT
from rtac.plan.schemas import items_of
from rtac.tools import Schema, Tool

END = "\0"
_LOOP = re.compile(r" *for (\w+) in (\w+)\.?(\w*)")
_OPEN_STRING = re.compile(r'"((?:[^"\\]|\\.)*)')
_QUESTION = '"What is the '


@dataclass
class _Scope:
    """What the finished lines have set up."""

    variables: dict[str, Schema] = field(default_factory=dict)
    called: list[str] = field(default_factory=list)
    last_line: str = ""


class Guesser:
    def __init__(self, tools: Mapping[str, Tool], request: str, table: DraftTable) -> None:
        self._tools = {**tools, ASK_USER.name: ASK_USER}
        self._clues = Clues(request, tools)
        self._table = table
        self._scopes: dict[str, _Scope] = {}

    def guesses(self, written: str) -> list[tuple[str, float]]:
        """Pieces of text that may follow, with their chances. `END` is the end of the plan."""
        before, _, line = written.rpartition("\n")
        scope, call = self._scope(before), CALL.match(line)
        if call and call[2] in self._tools:
            frames = open_frames(line, call.end(), self._tools[call[2]])
            if frames:
                return self._in_call(call[2], frames, line, written, scope)
            return self._after_call(call[2], written)
        if line.endswith(":"):
            return [("\n", 1.0)]
        return _continuing(line, self._line_starts(scope, line), 0.1)

    def _scope(self, lines: str) -> _Scope:
        if lines not in self._scopes:
            scope = self._scopes[lines] = _Scope(last_line=lines.rpartition("\n")[2])
            for line in lines.split("\n"):
                if not line.startswith(" "):
                    scope.variables = {k: v for k, v in scope.variables.items() if k[0] == "v"}
                if (call := CALL.match(line)) and call[2] in self._tools:
                    scope.variables[call[1]] = self._tools[call[2]].returns
                    scope.called.append(call[2])
                elif loop := _LOOP.match(line):
                    whole = scope.variables.get(loop[2], {})
                    scope.variables[loop[1]] = items_of(
                        whole.get("properties", {}).get(loop[3], whole)
                    )
        return self._scopes[lines]

    def _line_starts(self, scope: _Scope, line: str) -> Weights:
        depth = (len(scope.last_line) - len(scope.last_line.lstrip())) // len(INDENT)
        depths = {depth + 1: 1.0} if scope.last_line.endswith(":") else {0: 0.5, depth: 0.5}
        weights: Weights = {}
        for level, weight in depths.items():
            indent, prefix = INDENT * level, "temp_" if level else "var_"
            number = 1 + sum(name.startswith(prefix) for name in scope.variables)
            head = f"{indent}{prefix}{number} = "
            if line.startswith(head):
                return {f"{head}{name}(": x for name, x in self._next_tools(scope.called).items()}
            weights[head] = weight
            for name, schema in scope.variables.items():
                fields = {f"{name}.{key}": x for key, x in schema.get("properties", {}).items()}
                for path, found in {name: schema, **fields}.items():
                    if found.get("type") == "array":
                        weights[f"{indent}for loop_var in {path}:"] = weight * 0.15
                        weights[f"{indent}if len({path}) > "] = weight * 0.08
                    elif path != name:
                        weights[f"{indent}if {path}"] = weight * 0.02
        return weights

    def _next_tools(self, called: list[str]) -> Weights:
        habit = self._table.tools_after(called[-1] if called else "")
        weights = {}
        for name, weight in self._clues.tools.items():
            tool = self._tools[name]
            if called and name == called[-1]:
                weight *= 0.7 if tool.parameters else 0.01
            elif name in called:
                weight *= 0.1
            elif tool.read_only and not called:
                weight *= 1.5
            weights[name] = weight * (0.2 + 5 * habit.get(name, 0) if habit else 1)
        total = sum(weights.values())
        return {name: weight / total for name, weight in weights.items()} | {ASK_USER.name: 0.02}

    def _after_call(self, tool: str, written: str) -> list[tuple[str, float]]:
        values = [*self._clues.strings, *self._clues.numbers]
        unused = sum(value not in written for value in values)
        ending = (0.7 if self._tools[tool].read_only else 0.9) * 0.6 ** min(unused, 3)
        if tool == ASK_USER.name or not self._tools[tool].parameters:
            ending = 0.1
        if habit := self._table.tools_after(tool):
            ending = (ending + habit.get("", 0)) / 2
        return [(END, ending), ("\n", 1 - ending)]

    def _in_call(
        self, tool: str, frames: list[Frame], line: str, written: str, scope: _Scope
    ) -> list[tuple[str, float]]:
        frame = frames[-1]
        begun = line[frame.start :]
        if frame.schema is None:
            weights = self._names(tool, frame)
            if frame.given:
                weights.pop(frame.closer, None)
            return _continuing(begun, weights, 0.0)
        name = next((each.given[-1] for each in reversed(frames) if each.given), "")
        earlier = written[: len(written) - len(begun)]
        weights = value_weights(frame.schema, name, earlier, scope.variables, self._clues)
        if len(frames) == 1:
            for text, share in self._table.values(tool, name).items():
                weights[text] = weights.get(text, 0) + share
        if tool == ASK_USER.name:
            weights = {_QUESTION: 5}
        guesses = _continuing(begun, weights, 0.0 if "enum" in frame.schema else 0.35)
        if string := _OPEN_STRING.fullmatch(begun):
            left = 1 - sum(chance for _, chance in guesses)
            return guesses + [(x, left * p) for x, p in copied_on(string[1], self._clues).items()]
        if begun and (begun in weights or not guesses):
            closing = self._closing_chance(tool, frame, written)
            return [(frame.closer, closing * 0.95), (", ", (1 - closing) * 0.95)]
        if not begun and frame.schema.get("type") == "string":
            return [*guesses, ('"', 0.9 * (1 - sum(chance for _, chance in guesses)))]
        return guesses

    def _closing_chance(self, tool: str, frame: Frame, written: str) -> float:
        if frame.fields is not None:
            return self._names(tool, frame).get(frame.closer, 0.0)
        if (frame.schema or {}).get("type") in ("integer", "number"):
            return 0.3 if any(number not in written for number in self._clues.numbers) else 0.9
        return 0.6 if any(text not in written for text in self._clues.strings) else 0.85

    def _names(self, tool: str, frame: Frame) -> Weights:
        """The chance that each name comes next, or the closing bracket."""
        fields, last = frame.fields or {}, frame.given[-1] if frame.given else ""
        passed = list(fields).index(last) if last in fields else -1
        habit = self._table.parameters_after(tool, last) if frame.closer == ")" else {}
        weights, left = {}, 1.0
        for place, (name, schema) in enumerate(fields.items()):
            if name not in frame.given:
                chance = 0.98 if name in frame.required else self._optional_chance(name, schema)
                chance *= 0.1 if place < passed and name not in frame.required else 1
                weights[name] = left * chance
                left -= weights[name]
        weights[""] = left
        if habit:
            weights = {name: 0.7 * x + 0.3 * habit.get(name, 0) for name, x in weights.items()}
        spelling = "{}=" if frame.closer == ")" else '"{}": '
        return {spelling.format(name) if name else frame.closer: x for name, x in weights.items()}

    def _optional_chance(self, name: str, schema: Schema) -> float:
        allowed = schema.get("enum") or items_of(schema).get("enum") or ()
        if any(self._clues.share_said(str(value)) == 1 for value in allowed):
            return 0.8
        return 0.2 + 0.5 * self._clues.share_said(name)


def _continuing(begun: str, weights: Weights, unforeseen: float) -> list[tuple[str, float]]:
    """The rest of each text that begins so. `unforeseen` weighs whatever was not thought of."""
    fitting = {x: w for x, w in weights.items() if w > 0 and x.startswith(begun) and x != begun}
    total = sum(fitting.values()) + unforeseen * (0.3 if len(begun) > 1 else 1)
    return [(text[len(begun) :], weight / total) for text, weight in fitting.items()]
