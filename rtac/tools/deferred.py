"""A tool's function that is not made until a plan is about to run."""

from collections.abc import Callable
from functools import cache
from typing import Any


class Deferred:
    """Listing, planning and compiling thus import no user code and need no credentials."""

    def __init__(self, make: Callable[[], Callable[..., Any]]) -> None:
        self.prepare = cache(make)

    def __call__(self, /, **arguments: Any) -> Any:
        return self.prepare()(**arguments)
