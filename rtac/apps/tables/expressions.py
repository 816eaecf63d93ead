"""Expressions over columns. The plan language's reader parses them, and nothing reaches `eval`."""

import ast
import inspect
import keyword
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, NoReturn

import pandas as pd

from rtac.apps.tables import functions as f
from rtac.errors import RtacError
from rtac.plan import PlanError, tree
from rtac.plan.expressions import CONSTANTS, ExpressionReader
from rtac.plan.layout import STRING_OR_COMMENT
from rtac.plan.names import respell, suggest
from rtac.plan.scope import Scope
from rtac.plan.source import Source

MAX_EXPRESSION_CHARS = 10_000
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": f.absolute, "round": f.rounded, "int": f.whole, "float": f.number, "number": f.number,
    "str": f.text, "len": f.length, "min": f.smallest, "max": f.largest, "fill": f.fill,
    "lower": f.lower, "upper": f.upper, "title": f.title, "strip": f.strip, "replace": f.replace,
    "digits": f.digits, "split": f.split, "contains": f.contains, "startswith": f.startswith,
    "endswith": f.endswith, "is_blank": f.is_blank, "is_number": f.is_numeric, "is_date": f.is_date,
    "date": f.date, "year": f.year, "month": f.month, "day": f.day, "quarter": f.quarter,
}  # fmt: skip
# Each with pandas' name for it.
SUMMARIES = {
    "sum": "sum", "mean": "mean", "avg": "mean", "median": "median", "std": "std", "min": "min",
    "max": "max", "count": "count", "count_distinct": "nunique", "nunique": "nunique",
    "first": "first", "last": "last", "list": "list",
}  # fmt: skip
_BACKTICKED = re.compile(rf"`([^`]+)`|{STRING_OR_COMMENT}")
_MAX_NESTING = 50


def find_column(name: str, columns: Collection[str]) -> str:
    """The column that `name` means, in any letter case and with any separators."""
    if name in columns:
        return name
    found = respell(name, ((column, column) for column in columns))
    if found is None:
        raise RtacError(f"no column {name!r}; {suggest(name, columns, 'columns')}")
    return found


def column_reference(name: str) -> str:
    """A column as an expression writes it."""
    if (
        name.isascii()
        and name.isidentifier()
        and name not in CONSTANTS
        and not keyword.iskeyword(name)
    ):
        return name
    return f"`{name}`" if name.isprintable() and "`" not in name else f"col({name!r})"


@dataclass(frozen=True)
class _Column(tree.Expression):
    name: str


@dataclass(frozen=True)
class _Applied(tree.Expression):
    function: Callable[..., Any]
    operands: tuple[tree.Value, ...]


class _Table(tree.Expression):
    pass


class _Groups(tree.Expression):
    pass


class Formula:
    """An expression read against a table's columns. With `per_group`, it must summarise rows."""

    def __init__(self, text: str, columns: Collection[str], per_group: bool = False) -> None:
        self._per_group = per_group
        self._value = _parse(text, columns, per_group)

    def __call__(self, table: pd.DataFrame, groups: Any = None) -> Any:
        def evaluate(value: tree.Value) -> Any:
            match value:
                case _Applied():
                    return value.function(*map(evaluate, value.operands))
                case _Column():
                    return table[value.name]
                case _Table():
                    return table
                case _Groups():
                    return groups
            return value

        return evaluate(self._value)

    def __repr__(self) -> str:
        """The same work as Python, for a script."""

        def python(value: tree.Value) -> str:
            match value:
                case _Applied():
                    return f"{value.function.__name__}({', '.join(map(python, value.operands))})"
                case _Column():
                    return f"t[{value.name!r}]"
                case _Table():
                    return "t"
                case _Groups():
                    return "groups"
            return repr(value)

        return f"lambda {'t, groups' if self._per_group else 't'}: {python(self._value)}"


def _parse(text: str, columns: Collection[str], per_group: bool) -> tree.Value:
    if len(text) > MAX_EXPRESSION_CHARS:
        raise RtacError(f"an expression is longer than {MAX_EXPRESSION_CHARS:,} characters")
    if text in columns:
        text = column_reference(text)
    try:
        return _read(text, columns, per_group)
    except RtacError:
        # Only now, since `a-b` is a difference wherever it can be one.
        if (quoted := _with_backticks(text, columns)) == text:
            raise
        return _read(quoted, columns, per_group)


def _with_backticks(text: str, columns: Collection[str]) -> str:
    """Quotes the names of columns that need it, longest first."""
    names = [x for x in columns if not x.isidentifier() and re.search(r"[^\W\d]", x)]
    names = sorted((x for x in names if x.lower() in text.lower()), key=len, reverse=True)
    if not names:
        return text
    bare = rf"(?<!\w)(?P<bare>{'|'.join(map(re.escape, names))})(?!\w)|{_BACKTICKED.pattern}"
    return re.sub(bare, lambda m: column_reference(m[0]) if m["bare"] else m[0], text, flags=re.I)


def _read(text: str, columns: Collection[str], per_group: bool) -> tree.Value:
    source = Source(_BACKTICKED.sub(lambda m: f"col({m[1]!r})" if m[1] else m[0], text.strip()))
    try:
        match source.parse(()):
            case [ast.Expr(value=node)]:
                value = _Reader(source, columns, per_group).value(node)
            case _:
                raise RtacError(f"{text!r} is not one expression; compare with ==")
        if source.faults:
            raise PlanError(source.faults)
    except PlanError as error:
        fault = error.faults[0]
        advice = (
            "put `backticks` round a name with spaces"
            if fault.kind == "syntax"
            else fault.suggestion
        )
        raise RtacError(f"in {text!r}: {fault.message}; {advice}") from None
    return value


class _Reader(ExpressionReader):
    """The plan language, where a name is a column and every part works on whole columns."""

    def __init__(self, source: Source, columns: Collection[str], per_group: bool) -> None:
        super().__init__(source, Scope(), (), _no_steps)
        self._columns = columns
        self._needs_summary = per_group
        self._nesting = 0

    def value(self, node: ast.expr) -> tree.Value:
        self._nesting += 1
        if self._nesting > _MAX_NESTING:
            raise RtacError(f"an expression is nested deeper than the limit of {_MAX_NESTING}")
        value = self._over_columns(node)
        self._nesting -= 1
        return value

    def _over_columns(self, node: ast.expr) -> tree.Value:
        match node:
            case ast.Name(id=name) if name not in CONSTANTS:
                return self._column(name)
            case ast.Call(func=ast.Name(id="col"), args=[ast.Constant(value=str() as name)]):
                return self._column(name)
            case ast.Call(func=ast.Name(id=name), keywords=[]):
                return self._function(self._source.masked_names.get(name, name), node.args)
            case ast.Call():
                raise RtacError("call a function with unnamed values, as in round(price, 2)")
            case ast.IfExp():
                return _Applied(
                    f.choose, tuple(map(self.value, (node.test, node.body, node.orelse)))
                )
        return _lowered(super().value(node))

    def _column(self, name: str) -> tree.Value:
        name = find_column(name, self._columns)
        if self._needs_summary:
            raise RtacError(
                f"{name!r} has many values in a group; write sum(...) or another summary"
            )
        return _Column(name)

    def _function(self, name: str, nodes: list[ast.expr]) -> tree.Value:
        name = name.lower()
        groups = (_Groups(),) if self._needs_summary else ()
        if name == "count" and not nodes:
            return _Applied(f.row_count, (_Table(), *groups))
        if name in SUMMARIES and len(nodes) == 1:
            self._needs_summary = False
            operand = self.value(nodes[0])
            self._needs_summary = bool(groups)
            return _Applied(f.summarize, (SUMMARIES[name], operand, *groups))
        if name in SUMMARIES and name not in FUNCTIONS:
            raise RtacError(f"{name} takes one value")
        if name not in FUNCTIONS:
            known = [*FUNCTIONS, *SUMMARIES]
            raise RtacError(f"no function {name!r}; {suggest(name, known, 'functions')}")
        try:
            inspect.signature(FUNCTIONS[name]).bind(*nodes)
        except TypeError as error:
            raise RtacError(f"{name}: {error}") from None
        return _Applied(FUNCTIONS[name], tuple(map(self.value, nodes)))


def _lowered(value: tree.Value) -> tree.Value:
    """One node of the plan's tree as a call of a function over columns."""
    match value:
        case tree.Operation(operator="and" | "or" | "not"):
            logic = {"and": f.all_of, "or": f.any_of, "not": f.negate}
            return _Applied(logic[value.operator], value.operands)
        case tree.Operation():
            left, right = (0, *value.operands)[-2:]
            return _Applied(f.calculate, (left, value.operator, right))
        case tree.Comparison():
            links = zip(value.operands, value.operators, value.operands[1:], strict=False)
            tests = tuple(_Applied(f.compare, link) for link in links)
            return tests[0] if len(tests) == 1 else _Applied(f.all_of, tests)
        case tree.Slice():
            return _Applied(f.piece, (value.target, *value.bounds))
        case tree.Index(key=int() as index):
            return _Applied(f.piece, (value.target, index, index + 1 or None, None))
        case tree.Index():
            raise RtacError("name a column alone, without its table")
        case tree.FString():
            return _Applied(f.joined, tuple(map(_f_string_part, value.parts)))
        case list() | dict() if not tree.is_literal(value):
            raise RtacError("a list in an expression cannot hold columns")
    return value


def _f_string_part(part: str | tree.Placeholder) -> tree.Value:
    if isinstance(part, str):
        return part
    return _Applied(f.formatted, (part.value, part.spec)) if part.spec else part.value


def _no_steps(call: tree.Call) -> NoReturn:
    raise RtacError(f"an expression cannot call {call.tool}")
