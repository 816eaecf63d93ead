"""The leaderboard for a terminal, as Markdown, and as rows for CSV or JSON."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from rtac.evaluate.leaderboard.board import Board, Entry, published
from rtac.evaluate.report import LABELS, format_estimate
from rtac.text_table import format_table

_USAGE = ("latency_median", "latency_p95", "prompt_tokens", "completion_tokens", "cost")
# The page and the CSV have every metric; these fit a screen.
_MAIN_METRICS = (
    "accuracy", "strict_irrelevance", "f1", "json_similarity", "exact_match", "argument_f1",
)  # fmt: skip
_MARKUP = re.compile(r"[\\`*_\[\]<>|&!~$#]")


def to_text(boards: Sequence[Board]) -> str:
    return "\n\n".join(
        f"{title}\n{note}\n{format_table([[*map(_one_line, row)] for row in table])}"
        for title, note, table in _sections(boards)
    )


def to_markdown(boards: Sequence[Board]) -> str:
    parts = ["# Leaderboard"]
    for title, note, (header, *body) in _sections(boards):
        rule = ["---", *["---:"] * (len(header) - 1)]
        rows = [[*map(_escaped, header)], rule, *([*map(_escaped, row)] for row in body)]
        table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
        parts += [f"## {_escaped(title)}", note, table]
    return "\n\n".join(parts) + "\n"


def to_rows(boards: Sequence[Board]) -> list[dict[str, Any]]:
    """One row for each run, then one for each published result. Scores are fractions."""
    rows = [_measured_row(board, entry) for board in boards for entry in board.entries]
    for table in published(boards):
        for model, figures in table.models.items():
            named = dict(zip(table.columns, figures, strict=True))
            usage: dict[str, float] = {
                key: named.pop(key) for key in ("latency", "cost") if key in named
            }
            scores = {key: round(percent / 100, 4) for key, percent in named.items()}
            rows.append({"source": "published", "model": model, **scores, **usage})
    return rows


def _measured_row(board: Board, entry: Entry) -> dict[str, Any]:
    record, report = entry.run.record, entry.report
    row = {
        "source": "measured",
        "suite": record["suite"],
        "data_hash": record["data_hash"],
        "rank": board.rank(entry),
        "model": entry.model,
        "run": entry.name,
        "rows": report["rows"],
        "p_against_first": board.p_against_first(entry),
    }
    for metric, (low, high) in report["intervals"].items():
        row |= {metric: report[metric], f"{metric}_low": low, f"{metric}_high": high}
    return row | {key: report[key] for key in _USAGE}


def _sections(boards: Sequence[Board]) -> Iterator[tuple[str, str, list[list[str]]]]:
    for board in boards:
        note = (
            f"Percent, ranked by {LABELS[board.metric]}; p is a paired test against the first run."
        )
        yield board.title, note, _measured_table(board)
    for table in published(boards):
        rows = [[f"{name} (published)", *map(str, row)] for name, row in table.models.items()]
        yield table.title, table.note, [["Model", *table.columns.values()], *rows]


def _measured_table(board: Board) -> list[list[str]]:
    metrics = [metric for metric in board.metrics if metric in _MAIN_METRICS]
    table = [["Model", *(LABELS[metric] for metric in metrics), "Median s", "p", "Run"]]
    for entry in board.entries:
        scores = [format_estimate(entry.estimate(metric)) for metric in metrics]
        latency, p = entry.report["latency_median"], board.p_against_first(entry)
        figures = ["-" if latency is None else f"{latency:.3f}", "-" if p is None else f"{p:.4f}"]
        table.append([f"{board.rank(entry)}. {entry.model}", *scores, *figures, entry.name])
    return table


def _one_line(text: str) -> str:
    """A server chooses its model's name, which could hold line ends or terminal escapes."""
    return "".join(character if character.isprintable() else " " for character in text)


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", _one_line(text))
