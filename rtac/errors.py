"""Errors whose message is written for the user; the command line shows them without a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager


class RtacError(Exception):
    """Bad input or a failed job (exit status 1). The message names the cause and the place."""


class UsageError(RtacError):
    """Options that are wrong or contradict each other (exit status 2)."""


def first_line(error: Exception) -> str:
    """The cause in a library's error, without the advice that follows it."""
    return str(error).strip().partition("\n")[0]


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Around imports of packages that only an extra installs."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise RtacError(
            f"{error.name} is not installed; run `pip install '.[{extra}]'` in rtac's checkout"
        ) from error
