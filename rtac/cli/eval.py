"""`rtac eval SUITE`: ask a model a suite's requests, save the run and print its scores."""

import argparse
import json
from dataclasses import fields
from pathlib import Path

from rtac.cli.options import (
    add_json_option,
    add_overwrite_option,
    add_tools_option,
    given_tools,
    positive_int,
)
from rtac.evaluate.evaluation import DEFAULT_ROOT, evaluate
from rtac.evaluate.models import WAYS, ModelOptions
from rtac.evaluate.suites import NAMES, load_suite


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "suite", metavar="SUITE", help=f"a file or dataset folder, or one of {', '.join(NAMES)}"
    )
    parser.add_argument(
        "--data", type=Path, metavar="DIR", help="holds an outside suite (default: $RTAC_DATA)"
    )
    parser.add_argument("--limit", type=positive_int, metavar="N", help="a seeded sample of N rows")
    parser.add_argument(
        "--output",
        type=Path,
        metavar="DIR",
        help=f"the run's folder, which is resumed (default: one in {DEFAULT_ROOT})",
    )
    add_overwrite_option(parser)
    add_json_option(parser)
    _add_model_options(parser)
    add_tools_option(parser)


def _add_model_options(parser: argparse.ArgumentParser) -> None:
    model = parser.add_argument_group("model")
    model.add_argument(
        "--model",
        help="a trained folder (default: the bundled adapter), a Hugging Face name, "
        "an endpoint's YAML file or URL, a baseline such as gpt-4-json, or nearest",
    )
    model.add_argument(
        "--way",
        choices=WAYS,
        help="answer with a program (the default), with JSON, or by native function calling",
    )
    model.add_argument(
        "--pipeline",
        type=int,
        choices=(1, 2, 3),
        help="the prompt form (default: the trained model's own, or else 1)",
    )
    model.add_argument(
        "--batch-size",
        type=positive_int,
        metavar="N",
        help="rows that a local model answers at once (default 1); above 1 a run is faster, "
        "but latency is then only a row's share of its batch",
    )
    model.add_argument("--budget", type=float, metavar="DOLLARS", help="the most a run may cost")
    model.add_argument("--train", metavar="FILE", help="the rows that `nearest` looks up")


def run(args: argparse.Namespace) -> None:
    suite = load_suite(args.suite, args.data, given_tools(args))
    if args.limit:
        suite = suite.sample(args.limit)
    options = ModelOptions(**{each.name: getattr(args, each.name) for each in fields(ModelOptions)})
    report = evaluate(suite, options, args.output, overwrite=args.overwrite)
    print(json.dumps(report.to_json()) if args.json else report)
