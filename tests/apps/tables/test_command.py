import json
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("sales_jan.csv").write_text("shop;qty\n007;2\n120;5\n007;1\n999;4\n")
    Path("sales_feb.csv").write_text("shop,qty\n120,1\n120,8\n007,6\n")
    Path("shops.csv").write_text("shop,town\n007,Rome\n120,=Bern\n")
    Path("example.csv").write_text("town,sold\n=Bern,5\nRome,3\n")


def test_a_saved_plan_runs_on_next_months_files(cli):
    Path("schema.json").write_text(json.dumps({"town": {"requirements": ["non-null"]}}))
    first = cli(
        "prep", "sales_jan.csv", "shops.csv", "--example", "example.csv", "--schema", "schema.json",
        "--output", "jan.csv", "--save-plan", "plan.txt", "--save-script", "prepare.py",
    )  # fmt: skip
    assert (first.status, first.out) == (0, "")
    assert "1 of the first table's 4 rows had no match and were lost" in first.err
    assert Path("jan.csv").read_text() == "town,sold\n'=Bern,5\nRome,3\n"
    assert (
        "def prepare(path_1='sales_jan.csv', path_2='shops.csv')" in Path("prepare.py").read_text()
    )

    again = cli("prep", "shops.csv", "sales_feb.csv", "--plan", "plan.txt")
    assert again.out == "town,sold\n'=Bern,9\nRome,6\n"

    spare = cli("prep", "shops.csv", "sales_jan.csv", "sales_feb.csv", "--plan", "plan.txt")
    assert "the plan does not use sales_feb" in spare.err

    Path("shops.csv").write_text("shop,town\n007,\n")
    broken = cli("prep", "sales_feb.csv", "shops.csv", "--plan", "plan.txt", "--output", "feb.csv")
    assert broken.status == 1 and "'town' must be non-null" in broken.err
    assert not Path("feb.csv").exists()


@pytest.mark.parametrize(
    "schema",
    [
        {"Task Description": "Towns", "Column Schema": {"Town": {"description": "where"}}},
        {"Town": "where"},
    ],
)
def test_either_form_of_schema_picks_the_columns(cli, schema):
    Path("schema.json").write_text(json.dumps(schema))
    Path("plan.txt").write_text('sort("shops", ["shop"])')
    outcome = cli("prep", "shops.csv", "--plan", "plan.txt", "--schema", "schema.json")
    assert outcome.out == "Town\nRome\n'=Bern\n"


@pytest.mark.parametrize(
    ("words", "content", "status", "message"),
    [
        ("", "", 2, "say what table you want"),
        ("--example example.csv --output shops.csv", "", 1, "--overwrite"),
        ("--example example.csv --output out.pdf", "", 2, "must end in"),
        ("--example missing.csv", "", 1, "missing.csv: No such file"),
        ("--schema given", "{", 1, "given: not valid JSON"),
        ("--schema given", '{"a": {"requirements": ["prime"]}}', 1, "cannot check 'prime'"),
        ("--plan given", "# rtac prep plan, format 2\n", 1, "newer rtac"),
        ("--plan given", 'join("shops", "x", ["a"])', 1, "give it as x=FILE"),
        ("--plan given", 'for n in range(999):\n    select("shops", ["town"])', 1, "limit of 200"),
        ("--plan given", "1 + 1", 1, "must make a table"),
    ],
)
def test_bad_input_is_explained(cli, words, content, status, message):
    Path("given").write_text(content)
    outcome = cli("prep", "shops.csv", *words.split())
    assert (outcome.status, outcome.out) == (status, "")
    assert message in outcome.err
