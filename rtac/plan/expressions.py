"""From Python's expressions to the values of a plan."""

import ast
import re
from collections.abc import Callable, Container, Iterable, Iterator

from rtac.plan.calculator import FUNCTIONS, Calculator
from rtac.plan.faults import brief
from rtac.plan.limits import MAX_CONSTANTS_SIZE, MAX_DEPTH
from rtac.plan.meter import EvaluationError, LimitError, check_number
from rtac.plan.names import suggest
from rtac.plan.printer import fits_placeholder
from rtac.plan.scope import Scope
from rtac.plan.source import Source
from rtac.plan.tree import (
    Call,
    Comparison,
    Expression,
    FString,
    Function,
    Index,
    Operation,
    Placeholder,
    Position,
    Result,
    Slice,
    Value,
    is_literal,
    positional_name,
)

CONSTANTS = {"true": True, "false": False, "null": None}

# Stands in for what could not be read. Its type is unknown, so one fault causes no others.
_FAULTY = Expression()
_OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%",
    ast.Pow: "**", ast.UAdd: "+", ast.USub: "-", ast.Not: "not", ast.And: "and", ast.Or: "or",
    ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=",
    ast.In: "in", ast.NotIn: "not in", ast.Is: "is", ast.IsNot: "is not",
}  # fmt: skip
_USE_FOR = "use a for loop, with items += [item]"
_UNSUPPORTED: dict[type[ast.AST], tuple[str, str]] = {
    ast.Import: ("import", "call the tools directly"),
    ast.ImportFrom: ("import", "call the tools directly"),
    ast.While: ("while", "use for with range(...)"),
    ast.For: ("else after for", "use an if after the loop"),
    ast.Break: ("break", "put the rest of the loop under an if"),
    ast.Continue: ("continue", "put the rest of the loop under an if"),
    ast.Return: ("return", "the last step gives the plan's result"),
    ast.FunctionDef: ("def", "write the steps themselves"),
    ast.Assign: ("a chain of =", "set one variable a step"),
    ast.AnnAssign: ("a label or a type hint", "remove it"),
    ast.ListComp: ("a comprehension", _USE_FOR),
    ast.GeneratorExp: ("a comprehension", _USE_FOR),
    ast.IfExp: ("if inside an expression", "set a variable under if and under else"),
    ast.Set: ("a set", "use a list"),
    ast.Starred: ("unpacking with *", "name each value"),
    ast.Call: ("a method", "use operators and tools, such as items += [item]"),
}
_PLAIN_SPEC = re.compile(r"""(?:[^"'\\{}$]|\$(?!\$))*+""")


def position(node: ast.expr | ast.stmt | ast.keyword) -> Position:
    return node.lineno, node.col_offset


class ExpressionReader:
    """Works out what is constant, and hands calls inside expressions to `add_step`."""

    def __init__(
        self,
        source: Source,
        scope: Scope,
        tool_names: Container[str],
        add_step: Callable[[Call], Result],
    ) -> None:
        self._source = source
        self._scope = scope
        self._tool_names = tool_names
        self._add_step = add_step
        self._calculator = Calculator()
        self._folded_size = 0
        self._depth = 0
        self._may_be_skipped = False

    def value(self, node: ast.expr) -> Value:
        if isinstance(node, ast.Constant):
            return self._constant(node)
        if isinstance(node, ast.Name):
            return self._name(node)
        if self._depth >= MAX_DEPTH:
            message = f"nested deeper than the limit of {MAX_DEPTH}"
            return self._fault("limit", message, "split it into steps", node)
        self._depth += 1
        value = self._compound(node)
        self._depth -= 1
        return value

    def tool_name(self, node: ast.Call) -> str | None:
        """None if the call is not to a tool."""
        match node.func:
            case ast.Name(id=name):
                is_function = name in FUNCTIONS and node.args and name not in self._tool_names
                return None if is_function else self._source.masked_names.get(name, name)
            case ast.Constant(value=str()):
                return str(self._constant(node.func))
        return None

    def arguments(self, node: ast.Call) -> tuple[dict[str, Value], tuple[Position, ...]]:
        arguments: dict[str, Value] = {}
        places: list[Position] = []
        for name, value, written in self._written_arguments(node):
            key = name + positional_name(len(places)) if name in arguments else name
            if key in arguments:
                self._fault("repeated argument", f"{name!r} is given twice", "keep one", written)
            else:
                arguments[key] = value
                places.append(position(written))
        return arguments, tuple(places)

    def unsupported(self, node: ast.expr | ast.stmt) -> Value:
        what, suggestion = _UNSUPPORTED.get(
            type(node), ("this syntax", "use calls, expressions, if and for")
        )
        return self._fault("unsupported", f"{what} is not in the plan language", suggestion, node)

    def _written_arguments(
        self, node: ast.Call
    ) -> Iterator[tuple[str, Value, ast.expr | ast.keyword]]:
        for index, argument in enumerate(node.args):
            yield positional_name(index), self.value(argument), argument
        for pair in node.keywords:
            value = self.value(pair.value)
            if pair.arg is not None:
                yield self._source.masked_names.get(pair.arg, pair.arg), value, pair
            elif isinstance(value, dict):  # **{"any name": 1}
                yield from ((name, item, pair) for name, item in value.items())
            else:
                self._fault("unsupported", "** needs a dict written out", "name each value", pair)

    def _compound(self, node: ast.expr) -> Value:
        match node:
            case ast.List() | ast.Tuple():
                return [self.value(item) for item in node.elts]
            case ast.Subscript() | ast.Attribute():
                return self._part(node)
            case ast.Call():
                return self._call(node)
            case ast.Dict():
                return self._dict(node)
            case ast.Compare():
                return self._comparison(node)
            case ast.JoinedStr():
                return self._f_string(node)
            case ast.BoolOp():
                return self._operation(node, self._short_circuit(node.values, 1))
            case ast.BinOp() if type(node.op) in _OPERATORS:
                return self._operation(node, (self.value(node.left), self.value(node.right)))
            case ast.UnaryOp() if type(node.op) in _OPERATORS:
                return self._operation(node, (self.value(node.operand),))
        return self.unsupported(node)

    def _constant(self, node: ast.Constant) -> Value:
        value = node.value
        try:
            if isinstance(value, str):
                # Joins the halves of an emoji escaped as JSON does it, and fails on a lone half.
                return value if value.isascii() else _whole_characters(value)
            if value is None or isinstance(value, int | float):
                check_number(value)
                return value
        except UnicodeError:
            return self._fault("syntax", "half a character in a string", "write it whole", node)
        except EvaluationError as error:
            return self._fault("limit", str(error), "use a smaller number", node)
        return self._fault("unsupported", f"{brief(value)} is not a JSON value", "fill it in", node)

    def _name(self, node: ast.Name) -> Value:
        name = node.id
        if name in CONSTANTS:
            return CONSTANTS[name]
        if (found := self._scope.read(name)) is not None:
            return found
        if self._source.as_written and node.col_offset:  # a word alone on its line is prose
            return name
        if self._scope.is_known(name):
            message = f"{name!r} is set only inside a branch or loop that may not run"
            suggestion = "set it before that block, or in every branch"
        else:
            message = f"{name!r} is used before it is set"
            names = self._scope.names()
            suggestion = suggest(name, names, "variables") if names else "set it, or quote it"
        return self._fault("unset variable", message, suggestion, node)

    def _call(self, node: ast.Call) -> Value:
        if (tool := self.tool_name(node)) is not None:
            if self._may_be_skipped:
                message = f"{tool} would be called even where Python skips it"
                self._fault("skippable call", message, "call it first, or under an if", node)
            arguments, places = self.arguments(node)
            return self._add_step(Call(tool, arguments, None, position(node), places))
        if not isinstance(node.func, ast.Name):
            return self.unsupported(node)
        name, operands = node.func.id, tuple(map(self.value, node.args))
        most = FUNCTIONS[name].most_operands
        if node.keywords or len(operands) > most:
            message = f"{name} takes no named values, and at most {most} without a name"
            return self._fault("unsupported", message, "leave the others out", node)
        if name == "range" and len(operands) == 1:
            operands = (0, *operands)
        return self._fold(Function(name, operands), operands, node)

    def _dict(self, node: ast.Dict) -> Value:
        entries: dict[str, Value] = {}
        for key_node, value_node in zip(node.keys, node.values, strict=True):
            key = None if key_node is None else self.value(key_node)
            if isinstance(key, str) and key not in entries:
                entries[key] = self.value(value_node)
            elif key is not _FAULTY:
                message = "a dict's keys must be distinct strings, written out"
                self._fault("unsupported", message, 'write {"key": value}', key_node or value_node)
        return entries

    def _part(self, node: ast.Subscript | ast.Attribute) -> Value:
        target = self.value(node.value)
        if isinstance(node, ast.Attribute):
            if node.attr.startswith("_"):
                message = f"the attribute {node.attr!r} is out of a plan's reach"
                return self._fault("unsupported", message, "for a dict's key, use [...]", node)
            return self._fold(Index(target, node.attr, True, position(node)), [target], node)
        if not isinstance(node.slice, ast.Slice):
            key = self.value(node.slice)
            return self._fold(Index(target, key, False, position(node)), [target, key], node)
        start, stop, step = (
            None if bound is None else self.value(bound)
            for bound in (node.slice.lower, node.slice.upper, node.slice.step)
        )
        part = Slice(target, (start, stop, step), position(node))
        return self._fold(part, [target, start, stop, step], node)

    def _operation(
        self, node: ast.BoolOp | ast.BinOp | ast.UnaryOp, operands: tuple[Value, ...]
    ) -> Value:
        operator = _OPERATORS[type(node.op)]
        if operator == "%" and isinstance(operands[0], str):
            return self._fault("unsupported", "% does not format text", "use an f-string", node)
        return self._fold(Operation(operator, operands), operands, node)

    def _comparison(self, node: ast.Compare) -> Value:
        operators = tuple(_OPERATORS[type(operator)] for operator in node.ops)
        operands = self._short_circuit([node.left, *node.comparators], 2)
        for operator, right in zip(operators, operands[1:], strict=True):
            if operator.startswith("is") and not (right is None or isinstance(right, bool)):
                message = "only None, True or False may follow is"
                return self._fault("unsupported", message, "use == or !=", node)
        return self._fold(Comparison(operators, operands), operands, node)

    def _short_circuit(self, nodes: list[ast.expr], always_run: int) -> tuple[Value, ...]:
        first = [self.value(node) for node in nodes[:always_run]]
        before, self._may_be_skipped = self._may_be_skipped, True
        rest = [self.value(node) for node in nodes[always_run:]]
        self._may_be_skipped = before
        return (*first, *rest)

    def _f_string(self, node: ast.JoinedStr) -> Value:
        parts: list[str | Placeholder] = []
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                parts.append(self._placeholder(part, node))
            else:
                parts.append(str(self.value(part)))
        values = [part.value for part in parts if isinstance(part, Placeholder)]
        return self._fold(FString(tuple(parts)), values, node)

    def _placeholder(self, node: ast.FormattedValue, whole: ast.JoinedStr) -> Placeholder:
        value = self.value(node.value)
        spec = self.value(node.format_spec) if node.format_spec else ""
        is_plain = isinstance(spec, str) and spec.isprintable() and _PLAIN_SPEC.fullmatch(spec)
        if not (is_plain and fits_placeholder(value)):
            message = "braces in an f-string cannot hold more braces, or text that needs escapes"
            self._fault("unsupported", message, "set a variable first", whole)
            return Placeholder(_FAULTY)
        return Placeholder(value, chr(node.conversion) if node.conversion > 0 else "", str(spec))

    def _fold(self, expression: Expression, operands: Iterable[Value], node: ast.expr) -> Value:
        """The expression's value, if it needs no result."""
        if not all(map(is_literal, operands)):
            return expression
        try:
            value: Value = self._calculator.evaluate(expression)
            if isinstance(expression, Function) and expression.name == "range":
                return expression  # within the limit, and shorter than its list
            self._folded_size += self._calculator.meter.size(value)
            if self._folded_size > MAX_CONSTANTS_SIZE:
                raise LimitError(f"constants are larger than the limit of {MAX_CONSTANTS_SIZE:,}")
        except LimitError as error:
            return self._fault("limit", str(error), "compute something smaller", node)
        except EvaluationError as error:
            return self._fault("bad expression", str(error), "correct the expression", node)
        return value

    def _fault(
        self, kind: str, message: str, suggestion: str, node: ast.expr | ast.stmt | ast.keyword
    ) -> Value:
        self._source.fault(kind, message, suggestion, position(node))
        return _FAULTY


def _whole_characters(text: str) -> str:
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le")
