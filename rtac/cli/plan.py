"""`rtac plan`."""

import argparse
import json
import logging
from dataclasses import replace

from rtac.cli.options import add_tools_option, load_tools, positive_int
from rtac.data import read_examples
from rtac.files import STDIN, read_text
from rtac.infer import Planner
from rtac.infer.options import BATCH_SIZE, PRECISIONS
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
    parser.add_argument(
        "--min-confidence",
        type=float,
        default=0.0,
        metavar="P",
        help="decline a plan that is less likely than this to be right",
    )
    parser.add_argument(
        "--fallback", metavar="ENDPOINT", help="is asked where the model declines or fails"
    )
    parser.add_argument(
        "--precision", choices=PRECISIONS, default="auto", help="auto is int8 on a CPU"
    )
    parser.add_argument(
        "--batch-size",
        type=positive_int,
        default=BATCH_SIZE,
        help=f"rows answered at once (default {BATCH_SIZE})",
    )
    add_tools_option(parser)


def run(args: argparse.Namespace) -> None:
    tools = load_tools(args) if args.tools or args.bind else None
    planner = Planner(
        tools,
        args.model,
        batch_size=args.batch_size,
        min_confidence=args.min_confidence,
        fallback=args.fallback,
        precision=args.precision,
    )
    context = today(args.time_zone, args.context) if args.time_zone else args.context
    if args.input:
        _answer_file(planner, args.input, context)
        return
    request = read_text(STDIN).strip() if args.request == STDIN else args.request
    plan = planner.plan(request, context=context)
    if plan.confidence is not None:
        logger.info("confidence: %.2f", plan.confidence)
    if plan.ungrounded:
        logger.warning("not in the request: %s", ", ".join(map(repr, plan.ungrounded)))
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
            "confidence": answer.confidence and round(answer.confidence, 4),
            "ungrounded": answer.ungrounded,
        }
        print(json.dumps(row, ensure_ascii=False), flush=True)
        failed += answer.plan is None
    if failed:
        logger.warning("%d of %d rows got no plan; see their `error`.", failed, len(examples))
