"""What a Python file offers to others, read from its source."""

import ast
from collections.abc import Collection, Iterator

from rtac.apps.new.plan import PlannedClass

Function = ast.FunctionDef | ast.AsyncFunctionDef


def definitions(body: list[ast.stmt]) -> list[Function | ast.ClassDef]:
    found = (node for node in body if isinstance(node, Function | ast.ClassDef))
    return [node for node in found if node.name == "__init__" or not node.name.startswith("_")]


def functions(module: ast.Module) -> list[str]:
    return [_signature(node) for node in definitions(module.body) if isinstance(node, Function)]


def classes(module: ast.Module) -> list[PlannedClass]:
    return [
        PlannedClass(name=node.name, members=list(_members(node)))
        for node in definitions(module.body)
        if isinstance(node, ast.ClassDef)
    ]


def interface(module: ast.Module) -> str:
    """The file without its bodies."""
    lines = [ast.unparse(node)[:200] for node in module.body if isinstance(node, ast.Assign)]
    for each in classes(module):
        lines.append(f"class {each.name}:")
        lines += [f"    def {x}" if "(" in x else f"    {x}" for x in each.members]
    return "\n".join([*lines, *(f"def {each}" for each in functions(module))])


def imported(module: ast.Module, paths: Collection[str]) -> list[str]:
    """Those of the project's files that it imports."""
    names = []
    for node in ast.walk(module):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    files = dict.fromkeys(f"{name.replace('.', '/')}.py" for name in names)
    return [path for path in files if path in paths]


def _members(node: ast.ClassDef) -> Iterator[str]:
    for each in node.body:
        if isinstance(each, ast.AnnAssign) and "ClassVar" not in ast.unparse(each.annotation):
            yield f"{ast.unparse(each.target)}: {ast.unparse(each.annotation)}"
    yield from (_signature(each) for each in definitions(node.body) if isinstance(each, Function))


def _signature(node: Function) -> str:
    returns = f" -> {ast.unparse(node.returns)}" if node.returns else ""
    return f"{node.name}({ast.unparse(node.args)}){returns}"
