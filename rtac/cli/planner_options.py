"""The options that become keywords of `Planner`."""

import argparse
from typing import Any

from rtac.cli.options import positive_int
from rtac.infer.options import BATCH_SIZE, PRECISIONS


def add_planner_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("planning")
    group.add_argument(
        "--min-confidence",
        type=float,
        default=0.0,
        metavar="P",
        help="decline a plan that is less likely than this to be right",
    )
    group.add_argument(
        "--fallback", metavar="ENDPOINT", help="is asked where the model declines or fails"
    )
    group.add_argument(
        "--precision", choices=PRECISIONS, default="auto", help="auto is int8 on a CPU"
    )
    group.add_argument(
        "--batch-size",
        type=positive_int,
        default=BATCH_SIZE,
        help="the most requests in one pass (default %(default)s)",
    )


def planner_keywords(args: argparse.Namespace) -> dict[str, Any]:
    names = ("min_confidence", "fallback", "precision", "batch_size")
    return {name: getattr(args, name) for name in names}
