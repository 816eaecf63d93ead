"""`rtac prep`: a million rows beside pandas written by hand, or how often it is right."""

import argparse
import logging
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from benchmarks.prep_tables import table
from rtac.apps.tables.compare import same_table
from rtac.apps.tables.read import read_table, read_tables
from rtac.apps.tables.saved import run_saved
from rtac.apps.tables.solve import Solver, table_planner
from rtac.apps.tables.table import Table, as_inputs
from rtac.apps.tables.target import Target
from rtac.apps.tables.trials.cases import read_case
from rtac.apps.tables.write import write_table
from rtac.cli.options import positive_int
from rtac.errors import RtacError
from rtac.files import read_yaml

logger = logging.getLogger(__name__)

_EXAMPLE_ROWS = 3
_REPEATS = 3
_PLAN = """
var_1 = standardize_text("orders", ["status"], "lower")
var_2 = filter_rows(var_1, "status == 'paid' and qty > 1")
var_3 = join(var_2, "products", ["product_id"])
var_4 = compute(var_3, "revenue", "qty * price")
"""
_ENDINGS = {
    "rows": 'sort(var_4, ["revenue"], ["revenue"])',
    "groups": 'aggregate(var_4, {"revenue": "sum(revenue)", "n": "count()"}, ["category", "day"])',
}


class Case(NamedTuple):
    name: str
    inputs: dict[str, Table]
    wanted: pd.DataFrame
    task: str
    schema: dict[str, Any] | None = None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "measure",
        nargs="?",
        default="speed",
        choices=("speed", "auto-tables", "examples", "words", "deepprep"),
        help="auto-tables and deepprep need RTAC_DATA; examples and words use prep_tasks.yaml",
    )
    parser.add_argument("--rows", type=positive_int, default=1_000_000, help="for speed")
    parser.add_argument("--model", help="for words and deepprep (default: the table adapter)")


def run(args: argparse.Namespace) -> dict[str, Any]:
    if args.measure == "speed":
        return _speed(args.rows)
    if args.measure in ("auto-tables", "examples"):
        cases = list(_outside("auto-tables/*/*/") if args.measure == "auto-tables" else _own())
        solver = Solver(table_planner)
        halves = {"development half": cases[::2], "held-out half": cases[1::2]}
        return {title: _score(half, solver, _by_example) for title, half in halves.items()}
    planner = table_planner(args.model)
    planner.load()
    cases = list(_own() if args.measure == "words" else _outside("deepprep/*/"))
    return _score(cases, Solver(lambda: planner), lambda case: Target.of(case.task, case.schema))


def _own() -> Iterator[Case]:
    for row in read_yaml(Path(__file__).with_name("prep_tasks.yaml")):
        inputs = as_inputs({name: table(name) for name in row["tables"]})
        yield Case(row["task"], inputs, run_saved(row["plan"], inputs).frame, row["task"])


def _outside(pattern: str) -> Iterator[Case]:
    for folder in sorted(Path(os.environ["RTAC_DATA"]).glob(pattern)):
        trial = read_case(folder)
        wanted = Target.of(example=trial.expected).example  # under its names as they are written
        assert wanted is not None
        yield Case(folder.name, trial.inputs, wanted, trial.task, trial.schema)


def _by_example(case: Case) -> Target:
    return Target.of(example=case.wanted.head(_EXAMPLE_ROWS))


def _score(cases: list[Case], solver: Solver, target: Callable[[Case], Target]) -> dict[str, Any]:
    """`right` has the same rows and columns; `exactly_right` has them in the same order too."""
    counts = {"cases": len(cases), "exactly_right": 0, "right": 0, "wrong": 0, "refused": 0}
    seconds = []
    for case in cases:
        start = time.perf_counter()
        try:
            found = solver.solve(case.inputs, target(case)).table
        except RtacError as error:
            outcome, detail = "refused", str(error)
        else:
            outcome = "right" if same_table(found.frame, case.wanted) else "wrong"
            counts["exactly_right"] += same_table(found.frame, case.wanted, in_order=True)
            detail = found.code()
        seconds.append(time.perf_counter() - start)
        counts[outcome] += 1
        if outcome != "right":
            logger.info("%s: %s\n%s\n", outcome, case.name, detail[:600])
    return counts | {
        "median_seconds": round(statistics.median(seconds), 3),
        "most_seconds": round(max(seconds), 1),
    }


def _speed(rows: int) -> dict[str, Any]:
    """From CSV files to a CSV file. The headline is the pipeline on which we do worst."""
    results: dict[str, dict[str, float]] = {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _write_inputs(folder, rows)
        for ending in _ENDINGS:
            ours, peer = (
                [way(folder, ending) for _ in range(_REPEATS)] for way in (_ours, _by_hand)
            )
            written = [read_table(folder / f"{each}.csv").head(1000) for each in ("ours", "peer")]
            assert same_table(written[0], written[1], in_order=True)
            (total, operators), (peer_total, peer_operators) = min(ours), min(peer)
            results[ending] = {
                "ours": round(total, 3),
                "peer": round(peer_total, 3),
                "ratio": round(peer_total / total, 2),
                "our_operators": round(operators, 3),
                "peer_operators": round(peer_operators, 3),
            }
    worst = min(results.values(), key=lambda result: result["ratio"])
    return {"unit": "seconds", **worst, "peer_name": "pandas written by hand", **results}


def _write_inputs(folder: Path, rows: int) -> None:
    chance = np.random.default_rng(0)
    orders = {
        "order_id": np.arange(rows),
        "product_id": chance.choice([f"P{number}" for number in range(5000)], rows),
        "day": chance.choice(pd.date_range("2025-01-01", periods=90).astype(str), rows),
        "status": chance.choice(["paid", "Paid ", "PAID", "void"], rows),
        "qty": chance.integers(1, 10, rows),
        "price": chance.integers(100, 9999, rows) / 100,
    }
    products = {
        "product_id": [f"P{n}" for n in range(5000)],
        "category": chance.choice(list("ABCDEFGH"), 5000),
    }
    write_table(pd.DataFrame(orders), folder / "orders.csv")
    write_table(pd.DataFrame(products), folder / "products.csv")


def _ours(folder: Path, ending: str) -> tuple[float, float]:
    """Seconds in all, and between reading and writing."""
    start = time.perf_counter()
    inputs = as_inputs(read_tables([folder / "orders.csv", folder / "products.csv"]))
    read = time.perf_counter()
    result = run_saved(_PLAN + _ENDINGS[ending], inputs)
    operators = time.perf_counter() - read
    write_table(result.frame, folder / "ours.csv")
    return time.perf_counter() - start, operators


def _by_hand(folder: Path, ending: str) -> tuple[float, float]:
    start = time.perf_counter()
    orders, products = pd.read_csv(folder / "orders.csv"), pd.read_csv(folder / "products.csv")
    read = time.perf_counter()
    orders["status"] = orders["status"].str.strip().str.lower()
    result = orders[(orders["status"] == "paid") & (orders["qty"] > 1)].merge(products)
    result["revenue"] = result["qty"] * result["price"]
    if ending == "rows":
        result = result.sort_values("revenue", ascending=False, kind="stable")
    else:
        groups = result.groupby(["category", "day"], as_index=False)
        result = groups.agg(revenue=("revenue", "sum"), n=("revenue", "size"))
    operators = time.perf_counter() - read
    result.to_csv(folder / "peer.csv", index=False)
    return time.perf_counter() - start, operators
