"""Reports on one suite as a bar chart, for notebooks."""

from collections.abc import Mapping, Sequence

from matplotlib import pyplot
from matplotlib.figure import Figure

from rtac.evaluate.report import LABELS, Report

_GROUP_WIDTH = 0.8


def plot_scores(
    reports: Mapping[str, Report], metrics: Sequence[str] = ("f1", "json_similarity", "exact_match")
) -> Figure:
    """A panel for each metric, a group for each set, and a bar for each report."""
    sets = list(next(iter(reports.values())).sets)
    width = _GROUP_WIDTH / len(reports)
    figure, panels = pyplot.subplots(
        ncols=len(metrics),
        figsize=(3.6 * len(metrics), 3.4),
        sharey=True,
        squeeze=False,
        layout="constrained",
    )
    for panel, metric in zip(panels[0], metrics, strict=True):
        for number, (name, report) in enumerate(reports.items()):
            scores = [report.sets[each][metric] for each in sets]
            places = [i + (number + 0.5) * width - _GROUP_WIDTH / 2 for i in range(len(sets))]
            panel.bar(places, [100 * score.value for score in scores], width, label=name)
            ends = [100 * score.low for score in scores], [100 * score.high for score in scores]
            panel.vlines(places, *ends, color="black")
        panel.set_xticks(range(len(sets)), sets)
        panel.set_title(LABELS[metric])
    panels[0, 0].set(ylim=(0, 100), ylabel="percent, with 95% interval")
    figure.legend(*panels[0, 0].get_legend_handles_labels(), loc="outside right upper")
    return figure
