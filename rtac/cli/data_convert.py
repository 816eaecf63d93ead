"""`rtac data convert`: import or export examples in other formats."""

import argparse
import logging
from collections.abc import Iterator
from pathlib import Path

from rtac.cli.data_options import add_drop_option, add_hub_option, source_tools
from rtac.cli.options import add_overwrite_option, add_tools_option
from rtac.data.examples import example_to_row
from rtac.data.export import EXPORTERS
from rtac.data.read import read_parts
from rtac.data.refusals import Refusals
from rtac.data.sources import source_parts
from rtac.errors import RtacError
from rtac.files import STDIN, refuse_overwrite
from rtac.rows import Row, write_rows

logger = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("sources", nargs="+", metavar="SOURCE", help="files or folders, in any supported shape")
    add("--to", choices=("rtac", *EXPORTERS), default="rtac", help="default %(default)s")
    add(
        "--output",
        default=STDIN,
        metavar="FILE",
        help=".jsonl, .json, .csv or .parquet (default: JSONL on standard output)",
    )
    add("--split", choices=("train", "validation", "test"), help="only these rows of a folder")
    add_tools_option(parser)
    add_hub_option(parser)
    add_drop_option(parser)
    add_overwrite_option(parser)


def run(args: argparse.Namespace) -> None:
    if args.output != STDIN:
        refuse_overwrite(Path(args.output), args.overwrite)
    write_rows(args.output, _converted(args))


def _converted(args: argparse.Namespace) -> Iterator[Row]:
    """Fails at its end if a row was refused, which leaves no output file behind."""
    tools, refusals = source_tools(args, args.sources), Refusals(args.drop_invalid)
    parts = [part for source in args.sources for part in source_parts(source, args.hub)]
    records = read_parts(parts, tools, on_error=refusals.add)
    examples = (r.example for r in records if args.split in (None, r.split or "train"))
    convert = EXPORTERS.get(args.to, example_to_row)
    count = 0
    for row in refusals.apply(lambda example: convert(example, tools), examples):
        count += 1
        yield row
    if not count:
        raise RtacError(f"{', '.join(args.sources)}: there are no rows to write")
    logger.info("Converted %s rows.", f"{count:,}")
