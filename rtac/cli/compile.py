"""`rtac compile`: a program to JSON, or JSON back to a program."""

import argparse
import json
import logging

from rtac.cli.options import add_tools_option, load_tools
from rtac.errors import RtacError, UsageError
from rtac.files import STDIN, read_text
from rtac.plan import FORMATS, Plan, PlanError, compile_plan
from rtac.plan.json_schema import plan_schema
from rtac.plan.limits import MAX_JSON_CHARS
from rtac.tools import Toolset

log = logging.getLogger(__name__)

FILE_HELP = "a program or a JSON plan; - reads standard input"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help=FILE_HELP)
    output = parser.add_mutually_exclusive_group()
    output.add_argument(
        "--format",
        choices=FORMATS,
        help="json (the default) keeps types, devrev writes scalars as strings, "
        "openai writes tool_calls",
    )
    output.add_argument("--code", action="store_true", help="print the canonical program")
    output.add_argument("--schema", action="store_true", help="print the JSON Schema of a plan")
    add_tools_option(parser)


def run(args: argparse.Namespace) -> None:
    if args.schema != (args.file is None):
        raise UsageError("give either a FILE (- for standard input) or --schema")
    if args.schema:
        print_json(plan_schema())
        return
    plan = read_plan(args.file, load_tools(args))
    if args.code:
        print(plan.code)
    else:
        print_json(plan.to_json(args.format or "json"))


def read_plan(path: str, tools: Toolset) -> Plan:
    """Compiles a file, and reports the repairs."""
    try:
        plan = compile_plan(read_text(path, 4 * MAX_JSON_CHARS), tools)
    except PlanError as error:
        name = "standard input" if path == STDIN else path
        raise RtacError(f"{name}: the plan is refused\n{error}") from error
    for repair in plan.repairs:
        log.info("repaired %s", repair)
    return plan


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2, ensure_ascii=False))
