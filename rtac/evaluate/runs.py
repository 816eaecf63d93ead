"""A run's folder: what was asked of which model, each answer as it arrives, and the scores."""

import json
import os
import platform
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from rtac.errors import RtacError
from rtac.evaluate.records import Prediction
from rtac.files import write_json
from rtac.records import differences, library_versions, load_record, sole_writer
from rtac.rows import read_rows

FORMAT_VERSION = 1
RECORD = "run.json"
ANSWERS = "answers.jsonl"
SCORED_ROWS = "rows.jsonl"
PREDICTIONS = "predictions.csv"
REPLY_CACHE = "replies.sqlite"
BFCL_RESULTS = "bfcl"

_IDENTITY = ("suite", "data_hash", "model", "settings")
_ADVICE = "choose another --output, or pass --overwrite"
_LIBRARIES = ("torch", "transformers", "peft", "openai", "rapidfuzz")


@dataclass(frozen=True)
class Run:
    """`record` gains a `report` when every row is scored."""

    folder: Path
    record: dict[str, Any]

    @classmethod
    def load(cls, folder: Path) -> "Run":
        return cls(folder, load_record(folder / RECORD, FORMAT_VERSION, _IDENTITY))

    @property
    def has_results(self) -> bool:
        answers = self.folder / ANSWERS
        return "report" in self.record or (answers.exists() and answers.stat().st_size > 0)

    def answers(self) -> dict[int, Prediction]:
        """By row number. A later answer to a row replaces an earlier one."""
        path = self.folder / ANSWERS
        answers = {}
        with path.open("a+b") as file:
            file.seek(0)
            # A kill in the middle of a write leaves half a line; that row is asked again.
            file.truncate(file.read().rfind(b"\n") + 1)
        for place, row in read_rows(path):
            try:
                number = row.pop("row")
                answers[number] = Prediction(**row)
            except (KeyError, TypeError) as error:
                raise RtacError(f"{place} is damaged: {error!r}") from error
        return answers

    def add_answer(self, number: int, prediction: Prediction) -> None:
        with (self.folder / ANSWERS).open("a", encoding="utf-8") as file:
            file.write(json.dumps({"row": number, **asdict(prediction)}) + "\n")

    def scored_rows(self) -> list[dict[str, Any]]:
        return [row for _, row in read_rows(self.folder / SCORED_ROWS)]

    def note(self, **facts: Any) -> None:
        self.record.update(facts)
        write_json(self.folder / RECORD, self.record)


@contextmanager
def open_run(folder: Path, identity: dict[str, Any], overwrite: bool) -> Iterator[Run]:
    """The run in `folder` if it has this identity, or else a new one."""
    with sole_writer(folder):
        if overwrite:
            _remove_results(folder)
        elif not (folder / RECORD).exists() and any(folder.glob("[!.]*")):
            raise RtacError(f"{folder} is not empty; {_ADVICE}")
        run = Run.load(folder) if (folder / RECORD).exists() else None
        # A run that failed before its first answer must not block the corrected command.
        if run is None or not run.has_results:
            run = Run(folder, {"format_version": FORMAT_VERSION, **identity})
            started = datetime.now(UTC).isoformat(timespec="seconds")
            run.note(started=started, machine=_machine(), versions=library_versions(*_LIBRARIES))
        elif changed := differences(run.record, identity):
            raise RtacError(f"{folder} holds a run that differs in {changed}; {_ADVICE}")
        yield run


def _remove_results(folder: Path) -> None:
    # By name, since a folder called `bfcl` may as well be the user's copy of the benchmark.
    exported = f"{BFCL_RESULTS}/*/BFCL_*_result.json"
    for pattern in (RECORD, ANSWERS, SCORED_ROWS, PREDICTIONS, f"{REPLY_CACHE}*", exported):
        for path in folder.glob(pattern):
            path.unlink()


def _machine() -> dict[str, Any]:
    processor = platform.processor() or platform.machine()
    with suppress(OSError, IndexError):  # only Linux gives the processor's full name
        details = Path("/proc/cpuinfo").read_text().split("model name", 1)[1]
        processor = details.splitlines()[0].strip(" \t:")
    return {
        "processor": processor,
        "cores": os.cpu_count(),
        "system": f"{platform.system()} {platform.machine()}",
        "python": platform.python_version(),
    }
