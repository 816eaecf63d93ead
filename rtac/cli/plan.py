"""`rtac plan`."""

import argparse
import json
import logging
from dataclasses import replace

from rtac.cli.options import add_tools_option, given_tools
from rtac.cli.planner_options import add_planner_options, planner_keywords
from rtac.data import read_examples
from rtac.files import STDIN, read_text
from rtac.infer import Planner
from rtac.prompts import today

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
        help="a trained folder, whose tools are then the default, a Hugging Face name or an "
        "endpoint (default: the bundled adapter)",
    )
    parser.add_argument("--code", action="store_true", help="print the program, not its JSON")
    parser.add_argument("--context", default="", help='such as "Today is Monday 2025-03-03."')
    parser.add_argument("--time-zone", metavar="ZONE", help="of the user, such as Europe/Oslo")
    add_planner_options(parser)
    add_tools_option(parser)


def run(args: argparse.Namespace) -> None:
    tools = given_tools(args)
    planner = Planner(tools, args.model, **planner_keywords(args))
    if args.input:
        _answer_file(planner, args)
        return
    request = read_text(STDIN).strip() if args.request == STDIN else args.request
    plan = planner.plan(request, context=_context(args))
    if plan.confidence is not None:
        logger.info("confidence: %.2f", plan.confidence)
    if plan.ungrounded:
        logger.warning("not in the request: %s", ", ".join(map(repr, plan.ungrounded)))
    print(plan.code if args.code else json.dumps(plan.to_json(), indent=2, ensure_ascii=False))


def _context(args: argparse.Namespace, own: str = "") -> str:
    notes: str = own or args.context
    return today(args.time_zone, notes) if args.time_zone else notes


def _answer_file(planner: Planner, args: argparse.Namespace) -> None:
    examples = read_examples(args.input, planner.tools, answers=False)
    failed = 0
    requests = (replace(each, context=_context(args, each.context)) for each in examples)
    for answer in planner.answer_many(requests):
        row = {
            "code": answer.code,
            "plan": None if answer.plan is None else answer.plan.to_json(),
            "error": answer.error,
            "seconds": round(answer.seconds, 4),
            "confidence": answer.confidence and round(answer.confidence, 4),
            "ungrounded": answer.ungrounded,
        }
        print(json.dumps(row, ensure_ascii=False), flush=True)
        failed += answer.plan is None
    if failed:
        logger.warning("%d of %d rows got no plan; see their `error`.", failed, len(examples))
