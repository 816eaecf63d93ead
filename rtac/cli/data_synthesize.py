"""`rtac data synthesize`: examples from tools alone, with no teacher and no key."""

import argparse
import logging
from pathlib import Path

from rtac.cli.options import add_overwrite_option, add_tools_option, load_tools, positive_int
from rtac.data import read_examples, write_examples
from rtac.data.synthesize import synthesize
from rtac.data.synthesize.rows import CONTROL_FLOW
from rtac.files import STDIN, refuse_overwrite

log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_tools_option(parser)
    parser.add_argument("--count", type=positive_int, default=2000, help="rows (default 2000)")
    parser.add_argument(
        "--output",
        default=STDIN,
        metavar="FILE",
        help="a .jsonl, .json, .csv or .parquet file (default: JSONL on standard output)",
    )
    parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same bytes")
    parser.add_argument(
        "--part",
        choices=("train", "test"),
        default="train",
        help="test uses sentence frames and values that train never does",
    )
    parser.add_argument(
        "--examples", metavar="FILE", help="real requests with plans, reused with other values"
    )
    parser.add_argument(
        "--control-flow",
        type=_share,
        default=CONTROL_FLOW,
        metavar="SHARE",
        help=f"the share of plans with if or for (default {CONTROL_FLOW})",
    )
    parser.add_argument(
        "--fixed-tools",
        action="store_true",
        help="give every row the whole toolset as it is: none added, renamed, changed or removed",
    )
    add_overwrite_option(parser)


def run(args: argparse.Namespace) -> None:
    if args.output != STDIN:
        refuse_overwrite(Path(args.output), args.overwrite)
    tools = load_tools(args)
    rows = synthesize(
        tools,
        args.count,
        args.seed,
        part=args.part,
        seeds=read_examples(args.examples, tools) if args.examples else (),
        control_flow=args.control_flow,
        vary_tools=not args.fixed_tools,
    )
    write_examples(args.output, rows, tools)
    if args.output != STDIN:
        log.info("Wrote %s rows to %s", f"{args.count:,}", args.output)


def _share(text: str) -> float:
    try:
        if 0 <= float(text) <= 1:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 1")
