"""Options that several commands share."""

import argparse

from rtac.tools import Toolset

DEFAULT_TOOLS = "devrev"


def add_tools_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--tools",
        action="append",
        metavar="SOURCE",
        help="a bundled name (default devrev), a .py file, docstring text, JSON or YAML schemas, "
        "an OpenAPI spec or an MCP server; may repeat",
    )


def load_tools(args: argparse.Namespace, *, runnable: bool = False) -> Toolset:
    return Toolset.load(*(args.tools or [DEFAULT_TOOLS]))


def add_overwrite_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--overwrite", action="store_true", help="replace an earlier result")


def positive_int(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)
