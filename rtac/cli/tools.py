"""`rtac tools`: lists the tools as a model will read them, and what they lack."""

import argparse
import json
import logging

from rtac.cli.options import add_tools_option, load_tools
from rtac.tools.gaps import find_gaps
from rtac.tools.render import render_tool

logger = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_tools_option(parser)
    parser.add_argument("--json", action="store_true", help="print schemas that --tools reads back")


def run(args: argparse.Namespace) -> None:
    tools = load_tools(args)
    if args.json:
        print(json.dumps(tools.to_schemas(), indent=2, ensure_ascii=False), flush=True)
    else:
        print("\n\n".join(map(render_tool, tools.values())), flush=True)
    gaps = {name: found for name, tool in tools.items() if (found := find_gaps(tool))}
    for name, found in gaps.items():
        logger.warning("%s: %s", name, "; ".join(found))
    read_only = sum(tool.read_only for tool in tools.values())
    plural = "s" * (len(tools) != 1)
    logger.info("%d tool%s: %d read-only, %d with gaps", len(tools), plural, read_only, len(gaps))
