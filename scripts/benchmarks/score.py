"""Rows scored a second by `rtac score`, beside LangChain's evaluator on the same rows."""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rtac.cli.options import positive_int
from rtac.data.synthesize import synthesize
from rtac.plan import UNANSWERABLE, parse_plan
from rtac.rows import write_rows
from rtac.tools import Toolset

_PEER_ROWS = 2000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rows", type=positive_int, default=100_000)
    parser.add_argument(
        "--plans", choices=("code", "json"), default="code", help="how the file has its plans"
    )


def run(args: argparse.Namespace) -> dict[str, Any]:
    pairs = list(_pairs(args.rows))
    write = _as_json if args.plans == "json" else str
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "predictions.csv"
        write_rows(
            path, ({"Output": write(one), "Ground_Truth": write(gold)} for one, gold in pairs)
        )
        start = time.perf_counter()
        output = subprocess.check_output([sys.executable, "-m", "rtac", "score", path, "--json"])
        seconds = time.perf_counter() - start
    ours, peer = args.rows / seconds, _peer_rate(pairs[:_PEER_ROWS])
    return {
        "unit": "rows a second",
        "ours": round(ours),
        "peer": round(peer),
        "ratio": round(ours / peer, 2),
        "peer_name": "LangChain's JsonEditDistanceEvaluator: one metric, on plans already compiled",
        "seconds": round(seconds, 1),
        "exact_match": json.loads(output)["exact_match"],
    }


def _pairs(count: int) -> Iterator[tuple[str, str]]:
    """Predictions and gold. No two rows are alike, and three in four are wrong."""
    made = synthesize(Toolset.load("devrev"), 1000)
    plans = [row.code for row in made if row.tools is None and row.code != UNANSWERABLE]
    for n in range(count):
        last = f'\nfound = search_object_by_name(query="Customer {n}")'
        gold = plans[n % len(plans)] + last
        answers = (
            gold.replace("found =", "customer ="),
            gold.replace('="', '="the '),
            gold.replace("search_object", "find_object"),
            plans[(n + 1) % len(plans)] + last,
        )
        yield answers[n % len(answers)], gold


def _as_json(code: str) -> str:
    return json.dumps(parse_plan(code).to_json("devrev"))


def _peer_rate(pairs: list[tuple[str, str]]) -> float:
    from langchain_classic.evaluation.parsing.json_distance import JsonEditDistanceEvaluator

    evaluator = JsonEditDistanceEvaluator()
    texts = [(_as_json(one), _as_json(gold)) for one, gold in pairs]
    start = time.perf_counter()
    for one, gold in texts:
        evaluator.evaluate_strings(prediction=one, reference=gold)
    return len(texts) / (time.perf_counter() - start)
