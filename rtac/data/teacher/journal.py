"""Every attempt of a run, on disk from the moment that it is planned."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from rtac.data.teacher.attempt import Attempt, Brief
from rtac.llm.database import Database

_VERSION = 1
_TABLES = """
CREATE TABLE IF NOT EXISTS attempts (number INTEGER PRIMARY KEY, brief TEXT, outcome TEXT);
CREATE TABLE IF NOT EXISTS notes (name TEXT PRIMARY KEY, value TEXT);
"""


class Journal:
    def __init__(self, path: Path) -> None:
        self._database = Database(path, _TABLES, _VERSION)

    def plan(self, briefs: list[Brief]) -> None:
        rows = [(brief.number, json.dumps(asdict(brief))) for brief in briefs]
        self._database.run_many("INSERT INTO attempts VALUES (?, ?, NULL)", rows)

    def record(self, attempt: Attempt) -> None:
        outcome = {name: value for name, value in vars(attempt).items() if name != "brief"}
        self._database.run(
            "UPDATE attempts SET outcome = ? WHERE number = ?",
            [json.dumps(outcome), attempt.brief.number],
        )

    def unfinished(self) -> list[Brief]:
        query = "SELECT brief FROM attempts WHERE outcome IS NULL ORDER BY number"
        return [Brief(**json.loads(brief)) for (brief,) in self._database.run(query)]

    def attempts(self) -> Iterator[Attempt]:
        for brief, outcome in self._database.stream(
            "SELECT brief, outcome FROM attempts WHERE outcome IS NOT NULL ORDER BY number"
        ):
            yield Attempt(Brief(**json.loads(brief)), **json.loads(outcome))

    def kept(self) -> Iterator[Attempt]:
        return (attempt for attempt in self.attempts() if not attempt.reason)

    def note(self, name: str) -> str | None:
        rows = self._database.run("SELECT value FROM notes WHERE name = ?", [name])
        return rows[0][0] if rows else None

    def set_note(self, name: str, value: str) -> None:
        self._database.run("REPLACE INTO notes VALUES (?, ?)", [name, value])

    def clear(self) -> None:
        self._database.run("DELETE FROM attempts")

    def close(self) -> None:
        self._database.close()
