"""SQLite files for records that were paid for, and so must outlive a killed process."""

import sqlite3
from pathlib import Path

from rtac.errors import RtacError


def open_database(path: Path | None, tables: str, version: int) -> sqlite3.Connection:
    """In memory without a path. A file serves one process, or two would each spend the budget."""
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
    try:
        database = sqlite3.connect(path or ":memory:", timeout=0, check_same_thread=False)
        database.execute("PRAGMA locking_mode = EXCLUSIVE")
        if database.execute("PRAGMA user_version").fetchone()[0] > version:
            raise RtacError(f"{path}: written by a newer rtac; upgrade to use it")
        database.executescript(
            f"PRAGMA journal_mode = WAL; PRAGMA user_version = {version}; {tables}"
        )
    except sqlite3.Error as error:
        busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
        raise RtacError(f"{path}: {'another run is using it' if busy else error}") from error
    return database
