"""`rtac data audit`: find faults, duplicates and leaks in examples."""

import argparse
import json
import logging
from pathlib import Path
from typing import TYPE_CHECKING

from rtac.cli.data_options import add_hub_option, source_tools
from rtac.cli.options import add_overwrite_option, add_tools_option
from rtac.data.audit import Report, audit
from rtac.data.audit.lengths import DEFAULT_TOKENIZER, load_tokenizer
from rtac.errors import RtacError
from rtac.files import refuse_overwrite

if TYPE_CHECKING:
    from tokenizers import Tokenizer

logger = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("sources", nargs="+", metavar="SOURCE", help="files or folders of examples")
    add_tools_option(parser)
    add("--test", action="append", default=[], metavar="SOURCE", help="a test set; may repeat")
    add("--tokenizer", metavar="MODEL", help=f"a name or a folder (default {DEFAULT_TOKENIZER})")
    add("--plots", type=Path, metavar="FOLDER", help="save plots of coverage and token lengths")
    add("--json", action="store_true", help="print every finding as JSON")
    add("--strict", action="store_true", help="exit with 1 on a leak or a row that cannot compile")
    add_hub_option(parser)
    add_overwrite_option(parser)


def run(args: argparse.Namespace) -> int:
    if args.plots:
        from rtac.data.audit.plots import PLOT_FILES

        for name in PLOT_FILES:
            refuse_overwrite(args.plots / name, args.overwrite)
    tools = source_tools(args, args.sources)
    report = audit(args.sources, tools, test=args.test, hub=args.hub, tokenizer=_tokenizer(args))
    print(json.dumps(report.to_json(), ensure_ascii=False) if args.json else report)
    if args.plots:
        _plot(report, args.plots)
    if report.unreadable:
        raise RtacError(f"not every row could be read; the first: {report.unreadable[0]}")
    return int(args.strict and not report.is_clean)


def _tokenizer(args: argparse.Namespace) -> "Tokenizer | None":
    try:
        return load_tokenizer(args.tokenizer or DEFAULT_TOKENIZER)
    except RtacError as error:
        if args.tokenizer:
            raise
        # Offline, the rest of the audit is still worth having.
        logger.warning("Token lengths are left out: %s", error)
        return None


def _plot(report: Report, folder: Path) -> None:
    from rtac.data.audit.plots import save_plots

    logger.info("Saved %s", " and ".join(map(str, save_plots(report, folder))))
