"""The work tracker behind the bundled tools: one method a tool, over SQLite."""

import json
import os
import re
import sqlite3
import threading
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

from rtac.errors import RtacError

FILE_VARIABLE = "RTAC_TRACKER"
VERSION = 1
CURRENT_USER = "USER-1"

_WORK = ("issue", "ticket", "task")
_URGENCY = {"p0": 0, "blocker": 0, "p1": 1, "high": 1, "p2": 2, "medium": 2, "p3": 3, "low": 3}
# Each list filter of `works_list`: its column, and the only kind of work that it can match.
_FILTERS = {
    "applies_to_part": ("part", None),
    "created_by": ("creator", None),
    "issue.priority": ("priority", "issue"),
    "issue.rev_orgs": ("customer", "issue"),
    "owned_by": ("owner", None),
    "stage.name": ("stage", None),
    "ticket.rev_org": ("customer", "ticket"),
    "ticket.severity": ("severity", "ticket"),
    "ticket.source_channel": ("channel", "ticket"),
    "type": ("kind", None),
}
_SELECT = "SELECT * FROM objects LEFT JOIN works USING (id)"
# Read-only tools may be called from several threads at once.
_lock = threading.Lock()


def call(tool: str, arguments: dict[str, Any]) -> Any:
    """Runs one tool as one transaction."""
    path = os.environ.get(FILE_VARIABLE) or ":memory:"
    try:
        with _lock, _connect(path) as database:
            return getattr(Tracker(database), tool)(**arguments)
    except sqlite3.Error as error:
        raise RtacError(f"tracker {path}: {error}") from error


@cache
def _connect(path: str) -> sqlite3.Connection:
    database = sqlite3.connect(path, check_same_thread=False)
    database.row_factory = sqlite3.Row
    database.execute("PRAGMA foreign_keys = ON")
    if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
        sample = Path(__file__).with_name("sample.sql").read_text(encoding="utf-8")
        database.executescript(f"BEGIN; {sample} PRAGMA user_version = {VERSION}; COMMIT;")
    if database.execute("PRAGMA user_version").fetchone()[0] != VERSION:
        raise RtacError(f"{path} is not a tracker, or was made by a newer rtac")
    return database


class Tracker:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def works_list(self, limit: int = 50, **filters: Any) -> list[str]:
        if limit < 0:
            raise RtacError(f"limit must not be negative, but is {limit}")
        works = self._all(*_WORK)
        if filters.pop("ticket.needs_response", False):
            works = [work for work in works if work["needs_response"]]
        for name, values in filters.items():
            column, kind = _FILTERS[name]
            wanted = {_key(value) for value in values}
            wanted |= {_key(row["id"]) for value in values if (row := self._find(value))}
            works = [
                work
                for work in works
                if kind in (None, work["kind"]) and _key(work[column] or "") in wanted
            ]
        return _ids(works[:limit])

    def summarize_objects(self, objects: list[Any]) -> str:
        rows = [self._find(each) for each in objects]
        kinds = Counter(row["kind"] if row else "other item" for row in rows)
        counts = ", ".join(f"{n} {kind}{'s' * (n > 1)}" for kind, n in kinds.items())
        lines = [_line(row) if row else str(each) for row, each in zip(rows, objects, strict=True)]
        return f"{counts}: {'; '.join(lines)}" if objects else "Nothing to summarize."

    def prioritize_objects(self, objects: list[Any]) -> list[Any]:
        def urgency(reference: Any) -> tuple[bool, int]:
            row = self._find(reference)
            level = (row["priority"] or row["severity"]) if row else ""
            return row is None or row["stage"] == "completed", _URGENCY.get(level, len(_URGENCY))

        return sorted(objects, key=urgency)

    def add_work_items_to_sprint(self, work_ids: list[str], sprint_id: str) -> None:
        sprint = self._get(sprint_id, "sprint")
        for work_id in work_ids:
            self._update(work_id, "sprint", sprint["id"])

    def get_sprint_id(self) -> str:
        sprints = _ids(self._all("sprint"))
        if not sprints:
            raise RtacError("the tracker has no sprint")
        return sprints[-1]

    def get_similar_work_items(self, work_id: str) -> list[str]:
        """Those on the same part or with two words in common, the most alike first."""
        work = self._get(work_id, *_WORK)

        def likeness(other: sqlite3.Row) -> int:
            same_part = work["part"] is not None and work["part"] == other["part"]
            return 2 * same_part + len(_words(work["name"]) & _words(other["name"]))

        others = [each for each in self._all(*_WORK) if each != work and likeness(each) >= 2]
        return _ids(sorted(others, key=likeness, reverse=True))

    def search_object_by_name(self, query: str) -> str:
        def likeness(row: sqlite3.Row) -> float:
            shared = _words(query) & _words(row["name"])
            return len(shared) / len(_words(query) | _words(row["name"])) if shared else 0

        match = self._find(query)
        if match is None:
            match = max(
                filter(likeness, self._database.execute(_SELECT)), key=likeness, default=None
            )
        if match is None:
            raise RtacError(f"nothing in the tracker has a name like {query!r}")
        return str(match["id"])

    def create_actionable_tasks_from_text(self, text: str) -> list[str]:
        """One task for each sentence, line or clause after a semicolon."""
        titles = [part.strip(" -*\t") for part in re.split(r"[.!?;](?:\s|$)|\n", text)]
        tasks = [self._create("task", title) for title in titles if title]
        author = self.who_am_i()
        self._database.executemany(
            "INSERT INTO works (id, creator) VALUES (?, ?)", [(task, author) for task in tasks]
        )
        return tasks

    def who_am_i(self) -> str:
        return CURRENT_USER

    def mark_task_as_completed(self, task_id: str) -> bool:
        return self._update(task_id, "stage", "completed")

    def delete_object_by_id(self, object_id: str) -> bool:
        statement = "DELETE FROM objects WHERE id = ? AND id != ?"
        return self._database.execute(statement, (object_id, CURRENT_USER)).rowcount > 0

    def fetch_user_tasks(self, user_id: str, include_completed: bool = False) -> list[str]:
        owner = self._get(user_id, "user")["id"]
        tasks = [task for task in self._all("task") if task["owner"] == owner]
        return _ids([task for task in tasks if include_completed or task["stage"] != "completed"])

    def generate_report(
        self, report_type: str, subject_id: str, include_summary: bool = True
    ) -> str:
        subject = self._get(subject_id)
        related = _ids([work for work in self._all(*_WORK) if subject["id"] in tuple(work)])
        body = {"work": related}
        summary = {"summary": self.summarize_objects(related)} if include_summary else {}
        title = f"{report_type} report on {subject['id']}"
        return self._create("report", title, json.dumps(body | summary))

    def estimate_work_hours(self, work_id: str) -> float:
        return float(self._get(work_id, *_WORK)["hours"])

    def assign_task_to_user(self, task_id: str, user_id: str) -> bool:
        return self._update(task_id, "owner", self._get(user_id, "user")["id"])

    def find_team_members(self, team_id: str) -> list[str]:
        team = self._get(team_id, "team")["id"]
        rows = self._database.execute("SELECT user FROM members WHERE team = ?", (team,))
        return [row["user"] for row in rows]

    def _all(self, *kinds: str) -> list[sqlite3.Row]:
        marks = ", ".join("?" * len(kinds))
        statement = f"{_SELECT} WHERE kind IN ({marks}) ORDER BY objects.rowid"
        return self._database.execute(statement, kinds).fetchall()

    def _find(self, reference: Any) -> sqlite3.Row | None:
        """Requests name objects as often as they give their IDs, so both are accepted."""
        statement = f"{_SELECT} WHERE id = :it OR name = :it ORDER BY objects.rowid"
        row: sqlite3.Row | None = self._database.execute(
            statement, {"it": str(reference)}
        ).fetchone()
        return row

    def _get(self, reference: str, *kinds: str) -> sqlite3.Row:
        row = self._find(reference)
        if row is None or (kinds and row["kind"] not in kinds):
            examples = ", ".join(_ids(self._all(*kinds or _WORK))[:3]) or "none"
            what = " or ".join(kinds) or "object"
            raise RtacError(f"the tracker has no {what} {reference!r} (it has {examples})")
        return row

    def _update(self, work_id: str, column: str, value: str) -> bool:
        work = self._get(work_id, *_WORK)
        statement = f"UPDATE works SET {column} = ? WHERE id = ?"
        return self._database.execute(statement, (value, work["id"])).rowcount > 0

    def _create(self, kind: str, name: str, body: str | None = None) -> str:
        number = self._database.execute("INSERT INTO serials DEFAULT VALUES").lastrowid
        new_id = f"{kind.upper()}-{number}"
        self._database.execute(
            "INSERT INTO objects VALUES (?, ?, ?, ?)", (new_id, kind, name, body)
        )
        return new_id


def _ids(rows: list[sqlite3.Row]) -> list[str]:
    return [row["id"] for row in rows]


def _key(value: Any) -> str:
    return re.sub(r"[\s_-]", "", str(value).casefold())


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w{3,}", text.casefold())) - {"the", "for", "are", "was"}


def _line(row: sqlite3.Row) -> str:
    state = [row[column] for column in ("priority", "severity", "stage", "sprint") if row[column]]
    return f"{row['id']} {row['name']}" + (f" ({', '.join(state)})" if state else "")
