"""`rtac run`: call the tools of a program or a JSON plan, and print the last result."""

import argparse
import json
import logging
import sys
from contextlib import redirect_stdout
from typing import Any

from rtac.cli.compile import FILE_HELP, print_json, read_plan
from rtac.cli.options import add_tools_option, load_tools
from rtac.plan import Plan
from rtac.tools.values import as_plain_json

log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=FILE_HELP)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--dry-run", action="store_true", help="list the calls, and make none")
    mode.add_argument(
        "--trace",
        action="store_true",
        help="write each call's arguments, result and time to standard error, as JSON lines",
    )
    add_tools_option(parser)


def run(args: argparse.Namespace) -> None:
    # What a tool prints must not mix with the result.
    with redirect_stdout(sys.stderr):
        plan = read_plan(args.file, load_tools(args, runnable=not args.dry_run))
        result = plan.dry_run() if args.dry_run else _run(plan, args.trace)
    if not plan.steps:
        log.info("nothing to run: the plan says that the tools cannot answer the request")
    print_json(result)


def _run(plan: Plan, trace: bool) -> Any:
    try:
        return as_plain_json(plan.run(_ask if sys.stdin.isatty() else None))
    finally:
        for call in plan.trace if trace else ():
            print(json.dumps(as_plain_json(call.to_json()), ensure_ascii=False), file=sys.stderr)


def _ask(question: str) -> str:
    return input(f"{question} ")
