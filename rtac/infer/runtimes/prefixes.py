"""The keys and values of tool lists on disk, so that a command need not read its list again."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rtac.files import atomic_path
from rtac.prompts.encoder import Tokens

_KEPT = 4
_MOST_BYTES = 192 * 2**20


def load_prefix(folder: Path, prefix: Tokens) -> NDArray[Any] | None:
    try:
        return np.asarray(np.load(_path(folder, prefix), mmap_mode="r"))
    except (OSError, ValueError, EOFError):
        return None


def save_prefix(folder: Path, prefix: Tokens, store: NDArray[Any]) -> None:
    if store.nbytes > _MOST_BYTES:
        return
    with suppress(OSError):  # a full or read-only disk only makes the next start slower
        for old in sorted(folder.glob("prefix-*"), key=lambda x: -x.stat().st_mtime)[_KEPT - 1 :]:
            old.unlink()
        with atomic_path(_path(folder, prefix)) as temporary:
            np.save(temporary, np.ascontiguousarray(store))


def _path(folder: Path, prefix: Tokens) -> Path:
    return folder / f"prefix-{hashlib.sha256(repr(prefix).encode()).hexdigest()[:24]}.npy"
