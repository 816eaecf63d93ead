"""The user's objects and code, in words for a model."""

import inspect
import sys
import textwrap
from collections.abc import Collection, Iterable, Mapping
from functools import singledispatch
from itertools import islice
from pathlib import Path
from typing import Any

from rtac.errors import RtacError
from rtac.files import read_text

MAX_LISTED = 60
MAX_TEXT_SHOWN = 200


@singledispatch
def describe(value: object) -> str:
    """An object's shape. Add a type of your own with `@describe.register`."""
    # An object of a library's type proves that the library is loaded, so none is imported here.
    pandas, numpy = sys.modules.get("pandas"), sys.modules.get("numpy")
    if pandas and isinstance(value, pandas.DataFrame):
        return _table(value)
    if pandas and isinstance(value, pandas.Series):
        return f"a pandas Series of {len(value):,} values: {_column(value)}"
    if numpy and isinstance(value, numpy.ndarray):
        return f"a NumPy array of shape {value.shape} and type {value.dtype}"
    if inspect.isfunction(value) or inspect.ismethod(value):
        summary = (inspect.getdoc(value) or "").partition("\n")[0]
        return f"the function {value.__name__}{inspect.signature(value)}. {summary}".strip()
    members = (name for name in dir(value) if not name.startswith("_"))
    return f"an object of type {type(value).__name__}, with {_listed(members) or 'no attributes'}"


@describe.register
def _number(value: int | float | None) -> str:
    return repr(value)


@describe.register
def _text(value: str) -> str:
    return repr(value) if len(value) <= MAX_TEXT_SHOWN else f"a str of {len(value):,} characters"


@describe.register(Mapping)
def _mapping(value: Mapping[Any, Any]) -> str:
    entries = _listed(f"{key!r}: {type(item).__name__}" for key, item in value.items())
    return f"a {type(value).__name__} of {len(value):,} entries: {{{entries}}}"


@describe.register(list)
@describe.register(tuple)
@describe.register(set)
def _collection(value: Collection[Any]) -> str:
    kinds = " or ".join(sorted({type(item).__name__ for item in value})) or "no type"
    text = f"a {type(value).__name__} of {len(value):,} items of {kinds}"
    first = next(iter(value), None)
    return f"{text}; the first is {describe(first)}" if isinstance(first, Mapping) else text


def _table(table: Any) -> str:
    columns = _listed((f"- {name!r}: {_column(cells)}" for name, cells in table.items()), "\n")
    return f"a pandas DataFrame of {len(table):,} rows and {table.shape[1]:,} columns:\n{columns}"


def _column(cells: Any) -> str:
    try:
        distinct = cells.nunique()
    except TypeError:  # lists and dicts cannot be hashed
        distinct = cells.dropna().map(repr).nunique()
    return f"{cells.dtype}, {distinct:,} distinct, {cells.isna().sum():,} missing"


def _listed(texts: Iterable[str], separator: str = ", ") -> str:
    first = list(islice(texts, MAX_LISTED + 1))
    return separator.join(first if len(first) <= MAX_LISTED else [*first[:-1], "and more"])


def source_of(code: Any) -> tuple[str, str]:
    """The name and text of a file, module, class or function."""
    if isinstance(code, str | Path):
        return Path(code).name, read_text(Path(code).expanduser())
    try:
        text = textwrap.dedent(inspect.getsource(code))
    except (OSError, TypeError) as error:
        raise RtacError(f"cannot attach it, since its source is not at hand: {error}") from error
    return (f"{code.__name__}.py" if inspect.ismodule(code) else code.__name__), text
