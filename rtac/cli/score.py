"""`rtac score FILE`: score predictions that were made elsewhere."""

import argparse
import json
import logging

from rtac.cli.options import add_json_option, add_tools_option, load_tools
from rtac.evaluate import read_predictions, score_answers

logger = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        help="CSV or JSONL of programs or JSON plans, in columns such as Output and Ground_Truth, "
        "or prediction and gold",
    )
    parser.add_argument(
        "--gold",
        metavar="FILE",
        help="the dataset that FILE answers row by row, as after `rtac plan --input`",
    )
    add_tools_option(parser)
    add_json_option(parser)


def run(args: argparse.Namespace) -> None:
    tools = load_tools(args)
    examples, predictions = read_predictions(args.file, tools, args.gold)
    report = score_answers(examples, predictions, tools)
    print(json.dumps(report.to_json()) if args.json else report)
    if report.gold_states["rejected"] > report.rows / 2:
        logger.warning("The checker rejects most gold answers; does --tools name their tools?")
