"""A trained model's folder: a plain adapter or model, its tokenizer, and a record of its making."""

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
from rtac.train import processes

logger = logging.getLogger(__name__)

FORMAT_VERSION = 1
RECORD = "rtac.json"
SCORES = "scores.json"
DRAFTS = "drafts.json"
CALIBRATION = "calibration.json"
ADAPTER_CONFIG = "adapter_config.json"
WORK = "checkpoints"
LOGS = "logs"
_IDENTITY = ("settings", "prompt", "data", "tools")
# These settings change how a model is arrived at, not which: a run may go on under other values.
_MEANS = ("pack_tokens", "gradient_checkpointing", "checkpoint_steps", "report_to")
# What a record means by lacking a setting: it was made before there was a choice.
_UNSTATED = {"method": "lora", "quantization": "none", "generations": 8, "keep_rank": False}
_MODEL_FILES = (ADAPTER_CONFIG, "config.json", "generation_config.json", "*.safetensors*")


class OutOfMemory(RtacError):
    """Unlike other faults, it has cures that keep the run's checkpoints."""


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
    return (folder / WORK / RECORD).is_file() and not (folder / RECORD).exists()


@dataclass(frozen=True)
class Run:
    """A run in progress. It keeps to `work`, so an earlier result is whole until `publish`."""

    folder: Path
    record: Record

    @property
    def work(self) -> Path:
        return self.folder / WORK

    def note(self, **facts: Any) -> None:
        self.record.update(facts)
        if processes.is_first():
            write_json(self.work / RECORD, self.record)

    def publish(self, files: Path) -> None:
        # An earlier adapter must not stay beside a whole model, nor the other way round.
        earlier = _MODEL_FILES if (self.folder / RECORD).exists() else ()
        # The record goes first and returns last, so a folder that has one is never half new.
        for pattern in (RECORD, SCORES, DRAFTS, CALIBRATION, *earlier):
            for outdated in self.folder.glob(pattern):
                outdated.unlink()
        for file in files.iterdir():
            file.replace(self.folder / file.name)
        write_json(self.folder / RECORD, self.record)
        rmtree(self.work)


@contextmanager
def open_run(folder: Path, identity: Record, overwrite: bool) -> Iterator[Run | None]:
    """A new or resumed run; None if the folder already holds the result of this very run."""
    if processes.is_first():
        with sole_writer(folder), _own_run(folder, identity, overwrite) as run:
            processes.wait_for_all()
            yield run
    else:
        processes.wait_for_all()
        yield _join_run(folder, identity)


@contextmanager
def _own_run(folder: Path, identity: Record, overwrite: bool) -> Iterator[Run | None]:
    started, finished = read_record(folder / WORK), read_record(folder)
    if started and not _changes(started, identity):
        yield Run(folder, {**started, **identity})
    elif finished and not overwrite and not _changes(finished, identity):
        share = finished["share_of_steps"]
        cut = f", cut to {share:.0%} of its steps by --minutes" if share < 1 else ""
        logger.info("%s already holds this run%s; --overwrite trains it again.", folder, cut)
        yield None
    else:
        if not overwrite:
            _refuse_other_work(folder, finished or started, identity)
        rmtree(folder / WORK, ignore_errors=True)
        run = Run(folder, {"format_version": FORMAT_VERSION, **identity})
        run.note()
        try:
            yield run
        except RtacError as error:
            # Such a fault would only recur, and its remains would block the corrected run.
            if not (isinstance(error, OutOfMemory) and any(run.work.glob("*/checkpoint-*"))):
                rmtree(run.work, ignore_errors=True)
            raise


def _join_run(folder: Path, identity: Record) -> Run | None:
    started, finished = read_record(folder / WORK), read_record(folder)
    if started and not _changes(started, identity):
        return Run(folder, started)
    if finished and not _changes(finished, identity):
        return None
    raise RtacError(
        f"process {processes.rank()} does not find its run in {folder}; "
        "every machine needs the same data, and --output_dir on a shared file system"
    )


def _changes(record: Record, identity: Record) -> str:
    def comparable(facts: Record) -> Record:
        return {**facts, "settings": _UNSTATED | facts["settings"] | dict.fromkeys(_MEANS)}

    return differences(comparable(record), comparable(identity))


def _refuse_other_work(folder: Path, record: Record | None, identity: Record) -> None:
    advice = "choose another --output_dir, or pass --overwrite"
    if record:
        raise RtacError(
            f"{folder} holds a run that differs in {_changes(record, identity)}; {advice}"
        )
    if any(path.name != LOGS for path in folder.glob("[!.]*")):
        raise RtacError(f"{folder} is not empty; {advice}")
