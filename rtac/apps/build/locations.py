"""Paths and fsspec URLs."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import fsspec

from rtac.errors import RtacError
from rtac.tools.remote import shown


def is_remote(location: str | Path) -> bool:
    return "://" in str(location)


def label(location: str | Path) -> str:
    """The location without the password or signature that it may hold."""
    return shown(str(location)) if is_remote(location) else str(location)


def locate(location: str | Path) -> tuple[Any, str]:
    """The file system, and the path in it."""
    try:
        system, path = fsspec.url_to_fs(str(location))
    except (ImportError, ValueError) as error:  # fsspec's message names the package to install
        raise RtacError(f"{label(location)}: {error}") from error
    return system, path


@contextmanager
def local_folder(location: str | Path) -> Iterator[Path]:
    """The folder itself, or a temporary copy of a remote one."""
    if not is_remote(location):
        yield Path(location)
        return
    system, root = locate(location)
    with TemporaryDirectory() as copy:
        for remote in system.find(root):
            local = Path(copy, remote.removeprefix(root).lstrip("/"))
            if ".." in local.parts:
                raise RtacError(f"{label(location)}: {remote} points outside the folder")
            local.parent.mkdir(parents=True, exist_ok=True)
            system.get_file(remote, str(local))
        yield Path(copy)
