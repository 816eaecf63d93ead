"""From JSON steps to the program that they stand for, which the one parser then reads."""

import ast
import json
import math
import re
from collections.abc import Container
from typing import Any

from rtac.plan.calculator import FUNCTIONS
from rtac.plan.expressions import CONSTANTS
from rtac.plan.faults import Note, PlanError, brief, refusal
from rtac.plan.layout import STRING, skeleton
from rtac.plan.limits import MAX_DEPTH, MAX_FAULTS, MAX_INT_BITS, MAX_JSON_CHARS
from rtac.plan.printer import INDENT, UNANSWERABLE, Namer, call_text, quoted, shared_name
from rtac.plan.source import FILENAME, Source
from rtac.plan.to_json import FOR_TOOL, IF_TOOL, REFERENCE_MARK, VALUE_TOOL

_NUMBER = r"\[(\d{1,9})\]"
_REFERENCE = (
    rf"\$\$(?:(?:PREV|GLOB_PREV|OUTER_PREV{_NUMBER}|OUTER_LOOP_VAR|VAR){_NUMBER}(?!\w)"
    r"|LOOP_VAR\b|(?:RANGE|VALUE)(?=\())"
)
_TOKEN = re.compile(rf"(?P<f>\b[rR]?[fF][rR]?)?(?P<string>{STRING})|(?<![\w.]){_REFERENCE}")
_PLACEHOLDER = re.compile(r"\{\{|\{[^{}]*+\}")
_VARIABLE = re.compile(rf"\$\$VAR{_NUMBER}")
_JSON_START = re.compile(r'\s*+(?:(?P<sure>\{|\[\s*+\{)|[\["\d-]|null|true|false)')
# The keys that each kind of step must have, and those that it may.
_KEYS = {
    IF_TOOL: ({"condition", "true"}, {"false"}),
    FOR_TOOL: ({"looping_var", "loop"}, {"sets"}),
    VALUE_TOOL: ({"value"}, {"sets"}),
}
_CALL_KEYS = ({"arguments"}, {"sets"})


def json_source(text: str, tool_names: Container[str]) -> Source | None:
    """None if the text is not JSON, and may be a program."""
    start = _JSON_START.match(text)
    if not start:
        return None
    if len(text) > MAX_JSON_CHARS:
        raise refusal("limit", f"longer than the limit of {MAX_JSON_CHARS:,} characters")
    try:
        steps = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        if not start["sure"]:
            return None
        line = text.split("\n")[error.lineno - 1]
        message, suggestion = f"not valid JSON: {error.msg}", "mend it; was it cut off?"
        fault = Note("syntax", message, suggestion, error.lineno, error.colno, line)
        raise PlanError([fault]) from None
    except (RecursionError, ValueError):
        raise refusal("limit", "the JSON is past the limit on nesting or on digits") from None
    return steps_source(steps, tool_names)


def steps_source(steps: object, tool_names: Container[str]) -> Source:
    if not isinstance(steps, list):
        raise refusal("bad JSON plan", "a JSON plan is a list of steps", "put the steps in [...]")
    if not steps:
        return Source(UNANSWERABLE)
    translator = _Translator(tool_names)
    translator.block(steps, "")
    if translator.faults:
        raise PlanError(translator.faults)
    return Source("\n".join(translator.lines), translator.paths)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entries = dict(pairs)
    if len(entries) < len(pairs):
        raise refusal("bad JSON plan", "a JSON object has the same key twice", "keep one")
    return entries


class _Translator:
    def __init__(self, tool_names: Container[str]) -> None:
        self.lines: list[str] = []
        self.paths: list[str] = []
        self.faults: list[Note] = []
        self._tool_names = tool_names
        self._namer = Namer()
        self._path = ""

    def block(self, steps: object, path: str) -> None:
        if not isinstance(steps, list):
            self._fault(f"{path.rpartition('.')[2]!r} must be a list of steps", "put them in [...]")
            return
        if steps and len(self._namer.blocks) > MAX_DEPTH:
            raise refusal("limit", f"blocks are nested deeper than the limit of {MAX_DEPTH}")
        self._namer.enter_block()
        for index, step in enumerate(steps):
            self._path = f"{path}[{index}]"
            self._step(step)
        if not steps:
            self._write("pass")
        self._namer.leave_block()

    def _step(self, step: object) -> None:
        if not (isinstance(step, dict) and isinstance(step.get("tool_name"), str)):
            self._fault("a step must be an object with a tool_name", "see rtac compile --schema")
            self._namer.name_step(None)
        elif not self._has_right_keys(step):
            self._namer.name_step(None)
        elif step["tool_name"] == IF_TOOL:
            self._if(step, self._path)
        elif step["tool_name"] == FOR_TOOL:
            self._for(step, self._path)
        else:
            is_call = step["tool_name"] != VALUE_TOOL
            text = self._call(step) if is_call else self._value(step["value"])
            self._write(f"{self._namer.name_step(self._variable(step))} = {text}")

    def _has_right_keys(self, step: dict[str, Any]) -> bool:
        required, optional = _KEYS.get(step["tool_name"], _CALL_KEYS)
        if missing := required - step.keys():
            self._fault(f"the key {min(missing)!r} is missing", "add it")
        if unknown := step.keys() - required - optional - {"tool_name"}:
            self._fault(f"unknown key {min(map(brief, unknown))}", "remove it")
        return not (missing or unknown)

    def _if(self, step: dict[str, Any], path: str) -> None:
        self._write(f"if {self._header_value(step['condition'])}:")
        self.block(step["true"], f"{path}.true")
        if step.get("false", []) != []:
            self._path = path
            self._write("else:")
            self.block(step["false"], f"{path}.false")
        self._namer.skip_step()

    def _for(self, step: dict[str, Any], path: str) -> None:
        items = self._header_value(step["looping_var"])
        self._write(f"for {self._namer.enter_loop(self._variable(step))} in {items}:")
        self.block(step["loop"], f"{path}.loop")
        self._namer.leave_loop()
        self._namer.skip_step()

    def _call(self, step: dict[str, Any]) -> str:
        arguments: dict[str, str] = {}
        for argument in step["arguments"] if isinstance(step["arguments"], list) else [None]:
            match argument:
                case {"argument_name": str(name), "argument_value": value, **rest} if not rest:
                    if name in arguments:
                        self._fault(f"{name!r} is given twice", "keep one", "repeated argument")
                    arguments[name] = self._value(value)
                case _:
                    form = '[{"argument_name": ..., "argument_value": ...}]'
                    self._fault("the arguments are not names with values", f"write {form}")
        return call_text(step["tool_name"], arguments)

    def _variable(self, step: dict[str, Any]) -> int | None:
        if "sets" not in step:
            return None
        if isinstance(step["sets"], str) and (match := _VARIABLE.fullmatch(step["sets"])):
            return int(match[1])
        self._fault("'sets' must name a variable", "write it as $$VAR[0]")
        return None

    def _header_value(self, value: object) -> str:
        return self._expression(value) if isinstance(value, str) else self._value(value)

    def _value(self, value: object, room: int = MAX_DEPTH) -> str:
        if room < 0:
            raise refusal("limit", f"a value is nested deeper than the limit of {MAX_DEPTH}")
        match value:
            case str():
                return self._expression(value) if REFERENCE_MARK.search(value) else quoted(value)
            case list():
                return f"[{', '.join(self._value(item, room - 1) for item in value)}]"
            case dict() if all(isinstance(key, str) for key in value):
                entries = (f"{quoted(k)}: {self._value(v, room - 1)}" for k, v in value.items())
                return f"{{{', '.join(entries)}}}"
            case int() if value.bit_length() <= MAX_INT_BITS:
                return json.dumps(value)
            case float() if math.isfinite(value):
                return json.dumps(value)
            case None:
                return "None"
        return self._fault("a value is not JSON, or is a number past the limit", "replace it")

    def _expression(self, text: str) -> str:
        """The text with names for its references, once it is sure to be one pure expression."""
        text = text.strip()
        node = _parse_alone(self._replace(text, dry=True))
        if node is None:
            suggestion = "to pass text that holds $$, write it as a quoted string"
            return self._fault(f"{brief(text)} is not an expression", suggestion, "syntax")
        called = {id(part.func) for part in ast.walk(node) if isinstance(part, ast.Call)}
        for part in ast.walk(node):
            name = part.id if isinstance(part, ast.Name) else None
            if id(part) in called and (name not in FUNCTIONS or name in self._tool_names):
                return self._fault(f"{brief(text)} holds a call", "make that a step of its own")
            if isinstance(part, ast.Call) and not part.args:
                return self._fault(f"a function in {brief(text)} has no operand", "give it one")
            if name and id(part) not in called and name not in CONSTANTS:
                return self._fault(f"unknown name {name!r}", "quote it, or write $$PREV[i]")
        program = self._replace(text, dry=False)
        return f"({program})" if isinstance(node, ast.Tuple) else program

    def _replace(self, text: str, dry: bool) -> str:
        """Replaces references outside strings. With `dry`, each becomes `null`."""

        def in_placeholder(match: re.Match[str]) -> str:
            return self._replace(match[0], dry)

        def token(match: re.Match[str]) -> str:
            if match["string"]:
                return _PLACEHOLDER.sub(in_placeholder, match[0]) if match["f"] else match[0]
            word = match[0][2:].partition("[")[0]
            if word in ("RANGE", "VALUE"):
                return "range" if word == "RANGE" else ""
            return "null" if dry else self._name(match[0], word, match[3], match[4])

        return _TOKEN.sub(token, text)

    def _name(self, reference: str, word: str, outward: str | None, number: str | None) -> str:
        index = int(number or 0)
        if word == "VAR":
            return shared_name(index)
        names: list[str | None]
        if word.endswith("LOOP_VAR"):
            names = [*reversed(self._namer.loops)]
        else:
            depth = 0 if word == "GLOB_PREV" else len(self._namer.blocks) - 1 - int(outward or 0)
            names = self._namer.blocks[depth] if depth >= 0 else []
        name = names[index] if index < len(names) else None
        if name is None:
            message = f"{reference} is not an earlier step with a result, nor an open loop's item"
            return self._fault(message, "steps count from 0 in each block", "unset variable")
        if name.startswith("shared_"):
            return self._fault(f"{reference} sets a variable", "read it as that $$VAR[n]")
        return name

    def _write(self, line: str) -> None:
        self.lines.append(INDENT * (len(self._namer.blocks) - 1) + line)
        self.paths.append(self._path)

    def _fault(self, message: str, suggestion: str, kind: str = "bad JSON plan") -> str:
        self.faults.append(Note(kind, message, suggestion, step=self._path))
        if len(self.faults) >= MAX_FAULTS:
            raise PlanError(self.faults)
        return "None"


def _parse_alone(text: str) -> ast.expr | None:
    # A line break or a comment would reach beyond the expression's place in the program.
    if "\n" in text or "\r" in text or skeleton(text).endswith((" ", "\\")):
        return None
    try:
        return ast.parse(text, FILENAME, "eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
