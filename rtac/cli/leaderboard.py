"""`rtac leaderboard DIR`: rank the runs that `rtac eval` saved, or compare two of them."""

import argparse
import json
import logging
from dataclasses import asdict
from pathlib import Path

from rtac.cli.options import add_json_option
from rtac.evaluate import leaderboard
from rtac.evaluate.report import LABELS, format_estimate
from rtac.files import write_text
from rtac.rows import write_rows
from rtac.text_table import format_table

logger = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="holds runs, at any depth")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument(
        "--output",
        type=Path,
        metavar="DIR",
        help="where leaderboard.md, .csv and .html are written afresh (default: beside the runs)",
    )
    mode.add_argument(
        "--compare",
        nargs=2,
        type=Path,
        metavar="RUN",
        help="instead, test two runs in DIR against each other, row by row",
    )
    add_json_option(parser)


def run(args: argparse.Namespace) -> None:
    if args.compare:
        _compare(args)
        return
    boards = leaderboard.read_boards(args.folder)
    rows = leaderboard.to_rows(boards)
    stem = (args.output or args.folder) / "leaderboard"
    write_text(stem.with_suffix(".md"), leaderboard.to_markdown(boards))
    write_rows(stem.with_suffix(".csv"), rows)
    write_text(stem.with_suffix(".html"), leaderboard.to_html(boards))
    print(json.dumps(rows) if args.json else leaderboard.to_text(boards))
    logger.info("Wrote %s.html, .md and .csv", stem)


def _compare(args: argparse.Namespace) -> None:
    first, second = (
        args.folder / name if (args.folder / name).is_dir() else name for name in args.compare
    )
    tests = leaderboard.compare(first, second)
    if args.json:
        print(json.dumps({name: {**asdict(lead), "p": p} for name, (lead, p) in tests.items()}))
        return
    rows = [[LABELS[name], format_estimate(lead), f"{p:.4f}"] for name, (lead, p) in tests.items()]
    print(f"{first} minus {second}")
    print(format_table([["", "points [95% interval]", "p"], *rows]))
