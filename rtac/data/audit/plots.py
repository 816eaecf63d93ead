"""An audit's token lengths and coverage as pictures."""

from collections import Counter
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from rtac.data.audit.report import Report
from rtac.files import atomic_path

PLOT_FILES = ("coverage.png", "token_lengths.png")
_MAX_BARS = 30
_MAX_LABEL = 48
_MAX_BINS = 40


def save_plots(report: Report, folder: Path) -> list[Path]:
    figures = [plot_coverage(report), *([plot_lengths(report)] if report.lengths else [])]
    paths = [folder / name for name in PLOT_FILES[: len(figures)]]
    for figure, path in zip(figures, paths, strict=True):
        with atomic_path(path) as temporary:
            figure.savefig(temporary, dpi=120)
    return paths


def plot_lengths(report: Report) -> Figure:
    figure = Figure(figsize=(10, 6), layout="constrained")
    panels = figure.subplots(2, 2).flat
    for axes, (part, counts) in zip(panels, report.lengths.items(), strict=True):
        _histogram(axes, counts)
        axes.set(title=part.capitalize(), xlabel="tokens", ylabel="rows")
    return figure


def plot_coverage(report: Report) -> Figure:
    split, coverage = report.main_coverage()
    tools = Counter({name: use.rows for name, use in coverage.items()})
    parameters = Counter(
        {
            f"{name}({parameter})": rows
            for name, use in coverage.items()
            for parameter, rows in use.parameters.items()
        }
    )
    bars = min(_MAX_BARS, max(len(tools), len(parameters)))
    figure = Figure(figsize=(13, 1.5 + 0.24 * bars), layout="constrained")
    left, right = figure.subplots(1, 2)
    _bars(left, tools, "Tools", f"{split} rows that call it")
    _bars(right, parameters, "Parameters", f"{split} rows that set it")
    return figure


def _histogram(axes: Axes, counts: Counter[int]) -> None:
    # Bins of a whole number of tokens each; others would show a false comb.
    low, high = min(counts), max(counts)
    width = (high - low) // _MAX_BINS + 1
    edges = [edge - 0.5 for edge in range(low - width, high + 2 * width + 1, width)]
    axes.hist(list(counts), bins=edges, weights=list(counts.values()))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))


def _bars(axes: Axes, counts: Counter[str], title: str, meaning: str) -> None:
    ranked = counts.most_common()
    if len(ranked) > _MAX_BARS:
        half = _MAX_BARS // 2
        title += f": the {half} most and least used of {len(ranked):,}"
        ranked = ranked[:half] + ranked[-half:]
    positions = range(len(ranked))
    axes.bar_label(axes.barh(positions, [rows for _, rows in ranked]), padding=2, fontsize=8)
    labels = [name[:_MAX_LABEL] for name, _ in ranked]
    axes.set_yticks(positions, labels, fontsize=8, parse_math=False)
    axes.invert_yaxis()
    axes.margins(x=0.1, y=0.01)
    axes.set(title=title, xlabel=meaning)
