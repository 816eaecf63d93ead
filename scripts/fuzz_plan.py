"""Fuzz the plan compiler: any text gives a plan or a plan error, and a plan survives JSON.

    pip install atheris
    python scripts/fuzz_plan.py program -max_total_time=90
    python scripts/fuzz_plan.py json -max_total_time=90

Further options are libFuzzer's. An input that fails is saved as crash-HASH.
"""

import json
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["rtac"]):
    from rtac.plan import Plan, PlanError, RunError, compile_plan, parse_plan
    from rtac.tools import Toolset

TOOLS = Toolset.load("devrev")
PROGRAMS = (
    'a = who_am_i()\nb = works_list(owned_by=a, issue.priority="P0", limit="5")',
    'Here it is:\n```python\nsummarize_objects(works_list(type=["issue"]))  # all\n```\nDone.',
    "v = works_list()\nif(v):\ntemp_1 = get_sprint_id()\nelse:\ntemp_1 = whoami()\nv[0:2]",
    "t = 0\nfor i in range(3):\n  for w in works_list():\n    if i and w:\n      t += len(w)\nt",
    'x = ask_user("$$PREV[0]")\nf"{x!r:>8} {x.a[\'b\'][-1]}" + str(2 ** 3 // -x)',
    'y = mail.send-it(from="é", **{"a b": {"k": [1.5, None, true]}})\n"a b"(not y or 1 < y <= 3)',
    "#Unanswerable_Invalid_Query_Error",
)
# Python's parser is not instrumented, so the fuzzer is told the words that lead somewhere.
WORDS = (
    *("if ", "elif ", "else:", "for ", " in ", " and ", " not ", " is ", "pass", "None", "\n    "),
    *("temp_1", "len(", "range(", "sum(", "round(", "**", "+=", 'f"{', '"""', "```", "\\u", "1e9"),
    *("$$PREV[0]", "$$GLOB_PREV[0]", "$$OUTER_PREV[1][0]", "$$LOOP_VAR", "$$VAR[0]", "$$VALUE("),
)


def check(data: bytes) -> None:
    text = data.decode(errors="replace")
    for tools in (None, TOOLS):
        try:
            plan = parse_plan(text) if tools is None else compile_plan(text, tools)
        except PlanError as error:
            assert str(error)
            continue
        written = json.dumps(plan.to_json(), allow_nan=False, ensure_ascii=False).encode()
        again = parse_plan(Plan.from_json(json.loads(written), tools).code)
        assert json.dumps(again.to_json(), ensure_ascii=False).encode() == written
        _run_on_made_up_results(plan)


def _run_on_made_up_results(plan: Plan) -> None:
    try:
        execution = plan.start()
        while calls := execution.ready:
            execution.give(calls[0].number, ["a", 2, {"a": 0}])
    except RunError as error:
        assert str(error)


def main() -> None:
    if sys.argv[1:2] not in (["program"], ["json"]):
        sys.exit(__doc__)
    seeds = list(PROGRAMS)
    if sys.argv[1] == "json":
        seeds = [json.dumps(parse_plan(program).to_json()) for program in PROGRAMS]
    with tempfile.TemporaryDirectory() as folder:
        corpus, words = Path(folder, "corpus"), Path(folder, "words")
        corpus.mkdir()
        for number, seed in enumerate(seeds):
            (corpus / str(number)).write_text(seed, encoding="utf-8")
        escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in WORDS)
        words.write_text("".join(f'"{word}"\n' for word in escaped))
        atheris.Setup([sys.argv[0], str(corpus), f"-dict={words}", *sys.argv[2:]], check)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
