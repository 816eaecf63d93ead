"""A build's output folder: local, or mirrored to an fsspec location as it is written."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import copyfile, rmtree
from typing import Any

import yaml

from rtac.apps.build.callbacks import Callback
from rtac.apps.build.locations import is_remote, label, local_folder, locate
from rtac.apps.build.record import FORMAT_VERSION, RECORD, WORK, read_record
from rtac.apps.build.report import report_html
from rtac.apps.build.search.journal import Journal
from rtac.apps.build.search.loop import Budget, NothingWorked
from rtac.apps.build.summary import Summary
from rtac.errors import RtacError
from rtac.files import write_json, write_text
from rtac.records import Record, differences, sole_writer

logger = logging.getLogger(__name__)

JOURNAL = "journal.json"
REPORT = "report.html"
CONFIG = "config.yaml"
_ADVICE = "choose another --output, or pass --overwrite"


class Workspace:
    """All is written under `work`, so an earlier package stays whole until `publish`."""

    def __init__(self, folder: Path, location: str | Path, identity: Record, budget: Budget):
        self._folder, self._name = folder, label(location)
        self._remote = locate(location) if is_remote(location) else None
        self._identity = {"format_version": FORMAT_VERSION, **identity}
        # An unfinished build may go on under another budget; a finished one has used its test rows.
        self._limits = {"minutes": budget.minutes, "nodes": budget.nodes}
        self.work = folder / WORK
        self.package = self.work / "package"

    def claim(self, overwrite: bool) -> Summary | None:
        """Starts or resumes the build; or gives its summary, if it is there already."""
        started, finished = read_record(self.work), read_record(self._folder)
        if started and not differences(started, self._identity):
            return None
        if not overwrite:
            if record := finished or started:
                wanted = self._identity | (self._limits if finished else {})
                if changes := differences(record, wanted):
                    raise RtacError(
                        f"{self._name} holds a build that differs in {changes}; {_ADVICE}"
                    )
                logger.info("%s already holds this build; --overwrite builds it again.", self._name)
                return Summary.model_validate(record["summary"])
            if any(path != self.work for path in self._folder.glob("[!.]*")):
                raise RtacError(f"{self._name} is not empty; {_ADVICE}")
        self.discard_work()
        write_json(self.work / RECORD, self._identity)
        self.mirror(self.work / RECORD)
        return None

    def journal(self, higher_is_better: bool) -> Journal:
        return Journal(self.work / JOURNAL, higher_is_better, self.mirror)

    def mirror(self, path: Path) -> None:
        if self._remote:
            system, target = self._remote[0], self._remote_path(path)
            system.makedirs(target.rpartition("/")[0], exist_ok=True)
            # Not every file system writes a file whole or not at all.
            system.put_file(str(path), f"{target}.part")
            system.mv(f"{target}.part", target)

    def publish(self, summary: Summary, journal: Journal, callback: Callback, **facts: Any) -> None:
        """Moves up the files in `package`, with the report, the journal and the record."""
        write_text(self.package / REPORT, report_html(summary, journal))
        config = self._identity["settings"] | self._limits
        write_text(
            self.package / CONFIG, yaml.safe_dump(config, allow_unicode=True, sort_keys=False)
        )
        copyfile(journal.path, self.package / JOURNAL)
        files = sorted(path for path in self.package.glob("[!.]*") if path.is_file())
        names = [file.name for file in files]
        earlier = (read_record(self._folder) or {}).get("files", [])
        # The record goes first and returns last, so a folder that has one is never half new.
        for name in [RECORD, *earlier]:
            self._remove(self._folder / Path(name).name)
        for file in files:
            self.mirror(file.replace(self._folder / file.name))
        results = {"files": names, "summary": json.loads(summary.model_dump_json()), **facts}
        write_json(self._folder / RECORD, self._identity | self._limits | results)
        self.mirror(self._folder / RECORD)
        self.discard_work()
        for name in [*names, RECORD]:
            callback.on_artifact(self._folder / name)
        callback.on_finish(summary)

    def discard_work(self) -> None:
        self._remove(self.work / RECORD)  # first, or a kill could leave half a search to resume
        rmtree(self.work, ignore_errors=True)
        self._remove_remote(self.work)

    def _remove(self, path: Path) -> None:
        if path.is_file():
            path.unlink()
            self._remove_remote(path)

    def _remove_remote(self, path: Path) -> None:
        if self._remote and self._remote[0].exists(self._remote_path(path)):
            self._remote[0].rm(self._remote_path(path), recursive=True)

    def _remote_path(self, path: Path) -> str:
        root = self._remote[1] if self._remote else ""
        return f"{root.rstrip('/')}/{path.relative_to(self._folder).as_posix()}"


@contextmanager
def open_workspace(location: str | Path, identity: Record, budget: Budget) -> Iterator[Workspace]:
    with local_folder(location) as folder, sole_writer(folder):
        workspace = Workspace(folder, location, identity, budget)
        try:
            yield workspace
        except NothingWorked:
            workspace.discard_work()
            raise
