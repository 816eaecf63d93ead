"""A run in a model's folder: beginning it, resuming it, and putting its result in place."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from shutil import rmtree
from typing import Any

from rtac.errors import RtacError
from rtac.files import write_json
from rtac.records import Record, differences, sole_writer
from rtac.staging import is_half_moved, staged
from rtac.train import processes
from rtac.train.folder import (
    ADAPTER_CONFIG,
    CALIBRATION,
    DRAFTS,
    FORMAT_VERSION,
    LOGS,
    RECORD,
    SCORES,
    WORK,
    read_record,
)

logger = logging.getLogger(__name__)

# These settings change how a model is arrived at, not which: a run may go on under other values.
_MEANS = ("pack_tokens", "gradient_checkpointing", "checkpoint_steps", "report_to")
# What a record means by lacking a setting: it was made before there was a choice.
_UNSTATED = {
    "method": "lora",
    "quantization": "none",
    "generations": 8,
    "keep_rank": False,
    "strength": 1,
}
_MODEL_FILES = (ADAPTER_CONFIG, "config.json", "generation_config.json", "*.safetensors*")
_ADVICE = "choose another --output_dir, or pass --overwrite"


class Diverged(RtacError):
    """Resuming would only repeat it, so the run's checkpoints are not kept."""


@dataclass(frozen=True)
class Run:
    """A run in progress. It keeps to `work`, so an earlier result is whole until `publishing`."""

    folder: Path
    record: Record

    @property
    def work(self) -> Path:
        return self.folder / WORK

    @property
    def is_trained(self) -> bool:
        """If so, only calibration and scoring are left."""
        return "published" in self.record and (self.folder / RECORD).exists()

    def note(self, **facts: Any) -> None:
        self.record.update(facts)
        if processes.is_first():
            write_json(self.work / RECORD, self.record)

    @contextmanager
    def publishing(self) -> Iterator[Path]:
        """A folder for the model's files, which then take the place of any earlier model."""
        outdated = [SCORES, DRAFTS, CALIBRATION]
        if (self.folder / RECORD).exists() or is_half_moved(self.folder):
            outdated += _MODEL_FILES  # an adapter must not stay beside a whole model
        with staged(self.folder, outdated, last=RECORD) as files:
            yield files
            write_json(files / RECORD, self.record)
        self.note(published=True)
        for stage in self.work.glob("*/"):
            rmtree(stage)


@contextmanager
def open_run(folder: Path, identity: Record, overwrite: bool) -> Iterator[Run | None]:
    """A new or resumed run; None if the folder already holds the model of this very run."""
    if not processes.is_first():
        processes.wait_for_all()
        yield _join_run(folder, identity)
        return
    with sole_writer(folder):
        run = _own_run(folder, identity, overwrite)
        processes.wait_for_all()
        if run is None:
            yield None
            return
        try:
            yield None if run.is_trained else run
        except RtacError as error:
            # Remains that are of no use would only block the corrected command.
            if isinstance(error, Diverged) or not any(run.work.glob("*/checkpoint-*")):
                rmtree(run.work, ignore_errors=True)
            raise
        rmtree(run.work)


def _own_run(folder: Path, identity: Record, overwrite: bool) -> Run | None:
    started, finished = (_readable_record(place, overwrite) for place in (folder / WORK, folder))
    if started and not _changes(started, identity):
        return Run(folder, {**started, **identity})
    if finished and not overwrite and not _changes(finished, identity):
        share = finished["share_of_steps"]
        cut = f", cut to {share:.0%} of its steps by --minutes" if share < 1 else ""
        logger.info("%s already holds this run%s; --overwrite trains it again.", folder, cut)
        return None
    if not overwrite:
        _refuse_other_work(folder, finished or started, identity)
    rmtree(folder / WORK, ignore_errors=True)
    run = Run(folder, {"format_version": FORMAT_VERSION, **identity})
    run.note()
    return run


def _readable_record(folder: Path, overwrite: bool) -> Record | None:
    try:
        return read_record(folder)
    except RtacError as error:
        if overwrite:
            return None
        raise RtacError(f"{error}; {_ADVICE}") from error


def _join_run(folder: Path, identity: Record) -> Run | None:
    started = read_record(folder / WORK)
    if started and not _changes(started, identity):
        run = Run(folder, started)
        return None if run.is_trained else run
    finished = read_record(folder)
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
    if record:
        raise RtacError(
            f"{folder} holds a run that differs in {_changes(record, identity)}; {_ADVICE}"
        )
    # A run that was killed before its first record leaves `WORK` with nothing to see in it.
    others = [path for path in folder.glob("[!.]*") if path.name not in (LOGS, WORK)]
    if others or any(folder.glob(f"{WORK}/[!.]*")):
        raise RtacError(f"{folder} is not empty; {_ADVICE}")
