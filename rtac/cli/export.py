"""`rtac export`."""

import argparse
from pathlib import Path

from rtac.cli.options import add_tools_option, given_tools
from rtac.infer import Planner
from rtac.workflows.export import PRECISIONS, export


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", help="a trained folder (default: the bundled adapter)")
    parser.add_argument("--output", type=Path, required=True, metavar="DIR")
    parser.add_argument(
        "--format",
        choices=PRECISIONS,
        default="hf",
        help="hf: merged Hugging Face weights (default); gguf: for llama.cpp, with the prompt and "
        "the grammar for --tools",
    )
    parser.add_argument(
        "--precision", help="hf: bf16 (default), f32; gguf: q8_0 (default), f16, f32"
    )
    parser.add_argument("--overwrite", action="store_true", help="replace an earlier export")
    add_tools_option(parser)


def run(args: argparse.Namespace) -> None:
    planner = Planner(given_tools(args), args.model)
    export(planner, args.output, args.format, args.precision, args.overwrite)
    print(args.output)
