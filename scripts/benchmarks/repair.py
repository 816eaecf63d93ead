"""What repair adds: `repair plans` on held-out toolsets, and `repair python` on small tasks.

Nothing is sampled, so a turn's first attempt is what the chat would give without repair.
"""

import argparse
import ast
import logging
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.simulation import World, id_places
from rtac.agent import Call, Chat, Limits, Turn, run_python
from rtac.agent.effects import identity
from rtac.agent.python_mode import python_in
from rtac.data import read_examples
from rtac.data.corpus import SUFFIX
from rtac.errors import RtacError
from rtac.files import read_yaml, resource
from rtac.infer import Planner
from rtac.plan import ASK_USER, UNANSWERABLE, ToolCall
from rtac.prompts import Example
from rtac.tools import Toolset

logger = logging.getLogger(__name__)
# So that a busy machine fails no test.
_LIMITS = Limits(seconds=120)
# What was true of one request, by the name of the count that it adds to.
Facts = dict[str, int]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("mode", choices=("plans", "python"))
    parser.add_argument("--model", help="needed for python; plans default to the bundled adapter")
    parser.add_argument("--split", choices=("validation", "test"), default="validation")
    parser.add_argument("--toolsets", type=int, help="the first few alone")


def run(args: argparse.Namespace) -> dict[str, Any]:
    planner = Planner(model=args.model)
    files = sorted((resource("datasets") / "corpus" / args.split).glob(f"*{SUFFIX}"))
    rows = _plans(planner, files[: args.toolsets]) if args.mode == "plans" else _python(planner)
    totals: Counter[str] = Counter()
    for facts in rows:
        totals.update({name: int(count) for name, count in facts.items()})
    return dict(totals)


def _plans(planner: Planner, files: Iterable[Path]) -> Iterator[Facts]:
    for path in files:
        examples = read_examples(path, Toolset())
        schemas = examples[0].toolset(Toolset())
        places = id_places(schemas, (example.code for example in examples))
        for example in examples:
            if not example.messages:
                yield _plan_facts(planner, example, World(schemas, places))
        logger.info("%s", path.name)


def _plan_facts(planner: Planner, example: Example, world: World) -> Facts:
    try:
        reference = world.run_reference(example.code)
    except RtacError:
        return {"left_out_since_the_reference_does_not_run": 1}
    turn = _whole_turn(Chat(world.tools, planner, prompt=example.context, yes=True), example.query)
    wanted, made = _made(reference, world.tools), _made(turn.calls, world.tools)
    wrong_effects = _effects(turn.calls, world.tools) - wanted
    is_right = turn.status == _wanted_status(example) and wanted <= made and not wrong_effects
    repairs = [call for call in turn.calls if call.attempt]
    return {
        **_common_facts(turn, is_right and len(turn.attempts) == 1, is_right),
        "a_repair_had_a_wrong_effect": bool(_effects(repairs, world.tools) & wrong_effects),
        "repeats_held_back": sum(call.reused for call in turn.calls),
    }


def _wanted_status(example: Example) -> str:
    if UNANSWERABLE in example.code:
        return "unanswerable"
    return "question" if f"{ASK_USER.name}(" in example.code else "done"


def _made(calls: Iterable[Call | ToolCall], tools: Toolset) -> Counter[str]:
    ran = (x for x in calls if x.error is None and not (isinstance(x, Call) and x.reused))
    return Counter(identity(tools[call.tool], call.arguments) for call in ran)


def _effects(calls: Iterable[Call], tools: Toolset) -> Counter[str]:
    return _made((call for call in calls if not tools[call.tool].read_only), tools)


def _python(planner: Planner) -> Iterator[Facts]:
    tasks = read_yaml(Path(__file__).with_name("repair_tasks.yaml"))
    chat = Chat(model=planner, mode="python", yes=True, limits=_LIMITS)
    # All at once, since a model writes a batch much faster than its parts in turn.
    with ThreadPoolExecutor(len(tasks)) as threads:
        yield from threads.map(partial(_python_facts, chat), tasks)


def _python_facts(chat: Chat, task: dict[str, str]) -> Facts:
    turn = _whole_turn(chat.branch(), task["request"])
    first = _passes(python_in(turn.attempts[0].text), task["tests"])
    last = _passes(turn.code, task["tests"])
    facts = {
        **_common_facts(turn, first, last),
        "repair_broke_a_right_function": first and not last,
        "passed_its_own_tests_but_is_wrong": turn.status == "done" and not last,
    }
    logger.info("%s\n%s\n%s", task["request"], turn, facts)
    return facts


def _passes(code: str, tests: str) -> bool:
    """The model's own assertions and examples, right or wrong, are left out."""
    try:
        module = ast.parse(code)
    except SyntaxError:
        return False
    module.body = [x for x in module.body if not isinstance(x, ast.Assert | ast.Expr | ast.If)]
    files = {"task.py": f"{ast.unparse(module)}\n{tests}"}
    return run_python(files, ["task.py"], _LIMITS).status == 0


def _whole_turn(chat: Chat, request: str) -> Turn:
    """A lost server must not count as a failed repair."""
    turn = chat.ask(request)
    if turn.error != turn.latest_error:
        raise RtacError(str(turn.error))
    return turn


def _common_facts(turn: Turn, right_at_first: bool, right_at_last: bool) -> Facts:
    return {
        "requests": 1,
        "right_without_repair": right_at_first,
        "right_with_repair": right_at_last,
        "failed_at_first": any(attempt.error for attempt in turn.attempts[:1]),
        "failed_at_last": turn.status == "failed",
        "tokens_written_at_first": sum(x.usage.completion_tokens for x in turn.attempts[:1]),
        "tokens_written_in_all": turn.usage.completion_tokens,
    }
