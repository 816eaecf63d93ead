"""A trained model's folder: a plain peft adapter, its tokenizer, and a record of its making."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from shutil import rmtree
from typing import Any

from filelock import FileLock, Timeout

from rtac.errors import RtacError
from rtac.files import read_text, write_json
from rtac.prompts import PromptForm
from rtac.tools import Toolset

FORMAT_VERSION = 1
RECORD = "rtac.json"
ADAPTER_CONFIG = "adapter_config.json"
_WORK = "checkpoints"


def default_folder(pipeline: int = 3) -> Path:
    return Path("outputs") / f"p{pipeline}"


def read_record(folder: Path) -> dict[str, Any] | None:
    """None for a folder that holds no finished run."""
    path = folder / RECORD
    if not path.is_file():
        return None
    try:
        record: dict[str, Any] = json.loads(read_text(path))
        newer = record["format_version"] > FORMAT_VERSION
    except (ValueError, KeyError, TypeError) as error:
        raise RtacError(f"{path} is damaged: {error!r}") from error
    if newer:
        raise RtacError(f"{path} was written by a newer rtac; upgrade to open it")
    return record


def trained_tools(record: dict[str, Any]) -> Toolset:
    return Toolset.from_schemas(record["tools"])


def trained_form(record: dict[str, Any]) -> PromptForm:
    return PromptForm(record["prompt"]["pipeline"], memorised=trained_tools(record))


def is_unfinished(folder: Path) -> bool:
    return (folder / _WORK / RECORD).is_file() and not (folder / RECORD).exists()


@dataclass(frozen=True)
class Run:
    """A run in progress. It keeps to `work`, so an earlier result is whole until `publish`."""

    folder: Path
    record: dict[str, Any]

    @property
    def work(self) -> Path:
        return self.folder / _WORK

    def note(self, **facts: Any) -> None:
        self.record.update(facts)
        write_json(self.work / RECORD, self.record)

    def publish(self, files: Path) -> None:
        # The record goes first and returns last, so a folder that has one is never half new.
        (self.folder / RECORD).unlink(missing_ok=True)
        for file in files.iterdir():
            file.replace(self.folder / file.name)
        write_json(self.folder / RECORD, self.record)
        rmtree(self.work)


@contextmanager
def open_run(folder: Path, identity: dict[str, Any], overwrite: bool) -> Iterator[Run | None]:
    """A new or resumed run; None if the folder already holds the result of this very run."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout as error:
        raise RtacError(f"another run is training in {folder}") from error
    with lock:
        started, finished = read_record(folder / _WORK), read_record(folder)
        if started and not _differences(started, identity):
            yield Run(folder, started)
        elif finished and not overwrite and not _differences(finished, identity):
            yield None
        else:
            if not overwrite:
                _refuse_other_work(folder, finished or started, identity)
            rmtree(folder / _WORK, ignore_errors=True)
            run = Run(folder, {"format_version": FORMAT_VERSION, **identity})
            run.note()
            try:
                yield run
            except RtacError:
                # Such a fault would only recur, and its remains would block the corrected run.
                rmtree(run.work)
                raise


def _differences(record: dict[str, Any], identity: dict[str, Any]) -> list[str]:
    before, now = ({**facts, **facts["settings"]} for facts in (record, identity))
    return [key for key in now if key != "settings" and before.get(key) != now[key]]


def _refuse_other_work(
    folder: Path, record: dict[str, Any] | None, identity: dict[str, Any]
) -> None:
    advice = "choose another --output_dir, or pass --overwrite"
    if record:
        changed = ", ".join(_differences(record, identity))
        raise RtacError(f"{folder} holds a run that differs in {changed}; {advice}")
    if any(not path.name.startswith(".") for path in folder.iterdir()):
        raise RtacError(f"{folder} is not empty; {advice}")
