"""Trials on disk, a folder each: the tables as Parquet, and a record of the rest."""

import os
import re
import secrets
import shutil
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from rtac.apps.tables.parquet_file import read_parquet
from rtac.apps.tables.table import Table
from rtac.apps.tables.toolset import run_operator
from rtac.apps.tables.trials.trial import Trial
from rtac.errors import RtacError
from rtac.files import write_json
from rtac.records import Record, load_record

FORMAT_VERSION = 1
MAX_TRIALS = 10_000
_RECORD = "trial.json"
_EXPECTED = "target.parquet"
_ID = re.compile("[0-9a-f]{24}")
_KEPT_IN_MEMORY = 16
_LOCKS = 64


class UnknownTrialError(RtacError):
    pass


class TrialStore:
    """Threads may share it. A folder without a record is no trial, so none is seen half made."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._locks = [threading.RLock() for _ in range(_LOCKS)]
        self._loaded: dict[str, Trial] = {}
        self._loaded_lock = threading.Lock()

    def records(self, offset: int, limit: int) -> dict[str, Record]:
        """By their IDs, and oldest first, since an ID begins with the time."""
        ids = sorted(path.parent.name for path in self._folder.glob(f"*/{_RECORD}"))
        records = {}
        for trial_id in ids[offset : offset + limit]:
            with self._lock(trial_id), suppress(UnknownTrialError):  # deleted meanwhile
                records[trial_id] = self._record(trial_id)
        return records

    def add(self, trial: Trial) -> str:
        self._folder.mkdir(parents=True, exist_ok=True)
        if len(os.listdir(self._folder)) >= MAX_TRIALS:  # noqa: PTH208
            raise RtacError(f"there are {MAX_TRIALS:,} trials already; delete some")
        trial_id = f"{time.time_ns() // 1000:014x}{secrets.token_hex(5)}"
        folder = self._folder / trial_id
        folder.mkdir()
        try:
            for number, table in enumerate(trial.inputs.values()):
                table.frame.to_parquet(folder / f"input_{number}.parquet", index=False)
            if trial.expected is not None:
                trial.expected.to_parquet(folder / _EXPECTED, index=False)
            self._save(trial_id, trial)
        except OSError:
            shutil.rmtree(folder)  # no route could list or delete it
            raise
        return trial_id

    def get(self, trial_id: str) -> Trial:
        with self._lock(trial_id):
            trial = self._loaded.get(trial_id) or self._load(trial_id)
            self._remember(trial_id, trial)
            return trial

    def update(self, trial_id: str, change: Callable[[Trial], Trial]) -> Trial:
        """`change` may alter the steps, task and schema. If it raises, nothing changes."""
        with self._lock(trial_id):
            trial = change(self.get(trial_id))
            self._save(trial_id, trial)
            return trial

    def delete(self, trial_id: str) -> None:
        with self._lock(trial_id):
            self._record(trial_id)
            (self._folder / trial_id / _RECORD).unlink()
            with self._loaded_lock:
                self._loaded.pop(trial_id, None)
            shutil.rmtree(self._folder / trial_id)

    def _record(self, trial_id: str) -> Record:
        path = self._folder / trial_id / _RECORD
        if not (_ID.fullmatch(trial_id) and path.is_file()):
            raise UnknownTrialError(f"there is no trial {trial_id!r}")
        return load_record(path, FORMAT_VERSION, ("inputs", "task", "schema", "steps"))

    def _lock(self, trial_id: str) -> threading.RLock:
        return self._locks[hash(trial_id) % _LOCKS]

    def _remember(self, trial_id: str, trial: Trial) -> None:
        with self._loaded_lock:
            self._loaded.pop(trial_id, None)
            self._loaded[trial_id] = trial
            if len(self._loaded) > _KEPT_IN_MEMORY:
                del self._loaded[next(iter(self._loaded))]

    def _save(self, trial_id: str, trial: Trial) -> None:
        record = {
            "format_version": FORMAT_VERSION,
            "inputs": {name: table.facts for name, table in trial.inputs.items()},
            "task": trial.task,
            "schema": trial.schema,
            "steps": trial.calls(),
        }
        write_json(self._folder / trial_id / _RECORD, record)
        self._remember(trial_id, trial)

    def _load(self, trial_id: str) -> Trial:
        record, folder = self._record(trial_id), self._folder / trial_id
        inputs = {}
        for number, (name, facts) in enumerate(record["inputs"].items()):
            inputs[name] = Table(read_parquet(folder / f"input_{number}.parquet"), name)
            inputs[name].facts = facts
        expected = read_parquet(folder / _EXPECTED) if (folder / _EXPECTED).exists() else None
        trial = Trial(inputs, record["task"], record["schema"], expected)
        for call in record["steps"]:
            step = run_operator(trial.tables, call["operator"], **call["arguments"])
            trial = trial.with_steps([*trial.steps, step])
        return trial
