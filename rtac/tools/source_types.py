"""Reads type hints from a module's syntax tree, without running any of it."""

import ast
from collections.abc import Callable
from typing import Any

from rtac.tools import hints
from rtac.tools.signature import Signature
from rtac.tools.tool import Schema

Function = ast.FunctionDef | ast.AsyncFunctionDef

_WRAPPERS = {"Required", "NotRequired", "ReadOnly", "Final"}
_ENUMS = {"Enum", "IntEnum", "StrEnum"}
_RECORDS = {"BaseModel", "TypedDict", "NamedTuple", "dataclass"}
_PYDANTIC_NUMBERS: dict[str, Schema] = {
    f"{sign}{name}": {"type": kind, bound: 0}
    for name, kind in (("Int", "integer"), ("Float", "number"))
    for sign, bound in (("Positive", "exclusiveMinimum"), ("NonNegative", "minimum"))
}
# Stands for a value that only running the code would give.
_UNKNOWN = object()


class SourceTypes:
    """The imports, classes, aliases and constants at the top level of one module.

    `neighbour` gives the same for a module that this one imports, if it is the user's own.
    Neighbours share one `definitions`.
    """

    def __init__(
        self,
        module: ast.Module,
        definitions: dict[str, Schema],
        neighbour: Callable[[str], "SourceTypes | None"] = lambda _: None,
    ) -> None:
        self._definitions = definitions
        self._neighbour = neighbour
        self._imports: dict[str, str] = {}
        self._classes: dict[str, ast.ClassDef] = {}
        self._assigned: dict[str, ast.expr] = {}
        self._values: dict[str, Any] = {}
        self._lineages: dict[str, list[ast.ClassDef]] = {}
        for node in module.body:
            self._note(node)

    def signature(self, function: Function) -> Signature:
        arguments = function.args
        positional = arguments.posonlyargs + arguments.args
        undefaulted: list[ast.expr | None] = [None] * (len(positional) - len(arguments.defaults))
        defaults = [*undefaulted, *arguments.defaults, *arguments.kw_defaults]
        fields = {
            argument.arg: self._field(argument.annotation, default)
            for argument, default in zip(positional + arguments.kwonlyargs, defaults, strict=True)
        }
        return Signature(fields, self._schema(function.returns), self._definitions)

    def name(self, node: ast.expr) -> str:
        """The original name of a decorator, base or hint: `Field` for `pd.Field()`."""
        return self._origin(node)[1]

    def constant(self, name: str) -> Any:
        if name not in self._values:
            self._values[name] = _UNKNOWN  # for a name that is defined by itself
            if name in self._assigned:
                self._values[name] = self._value(self._assigned[name])
        return self._values[name]

    def _note(self, node: ast.stmt) -> None:
        if isinstance(node, ast.Import):
            self._imports |= {each.asname or each.name: each.name for each in node.names}
        elif isinstance(node, ast.ImportFrom):
            package = "." * node.level + (f"{node.module}." if node.module else "")
            for each in node.names:
                self._imports[each.asname or each.name] = package + each.name
        elif isinstance(node, ast.ClassDef):
            self._classes[node.name] = node
        else:
            self._assigned |= _assignments(node)

    def _origin(self, node: ast.expr) -> tuple[str, str]:
        """The module and the name of what `node` refers to, calls or subscripts."""
        if isinstance(node, ast.Call):
            return self._origin(node.func)
        if isinstance(node, ast.Subscript):
            return self._origin(node.value)
        first, dot, rest = ast.unparse(node).partition(".")
        module, _, name = f"{self._imports.get(first, first)}{dot}{rest}".rpartition(".")
        return module or "builtins", name

    def _schema(self, node: ast.expr | None) -> Schema:
        match node:
            case ast.Constant(value=None):
                return {"type": "null"}
            case ast.Constant(value=str(text)):
                return self._schema(_forward_reference(text))
            case ast.BinOp(op=ast.BitOr()):
                return {"anyOf": [self._schema(node.left), self._schema(node.right)]}
            case ast.Name(id=name) if name in self._classes or name in self._assigned:
                return self._reference(name)
            case ast.Name() | ast.Attribute():
                module, name = self._origin(node)
                if neighbour := self._neighbour(module):
                    return neighbour._schema(ast.Name(name))
                return _PYDANTIC_NUMBERS.get(name) or hints.schema_of_class(module, name)
            case ast.Subscript():
                return self._generic(node)
            case ast.Call(args=[_, base]) if self.name(node) == "NewType":
                return self._schema(base)
            case ast.Call() if self.name(node) in ("conint", "confloat", "constr"):
                base_schema = hints.schema_of_class("builtins", self.name(node).removeprefix("con"))
                return hints.with_options(base_schema, self._options(node))
        return {}

    def _generic(self, node: ast.Subscript) -> Schema:
        name = self.name(node)
        parts = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        if not parts:
            return self._schema(node.value)
        if name == "Literal":
            return _choice([self._value(part) for part in parts])
        if name == "Annotated" or name in _WRAPPERS:
            schema = self._schema(parts[0])
            for note in parts[1:]:
                schema = hints.with_options(schema, self._options(note))
            return schema
        typed = [part for part in parts if getattr(part, "value", None) is not Ellipsis]
        schemas = [self._schema(part) for part in typed]
        if name in ("Union", "Optional"):
            return {"anyOf": schemas + [{"type": "null"}] * (name == "Optional")}
        fixed_length = name.lower() == "tuple" and typed == parts
        return hints.schema_of_generic(self._schema(node.value), schemas, fixed_length)

    def _reference(self, name: str) -> Schema:
        key = f"{name}-{id(self)}"
        if key not in self._definitions:
            self._definitions[key] = {}  # for a type that holds itself
            self._definitions[key] = (
                self._class(name) if name in self._classes else self._schema(self._assigned[name])
            )
        return {"$ref": f"#/$defs/{key}"}

    def _class(self, name: str) -> Schema:
        lineage = self._lineage(name)
        bases = {self.name(base) for each in lineage for base in each.bases} - self._classes.keys()
        kinds = bases | {self.name(mark) for each in lineage for mark in each.decorator_list}
        if bases & _ENUMS:
            return _choice(list(self._members(name).values()))
        if not kinds & _RECORDS:
            return {}
        if bases - _RECORDS - {"Generic", "ABC"}:
            return {"type": "object"}  # an imported base may add any field
        fields: dict[str, Schema] = {}
        for each in lineage:
            fields |= self._fields(each)
        return hints.record(fields)

    def _lineage(self, name: str) -> list[ast.ClassDef]:
        """The class, after those of its ancestors that this module defines."""
        if name not in self._lineages:
            self._lineages[name] = []
            bases = [self.name(base) for base in reversed(self._classes[name].bases)]
            above = [
                each for base in bases if base in self._classes for each in self._lineage(base)
            ]
            self._lineages[name] = [*dict.fromkeys(above), self._classes[name]]
        return self._lineages[name]

    def _fields(self, node: ast.ClassDef) -> dict[str, Schema]:
        total = all(each.arg != "total" or self._value(each.value) for each in node.keywords)
        fields = {}
        for line in node.body:
            if not isinstance(line, ast.AnnAssign) or not isinstance(line.target, ast.Name):
                continue
            wrapper = self.name(line.annotation)
            if line.target.id.startswith("_") or wrapper in ("ClassVar", "KW_ONLY"):
                continue
            schema = self._field(line.annotation, line.value)
            if wrapper == "NotRequired" or (not total and wrapper != "Required"):
                schema["required"] = False
            alias = self._options(line.value).get("alias") if line.value else None
            fields[alias if isinstance(alias, str) else line.target.id] = schema
        return fields

    def _field(self, hint: ast.expr | None, default: ast.expr | None) -> Schema:
        schema = self._schema(hint)
        if not (isinstance(default, ast.Call) and self.name(default) in ("Field", "field")):
            return hints.field(schema, default is None, default and self._value(default))
        options = self._options(default)
        value = self._value(default.args[0]) if default.args else options.get("default", ...)
        required = value is ... and "default_factory" not in options
        return hints.field(hints.with_options(schema, options), required, value)

    def _options(self, node: ast.expr) -> dict[str, Any]:
        """The keywords of a call such as `Field(gt=0)`; bare text is a description."""
        if isinstance(node, ast.Call):
            return {each.arg: self._value(each.value) for each in node.keywords if each.arg}
        return {"description": self._value(node)}

    def _members(self, name: str) -> dict[str, Any]:
        """An enum's values by name."""
        by_name = any(self.name(b) == "StrEnum" for c in self._lineage(name) for b in c.bases)
        members: dict[str, Any] = {}
        last = 0
        for line in self._classes[name].body:
            for member, node in _assignments(line).items():
                if member.startswith("_"):
                    continue
                if self.name(node) == "auto":
                    members[member] = member.lower() if by_name else last + 1
                else:
                    members[member] = self._value(node)
                last = members[member] if isinstance(members[member], int) else last
        return members

    def _value(self, node: ast.expr) -> Any:
        match node:
            case ast.Name(id=name) | ast.Attribute(value=ast.Name(id=name)) if (
                name in self._imports
            ):
                return self._imported_value(node)
            case ast.Name(id=name):
                return self.constant(name)
            case ast.Attribute(value=ast.Name(id=name)) if name in self._classes:
                if name not in self._values:
                    self._values[name] = _UNKNOWN
                    self._values[name] = self._members(name)
                members = self._values[name]
                return members.get(node.attr, _UNKNOWN) if isinstance(members, dict) else _UNKNOWN
            case ast.List() | ast.Tuple():
                # A list inside is read as a literal only, so that constants cannot multiply.
                items = [self._value(each) for each in node.elts]
                nested = any(isinstance(item, list | dict) for item in items)
                return _literal(node) if nested else items
        return _literal(node)

    def _imported_value(self, node: ast.expr) -> Any:
        """A neighbour's constant, or a member of its enum."""
        module, name = self._origin(node)
        if neighbour := self._neighbour(module):
            return neighbour._value(ast.Name(name))
        module, _, owner = module.rpartition(".")
        if module and (neighbour := self._neighbour(module)):
            return neighbour._value(ast.Attribute(ast.Name(owner), name))
        return _UNKNOWN


def _assignments(node: ast.stmt) -> dict[str, ast.expr]:
    """`X = ...`, `X: T = ...` or, from Python 3.12, `type X = ...`."""
    target = getattr(node, "target", None) or getattr(node, "name", None)
    targets = node.targets if isinstance(node, ast.Assign) else [target]
    value = getattr(node, "value", None)
    if value is None or isinstance(node, ast.AugAssign):
        return {}
    return {each.id: value for each in targets if isinstance(each, ast.Name)}


def _choice(values: list[Any]) -> Schema:
    known = all(value is None or isinstance(value, str | int | float) for value in values)
    return {"enum": list(dict.fromkeys(values))} if known else {}


def _literal(node: ast.expr) -> Any:
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        return _UNKNOWN


def _forward_reference(text: str) -> ast.expr | None:
    try:
        return ast.parse(text.strip(), mode="eval").body
    except (SyntaxError, ValueError):
        return None
