"""`rtac prep`."""

import argparse
import logging
from pathlib import Path
from typing import TYPE_CHECKING

from rtac.cli.options import add_overwrite_option, positive_int
from rtac.errors import UsageError, needs_extra
from rtac.files import STDIN, read_text, refuse_overwrite, write_text

if TYPE_CHECKING:
    from rtac.apps.tables.progress import Solution
    from rtac.apps.tables.table import Table
    from rtac.apps.tables.target import Target

logger = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "tables",
        nargs="+",
        metavar="TABLE",
        help="a CSV, Excel or Parquet file; also NAME=FILE, book.xlsx#Sheet, or - for CSV on "
        "standard input",
    )
    target = parser.add_argument_group("the table that you want", "Give one or more.")
    target.add_argument("--example", metavar="FILE", help="its header and first few rows")
    target.add_argument("--task", default="", metavar="TEXT", help="a description in words")
    target.add_argument("--schema", metavar="FILE", help="its columns and their requirements")
    target.add_argument("--plan", metavar="FILE", help="a saved plan to run again")
    results = parser.add_argument_group("results")
    results.add_argument(
        "--output",
        default=STDIN,
        metavar="FILE",
        help="a .csv, .tsv, .xlsx or .parquet file (default: CSV on standard output)",
    )
    results.add_argument(
        "--save-plan", type=Path, metavar="FILE", help="write the plan, for --plan"
    )
    results.add_argument("--save-script", type=Path, metavar="FILE", help="write a pandas script")
    add_overwrite_option(parser)
    finding = parser.add_argument_group("finding the plan")
    finding.add_argument(
        "--model", help="a trained folder, a Hugging Face name or an endpoint (default: bundled)"
    )
    for flag, summary in (
        ("--seconds", "of searching from an example (default 30)"),
        ("--turns", "plans that the model may try (default 5)"),
        ("--operators", "that it may try, in all its turns (default 60)"),
    ):
        finding.add_argument(flag, type=positive_int, metavar="N", help=summary)


def run(args: argparse.Namespace) -> None:
    with needs_extra("prep"):
        from rtac.apps.tables.read import read_tables
        from rtac.apps.tables.saved import plan_file_text
        from rtac.apps.tables.script import pandas_script
        from rtac.apps.tables.table import as_inputs
        from rtac.apps.tables.write import check_output, write_table

    _check_usage(args)
    check_output(args.output)
    target = _target(args)
    inputs = as_inputs(read_tables(args.tables))
    solution = _solution(args, inputs, target)
    table = solution.table
    logger.info("%s", table.code())
    for note in solution.notes():
        logger.warning("note: %s", note)
    if unused := [name for name, each in inputs.items() if each not in table.history()]:
        logger.warning("note: the plan does not use %s", ", ".join(unused))
    write_table(table.frame, args.output)
    if args.save_plan:
        write_text(args.save_plan, plan_file_text(table))
    if args.save_script:
        write_text(args.save_script, pandas_script(table))
    logger.info("%s rows, %d columns", f"{len(table):,}", len(table.columns))


def _check_usage(args: argparse.Namespace) -> None:
    if not (args.task.strip() or args.schema or args.example or args.plan):
        raise UsageError("say what table you want, with --example, --task, --schema or --plan")
    if args.plan and args.task:
        raise UsageError("--plan runs as it is; leave out --task")
    if [*args.tables, args.example, args.schema, args.plan].count(STDIN) > 1:
        raise UsageError("only one file can be read from standard input")
    given = (args.output, args.save_plan, args.save_script)
    results = [Path(path) for path in given if path and path != STDIN]
    if len({path.resolve() for path in results}) < len(results):
        raise UsageError("--output, --save-plan and --save-script need a file each")
    for path in results:
        refuse_overwrite(path, args.overwrite)


def _target(args: argparse.Namespace) -> "Target":
    from rtac.apps.tables.read import read_table
    from rtac.apps.tables.target import Target, read_schema

    schema = read_schema(args.schema) if args.schema else None
    return Target.of(args.task, schema, read_table(args.example) if args.example else None)


def _solution(args: argparse.Namespace, inputs: "dict[str, Table]", target: "Target") -> "Solution":
    from rtac.apps.tables.progress import Solution
    from rtac.apps.tables.saved import run_saved
    from rtac.apps.tables.solve import Solver, table_planner

    if args.plan:
        return Solution(target.check(run_saved(read_text(args.plan), inputs)))
    given = {name: getattr(args, name) for name in ("seconds", "turns", "operators")}
    limits = {name: value for name, value in given.items() if value}
    return Solver(lambda: table_planner(args.model), **limits).solve(inputs, target)
