import json

import pytest


def test_lists_the_default_tools(cli):
    outcome = cli("tools")
    assert outcome.status == 0
    assert 'type?: list["issue"|"ticket"|"task"]' in outcome.out
    assert "9 tools: 7 read-only, 0 with gaps" in outcome.err


def test_json_output_is_a_source(cli, write):
    both = ["--tools", "devrev", "--tools", "devrev-extra"]
    schemas = cli("tools", *both, "--json").out
    assert len(json.loads(schemas)) == 16
    assert cli("tools", "--tools", write("t.json", schemas)).out == cli("tools", *both).out


def test_points_out_gaps(cli, write):
    outcome = cli("tools", "--tools", write("t.py", "def f(a, b: int): ..."))
    assert outcome.status == 0
    assert (
        "f: no description; no description for a, b; no type for a; no return type" in outcome.err
    )


def test_a_bound_value_takes_each_parameters_type_and_cannot_be_set(cli, write):
    source = (
        "def a(user: int):\n    return user\ndef b(user: str, other):\n    return [user, other]"
    )
    options = ["--tools", write("t.py", source), "--bind", "user=7"]
    assert "user" not in cli("tools", *options).out
    assert json.loads(cli("run", write("plan", "b(other=a())"), *options).out) == ["7", 7]
    assert cli("run", write("plan", "a(user=8)"), *options).status == 1


def test_a_file_that_fails_to_import_stops_the_plan_before_its_first_step(cli, write, tmp_path):
    good = write("good.py", f"def touch():\n    open({str(tmp_path / 'ran')!r}, 'w').close()")
    bad = write("bad.py", "raise ValueError('no')\ndef later(): ...")
    outcome = cli("run", write("plan", "touch()\nlater()"), "--tools", good, "--tools", bad)
    assert outcome.status == 1 and "bad.py:1: cannot be imported" in outcome.err
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["--tools", "devrv"], 1, "devrv: no such file (the bundled toolsets are devrev and"),
        (["--bind", "limit"], 2, "NAME=VALUE"),
        (["--bind", "limit=many"], 2, "--bind limit: expected integer"),
        (["--bind", "nobody=1"], 1, "no tool has such a parameter"),
        (["--api-header", "A: b"], 2, "devrev takes no headers"),
    ],
)
def test_wrong_options(cli, words, status, message):
    outcome = cli("tools", *words)
    assert outcome.status == status
    assert message in outcome.err
