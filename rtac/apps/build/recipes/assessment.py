"""The one look at a planner's test rows."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from rtac.apps.build.search.journal import Journal
from rtac.apps.build.summary import Contender, Grid, Summary, figure
from rtac.evaluate.models import ModelOptions
from rtac.evaluate.models.nearest import NearestNeighbour
from rtac.evaluate.records import Grade, Prediction
from rtac.evaluate.statistics import Bootstrap, paired_test
from rtac.evaluate.suites import Suite
from rtac.infer import Planner
from rtac.train.folder import read_record

_METRIC = "exact_match"
_OTHERS = ("f1", "json_similarity")


def assess(folder: Path, suite: Suite, journal: Journal, title: str) -> Summary:
    rows = suite.examples

    def graded(predictions: Iterable[Prediction]) -> list[Grade]:
        return list(map(suite.grade, rows, predictions))

    planner = Planner(suite.tools, folder, dated=False)
    built = graded(map(Prediction.of, planner.answer_many(rows)))
    nearest = graded(NearestNeighbour(ModelOptions(), suite).answer(rows, folder))
    refusing = graded(Prediction("[]") for _ in rows)
    lead, _ = paired_test(*([x.scores[_METRIC] for x in each] for each in (built, nearest)))
    causes = Counter(grade.cause for grade in built if grade.cause).most_common()
    best, usual = journal.ranked()[0], journal.nodes[0]
    settings = (f"{name} {x}" for name, x in best.idea.settings.items() if name != "family")
    return Summary(
        title=title,
        metric=_METRIC,
        higher_is_better=True,
        test=[
            _contender("Built model", built),
            _contender("Simple: nearest example", nearest),
            _contender("Trivial: always refuse", refusing),
        ],
        lead=lead,
        validation_metric="loss",
        validation_score=journal.loss(best),
        chosen={best.number: 1.0},
        facts={
            "Test part": f"{len(rows)} of {suite.name}",
            "Recipe": f"{', '.join(settings)} (node {best.number})",
            "Validation loss": f"{figure(journal.loss(best))}; "
            f"with the usual recipe, {figure(journal.loss(usual))}",
        },
        notes=_notes(folder),
        errors=[
            Grid(title="By cause", header=["Cause", "Rows"], rows=[[x, str(n)] for x, n in causes])
        ],
    )


def _contender(name: str, grades: list[Grade]) -> Contender:
    scores = Bootstrap({"": [grade.scores for grade in grades]}).of_all_rows()
    others = {metric: scores[metric].value for metric in _OTHERS}
    return Contender(name=name, score=scores[_METRIC], others=others)


def _notes(folder: Path) -> list[str]:
    if (share := (read_record(folder) or {})["share_of_steps"]) == 1:
        return []
    return [
        f"The last training was cut to {share:.0%} of its steps to fit the time; "
        "`rtac train --config recipe.yaml`, with the same --tools, takes them all."
    ]
