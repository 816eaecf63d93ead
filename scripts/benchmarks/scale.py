"""Each command, Python call and HTTP route at a usual size and at ten times that. No peer."""

import argparse
import json
import logging
import os
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from benchmarks import scale_inputs as inputs
from rtac.errors import RtacError

logger = logging.getLogger(__name__)

_FACTORS = (1, 10)
_TOOLS, _STEPS, _REQUESTS, _TURNS, _EXAMPLES, _ANSWERS = 100, 100, 8, 2, 2000, 200
_ORDERS, _CUSTOMERS = 100_000, 2000


class Job(NamedTuple):
    size: int
    unit: str
    # The words after `rtac`, or Python source. Each may use what earlier jobs wrote.
    text: str
    stdin: str = os.devnull


_COMMANDS = {
    "tools": Job(_TOOLS, "tools", "tools --tools tools.json"),
    "compile": Job(_STEPS, "steps", "compile program.txt"),
    "run": Job(_STEPS, "steps", "run program.txt"),
    "plan --tools": Job(_TOOLS, "tools", "plan --tools tools.json 'Lock garden permit {size}'"),
    "plan --input": Job(_REQUESTS, "requests", "plan --input requests.jsonl"),
    "chat": Job(_TURNS, "turns", "chat --check", "turns.txt"),
    "data synthesize": Job(_EXAMPLES, "rows", "data synthesize --count {size} --output rows.jsonl"),
    "data convert": Job(_EXAMPLES, "rows", "data convert rows.jsonl --output rows.parquet"),
    "data build": Job(_EXAMPLES, "rows", "data build rows.jsonl --compact --output built"),
    "data audit": Job(_EXAMPLES, "rows", "data audit rows.jsonl"),
    "train --max_steps 1": Job(
        _EXAMPLES,
        "rows",
        "train --dataset_1 rows.jsonl --max_steps 1 --batch_size 4 --n_2 0 --test_rows 0",
    ),
    "eval --model nearest": Job(
        _ANSWERS,
        "rows",
        "eval rows.jsonl --limit {size} --model nearest --train rows.jsonl --output runs/0",
    ),
    "score": Job(_ANSWERS, "rows", "score runs/0/predictions.csv"),
    "leaderboard": Job(_ANSWERS, "rows", "leaderboard runs"),
    "prep --example": Job(
        _ORDERS, "rows", "prep orders.csv --example example.csv --output a.csv --save-plan plan.txt"
    ),
    "prep --plan": Job(_ORDERS, "rows", "prep orders.csv --plan plan.txt --output b.csv"),
    "build --nodes 3": Job(
        _CUSTOMERS, "rows", "build --data customers.csv --target late --nodes 3 --output model"
    ),
    "predict": Job(_ORDERS, "rows", "predict model orders.csv --output late.csv"),
}
_CALLS = {
    "Toolset.load": Job(_TOOLS, "tools", "rtac.Toolset.load('tools.json')"),
    "compile_plan, Plan.run": Job(
        _STEPS,
        "steps",
        "rtac.compile_plan(open('program.txt').read(), rtac.Toolset.load('devrev')).run()",
    ),
    "Planner.plan_many": Job(
        _REQUESTS, "requests", "rtac.Planner().plan_many(open('requests.txt').readlines())"
    ),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("part", choices=("commands", "routes"), help="commands includes Python")


def run(args: argparse.Namespace) -> dict[str, list[str]]:
    table: dict[str, list[str]] = {}
    for factor in _FACTORS:
        with tempfile.TemporaryDirectory() as name:
            if args.part == "routes":
                # Late, as a child's peak memory is at least that of its parent.
                from benchmarks.scale_routes import time_routes

                cells = time_routes(Path(name), factor)
            else:
                cells = _time_commands(Path(name), factor)
        for title, cell in cells.items():
            table.setdefault(title, []).append(cell)
    return table


def _time_commands(folder: Path, factor: int) -> dict[str, str]:
    _write_inputs(folder, factor)
    _measure(["-m", "rtac", "plan", "Who am I?"], folder)  # the first use converts the model
    cells = {}
    for title, job in (_COMMANDS | _CALLS).items():
        size = job.size * factor
        if title in _CALLS:
            words = ["-c", f"import rtac; {job.text}"]
        else:
            words = ["-m", "rtac", *shlex.split(job.text.format(size=size))]
        seconds, megabytes = _measure(words, folder, job.stdin)
        cells[title] = f"{size:,} {job.unit}: {seconds:.1f} s, {megabytes} MB"
        logger.info("%s, %s", title, cells[title])
    return cells


def _write_inputs(folder: Path, factor: int) -> None:
    (folder / "tools.json").write_text(json.dumps(inputs.schemas(_TOOLS * factor)))
    (folder / "program.txt").write_text(inputs.program(_STEPS * factor))
    (folder / "turns.txt").write_text("\n".join(inputs.requests(_TURNS * factor)))
    queries = inputs.requests(_REQUESTS * factor)
    (folder / "requests.txt").write_text("\n".join(queries))
    inputs.write_lines(folder / "requests.jsonl", ({"query": query} for query in queries))
    inputs.write_orders(folder / "orders.csv", _ORDERS * factor)
    inputs.write_orders(folder / "customers.csv", _CUSTOMERS * factor)
    inputs.write_example(folder / "example.csv", folder / "orders.csv")


def _measure(words: list[str], folder: Path, stdin: str = os.devnull) -> tuple[float, int]:
    """Seconds from start to end, and peak megabytes."""
    with (folder / stdin).open() as given, tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, *words],
            cwd=folder,
            stdin=given,
            stdout=subprocess.DEVNULL,
            stderr=errors,
        )
        _, process.returncode, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if process.returncode:
            errors.seek(0)
            raise RtacError(f"{shlex.join(words)} failed: {errors.read()[-500:]}")
    return seconds, usage.ru_maxrss // 1024
