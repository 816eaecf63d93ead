"""Which runs may be ranked together, in what order, and whether a lead is more than chance."""

import logging
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from rtac.errors import RtacError
from rtac.evaluate.report import LABELS
from rtac.evaluate.runs import RECORD, Run
from rtac.evaluate.statistics import Estimate, p_value, paired_test
from rtac.files import read_yaml

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Entry:
    """A finished run. `name` is its folder, which tells two runs of one model apart."""

    name: str
    run: Run

    @property
    def model(self) -> str:
        settings = self.run.record["settings"]
        pipeline = f"P{settings['pipeline']}" if settings.get("pipeline") else None
        how = ", ".join(filter(None, [settings.get("way"), pipeline]))
        return f"{self.run.record['model']} ({how})" if how else str(self.run.record["model"])

    @property
    def report(self) -> dict[str, Any]:
        return dict(self.run.record["report"])

    @cached_property
    def rows(self) -> list[dict[str, Any]]:
        return self.run.scored_rows()

    def estimate(self, metric: str, set_name: str | None = None) -> Estimate | None:
        scores = self.report if set_name is None else self.report["sets"][set_name]
        if scores.get(metric) is None:
            return None
        return Estimate(scores[metric], *scores["intervals"][metric])

    def failures(self) -> list[tuple[str, list[dict[str, Any]]]]:
        """The failed rows by cause, the commonest cause first."""
        groups = defaultdict(list)
        for row in self.rows:
            if row["cause"]:
                groups[row["cause"]].append(row)
        return sorted(groups.items(), key=lambda group: -len(group[1]))

    def tool_scores(self) -> list[dict[str, Any]]:
        """For each tool, how well the rows that call it match the rows whose gold does."""
        gold, predicted, both = Counter[str](), Counter[str](), Counter[str]()
        for row in self.rows:
            gold.update(row["gold_tools"])
            predicted.update(row["predicted_tools"])
            both.update(set(row["gold_tools"]) & set(row["predicted_tools"]))
        return [
            {
                "tool": tool,
                "rows": gold[tool],
                "precision": both[tool] / predicted[tool] if predicted[tool] else None,
                "recall": both[tool] / gold[tool] if gold[tool] else None,
                "f1": 2 * both[tool] / mentions,
            }
            for tool, mentions in (gold + predicted).most_common()
        ]


@dataclass(frozen=True)
class Board:
    """Runs on the very same rows, the best by `metric` first."""

    metric: str
    entries: list[Entry]

    @property
    def title(self) -> str:
        first = self.entries[0]
        suite, data_hash = first.run.record["suite"], first.run.record["data_hash"]
        return f"{suite}: {first.report['rows']:,} rows, data {data_hash[:8]}"

    @property
    def metrics(self) -> list[str]:
        """Those that some run has, the ranking one first."""
        present = [name for name in LABELS if any(e.estimate(name) for e in self.entries)]
        return sorted(present, key=lambda name: name != self.metric)

    def rank(self, entry: Entry) -> int:
        """Equal scores share a rank."""
        score = entry.report[self.metric]
        return 1 + sum(bool(other.report[self.metric] > score) for other in self.entries)

    def p_against_first(self, entry: Entry) -> float | None:
        return self._p_values.get(entry.name)

    @cached_property
    def _p_values(self) -> dict[str, float]:
        first, *others = self.entries
        best = _scores(first.rows, self.metric)
        return {entry.name: p_value(best, _scores(entry.rows, self.metric)) for entry in others}


@dataclass(frozen=True)
class Published:
    title: str
    note: str
    columns: dict[str, str]
    models: dict[str, list[float]]


def read_boards(folder: Path) -> list[Board]:
    """One board for each data hash among the finished runs anywhere under `folder`."""
    by_data = defaultdict(list)
    for path in sorted(folder.rglob(RECORD)):
        run = Run.load(path.parent)
        if "report" in run.record:
            name = str(run.folder.relative_to(folder)) if run.folder != folder else folder.name
            by_data[run.record["data_hash"]].append(Entry(name, run))
        else:
            logger.warning("%s is left out: it has not finished", run.folder)
    if not by_data:
        raise RtacError(f"{folder}: no finished run; make one with `rtac eval`")
    return sorted(map(_ranked, by_data.values()), key=lambda board: board.title)


def published(boards: Sequence[Board]) -> list[Published]:
    tables = read_yaml(Path(__file__).with_name("published.yaml"))
    has_bfcl = any(board.metric == "accuracy" for board in boards)
    return [Published(**table) for name, table in tables.items() if name != "bfcl" or has_bfcl]


def compare(first: Path, second: Path) -> dict[str, tuple[Estimate, float]]:
    """For each metric, the first run's lead over the second and the paired test's p-value."""
    runs = Run.load(first), Run.load(second)
    for run in runs:
        if "report" not in run.record:
            raise RtacError(f"{run.folder} has not finished; repeat its command to resume")
    if runs[0].record["data_hash"] != runs[1].record["data_hash"]:
        raise RtacError(
            f"{first} and {second} were scored on different data; they cannot be paired"
        )
    ours, theirs = (run.scored_rows() for run in runs)
    # Refusal precision covers the rows that a model refused, which differ from run to run.
    paired = [name for name in LABELS if name != "refusal_precision"]
    return {
        name: paired_test(scores, _scores(theirs, name))
        for name in paired
        if (scores := _scores(ours, name))
    }


def _ranked(entries: list[Entry]) -> Board:
    metric = "accuracy" if entries[0].estimate("accuracy") else "f1"
    return Board(metric, sorted(entries, key=lambda entry: -entry.report[metric]))


def _scores(rows: list[dict[str, Any]], metric: str) -> list[float]:
    return [row["scores"][metric] for row in rows if metric in row["scores"]]
