"""The public functions of a `.py` file as tools. The file is imported only to run a plan."""

import ast
import contextlib
import dataclasses
import importlib.util
import sys
import traceback
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import Any

from rtac.errors import RtacError
from rtac.files import read_text
from rtac.tools.deferred import Deferred
from rtac.tools.hints import is_standard
from rtac.tools.json_schema import Normaliser
from rtac.tools.signature import describe, parse_docstring
from rtac.tools.source_types import Function, SourceTypes
from rtac.tools.tool import Schema, Tool

MAX_CHARACTERS = 8_000_000


def read_python(text: str, path: Path) -> list[Tool]:
    module = _parse(text, path)
    types, normaliser = _Project().types(path.resolve(), module), Normaliser()
    exported = types.constant("__all__")
    imported = cache(partial(_import, path.resolve()))
    tools: dict[str, Tool] = {}
    for node in module.body:
        if not isinstance(node, Function):
            continue
        decorators = [types.name(each) for each in node.decorator_list]
        public = node.name in exported if isinstance(exported, list) else node.name[0] != "_"
        if not public or "overload" in decorators:
            continue
        if node.name in tools:
            raise RtacError(f"{path}:{node.lineno}: two tools are named {node.name!r}")
        try:
            docstring = parse_docstring(ast.get_docstring(node) or "")
            tool = describe(node.name, types.signature(node), docstring, normaliser)
        except RtacError as error:
            raise RtacError(f"{path}:{node.lineno}: {error}") from None
        function = Deferred(partial(_function, imported, node.name))
        marked = "read_only" in decorators
        tools[node.name] = dataclasses.replace(tool, read_only=marked, function=function)
    return list(tools.values())


class _Project:
    """Reads the files that a tool file imports from beside it, for the types that they define."""

    def __init__(self) -> None:
        self._definitions: dict[str, Schema] = {}
        self._files: dict[Path, SourceTypes] = {}

    def types(self, path: Path, module: ast.Module) -> SourceTypes:
        neighbour = cache(partial(self._neighbour, path))
        self._files[path] = SourceTypes(module, self._definitions, neighbour)
        return self._files[path]

    def _neighbour(self, importer: Path, module: str) -> SourceTypes | None:
        name = module.lstrip(".")
        levels = len(module) - len(name)
        parts = name.split(".")
        if is_standard(module) or levels > len(importer.parents):
            return None
        if not all(part.isidentifier() for part in parts):
            return None
        stem = (importer.parents[levels - 1] if levels else _root(importer)).joinpath(*parts)
        for path in (stem / "__init__.py", stem.with_suffix(".py")):
            if path.is_file():
                return self._files.get(path) or self.types(path, _parse(read_text(path), path))
        return None


def _root(path: Path) -> Path:
    """The folder that holds the file or, if it is in a package, the package."""
    outside = (folder for folder in path.parents if not (folder / "__init__.py").exists())
    return next(outside, path.parent)


def _parse(text: str, path: Path) -> ast.Module:
    if len(text) > MAX_CHARACTERS:
        raise RtacError(f"{path}: longer than the limit of {MAX_CHARACTERS:,} characters")
    try:
        return ast.parse(text)
    except SyntaxError as error:
        hint = "a tool list that is not Python is read from a .txt file"
        raise RtacError(f"{path}:{error.lineno or 1}: {error.msg} ({hint})") from None
    except (ValueError, MemoryError) as error:
        raise RtacError(f"{path}: not valid Python: {error or 'nested too deeply'}") from None


def _function(imported: Callable[[], ModuleType], name: str) -> Callable[..., Any]:
    from rtac.tools.functions import over_json

    module = imported()
    function = getattr(module, name, None)
    if not callable(function):
        raise RtacError(f"{module.__file__}: once the file is imported, {name} is not a function")
    return over_json(function)


def _import(path: Path) -> ModuleType:
    # Named apart, so that a file called `json.py` or `email.py` displaces no real module.
    root = _root(path)
    name = ".".join([*path.parent.relative_to(root).parts, f"rtac_tools_{len(sys.modules)}"])
    # As for a script, the files beside it (or beside its package) can be imported.
    if str(root) not in sys.path:
        sys.path.append(str(root))
    spec = importlib.util.spec_from_file_location(name, path)
    if spec is None or spec.loader is None:
        raise RtacError(f"{path}: Python imports only files that end in .py")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        with contextlib.redirect_stdout(sys.stderr):
            spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f":{frame.lineno}" for frame in frames if frame.filename == str(path)]
        place = f"{path}{''.join(lines[-1:])}"
        raise RtacError(f"{place}: cannot be imported: {type(error).__name__}: {error}") from error
    return module
