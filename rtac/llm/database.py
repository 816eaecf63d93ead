"""SQLite files for records that were paid for, and so must outlive a killed process."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rtac.errors import RtacError


class Database:
    """In memory without a path. A file serves one process, or two would each spend the budget."""

    def __init__(self, path: Path | None, tables: str, version: int) -> None:
        self._path = path
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
        with self._errors():
            self._connection = sqlite3.connect(
                path or ":memory:", timeout=0, check_same_thread=False
            )
            self._connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            if self.run("PRAGMA user_version")[0][0] > version:
                raise RtacError(f"{path}: written by a newer rtac; upgrade to use it")
            self._connection.executescript(
                f"PRAGMA journal_mode = WAL; PRAGMA user_version = {version}; {tables}"
            )

    def run(self, statement: str, values: Sequence[Any] = ()) -> list[Any]:
        """As one transaction. Returns its rows."""
        with self._errors(), self._connection:
            return self._connection.execute(statement, values).fetchall()

    def run_many(self, statement: str, rows: Iterable[Sequence[Any]]) -> None:
        with self._errors(), self._connection:
            self._connection.executemany(statement, rows)

    def stream(self, query: str) -> Iterator[Any]:
        with self._errors():
            rows = self._connection.execute(query)
            yield from iter(rows.fetchone, None)

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def _errors(self) -> Iterator[None]:
        """Such as a full disk or a damaged page."""
        try:
            yield
        except sqlite3.Error as error:
            is_busy = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            cause = "another run is using it" if is_busy else error
            raise RtacError(f"{self._path}: {cause}") from error
