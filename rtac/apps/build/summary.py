"""What a finished build has to say, for the terminal, the report and `build.json`."""

from pydantic import BaseModel, ConfigDict

from rtac.evaluate.statistics import Estimate
from rtac.text_table import format_table


class _Stored(BaseModel):
    # A metric may be undefined on a few rows, and JSON has no such number.
    model_config = ConfigDict(ser_json_inf_nan="strings")


class Contender(_Stored):
    """A predictor's scores on the test part."""

    name: str
    score: Estimate
    # By the metrics that the build did not aim at.
    others: dict[str, float]


class Grid(BaseModel):
    title: str
    header: list[str]
    rows: list[list[str]]


class Summary(_Stored):
    title: str
    metric: str
    higher_is_better: bool
    # The built model, then the simple baseline and the trivial one.
    test: list[Contender]
    # The built model's lead over the simple baseline on the same rows; above 0 is better.
    lead: Estimate
    validation_metric: str
    validation_score: float
    # The weight of each node in the built model.
    chosen: dict[int, float]
    facts: dict[str, str]
    # The reason, by column.
    left_out: dict[str, str] = {}
    notes: list[str] = []
    # How much worse the metric is when a column is shuffled.
    importance: dict[str, float] = {}
    errors: list[Grid] = []

    def score_rows(self) -> list[list[str]]:
        others = list(self.test[0].others)
        return [
            ["", f"{self.metric} [95% interval]", *others],
            *(
                [each.name, with_interval(each.score), *(figure(each.others[x]) for x in others)]
                for each in self.test
            ),
        ]

    def verdict(self) -> str:
        lead = with_interval(self.lead)
        if self.lead.low > 0:
            return f"It beats the simple baseline by {lead}."
        if self.lead.high < 0:
            return f"It is worse than the simple baseline: its lead is {lead}."
        return f"The test rows cannot tell it from the simple baseline: its lead is {lead}."

    def __str__(self) -> str:
        better = "higher" if self.higher_is_better else "lower"
        lines = [
            self.title,
            *(f"{name}: {fact}" for name, fact in self.facts.items()),
            *(f"Left out {column!r}: {reason}." for column, reason in self.left_out.items()),
            *(f"Note: {note}" for note in self.notes),
            f"\nScores on the test part ({better} {self.metric} is better)",
            format_table(self.score_rows()),
            self.verdict(),
        ]
        return "\n".join(lines)


def figure(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}"


def with_interval(estimate: Estimate) -> str:
    return f"{figure(estimate.value)} [{figure(estimate.low)}, {figure(estimate.high)}]"
