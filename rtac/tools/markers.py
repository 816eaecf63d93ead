"""Marks that a user puts on a Python function."""

from collections.abc import Callable
from typing import Any, TypeVar

_Function = TypeVar("_Function", bound=Callable[..., Any])


def read_only(function: _Function) -> _Function:
    """Declares that a tool changes nothing, so that its calls may overlap with others'."""
    vars(function)["read_only"] = True
    return function
