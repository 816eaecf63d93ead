"""What the folders of long jobs have in common: one writer, and a versioned record of the job."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from importlib import metadata
from pathlib import Path
from typing import Any

from rtac.errors import RtacError
from rtac.files import MAX_TEXT_BYTES, read_text

Record = dict[str, Any]


@contextmanager
def sole_writer(folder: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout  # slow to import, and most commands write no folder

    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout as error:
        raise RtacError(f"another run is writing to {folder}") from error
    with lock:
        yield


def load_record(
    path: Path, version: int, keys: Iterable[str], max_bytes: int = MAX_TEXT_BYTES
) -> Record:
    """A record of at most format `version`, which has all of `keys`."""
    try:
        record: Record = json.loads(read_text(path, max_bytes))
        if record["format_version"] > version:
            raise RtacError(f"{path} was written by a newer rtac; upgrade to open it")
    except (ValueError, KeyError, TypeError) as error:
        raise RtacError(f"{path} is damaged: {error!r}") from error
    if missing := [key for key in keys if key not in record]:
        raise RtacError(f"{path} is damaged: it lacks {', '.join(missing)}")
    return record


def differences(record: Mapping[str, Any], identity: Mapping[str, Any]) -> str:
    """The names of the facts and `settings` in which a recorded job is not this one."""
    before, now = ({**facts["settings"], **facts} for facts in (record, identity))
    keys = dict.fromkeys([*identity, *identity["settings"], *record["settings"]])
    return ", ".join(key for key in keys if key != "settings" and before.get(key) != now.get(key))


def library_versions(*libraries: str) -> dict[str, str]:
    return {library: metadata.version(library) for library in ("rtac", *libraries)}


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
