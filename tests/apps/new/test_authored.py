"""A scripted server stands for the model. It proves the loop, and nothing about a model's code."""

import io
import json
import subprocess
import sys

import pytest
from servers import ScriptedServer

from rtac.apps.new import Plan

OVERVIEW = {
    "name": "Doubler",
    "summary": "Doubles a number.",
    "steps": ["Read a number", "Print its double"],
    "packages": ["argparse"],
    "settings": [{"name": "factor", "value": 2}],
    "has_http_api": False,
    "left_out": ["a phone app"],
}
SEQUENCE = [{"sender": "User", "receiver": "main", "text": "21; %%{init}"}]
MODULES = [
    {"name": "main", "purpose": "The command line.", "imports": ["sums", "sys"]},
    {"name": "sums", "purpose": "Arithmetic.", "imports": []},
]
LOGIC = {"classes": [], "functions": ["double(x: int) -> int"], "logic": ["Multiply by two"]}
PLANNING = [OVERVIEW, {"modules": MODULES, "sequence": SEQUENCE}, LOGIC, LOGIC]
SUMS = {
    "code": "import os\ndef double(x: int) -> int:\n    return 2*x\n",
    "tests": "from doubler.sums import double\ndef test_double():\n    assert double(4) == 8\n",
}
MAIN_TEST = (
    "from doubler.main import main\n"
    "def test_main(capsys):\n    main(['21'])\n    assert capsys.readouterr().out == '42\\n'\n"
)
MAIN = {
    "code": "import sys\nfrom doubler.sums import double\n"
    "def main(argv: list[str] | None = None) -> int:\n"
    "    print(double(int((argv or sys.argv[1:])[0])))\n    return 0\n",
    "tests": MAIN_TEST,
}
WRONG_SUMS = SUMS | {"code": "def double(x: int) -> int:\n    return x + 2\n"}


@pytest.fixture
def new(cli, tmp_path):
    def run(replies, *flags, start=("double a number",)):
        with ScriptedServer(*map(json.dumps, replies)) as server:
            done = cli("new", *start, "--model", server.url, "--output", tmp_path / "p", *flags)
        return done, [json.dumps(each.body["messages"]) for each in server.requests]

    return run


def test_a_model_writes_a_project_and_repairs_what_fails(new, tmp_path):
    done, prompts = new([*PLANNING, WRONG_SUMS, SUMS, MAIN, {"code": MAIN_TEST}], "--yes")
    assert (done.status, "Tests: 3 passed" in done.out) == (0, True), done.err
    assert "assert 6 == 8" in prompts[5]
    assert "def double(x: int) -> int" in prompts[6]
    assert "a phone app" in (tmp_path / "p/README.md").read_text()
    assert "import os" not in (tmp_path / "p/doubler/sums.py").read_text()
    assert "%%" not in (tmp_path / "p/planning_report.md").read_text()
    command = [sys.executable, "-m", "doubler", "8"]
    assert subprocess.check_output(command, cwd=tmp_path / "p", text=True) == "16\n"


def test_a_file_that_never_passes_is_reported(new, tmp_path):
    replies = [*PLANNING, WRONG_SUMS, {"code": "def (", "tests": ""}]
    done, _ = new(replies, "--yes", "--cycles", 0, "--no-integration-tests")
    assert done.status == 1
    assert "Tests: FAILED: 1 failed" in done.out
    assert "doubler/sums.py (its last draft is kept, and fails" in done.out
    assert "doubler/main.py (not written" in (tmp_path / "p/README.md").read_text()


def test_nothing_runs_without_a_yes(new, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("n\n"))
    mark = tmp_path / "ran"
    marking = SUMS | {"code": f"{SUMS['code']}open({str(mark)!r}, 'w').close()\n"}
    done, _ = new([*PLANNING, marking, MAIN, {"code": MAIN_TEST}])
    assert (done.status, mark.exists()) == (1, False)
    assert "Tests: not run" in done.out
    assert done.err.count("It can reach your files") == 1


@pytest.mark.parametrize(
    ("draft", "fault"),
    [
        ({"code": "def double(x: int) -> int:\n    pass\n"}, "double does nothing"),
        ({"code": "def double(x):\n    return 2 * x\n"}, "ANN001"),
        ({"code": "def double(x: int) -> int:\n    return 2 * y\n"}, "F821"),
        ({"tests": "def test_double():\n    assert True\n"}, "must import what it tests"),
        ({"tests": "import doubler.sums\ndef test_double():\n    pass\n"}, "use assert"),
    ],
)
def test_drafts_are_read_before_they_run(new, monkeypatch, draft, fault):
    monkeypatch.setattr("sys.stdin", io.StringIO(""))
    _, prompts = new([*PLANNING, SUMS | draft, SUMS, MAIN, {"code": MAIN_TEST}])
    assert fault in prompts[5]


@pytest.mark.parametrize(
    "modules",
    [
        [{"name": "../../outside", "purpose": "", "imports": []}],
        [{"name": x, "purpose": "", "imports": [y]} for x, y in ("ab", "ba")],
    ],
)
def test_a_design_that_cannot_be_built_goes_back_to_the_model(new, tmp_path, modules):
    replies = [OVERVIEW, {"modules": modules, "sequence": SEQUENCE}, *PLANNING[1:]]
    done, prompts = new(replies, "--plan-only")
    assert (done.status, "That failed" in prompts[2]) == (0, True)
    plan = Plan.read(tmp_path / "p/master_plan.yaml")
    assert [x.path for x in plan.files if x.role == "source"] == [
        "doubler/sums.py",
        "doubler/main.py",
    ]
    assert (plan.packages, plan.config) == ([], {"factor": 2})


def test_a_stopped_build_goes_on_and_keeps_its_files(new, tmp_path):
    new(PLANNING, "--plan-only", "--no-unit-tests")
    own = tmp_path / "p/doubler/sums.py"
    own.parent.mkdir()
    own.write_text("def double(x: int) -> int:\n    return x + x\n")
    replies = [{"code": MAIN["code"]}, {"code": MAIN_TEST}]
    done, prompts = new(replies, "--yes", start=("--plan", tmp_path / "p/master_plan.yaml"))
    assert (done.status, len(prompts), "x + x" in own.read_text()) == (0, 2, True)
