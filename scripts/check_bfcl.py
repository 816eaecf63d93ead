"""Check, row by row, that rtac and the official `bfcl-eval` give the same verdicts.

    python scripts/check_bfcl.py PATH/TO/ITS/ENVIRONMENT/bin/python

Gold and damaged answers are graded here and written as result files. The official runner, which
needs an environment of its own, then grades those files on its own copy of the data.
"""

import argparse
import json
import os
import random
import subprocess
import tempfile
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from rtac.data.references import LoggedCall, write_program
from rtac.evaluate import Prediction
from rtac.evaluate.suites import load_suite
from rtac.evaluate.suites.bfcl import BfclSuite, Case
from rtac.prompts import Example
from rtac.tools import Toolset

# It grades only models that it knows. This one has OpenAI's call format, and dots in names.
MODEL = "firefunction-v2-FC"
_LOCATE = "import bfcl_eval; print(bfcl_eval.__path__[0])"
_GRADE = f"""
import sys
from bfcl_eval.eval_checker.eval_runner import main
for kind in sys.argv[1:]:
    main([{MODEL!r}], ["non_live", "live"], kind + "/result", kind + "/score")
"""

Calls = list[LoggedCall]
chance = random.Random(0)


def _pick(value: Any) -> Any:
    """Any one of the answers that a gold value accepts."""
    if isinstance(value, list):
        return list(map(_pick, value))
    if not (isinstance(value, dict) and all(isinstance(each, list) for each in value.values())):
        return value
    chosen = {key: chance.choice(options or [""]) for key, options in value.items()}
    return {key: _pick(option) for key, option in chosen.items() if option != ""}


def _calls(case: Case) -> Calls:
    if case.gold is None:
        return [LoggedCall(name, {}) for name in case.parameters][: chance.randrange(2)]
    return [LoggedCall(call.name, _pick(call.arguments)) for call in case.gold]


def _one_value(change: Callable[[Any], Any]) -> Callable[[Calls], Calls]:
    def damage(calls: Calls) -> Calls:
        places = [(call.arguments, name) for call in calls for name in call.arguments]
        for arguments, name in chance.sample(places, min(1, len(places))):
            arguments[name] = change(arguments[name])
        return calls

    return damage


def _everywhere(kind: type, change: Callable[[Any], Any]) -> Callable[[Calls], Calls]:
    def visit(value: Any) -> Any:
        if isinstance(value, list):
            value = list(map(visit, value))
        elif isinstance(value, dict):
            value = {key: visit(item) for key, item in value.items()}
        return change(value) if type(value) is kind else value

    return lambda calls: [
        LoggedCall(call.name, {name: visit(value) for name, value in call.arguments.items()})
        for call in calls
    ]


def _without_last(mapping: dict[str, Any]) -> dict[str, Any]:
    return dict(list(mapping.items())[:-1])


DAMAGES: dict[str, Callable[[Calls], Calls]] = {
    "any accepted values": lambda calls: calls,
    "calls reversed": lambda calls: calls[::-1],
    "a call dropped": lambda calls: calls[1:],
    "a call repeated": lambda calls: calls + calls[:1],
    "one call for all": lambda calls: calls[:1] * len(calls),
    "dots lost": lambda calls: [LoggedCall(c.name.replace(".", "_"), c.arguments) for c in calls],
    "argument dropped": lambda calls: [
        LoggedCall(c.name, _without_last(c.arguments)) for c in calls
    ],
    "argument added": lambda calls: [LoggedCall(c.name, {**c.arguments, "zz": 1}) for c in calls],
    "value as text": _one_value(str),
    "value in a list": _one_value(lambda value: [value]),
    "value null": _one_value(lambda value: None),
    "value blank": _one_value(lambda value: ""),
    "value an empty list": _one_value(lambda value: []),
    "text respelt": _everywhere(str, lambda text: text.upper().replace(" ", "_")),
    "text changed": _everywhere(str, lambda text: f"{text}!"),
    "ints as floats": _everywhere(int, float),
    "floats as ints": _everywhere(float, int),
    "bools as ints": _everywhere(bool, int),
    "lists reversed": _everywhere(list, lambda items: items[::-1]),
    "key dropped": _everywhere(dict, _without_last),
    "key added": _everywhere(dict, lambda mapping: {**mapping, "zz": 1}),
}


def _answers(suite: BfclSuite, kind: str) -> list[Prediction]:
    def answer(example: Example) -> str:
        if kind in DAMAGES:
            return write_program([DAMAGES[kind](_calls(suite.cases[example.source]))], said="")
        return example.code if kind == "gold" else example.code[:-1]

    return [Prediction(answer(example)) for example in suite.examples]


def _our_verdicts(suite: BfclSuite, kind: str, folder: Path) -> dict[str, bool]:
    answers = _answers(suite, kind)
    if kind in DAMAGES:
        # Without tools nothing is repaired, so that half of the damage reaches the rules as it is.
        rows = [chance.choice([row, replace(row, tools=None)]) for row in suite.examples]
        suite = replace(suite, examples=rows)
    suite.export(folder, answers)
    (folder / "result").mkdir()
    (folder / "bfcl").rename(folder / "result" / MODEL)
    return {
        suite.cases[example.source].id: bool(suite.grade(example, answer).scores["accuracy"])
        for example, answer in zip(suite.examples, answers, strict=True)
    }


def _grade_officially(python: str, root: Path, kinds: list[str]) -> None:
    # Its handlers make a client, and so want a key, though grading sends no request.
    keys = {"FIREWORKS_API_KEY": "unused", "OPENAI_API_KEY": "unused"}
    environment = {**os.environ, **keys, "BFCL_PROJECT_ROOT": str(root), "TQDM_DISABLE": "1"}
    command = [python, "-c", _GRADE, *kinds]
    subprocess.run(command, env=environment, check=True, stdout=subprocess.DEVNULL)


def _compare(ours: dict[str, bool], folder: Path) -> Counter[str]:
    # Each file has a summary line, then the rows that failed.
    files = (folder / "score" / MODEL).rglob("*_score.json")
    failed = {json.loads(line)["id"] for f in files for line in f.read_text().splitlines()[1:]}
    counts: Counter[str] = Counter()
    for row, passes in ours.items():
        if passes == (row in failed):
            print(f"{row}: only {'rtac' if passes else 'bfcl-eval'} passes it")
            counts["disagree"] += 1
        else:
            counts["both pass" if passes else "both fail"] += 1
    return counts


def main() -> int:
    kinds = ["gold", "cut off", *DAMAGES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="the interpreter that has bfcl-eval")
    parser.add_argument("--only", nargs="+", choices=kinds, metavar="KIND", default=kinds)
    args = parser.parse_args()
    data = Path(subprocess.check_output([args.python, "-c", _LOCATE], text=True).strip()) / "data"
    first, live = load_suite("bfcl", data), load_suite("bfcl-live", data)
    assert isinstance(first, BfclSuite) and isinstance(live, BfclSuite)
    suite = BfclSuite("", first.examples + live.examples, Toolset(), cases=first.cases | live.cases)
    total: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        verdicts = {kind: _our_verdicts(suite, kind, root / kind) for kind in args.only}
        _grade_officially(args.python, root, args.only)
        for kind, ours in verdicts.items():
            counts = _compare(ours, root / kind)
            print(f"{kind}: {dict(counts)}")
            total += counts
    print(f"total: {dict(total)}")
    return bool(total["disagree"])


if __name__ == "__main__":
    raise SystemExit(main())
