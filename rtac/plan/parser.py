"""From Python's statements to the steps of a plan."""

import ast
from collections.abc import Container, Iterable, Iterator

from rtac.plan.expressions import CONSTANTS, ExpressionReader, position
from rtac.plan.limits import MAX_DEPTH
from rtac.plan.scope import Scope
from rtac.plan.source import Source
from rtac.plan.tree import Block, Call, Compute, For, If, LoopItem, Result, Step


def parse_steps(source: Source, tool_names: Container[str]) -> Block:
    """Faults go to `source`, and the steps are still worth checking for more."""
    statements = source.parse(tool_names)
    if all(isinstance(s, ast.Expr) and isinstance(s.value, ast.Constant) for s in statements):
        return ()  # prose in quotes, or a bare None
    scope = Scope()
    steps = _Parser(source, scope, tool_names).block(statements)
    if scope.shared and not source.faults:
        steps = _Parser(source, Scope(scope.shared), tool_names).block(statements)
    return steps


class _Parser:
    def __init__(self, source: Source, scope: Scope, tool_names: Container[str]) -> None:
        self._source = source
        self._scope = scope
        self._reader = ExpressionReader(source, scope, tool_names, self._add)
        self._blocks: list[list[Step]] = []
        self._loops = 0

    def block(self, statements: list[ast.stmt]) -> Block:
        if statements and len(self._blocks) > MAX_DEPTH:
            message = f"blocks are nested deeper than the limit of {MAX_DEPTH}"
            self._source.fault("limit", message, "flatten the plan", position(statements[0]))
            return ()
        self._blocks.append([])
        for statement in statements:
            self._statement(statement)
        return tuple(self._blocks.pop())

    def _statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Assign(targets=[target]):
                self._step(node.value, target)
            case ast.Expr():
                self._step(node.value, None)
            case ast.AugAssign():
                value = ast.BinOp(node.target, node.op, node.value)
                self._step(ast.copy_location(value, node), node.target)
            case ast.If():
                self._if(node)
            case ast.For(orelse=[]):
                self._for(node)
            case ast.Pass():
                pass
            case _:
                self._reader.unsupported(node)

    def _step(self, node: ast.expr, target: ast.expr | None) -> None:
        if isinstance(node, ast.Call) and (tool := self._reader.tool_name(node)) is not None:
            arguments, places = self._reader.arguments(node)
            variable = self._assign(target, self._next_result())
            self._blocks[-1].append(Call(tool, arguments, variable, position(node), places))
        else:
            value = self._reader.value(node)
            self._blocks[-1].append(Compute(value, self._assign(target, self._next_result())))

    def _if(self, node: ast.If) -> None:
        condition = self._reader.value(node.test)
        with self._scope.block() as set_if_true:
            then = self.block(node.body)
        with self._scope.block() as set_if_false:
            otherwise = self.block(node.orelse)
        self._scope.join(set_if_true, set_if_false)
        self._add(If(condition, then, otherwise))

    def _for(self, node: ast.For) -> None:
        items = self._reader.value(node.iter)
        with self._scope.block(_assigned_names(node.body)) as set_in_body:
            variable = self._assign(node.target, LoopItem(self._loops))
            self._loops += 1
            body = self.block(node.body)
            self._loops -= 1
        self._scope.join(set_in_body, {})
        self._add(For(items, body, variable, position(node.iter)))

    def _assign(self, target: ast.expr | None, value: Result | LoopItem) -> int | None:
        if target is None:
            return None
        if isinstance(target, ast.Name) and not (
            target.id in self._source.masked_names or target.id in CONSTANTS
        ):
            return self._scope.assign(target.id, value)
        message = "only one plain variable can be set"
        self._source.fault("unsupported", message, "use a name such as var_1", position(target))
        return None

    def _next_result(self) -> Result:
        return Result(len(self._blocks) - 1, len(self._blocks[-1]))

    def _add(self, step: Step) -> Result:
        result = self._next_result()
        self._blocks[-1].append(step)
        return result


def _assigned_names(statements: Iterable[ast.stmt]) -> Iterator[str]:
    waiting = list(statements)
    while waiting:
        match node := waiting.pop():
            case (
                ast.Assign(targets=[ast.Name(id=name)])
                | ast.AugAssign(target=ast.Name(id=name))
                | ast.For(target=ast.Name(id=name))
            ):
                yield name
        if isinstance(node, ast.If | ast.For):
            waiting += node.body + node.orelse
