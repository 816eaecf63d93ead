"""Options that the commands which read datasets share."""

import argparse
from collections.abc import Iterable

from rtac.cli.options import load_tools
from rtac.data import dataset_tools
from rtac.tools import Toolset


def add_hub_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--hub", action="store_true", help="SOURCE names a Hugging Face dataset")


def add_drop_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--drop-invalid", action="store_true", help="name rows that cannot be used, and go on"
    )


def source_tools(args: argparse.Namespace, sources: Iterable[str]) -> Toolset:
    """Without --tools, a built dataset's own tools come before the default."""
    built = None if args.tools else next(filter(None, map(dataset_tools, sources)), None)
    return built or load_tools(args)
