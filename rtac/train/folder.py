"""A trained model's folder: a plain peft adapter, its tokenizer, and a record of its making."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from shutil import rmtree
from typing import Any

from rtac.errors import RtacError
from rtac.files import write_json
from rtac.prompts import PromptForm
from rtac.records import Record, differences, file_sha256, load_record, sole_writer
from rtac.tools import Toolset

logger = logging.getLogger(__name__)

FORMAT_VERSION = 1
RECORD = "rtac.json"
SCORES = "scores.json"
ADAPTER_CONFIG = "adapter_config.json"
_IDENTITY = ("settings", "prompt", "data", "tools")
_WORK = "checkpoints"


def default_folder(pipeline: int = 3) -> Path:
    return Path("outputs") / f"p{pipeline}"


def read_record(folder: Path) -> Record | None:
    """None for a folder that holds no finished run."""
    path = folder / RECORD
    return load_record(path, FORMAT_VERSION, _IDENTITY) if path.is_file() else None


def weights_hash(folder: Path) -> str | None:
    """Tells a model from one that was trained anew in the same folder."""
    return " ".join(map(file_sha256, sorted(folder.glob("*.safetensors")))) or None


def trained_tools(record: Record) -> Toolset:
    return Toolset.from_schemas(record["tools"])


def trained_form(record: Record) -> PromptForm:
    return PromptForm(record["prompt"]["pipeline"], memorised=trained_tools(record))


def is_unfinished(folder: Path) -> bool:
    return (folder / _WORK / RECORD).is_file() and not (folder / RECORD).exists()


@dataclass(frozen=True)
class Run:
    """A run in progress. It keeps to `work`, so an earlier result is whole until `publish`."""

    folder: Path
    record: Record

    @property
    def work(self) -> Path:
        return self.folder / _WORK

    def note(self, **facts: Any) -> None:
        self.record.update(facts)
        write_json(self.work / RECORD, self.record)

    def publish(self, files: Path) -> None:
        # The record goes first and returns last, so a folder that has one is never half new.
        for outdated in (RECORD, SCORES):
            (self.folder / outdated).unlink(missing_ok=True)
        for file in files.iterdir():
            file.replace(self.folder / file.name)
        write_json(self.folder / RECORD, self.record)
        rmtree(self.work)


@contextmanager
def open_run(folder: Path, identity: Record, overwrite: bool) -> Iterator[Run | None]:
    """A new or resumed run; None if the folder already holds the result of this very run."""
    with sole_writer(folder):
        started, finished = read_record(folder / _WORK), read_record(folder)
        if started and not differences(started, identity):
            yield Run(folder, started)
        elif finished and not overwrite and not differences(finished, identity):
            share = finished["share_of_steps"]
            cut = f", cut to {share:.0%} of its steps by --minutes" if share < 1 else ""
            logger.info("%s already holds this run%s; --overwrite trains it again.", folder, cut)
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
                rmtree(run.work, ignore_errors=True)
                raise


def _refuse_other_work(folder: Path, record: Record | None, identity: Record) -> None:
    advice = "choose another --output_dir, or pass --overwrite"
    if record:
        changed = differences(record, identity)
        raise RtacError(f"{folder} holds a run that differs in {changed}; {advice}")
    if any(folder.glob("[!.]*")):
        raise RtacError(f"{folder} is not empty; {advice}")
