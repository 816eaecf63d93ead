"""`rtac build`."""

import argparse
import math
import sys
from collections.abc import Sequence
from dataclasses import fields
from typing import TYPE_CHECKING, Any

from rtac.apps import build as app
from rtac.cli.options import (
    add_overwrite_option,
    add_tools_option,
    load_tools,
    positive_int,
    whole_number,
)
from rtac.errors import UsageError
from rtac.files import STDIN

if TYPE_CHECKING:
    from rtac.apps.build.summary import Summary

_FOR_TABLES = ("target", "metric", "task", "group", "time", "shuffle", "keep", "drop")
_FOR_PLANNERS = ("config", "trial_steps")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        metavar="FILE",
        help="a CSV, Excel or Parquet table, by path or fsspec URL; with --tools, examples",
    )
    parser.add_argument("--intent", default="", metavar="TEXT", help="what to predict, in words")
    parser.add_argument(
        "--output", required=True, metavar="DIR", help="a folder or fsspec URL, which is resumed"
    )
    add_overwrite_option(parser)
    parser.add_argument("--json", action="store_true", help="print the summary as JSON")

    search = parser.add_argument_group("search")
    search.add_argument("--minutes", type=_minutes, default=2.0, help="of searching (default 2)")
    search.add_argument("--nodes", type=positive_int, metavar="N", help="stop after N nodes")
    search.add_argument("--jobs", type=positive_int, metavar="N", help="nodes at once (default 1)")
    search.add_argument("--model", help="proposes nodes: a folder, Hugging Face name or endpoint")
    search.add_argument("--seed", type=whole_number, default=0, help="for the split and the search")

    table = parser.add_argument_group("table", "Each is found out, unless you give it.")
    table.add_argument("--target", metavar="COLUMN", help="the column to predict")
    table.add_argument("--task", choices=("classification", "regression"))
    table.add_argument(
        "--metric",
        help="log_loss, accuracy, balanced_accuracy, f1, roc_auc; rmse, mae, r2; FILE.py:FUNCTION",
    )
    table.add_argument("--group", metavar="COLUMN", help="keep rows that share it in one part")
    table.add_argument("--time", metavar="COLUMN", help="hold out the latest rows")
    table.add_argument("--shuffle", action="store_true", help="split by neither group nor time")
    for flag, summary in (
        ("--keep", "use it, though it looks like an ID or a leak"),
        ("--drop", "leave it out"),
    ):
        table.add_argument(
            flag, action="append", default=[], metavar="COLUMN", help=f"{summary}; may repeat"
        )

    planner = parser.add_argument_group("planner", "With --tools, a planner's recipe is tuned.")
    planner.add_argument("--config", metavar="FILE", help="settings of `rtac train` to start from")
    planner.add_argument(
        "--trial-steps", type=positive_int, metavar="N", help="a node's steps a stage (default 10)"
    )
    add_tools_option(parser)


def run(args: argparse.Namespace) -> None:
    summary = _build_planner(args) if args.tools else _build_predictor(args)
    print(summary.model_dump_json() if args.json else summary)


def _build_predictor(args: argparse.Namespace) -> "Summary":
    _refuse(args, _FOR_PLANNERS, "needs --tools")
    if not args.data:
        raise UsageError("name a table with --data, or tools to plan for with --tools")
    choices = app.Choices(**{each.name: getattr(args, each.name) for each in fields(app.Choices)})
    return app.build(
        args.data,
        args.intent,
        args.output,
        target=args.target,
        metric=args.metric,
        choices=choices,
        ask=_ask if sys.stdin.isatty() and args.data != STDIN else None,
        **_common(args),
    )


def _build_planner(args: argparse.Namespace) -> "Summary":
    _refuse(args, _FOR_TABLES, "is for tables, and --tools builds a planner")
    given = {name: getattr(args, name) for name in _FOR_PLANNERS if getattr(args, name)}
    return app.build_planner(
        load_tools(args), args.output, data=args.data, intent=args.intent, **given, **_common(args)
    )


def _common(args: argparse.Namespace) -> dict[str, Any]:
    budget = app.Budget(args.minutes, args.nodes, args.jobs)
    return {"budget": budget, "model": args.model, "seed": args.seed, "overwrite": args.overwrite}


def _refuse(args: argparse.Namespace, names: Sequence[str], reason: str) -> None:
    for name in names:
        if getattr(args, name):
            raise UsageError(f"--{name.replace('_', '-')} {reason}")


def _ask(columns: Sequence[str]) -> str:
    print(f"Which column should be predicted? ({', '.join(columns)})", file=sys.stderr)
    return sys.stdin.readline().strip()


def _minutes(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0")
    return float(text)
