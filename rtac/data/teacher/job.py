"""A run's files: the rows, the rejects, and the folder that it resumes from."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from rtac.data.examples import write_examples
from rtac.data.teacher.attempt import SETS, tool_groups
from rtac.data.teacher.journal import Journal
from rtac.errors import RtacError, UsageError
from rtac.files import atomic_path, refuse_overwrite
from rtac.records import file_sha256
from rtac.rows import FORMATS, write_rows
from rtac.tools import Toolset


class Job:
    def __init__(self, output: Path, overwrite: bool) -> None:
        if output.suffix.lower() not in FORMATS:
            raise UsageError(f"{output}: the name must end in one of {', '.join(FORMATS)}")
        # Hidden, so that reading the output's folder as a dataset does not take in the rejects.
        folder = output.with_name(f".{output.name}.work")
        if not folder.exists():
            refuse_overwrite(output, overwrite)
        self.output = output
        self.rejects = folder / "rejects.jsonl"
        self.cache = folder / "calls.sqlite"
        self.journal = Journal(folder / "attempts.sqlite")
        self._overwrite = overwrite

    def start(self, recipe: Mapping[str, Any]) -> None:
        """Resumes if the rows so far came from the same `recipe`, and nobody has edited them."""
        ours = self.journal.note("output"), self.journal.note("next output")
        if self.output.exists() and file_sha256(self.output) not in ours:
            refuse_overwrite(self.output, self._overwrite)
        earlier = json.loads(self.journal.note("recipe") or "{}")
        if changed := [name for name, value in recipe.items() if earlier.get(name) != value]:
            if next(self.journal.kept(), None) and not self._overwrite:
                raise RtacError(
                    f"{self.output} was begun with another {' and '.join(changed)}; "
                    "choose another path, or pass --overwrite to start again"
                )
            self.journal.clear()
        self.journal.set_note("recipe", json.dumps(recipe))

    def save(self, tools: Toolset) -> None:
        write_rows(self.rejects, self._rejected_rows())
        # A run that made nothing leaves an earlier result alone, unless it dropped it in review.
        if any(not each.reason or each.reviewed for each in self.journal.attempts()):
            groups = tool_groups(tools)
            examples = (attempt.example(groups) for attempt in self.journal.kept())
            with atomic_path(self.output) as new:
                write_examples(new, examples, tools)
                # Noted first, or after a kill the new rows would pass for the user's edits.
                self.journal.set_note("next output", file_sha256(new))
            self.journal.set_note("output", file_sha256(self.output))

    def report(self) -> str:
        counts = Counter((each.brief.set_name, each.reason) for each in self.journal.attempts())
        reasons = Counter(reason for _, reason in counts.elements() if reason)
        table = {
            "attempts": [sum(n for (of, _), n in counts.items() if of == name) for name in SETS],
            "kept": [counts[name, ""] for name in SETS],
        }
        for reason, _ in reasons.most_common():
            table[reason] = [counts[name, reason] for name in SETS]
        lines = [_line("", [*SETS, "all"])]
        lines += [_line(label, [*cells, sum(cells)]) for label, cells in table.items()]
        kept = sum(table["kept"])
        lines.append(f"Yield: {kept / max(counts.total(), 1):.0%}")
        if kept:
            lines.append(f"Rows: {self.output}")
        return "\n".join([*lines, f"Rejects: {self.rejects}"])

    def close(self) -> None:
        self.journal.close()

    def _rejected_rows(self) -> Iterator[dict[str, Any]]:
        for attempt in self.journal.attempts():
            if attempt.reason:
                row = {
                    "set": attempt.brief.set_name,
                    "reason": attempt.reason,
                    "detail": attempt.detail,
                    "query": attempt.query,
                    "code": attempt.code,
                    "context": attempt.brief.context,
                    "added_tools": attempt.added_tools,
                }
                yield {name: value for name, value in row.items() if value}


def _line(label: str, cells: list[Any]) -> str:
    return f"{label:<26}" + "".join(f"{cell:>13}" for cell in cells)
