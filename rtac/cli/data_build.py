"""`rtac data build`: split examples into P1, P2 and P3 datasets."""

import argparse
import logging
from dataclasses import replace
from pathlib import Path

from rtac.cli.data_options import add_drop_option, add_hub_option, source_tools
from rtac.cli.options import add_overwrite_option, add_tools_option, positive_int
from rtac.data import Splits, read_examples, read_splits
from rtac.data.build import FILE_FORMATS, Layout, build_splits, refuse_existing, write_dataset
from rtac.data.refusals import Refusals
from rtac.data.split import Shares
from rtac.errors import UsageError
from rtac.tools import Toolset

logger = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("sources", nargs="+", metavar="SOURCE", help="files or folders of examples")
    add_tools_option(parser)
    add("--output", type=Path, default=Path("datasets/generated"), help="default %(default)s")
    add("--format", choices=FILE_FORMATS, default=Layout.file_format, help="default %(default)s")
    add("--pipeline", type=int, choices=(1, 2, 3), action="append", help="only this; may repeat")
    add("--compact", action="store_true", help="store no prompts; rtac makes them when it reads")
    for part in ("validation", "test"):
        add(f"--{part}", metavar="SOURCE", help=f"a ready-made {part} part")
        add(
            f"--{part}-share",
            type=_share,
            default=getattr(Shares, part),
            metavar="SHARE",
            help=f"of the rows, drawn for {part} (default %(default)s)",
        )
    add("--share-tools", action="store_true", help="let training keep the dynamic test tools")
    add("--shots", type=positive_int, default=Layout.shots, help="in P1 (default %(default)s)")
    add("--seed", type=int, default=0)
    add_hub_option(parser)
    add_drop_option(parser)
    add_overwrite_option(parser)


def run(args: argparse.Namespace) -> None:
    if args.compact and args.format == "csv":
        raise UsageError("--compact leaves out the prompts, which the CSV layout is made of")
    refuse_existing(args.output, args.overwrite)
    tools = source_tools(args, args.sources)
    given = _read(args, tools)
    if not args.tools:
        tools, given = _adopt_common_tools(tools, given)
    splits = build_splits(
        given.train,
        tools,
        args.seed,
        validation=given.validation,
        test=given.test,
        shares=Shares(args.validation_share, args.test_share),
        drop_invalid=args.drop_invalid,
        share_tools=args.share_tools,
    )
    layout = Layout(args.format, tuple(args.pipeline or Layout.pipelines), args.shots, args.compact)
    counts = write_dataset(args.output, splits, tools, args.seed, layout, args.overwrite)
    for name in sorted(counts):
        print(f"{counts[name]:>9,}  {args.output / name}")
    sizes = ", ".join(f"{len(rows):,} {name}" for name, rows in splits.named().items())
    logger.info("Rows: %s. Check them with: rtac data audit %s", sizes, args.output)


def _read(args: argparse.Namespace, tools: Toolset) -> Splits:
    """Rows that a folder has already set aside for validation or test stay there."""
    given, refusals = Splits(), Refusals(args.drop_invalid)
    for source in args.sources:
        found = read_splits(source, tools, hub=args.hub, on_error=refusals.add).named()
        for name, examples in given.named().items():
            examples += found[name]
    for source, examples in ((args.validation, given.validation), (args.test, given.test)):
        if source:
            examples += read_examples(source, tools, on_error=refusals.add)
    refusals.settle()
    return given


def _adopt_common_tools(tools: Toolset, given: Splits) -> tuple[Toolset, Splits]:
    """Logs repeat one application's tools in every row: those are the base, not added tools."""
    parts = given.named().values()
    distinct = {id(row.tools): row.tools for rows in parts for row in rows}
    common = distinct.popitem()[1] if len(distinct) == 1 else None
    if not common or not tools.keys().isdisjoint(common):
        return tools, given
    return common, Splits(*([replace(row, tools=None) for row in rows] for rows in parts))


def _share(text: str) -> float:
    share = float(text)
    if not 0 <= share <= 1 / 3:
        raise argparse.ArgumentTypeError(f"{text!r} is not between 0 and a third")
    return share
