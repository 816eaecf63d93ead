"""Results of several files: written out of sight, and then moved into their folder."""

import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rtac.errors import RtacError, first_line

_UNFINISHED = ".unfinished"
# It exists only while a result moves in, and holds what that replaces.
_REPLACED = ".replaced"
# Libraries written in Rust, and torch, raise no OSError when a write fails.
_FAILED_WRITE = re.compile(r"\(os error \d+\)|inline_container|iostream error")


@contextmanager
def staged(folder: Path, outdated: Iterable[str] = (), *, last: str) -> Iterator[Path]:
    """A folder to write in, for the sole writer of `folder`, to which its entries then move.

    They replace their namesakes and whatever matches a pattern in `outdated`. The entry named
    `last` leaves first and returns last, so a folder that has it is never half new.
    """
    new = folder / _UNFINISHED
    shutil.rmtree(new, ignore_errors=True)
    try:
        with writing_to(folder):
            new.mkdir()
            yield new
            _move_in(new, folder, outdated, last)
    finally:
        shutil.rmtree(new, ignore_errors=True)


def is_half_moved(folder: Path) -> bool:
    """Whether a job was stopped while its result moved in. What is there may then be replaced."""
    return (folder / _REPLACED).is_dir()


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    """Gives a failed write its place, and the room left: some libraries name no cause."""
    try:
        yield
    except RtacError:
        raise
    except Exception as error:
        if not (isinstance(error, OSError) or _FAILED_WRITE.search(str(error))):
            raise
        free = shutil.disk_usage(folder).free / 1e6
        raise RtacError(
            f"cannot write to {folder}, whose disk has {free:,.0f} MB free: {first_line(error)}"
        ) from error


def _move_in(new: Path, folder: Path, outdated: Iterable[str], last: str) -> None:
    arriving = sorted(new.iterdir(), key=lambda path: path.name == last)
    leaving = {path for pattern in outdated for path in folder.glob(pattern)}
    leaving |= {folder / path.name for path in arriving if (folder / path.name).exists()}
    replaced = folder / _REPLACED
    replaced.mkdir(exist_ok=True)
    for path in sorted(leaving, key=lambda path: path.name != last):
        shutil.rmtree(replaced / path.name, ignore_errors=True)  # left by a job that was stopped
        path.replace(replaced / path.name)
    for path in arriving:
        path.replace(folder / path.name)
    shutil.rmtree(replaced)
