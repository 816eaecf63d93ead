"""The same run with several seeds, to tell a real gain from luck."""

from collections.abc import Sequence
from pathlib import Path
from statistics import mean, stdev
from typing import Any

from rtac.evaluate.report import LABELS
from rtac.tools import Toolset
from rtac.train.folder import default_folder
from rtac.train.settings import resolve_settings
from rtac.workflows.training import Trained, train

_METRICS = ("precision", "recall", "f1", "json_similarity", "exact_match")


def train_seeds(
    seeds: Sequence[int],
    tools: Toolset | None = None,
    output_dir: str | Path | None = None,
    *,
    config: str | Path | None = None,
    overwrite: bool = False,
    **flags: Any,
) -> list[Trained]:
    """One model for each seed, in `output_dir/seed-N`. Repeating the call resumes it."""
    checked = [resolve_settings(config, **{**flags, "seed": seed}) for seed in seeds]
    folder = Path(output_dir or default_folder(checked[0].pipeline))
    return [
        train(
            tools,
            folder / f"seed-{seed}",
            config=config,
            overwrite=overwrite,
            **{**flags, "seed": seed},
        )
        for seed in seeds
    ]


def spread(runs: Sequence[Trained]) -> str:
    """Each score's mean and standard deviation over two or more runs."""
    lines = []
    for title in runs[0].scores:
        lines.append(f"Mean and standard deviation over {len(runs)} seeds, on {title}")
        reports = [run.scores[title].to_json() for run in runs]
        for metric in _METRICS:
            values = [100 * report[metric] for report in reports]
            lines.append(f"{LABELS[metric]:<16}{mean(values):6.1f} ± {stdev(values):.1f}")
        lines.append("")
    return "\n".join(lines)
