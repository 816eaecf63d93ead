"""Refusing a table that would not fit in memory, before it is made."""

from pathlib import Path

import pandas as pd
import psutil

from rtac.errors import RtacError

# pandas holds indexers and a copy or two while it builds a result.
_WORKING_COPIES = 3
_ALWAYS_FITS = 2**24
_CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")


def row_bytes(table: pd.DataFrame) -> float:
    return float(table.memory_usage(index=False).sum()) / max(len(table), 1)


def check_fits(what: str, rows: int, bytes_per_row: float) -> None:
    needed = _WORKING_COPIES * rows * bytes_per_row
    if needed > _ALWAYS_FITS and needed > (free := free_bytes()):
        raise RtacError(
            f"{what} would have {rows:,} rows and need about {needed / 2**30:,.1f} GiB of memory, "
            f"but {free / 2**30:,.1f} GiB is free"
        )


def free_bytes() -> int:
    free = psutil.virtual_memory().available
    limit = _CONTAINER_LIMIT.read_text().strip() if _CONTAINER_LIMIT.exists() else "max"
    return free if limit == "max" else min(free, int(limit) - psutil.Process().memory_info().rss)
