"""`rtac plan`."""

import argparse
import json
import logging
from dataclasses import replace

from rtac.cli.options import add_tools_option, load_tools, positive_int
from rtac.data import read_examples
from rtac.files import STDIN, read_text
from rtac.infer.planner import BATCH_SIZE, Planner

logger = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    asked = parser.add_mutually_exclusive_group(required=True)
    asked.add_argument("request", nargs="?", help="what to do, in words; - reads standard input")
    asked.add_argument(
        "--input",
        metavar="FILE",
        help="rows with `query` or `messages`, and optionally `tools`; prints one row for each",
    )
    parser.add_argument(
        "--model",
        help="a trained folder (default outputs/p3), whose tools are then the default, "
        "or a Hugging Face name",
    )
    parser.add_argument("--code", action="store_true", help="print the program, not its JSON")
    parser.add_argument("--context", default="", help='such as "Today is Monday 2025-03-03."')
    parser.add_argument(
        "--batch-size",
        type=positive_int,
        default=BATCH_SIZE,
        help=f"rows answered at once (default {BATCH_SIZE})",
    )
    add_tools_option(parser)


def run(args: argparse.Namespace) -> None:
    tools = load_tools(args) if args.tools or args.bind else None
    planner = Planner(tools, args.model, batch_size=args.batch_size)
    if args.input:
        _answer_file(planner, args.input, args.context)
        return
    request = read_text(STDIN).strip() if args.request == STDIN else args.request
    plan = planner.plan(request, context=args.context)
    print(plan.code if args.code else json.dumps(plan.to_json(), indent=2, ensure_ascii=False))


def _answer_file(planner: Planner, path: str, context: str) -> None:
    examples = read_examples(path, planner.tools, answers=False)
    failed = 0
    for answer in planner.answer_many(replace(e, context=e.context or context) for e in examples):
        row = {
            "code": answer.code,
            "plan": None if answer.plan is None else answer.plan.to_json(),
            "error": answer.error,
            "seconds": round(answer.seconds, 4),
        }
        print(json.dumps(row, ensure_ascii=False), flush=True)
        failed += answer.plan is None
    if failed:
        logger.warning("%d of %d rows got no plan; see their `error`.", failed, len(examples))
