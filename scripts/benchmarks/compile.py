"""Plans compiled a second, beside Python's own `compile()` on the same plans."""

import argparse
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

from rtac.cli.options import positive_int
from rtac.plan import compile_plan
from rtac.tools import Toolset

# One to five steps, as answers are; one in five has an `if` or a `for`, and one needs repairs.
# `{n}` makes every text differ from every other.
_STRAIGHT = (
    'var_1 = works_list(type=["ticket"], ticket.severity=["high", "blocker"], limit={n})',
    """var_1 = search_object_by_name(query="Customer {n}")
var_2 = works_list(ticket.rev_org=[var_1], ticket.needs_response=True, type=["ticket"])
var_3 = summarize_objects(objects=var_2)""",
    """var_1 = who_am_i()
var_2 = works_list(owned_by=[var_1], issue.priority=["p0"], limit={n})
var_3 = prioritize_objects(objects=var_2)
var_4 = get_sprint_id()
var_5 = add_work_items_to_sprint(work_ids=var_3, sprint_id=var_4)""",
    """var_1 = get_similar_work_items(work_id="ISS-{n}")
var_2 = summarize_objects(objects=var_1)""",
)
_PLANS = (
    *_STRAIGHT,
    *_STRAIGHT[1:],
    """var_1 = works_list(issue.priority="P1", limit="{n}")
var_2 = prioritize_objects(var_1)""",
    """var_1 = works_list(stage.name=["triage"], limit={n})
if len(var_1) > 3:
    temp_1 = get_sprint_id()
    temp_2 = add_work_items_to_sprint(work_ids=var_1[0:3], sprint_id=temp_1)""",
    """var_1 = create_actionable_tasks_from_text(text="Notes of meeting {n}")
for loop_var in var_1:
    temp_1 = get_similar_work_items(work_id=loop_var)""",
)
_LENGTHS = (10, 100, 1000, 10_000)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--plans", type=positive_int, default=5000, help="plans a round")
    parser.add_argument("--rounds", type=positive_int, default=5, help="the median is reported")


def run(args: argparse.Namespace) -> dict[str, Any]:
    tools = Toolset.load("devrev")

    def to_json(text: str) -> object:
        return compile_plan(text, tools).to_json()

    def to_bytecode(text: str) -> object:
        return compile(text, "<plan>", "exec")

    ours, peer = [], []
    for number in range(args.rounds):
        numbers = range(number * args.plans, (number + 1) * args.plans)
        texts = [_PLANS[n % len(_PLANS)].format(n=n + 1) for n in numbers]
        ours.append(len(texts) / _seconds(to_json, texts))
        # Python allows no dot in a parameter's name, and these plans have no other dots.
        peer.append(len(texts) / _seconds(to_bytecode, [t.replace(".", "_") for t in texts]))
    return {
        "unit": "plans a second",
        "ours": round(statistics.median(ours)),
        "peer": round(statistics.median(peer)),
        "ratio": round(statistics.median(ours) / statistics.median(peer), 3),
        "peer_name": "Python's compile(), to bytecode: no checks against tools, and no JSON",
        "microseconds_a_step": {str(n): _microseconds_a_step(to_json, n) for n in _LENGTHS},
        "start_up_seconds": round(statistics.median(_start_up() for _ in range(args.rounds)), 3),
    }


def _seconds(work: Callable[[str], object], texts: list[str]) -> float:
    start = time.perf_counter()
    for text in texts:
        work(text)
    return time.perf_counter() - start


def _microseconds_a_step(work: Callable[[str], object], steps: int) -> float:
    lines = (
        f'var_{n} = works_list(owned_by=var_{n - 1}, issue.priority=["p0"], limit={n})'
        for n in range(2, steps + 1)
    )
    texts = ["\n".join(["var_1 = works_list()", *lines])] * (_LENGTHS[-1] // steps)
    return round(_seconds(work, texts) / _LENGTHS[-1] * 1e6, 1)


def _start_up() -> float:
    """A whole `rtac compile` of one plan, in a new process."""

    def command(text: str) -> object:
        words = [sys.executable, "-m", "rtac", "compile", "-"]
        return subprocess.run(words, input=text.encode(), capture_output=True, check=True)

    return _seconds(command, [_PLANS[2].format(n=5)])
