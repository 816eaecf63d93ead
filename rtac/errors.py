"""Errors whose message is written for the user; the command line shows them without a traceback."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError


class RtacError(Exception):
    """Bad input or a failed job (exit status 1). The message names the cause and the place."""


class UsageError(RtacError):
    """Options that are wrong or contradict each other (exit status 2)."""


def first_line(error: Exception) -> str:
    """The cause in a library's error, without the advice that follows it."""
    return str(error).strip().partition("\n")[0]


def field_faults(error: "ValidationError") -> list[str]:
    """Each as `turns.0.request: Input should be a valid string`."""
    places = ((".".join(map(str, each["loc"])), each["msg"]) for each in error.errors())
    return [f"{place}: {message}" if place else message for place, message in places]


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Around imports of packages that only an extra installs."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise RtacError(f"{error.name} is not installed; {_how_to_install(extra)}") from error


def _how_to_install(extra: str) -> str:
    checkout = Path(__file__).parents[1]
    if (checkout / "pyproject.toml").is_file():
        return f"run `pip install --editable {shlex.quote(f'{checkout}[{extra}]')}`"
    from importlib.metadata import requires

    # Not `rtac[extra]`, which could fetch whatever has that name on PyPI.
    lines = [line.partition(";") for line in requires("rtac") or ()]
    packages = [package for package, _, marker in lines if f"'{extra}'" in marker]
    return f"run `pip install {shlex.join(packages)}` for the [{extra}] extra"
