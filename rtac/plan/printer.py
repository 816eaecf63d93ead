"""From the tree to text: the canonical program, and the expressions inside JSON."""

import json
import re
from collections.abc import Callable, Iterator

from rtac.plan.calculator import FUNCTIONS
from rtac.plan.source import PARAMETER_NAME, SYNTAX_WORDS, TOOL_NAME
from rtac.plan.tree import (
    Block,
    Call,
    Comparison,
    Compute,
    Expression,
    For,
    FString,
    Function,
    If,
    Index,
    LoopItem,
    Operation,
    Placeholder,
    Result,
    Slice,
    Value,
    Variable,
    positional_name,
)

UNANSWERABLE = "#Unanswerable_Invalid_Query_Error"
INDENT = "    "

_COMPARISON, _SIGN, _ATOM = 4, 7, 9
_PRECEDENCE = {
    "or": 1,
    "and": 2,
    "not": 3,
    "+": 5,
    "-": 5,
    "*": 6,
    "/": 6,
    "//": 6,
    "%": 6,
    "**": 8,
}
# A tool whose name starts as our variables do would be read as a method or a subtraction.
_BARE_TOOL = re.compile(rf"(?!(?:var|temp|shared)_\d+[.-]|loop_var){TOOL_NAME}")
_BARE_PARAMETER = re.compile(PARAMETER_NAME)

quoted: Callable[[str], str] = json.JSONEncoder(ensure_ascii=False).encode


class ExpressionPrinter:
    """Writes values as Python does, with only the brackets that they need."""

    def __init__(
        self,
        reference: Callable[[Expression], str],
        range_name: str = "range",
        quote: Callable[[str], str] = quoted,
    ) -> None:
        self._reference = reference
        self._range_name = range_name
        self._quote = quote

    def text(self, value: Value) -> str:
        match value:
            case str():
                return self._quote(value)
            case list():
                return f"[{', '.join(map(self.text, value))}]"
            case dict():
                entries = (f"{self._quote(key)}: {self.text(item)}" for key, item in value.items())
                return f"{{{', '.join(entries)}}}"
            case Expression():
                return self._expression(value)
        return repr(value)

    def _expression(self, node: Expression) -> str:
        match node:
            case Index():
                key = f".{node.key}" if node.dotted else f"[{self.text(node.key)}]"
                return self._operand(node.target, _ATOM) + key
            case Slice():
                bounds = ":".join("" if b is None else self.text(b) for b in node.bounds)
                return f"{self._operand(node.target, _ATOM)}[{bounds.removesuffix(':')}]"
            case Function():
                name = self._range_name if node.name == "range" else node.name
                return f"{name}({', '.join(map(self.text, node.operands))})"
            case Comparison():
                first, *rest = (self._operand(item, _COMPARISON + 1) for item in node.operands)
                pairs = zip(node.operators, rest, strict=True)
                return first + "".join(f" {symbol} {operand}" for symbol, operand in pairs)
            case Operation():
                return self._operation(node)
            case FString():
                return f'f"{"".join(map(self._f_string_part, node.parts))}"'
        return self._reference(node)

    def _operation(self, node: Operation) -> str:
        level = _precedence(node)
        if len(node.operands) == 1:
            symbol = "not " if node.operator == "not" else node.operator
            return symbol + self._operand(node.operands[0], level)
        if node.operator in ("and", "or"):
            levels = [level + 1] * len(node.operands)
        else:
            levels = [_ATOM, _SIGN] if node.operator == "**" else [level, level + 1]
        return f" {node.operator} ".join(map(self._operand, node.operands, levels))

    def _operand(self, value: Value, least: int) -> str:
        return self.text(value) if _precedence(value) >= least else f"({self.text(value)})"

    def _f_string_part(self, part: str | Placeholder) -> str:
        if isinstance(part, str):
            return quoted(part)[1:-1].replace("{", "{{").replace("}", "}}")
        inner = ExpressionPrinter(self._reference, self._range_name, repr)
        conversion = f"!{part.conversion}" if part.conversion else ""
        spec = f":{part.spec}" if part.spec else ""
        return f"{{{inner.text(part.value)}{conversion}{spec}}}"


def fits_placeholder(value: Value) -> bool:
    """Whether Python 3.11 can read the value back from between an f-string's braces."""
    text = ExpressionPrinter(lambda _: "x", quote=repr).text(value)
    return not any(char in text for char in '"\\{}')


def _precedence(value: Value) -> int:
    if isinstance(value, Operation):
        is_sign = len(value.operands) == 1 and value.operator != "not"
        return _SIGN if is_sign else _PRECEDENCE[value.operator]
    if isinstance(value, Comparison):
        return _COMPARISON
    return _SIGN if isinstance(value, int | float) and repr(value)[0] == "-" else _ATOM


def call_text(tool: str, arguments: dict[str, str]) -> str:
    """A call, given each argument's text. Any name can be written, if need be in quotes."""
    written: list[str] = []
    positional = 0
    for name, text in arguments.items():
        if positional == len(written) and name == positional_name(positional):
            positional += 1
            written.append(text)
        else:
            written.append(text.join(argument_frame(name)))
    return f"{call_opening(tool, positional > 0)}{', '.join(written)})"


def call_opening(tool: str, positional: bool = False) -> str:
    is_taken = tool in SYNTAX_WORDS or (positional and tool in FUNCTIONS)
    return f"{tool if _BARE_TOOL.fullmatch(tool) and not is_taken else quoted(tool)}("


def argument_frame(name: str) -> tuple[str, str]:
    """What stands before and after an argument's value."""
    return (f"{name}=", "") if _BARE_PARAMETER.fullmatch(name) else (f"**{{{quoted(name)}: ", "}")


def literal_text(value: Value) -> str:
    return ExpressionPrinter(str).text(value)


class Namer:
    """The canonical names, for whoever walks a plan's blocks in written order."""

    def __init__(self) -> None:
        self.blocks: list[list[str | None]] = []  # of each step so far; None for `if` and `for`
        self.loops: list[str] = []
        self._counts: list[int] = []

    def enter_block(self) -> None:
        # A nested block numbers on from the one around it, so that it hides none of its names.
        self._counts.append(self._counts[-1] if len(self.blocks) > 1 else 0)
        self.blocks.append([])

    def leave_block(self) -> None:
        self._counts.pop()
        self.blocks.pop()

    def name_step(self, variable: int | None) -> str:
        if variable is None:
            self._counts[-1] += 1
            name = f"{'temp' if len(self.blocks) > 1 else 'var'}_{self._counts[-1]}"
        else:
            name = shared_name(variable)
        self.blocks[-1].append(name)
        return name

    def skip_step(self) -> None:
        self.blocks[-1].append(None)

    def enter_loop(self, variable: int | None) -> str:
        name = f"loop_var_{len(self.loops) + 1}" if self.loops else "loop_var"
        self.loops.append(name if variable is None else shared_name(variable))
        return self.loops[-1]

    def leave_loop(self) -> None:
        self.loops.pop()

    def reference(self, node: Expression) -> str:
        if isinstance(node, Result):
            return str(self.blocks[node.depth][node.index])
        if isinstance(node, LoopItem):
            return self.loops[node.loop]
        assert isinstance(node, Variable)
        return shared_name(node.number)


def shared_name(number: int) -> str:
    return f"shared_{number + 1}"


def program_text(steps: Block) -> str:
    return "\n".join(_ProgramPrinter().block(steps, "")) if steps else UNANSWERABLE


class _ProgramPrinter:
    def __init__(self) -> None:
        self._namer = Namer()
        self._text = ExpressionPrinter(self._namer.reference).text

    def block(self, steps: Block, indent: str) -> Iterator[str]:
        self._namer.enter_block()
        for step in steps:
            if isinstance(step, If):
                yield from self._if(step, indent, "if")
            elif isinstance(step, For):
                yield from self._for(step, indent)
            else:
                text = self._value_text(step)
                yield f"{indent}{self._namer.name_step(step.variable)} = {text}"
        if not steps:
            yield f"{indent}pass"
        self._namer.leave_block()

    def _value_text(self, step: Call | Compute) -> str:
        if isinstance(step, Compute):
            return self._text(step.value)
        arguments = {name: self._text(value) for name, value in step.arguments.items()}
        return call_text(step.tool, arguments)

    def _if(self, step: If, indent: str, word: str) -> Iterator[str]:
        yield f"{indent}{word} {self._text(step.condition)}:"
        yield from self.block(step.then, indent + INDENT)
        match step.otherwise:
            case (If() as inner,):
                self._namer.enter_block()
                yield from self._if(inner, indent, "elif")
                self._namer.leave_block()
            case (_, *_):
                yield f"{indent}else:"
                yield from self.block(step.otherwise, indent + INDENT)
        self._namer.skip_step()

    def _for(self, step: For, indent: str) -> Iterator[str]:
        items = self._text(step.items)
        yield f"{indent}for {self._namer.enter_loop(step.variable)} in {items}:"
        yield from self.block(step.body, indent + INDENT)
        self._namer.leave_loop()
        self._namer.skip_step()
