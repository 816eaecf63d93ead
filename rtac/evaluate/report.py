"""The scores of a whole run, as text and as JSON."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rtac.evaluate.records import Grade, Prediction
from rtac.evaluate.statistics import Bootstrap, Estimate, Scores, percentile
from rtac.text_table import format_table

# Every metric, in the order shown.
LABELS = {
    "precision": "Precision",
    "recall": "Recall",
    "f1": "F1",
    "json_similarity": "JSON similarity",
    "exact_match": "Exact match",
    "argument_f1": "Argument F1",
    "compiles": "Compiles",
    "invented_tools": "Invents a tool",
    "invented_values": "Invents a value",
    "refusal_precision": "Refusal precision",
    "refusal_recall": "Refusal recall",
    "accuracy": "Accuracy by BFCL's rules",
    "strict_irrelevance": "Strict irrelevance",
    "accuracy_as_written": "Accuracy as written (no repairs)",
    "f1_as_written": "F1 as written (no checker)",
}
_COLUMNS_A_TABLE = 5

Estimates = dict[str, Estimate]


@dataclass(frozen=True)
class Report:
    """`scores` covers all rows alike; `mean_of_sets` weighs every set alike."""

    scores: Estimates
    sets: dict[str, Estimates]
    mean_of_sets: Estimates
    set_rows: dict[str, int]
    usage: dict[str, float | None]
    gold_states: Counter[str]
    causes: Counter[str]

    @classmethod
    def build(
        cls, kinds: Sequence[str], predictions: Sequence[Prediction], grades: Sequence[Grade]
    ) -> "Report":
        """`kinds` names each row's set."""
        sets: dict[str, list[Scores]] = defaultdict(list)
        for kind, grade in zip(kinds, grades, strict=True):
            sets[kind or "other"].append(grade.scores)
        bootstrap = Bootstrap(sets)
        return cls(
            scores=bootstrap.of_all_rows(),
            sets={name: bootstrap.of_set(name) for name in sets},
            mean_of_sets=bootstrap.mean_of_sets(),
            set_rows={name: len(rows) for name, rows in sets.items()},
            usage=_usage(predictions),
            gold_states=Counter(grade.gold_state for grade in grades),
            causes=Counter(grade.cause for grade in grades if grade.cause),
        )

    @property
    def rows(self) -> int:
        return sum(self.set_rows.values())

    def to_json(self) -> dict[str, Any]:
        return {
            **_fractions(self.scores),
            "rows": self.rows,
            "gold_rejected": self.gold_states["rejected"],
            "gold_unreadable": self.gold_states["unreadable"],
            **self.usage,
            "failures": dict(self.causes.most_common()),
            "intervals": _intervals(self.scores),
            "sets": {
                name: {**_with_intervals(scores), "rows": self.set_rows[name]}
                for name, scores in self.sets.items()
            },
            "mean_of_sets": _with_intervals(self.mean_of_sets),
        }

    def __str__(self) -> str:
        columns = {f"all rows ({self.rows:,})": self.scores}
        if len(self.sets) > 1:
            columns |= {f"{name} ({self.set_rows[name]:,})": s for name, s in self.sets.items()}
            columns["mean of sets"] = self.mean_of_sets
        titles = list(columns)
        tables = [
            _score_table({title: columns[title] for title in titles[i : i + _COLUMNS_A_TABLE]})
            for i in range(0, len(titles), _COLUMNS_A_TABLE)
        ]
        return "\n\n".join([*tables, "\n".join(self._notes())]).rstrip()

    def _notes(self) -> list[str]:
        usage, notes = self.usage, []
        if usage["latency_median"] is not None:
            notes.append(
                f"Latency: median {usage['latency_median']:.3f} s, "
                f"95th percentile {usage['latency_p95']:.3f} s"
            )
        if usage["prompt_tokens"] is not None and usage["completion_tokens"] is not None:
            notes.append(
                f"Tokens a request: {usage['prompt_tokens']:,.0f} read, "
                f"{usage['completion_tokens']:,.0f} written"
            )
        if usage["cost"] is not None:
            notes.append(f"Cost a request: ${usage['cost']:.4f}")
        if count := self.gold_states["rejected"]:
            notes.append(f"Gold answers that the checker rejects, scored as written: {count:,}")
        if count := self.gold_states["unreadable"]:
            notes.append(f"Gold answers that do not parse, whose rows score 0: {count:,}")
        if self.causes:
            causes = ", ".join(f"{cause} {count:,}" for cause, count in self.causes.most_common())
            notes.append(f"Failures: {causes}")
        return notes


def format_estimate(estimate: Estimate | None) -> str:
    if estimate is None:
        return "-"
    return f"{100 * estimate.value:.1f} [{100 * estimate.low:.1f}, {100 * estimate.high:.1f}]"


def _score_table(columns: Mapping[str, Estimates]) -> str:
    rows = [
        [label, *(_aligned(scores.get(metric)) for scores in columns.values())]
        for metric, label in LABELS.items()
        if any(metric in scores for scores in columns.values())
    ]
    return format_table([["% [95% interval]", *columns], *rows])


def _aligned(estimate: Estimate | None) -> str:
    value, _, interval = format_estimate(estimate).partition(" ")
    return f"{value} {interval:<14}"


def _fractions(scores: Estimates) -> dict[str, float | None]:
    """A script finds the same keys in every report; null is a metric that applies to no row."""
    return {name: scores[name].value if name in scores else None for name in LABELS}


def _intervals(scores: Estimates) -> dict[str, list[float]]:
    return {name: [scores[name].low, scores[name].high] for name in LABELS if name in scores}


def _with_intervals(scores: Estimates) -> dict[str, Any]:
    return {**_fractions(scores), "intervals": _intervals(scores)}


def _usage(predictions: Sequence[Prediction]) -> dict[str, float | None]:
    def known(name: str) -> list[float]:
        return [value for row in predictions if (value := getattr(row, name)) is not None]

    seconds = known("seconds")
    usage = {
        "latency_median": percentile(seconds, 50) if seconds else None,
        "latency_p95": percentile(seconds, 95) if seconds else None,
    }
    for name in ("prompt_tokens", "completion_tokens", "cost"):
        values = known(name)
        usage[name] = sum(values) / len(values) if values else None
    return usage
