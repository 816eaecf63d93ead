"""Options that the commands which read datasets share."""

import argparse
from collections.abc import Iterable

from rtac.cli.options import given_tools, load_tools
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
    built = filter(None, map(dataset_tools, sources))
    return given_tools(args) or next(built, None) or load_tools(args)
