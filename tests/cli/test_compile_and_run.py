import io
import json

import pytest

TOOLS = '''
from pathlib import Path

Path(__file__).with_name("imported").touch()


def double(n: int) -> int:
    """Doubles a number."""
    print("doubling")
    if n > 99:
        raise ValueError("too big")
    return 2 * n
'''


@pytest.fixture
def write(tmp_path):
    def write(text, name="plan.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def test_compile_prints_json_and_reports_repairs(cli, write):
    outcome = cli("compile", write("works_list(limit='5')"))
    arguments = [{"argument_name": "limit", "argument_value": 5}]
    assert json.loads(outcome.out) == [{"tool_name": "works_list", "arguments": arguments}]
    assert "repaired line 1, column 12" in outcome.err


def test_compile_reads_json_from_standard_input_back_to_code(cli, write, monkeypatch):
    steps = cli("compile", write("works_list(limit=5)"), "--format", "devrev").out
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(steps.encode())))
    assert cli("compile", "-", "--code").out == "var_1 = works_list(limit=5)\n"


def test_a_refused_plan_prints_nothing_and_exits_1(cli, write):
    for text, flags in [("nope()", []), ("[who_am_i()]", ["--format", "openai"]), ("", [])]:
        outcome = cli("compile", write(text), *flags)
        assert (outcome.status, outcome.out, bool(outcome.err)) == (1, "", True)


def test_compile_takes_a_file_or_prints_the_schema(cli):
    assert json.loads(cli("compile", "--schema").out)["title"] == "rtac plan"
    assert cli("compile").status == 2


def test_run_prints_only_the_last_result(cli, write):
    tools = write(TOOLS, "doubling.py")
    outcome = cli("run", write("r = {'n': double(double(2))}"), "--tools", tools, "--trace")
    assert json.loads(outcome.out) == {"n": 8}
    trace = [json.loads(line) for line in outcome.err.splitlines() if line.startswith("{")]
    assert [(call["arguments"], call["result"]) for call in trace] == [({"n": 2}, 4), ({"n": 4}, 8)]


def test_a_failed_run_says_what_had_run(cli, write):
    outcome = cli("run", write("double(double(60))"), "--tools", write(TOOLS, "failing.py"))
    assert (outcome.status, outcome.out) == (1, "")
    assert "too big\nalready run: [0] double" in outcome.err


def test_a_dry_run_imports_and_calls_nothing(cli, write, tmp_path):
    outcome = cli("run", write("double(2)"), "--tools", write(TOOLS, "dry.py"), "--dry-run")
    assert [call["tool_name"] for call in json.loads(outcome.out)] == ["double"]
    assert not (tmp_path / "imported").exists()
