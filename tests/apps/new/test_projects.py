"""Whole projects, made through the command and run as their users would."""

import ast
import subprocess
import sys

import pytest
import yaml

from rtac import Toolset, compile_plan
from rtac.apps.new import Plan
from rtac.files import resource
from rtac.prompts import Example

SPECS = sorted((resource("configs") / "specs").glob("*.yaml"))
NO_TESTS = ("--no-unit-tests", "--no-integration-tests", "--no-api-tests")
AWKWARD = 'x"""\'); raise SystemExit(7) # <script>{{ 7*7 }}</script> \\'


def python(folder, *arguments):
    done = subprocess.run(
        [sys.executable, *map(str, arguments)], cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("spec", SPECS, ids=lambda path: path.stem)
def test_a_shipped_spec_gives_a_project_that_passes_its_tests(cli, tmp_path, spec):
    done = cli("new", "--spec", spec, "--output", tmp_path)
    assert done.status == 0, done.err
    counts = python(tmp_path, "-m", "pytest", "-q").splitlines()[-1].partition(" in ")[0]
    assert f"Tests: {counts}\n" in done.out
    python(tmp_path, "-m", "ruff", "check", ".")

    plan = Plan.read(tmp_path / "master_plan.yaml")
    paths = [file.path for file in plan.files]
    assert all((tmp_path / path).is_file() for path in paths)
    assert all(set(x.depends_on) <= set(paths[:n]) for n, x in enumerate(plan.files))
    assert len(list(tmp_path.glob("tasks/*.md"))) == sum(x.role != "support" for x in plan.files)
    report = (tmp_path / "planning_report.md").read_text()
    assert "```mermaid\nclassDiagram" in report
    assert "```mermaid\nsequenceDiagram" in report
    [left_out] = plan.not_built
    assert left_out.asked in done.out
    assert left_out.asked in (tmp_path / "README.md").read_text().partition("## Not built")[2]


def test_spec_text_stays_text(cli, spec_file, tmp_path):
    fields = {
        AWKWARD: "text",
        "class": [AWKWARD, "b"],
        "schema": "date",
        "題名": "number",
        "str": "url",
    }
    spec = {
        "domain": "web",
        "name": AWKWARD,
        "purpose": AWKWARD,
        "records": {
            AWKWARD: fields,
            "none": ["open (yes/no)"],
            "API": ["when (datetime)", "at (time)"],
        },
        "pages": [{"title": "../" + AWKWARD, "text": AWKWARD}],
        "features": ["search", "filter", AWKWARD],
    }
    done = cli("new", "--spec", spec_file(spec), "--output", tmp_path / "out")
    assert done.status == 0, done.err
    for path in (tmp_path / "out").rglob("*.py"):
        assert "SystemExit(7)" not in [
            ast.unparse(x)
            for x in ast.walk(ast.parse(path.read_bytes()))
            if isinstance(x, ast.Call)
        ]
    assert "<script>" not in (tmp_path / "out/README.md").read_text()


def test_a_pipeline_cleans_the_users_file_as_the_spec_says(cli, spec_file, tmp_path):
    rows = "city,qty,price\n oslo,2,1.5\n oslo,2,1.5\nRome,,4\nOSLO ,3,1\nBonn,-1,9\nRome,5,2\n"
    (tmp_path / "sales.csv").write_text(rows)
    steps = (
        "Remove duplicates, convert city to title case and fill missing qty with 1. "
        "Remove rows with negative qty. total = qty * price. Then group by city and sum total."
    )
    spec = spec_file({"name": "Sales", "input": "sales.csv", "steps": steps, "output": "sums.csv"})
    assert cli("new", "--spec", spec, "--output", tmp_path / "out", *NO_TESTS).status == 0
    python(tmp_path / "out", "-m", "sales", "clean")
    assert (tmp_path / "out/output/sums.csv").read_text() == "city,sum_total\nOslo,6\nRome,14\n"


def test_the_bundled_planner_uses_a_generated_tool(cli, planner, tmp_path, monkeypatch):
    cli("new", "a bot that can add and count bees", "--output", tmp_path, *NO_TESTS)
    monkeypatch.syspath_prepend(tmp_path)
    tools = Toolset.load(tmp_path / "bees/tools.py")
    compile_plan('add_bees(name="Maya")', tools).run()
    assert planner.answer(Example("Count the bees", tools=tools)).plan.run() == 1


def test_an_edited_plan_is_built(cli, tmp_path):
    assert cli("new", "a blog", "--output", tmp_path, "--plan-only").status == 0
    assert not list(tmp_path.rglob("*.py"))
    path = tmp_path / "master_plan.yaml"
    plan = yaml.safe_load(path.read_bytes())
    plan["parts"]["records"][0]["fields"].append({"label": "mood"})
    plan["tests"] = {"unit": False, "integration": False}
    plan["files"].append({"path": "posts/feed.py", "purpose": "An RSS feed."})
    path.write_text(yaml.safe_dump(plan))
    done = cli("new", "--plan", path)
    assert (done.status, "posts/feed.py (no part makes this file" in done.out) == (1, True)
    assert [each.name for each in tmp_path.rglob("test_*.py")] == ["test_api.py"]
    assert python(tmp_path, "-m", "posts", "export", "posts").strip() == "id,title,body,date,mood"


@pytest.mark.parametrize(
    "path", ["../x.py", "/x.py", "a/../../x.py", ".git/hooks/x", "a\\..\\x.py"]
)
def test_a_plan_cannot_name_a_path_outside_its_folder(cli, spec_file, tmp_path, path):
    plan = {
        "name": "a",
        "package": "a",
        "summary": "",
        "domain": "",
        "files": [{"path": path, "purpose": ""}],
    }
    done = cli("new", "--plan", spec_file(plan), "--output", tmp_path / "out")
    assert (done.status, "not a plain path" in done.err) == (1, True)
    assert not (tmp_path / "out").exists()


def test_nothing_is_written_over_a_file_or_through_a_link(cli, tmp_path):
    for name in ("taken", "linked", "elsewhere"):
        (tmp_path / name).mkdir()
    (tmp_path / "taken/README.md").write_text("mine")
    (tmp_path / "linked/tests").symlink_to(tmp_path / "elsewhere")
    before = sorted(tmp_path.rglob("*"))
    assert "never overwritten" in cli("new", "a blog", "--output", tmp_path / "taken").err
    assert "leads outside" in cli("new", "a blog", "--output", tmp_path / "linked").err
    assert sorted(tmp_path.rglob("*")) == before


def test_a_folder_with_a_plan_names_the_command_that_goes_on(cli, tmp_path):
    (tmp_path / "master_plan.yaml").write_text("name: blog")
    done = cli("new", "a blog", "--output", tmp_path)
    assert done.status == 1 and f"rtac new --plan {tmp_path / 'master_plan.yaml'}" in done.err
