"""`rtac predict`."""

import argparse
from pathlib import Path

from rtac.cli.options import add_overwrite_option
from rtac.errors import RtacError, UsageError, needs_extra
from rtac.files import STDIN, refuse_overwrite


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("package", metavar="DIR", help="what `rtac build` wrote")
    parser.add_argument(
        "table", metavar="FILE", help="CSV, Excel or Parquet, by path or fsspec URL; - is CSV"
    )
    parser.add_argument("--probabilities", action="store_true", help="add one for each class")
    parser.add_argument(
        "--output",
        default=STDIN,
        metavar="FILE",
        help="a .csv, .tsv, .xlsx or .parquet file (default: CSV on standard output)",
    )
    add_overwrite_option(parser)


def run(args: argparse.Namespace) -> None:
    with needs_extra("build"):
        from rtac.apps.build.locations import label
        from rtac.apps.build.tabular.predictor import Predictor
        from rtac.apps.build.tabular.source import read_whole
        from rtac.apps.tables.write import check_output, write_table

    check_output(args.output)
    if args.output != STDIN:
        refuse_overwrite(Path(args.output), args.overwrite)
    predictor = Predictor.load(args.package)
    if args.probabilities and not predictor.target.labels:
        raise UsageError(f"--probabilities needs classes, and {predictor.target.name} is a number")
    table = read_whole(args.table)
    try:
        answers = predictor.answers(table)
    except RtacError as error:
        raise RtacError(f"{label(args.table)}: {error}") from error
    if not args.probabilities:
        answers = answers.iloc[:, -1:]
    # A table that has been predicted for before gets new answers.
    write_table(table.drop(columns=answers.columns, errors="ignore").join(answers), args.output)
