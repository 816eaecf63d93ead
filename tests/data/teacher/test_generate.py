import hashlib
import io
import json
import subprocess
import sys
import threading
from collections import Counter

import pytest
from kills import remains
from servers import ScriptedServer, cut_off, reply, slow, status

from rtac.data import read_examples
from rtac.plan import UNANSWERABLE, compile_plan
from rtac.tools import Toolset

NOTE = {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}
TOOLS = [{"name": "save_note", "description": "Save a note.", "parameters": NOTE}]


def agent_of(body):
    first_words = body["messages"][0]["content"][:10]
    agents = {"You play a": "writer", "You design": "inventor", "You check ": "judge"}
    return agents.get(first_words, "planner")


def teacher(**overrides):
    """Does as it is asked, unless an agent's step is overridden."""

    def answer(body):
        agent, asked = agent_of(body), body["messages"][-1]["content"]
        word = hashlib.sha256(str(body["seed"]).encode()).hexdigest()[:24]
        if agent in overrides:
            return overrides[agent]
        if agent == "inventor":
            tool = {"name": f"pin_{word}", "description": "Pin a text.", "parameters": NOTE}
            return f"Here it is:\n```json\n{json.dumps(tool)}\n```"
        if agent == "judge":
            return "It fits.\nVerdict: right"
        if agent == "writer":
            verbs = {"More tools": "Pin", "cannot": "Fly", "condition": "Loop", "repeated": "Loop"}
            verb = next((verb for sign, verb in verbs.items() if sign in asked), "Note")
            return f'<think>Hm.</think>\nRequest: "{verb} {word}"'
        return {
            "Pin": f'pin_{word}(text="{word}")',
            "Fly": UNANSWERABLE,
            "Loop": f'for x in ["{word}"]:\n    save_note(text=x)',
            "Note": f'```python\nsave_note("{word}")\n```',
        }[asked.split()[-2]]

    return answer


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tools.json").write_text(json.dumps(TOOLS))
    return tmp_path


@pytest.fixture
def words(folder):
    def make(server, *options, output="rows.jsonl", **settings):
        (folder / "teacher.yaml").write_text(json.dumps({"url": server.url, **settings}))
        fixed = ["--tools", "tools.json", "--teacher", "teacher.yaml", "--output", output]
        return ["data", "generate", *fixed, *map(str, options)]

    return make


def rows(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def rejects(folder):
    return rows(folder / ".rows.jsonl.work/rejects.jsonl")


def test_makes_every_set_from_a_growing_pool(cli, words, folder):
    with ScriptedServer(teacher()) as server:
        outcome = cli(*words(server, "--count", 60, "--judge"))
    assert outcome.status == 0
    assert "Yield: 100%" in outcome.out
    tools = Toolset.load("tools.json")
    made = read_examples("rows.jsonl", tools)
    assert Counter(row.kind for row in made) == {"static": 42, "dynamic": 12, "bonus": 6}
    assert sum(row.code == UNANSWERABLE for row in made) == 6
    for row in made:
        plan = compile_plan(row.code, row.toolset(tools))
        assert plan.code == row.code
        assert plan.has_control_flow == (row.kind == "bonus")
    assert max(len(row.toolset(tools)) for row in made) == 4

    bodies = [request.body for request in server.requests]
    assert Counter(map(agent_of, bodies)) == {
        "writer": 60,
        "planner": 60,
        "judge": 60,
        "inventor": 12,
    }
    for agent in ("writer", "planner"):
        prompts = [body["messages"] for body in bodies if agent_of(body) == agent]
        assert len({json.dumps(prompt[0]) for prompt in prompts}) == 1
        assert len({json.dumps(prompt[:-1]) for prompt in prompts}) == 3
        shown = {message["content"] for message in prompts[-1][:-1]}
        assert shown & {row.query for row in made}


@pytest.mark.parametrize(
    ("mix", "overrides", "reason"),
    [
        ("static", {"writer": reply("")}, "empty reply"),
        ("static", {"writer": "Save a note for [customer name]"}, "not a request"),
        ("static", {"writer": "Call save_note please"}, "request names a tool"),
        ("static", {"planner": cut_off('save_note(text="Note")')}, "cut off"),
        ("static", {"writer": "Note \ud83d"}, "bad request"),
        ("static", {"planner": slow(5)}, "timeout"),
        ("static", {"planner": "send_note()"}, "does not compile"),
        ("static", {"planner": 'save_note(text="Buy milk")'}, "value not in the request"),
        ("static", {"planner": UNANSWERABLE}, "plan is of another set"),
        ("bonus", {"planner": 'save_note(text="Loop")'}, "plan is of another set"),
        ("unanswerable", {"planner": 'save_note(text="Fly")'}, "plan is of another set"),
        ("unanswerable", {"planner": "Sorry, I cannot."}, "does not compile"),
        ("dynamic", {"planner": 'save_note(text="Pin")'}, "plan uses other tools"),
        ("dynamic", {"inventor": "{'name': oops"}, "invalid tool"),
        ("dynamic", {"inventor": '{"name": "SaveNotes", "description": "x"}'}, "tool is not new"),
        ("static", {"judge": "Not right.\n**Verdict:** wrong"}, "judge disagrees"),
        ("static", {"judge": "All right, let me see."}, "judge gave no verdict"),
    ],
)
def test_rejects_keep_their_reason_and_a_nil_yield_stops(
    cli, words, folder, mix, overrides, reason
):
    with ScriptedServer(teacher(**overrides)) as server:
        options = ["--mix", mix, "--judge", "--patience", 3]
        outcome = cli(*words(server, *options, timeout=0.5, retries=0))
    assert outcome.status == 1
    assert f"3 rejects in a row in {mix} (mostly: {reason})" in outcome.err
    assert [row["reason"] for row in rejects(folder)] == [reason] * 3
    assert not (folder / "rows.jsonl").exists()


def test_the_judge_is_shown_a_refusal_as_right_and_another_plan_as_wrong(cli, words):
    with ScriptedServer(teacher()) as server:
        cli(*words(server, "--count", 1, "--judge"))
    texts = [message["content"] for message in server.requests[-1].body["messages"][1:-1]]
    assert [case.endswith(UNANSWERABLE) for case in texts[::2]] == [True, False, False]
    assert [verdict.split()[-1] for verdict in texts[1::2]] == ["right", "wrong", "right"]


def test_a_barren_set_does_not_hold_up_the_others(cli, words, folder):
    with ScriptedServer(teacher(inventor="No.")) as server:
        outcome = cli(*words(server, "--count", 10, "--patience", 4))
    assert (outcome.status, len(rows(folder / "rows.jsonl"))) == (1, 8)


def test_a_failing_endpoint_stops_the_run_early(cli, words):
    with ScriptedServer(status(400, "context too small")) as server:
        outcome = cli(*words(server))
    assert outcome.status == 1
    assert "5 attempts in a row failed" in outcome.err
    assert "context too small" in outcome.err


def test_rate_limits_lose_no_row(cli, words, folder):
    with ScriptedServer(status(429), status(429), teacher()) as server:
        assert cli(*words(server, "--count", 5)).status == 0
    assert rejects(folder) == []


def test_a_request_is_kept_once(cli, words, folder):
    same = teacher(writer="Note milk", planner='save_note(text="milk")')
    with ScriptedServer(same) as server:
        cli(*words(server, "--mix", "static", "--patience", 4))
    assert len(rows(folder / "rows.jsonl")) == 1
    assert {row["reason"] for row in rejects(folder)} == {"near-duplicate"}


def test_examples_seed_the_prompts_and_are_not_copied(cli, words, folder):
    seeds = [
        {"query": "Jot down that the boiler leaks", "code": 'save_note("the boiler leaks")'},
        {"query": "remember bins on tuesday"},
    ]
    (folder / "mine.jsonl").write_text("\n".join(map(json.dumps, seeds)))
    with ScriptedServer(teacher(writer="Jot down that the boiler leaks!!")) as server:
        cli(*words(server, "--examples", "mine.jsonl", "--mix", "static", "--patience", 1))
    (request,) = server.requests
    assert {seed["query"] for seed in seeds} <= {m["content"] for m in request.body["messages"]}
    assert rejects(folder)[0]["reason"] == "near-duplicate"


def test_a_wrong_example_is_named_before_any_call(cli, words, folder):
    (folder / "mine.jsonl").write_text('{"query": "Fly", "code": "fly()"}')
    with ScriptedServer(teacher()) as server:
        outcome = cli(*words(server, "--examples", "mine.jsonl"))
    assert (outcome.status, server.requests) == (1, [])
    assert "mine.jsonl:1" in outcome.err


def test_many_tools_are_shown_in_groups(cli, words, folder):
    many = [{**TOOLS[0], "name": f"save_{number}"} for number in range(90)]
    (folder / "tools.json").write_text(json.dumps(many))
    with ScriptedServer(teacher()) as server:
        assert cli(*words(server, "--mix", "unanswerable", "--count", 50)).status == 0
    lists = {tuple(tool["name"] for tool in row["tools"]) for row in rows(folder / "rows.jsonl")}
    assert [len(names) for names in lists] == [30, 30, 30]


def test_a_killed_run_resumes_to_the_same_bytes(cli, words, folder):
    reached, killed = threading.Event(), threading.Event()

    def hang(body):
        reached.set()
        killed.wait(30)
        return "never read"

    # Past the first round, and between an attempt's request and its plan.
    with ScriptedServer(*[teacher()] * 55, hang, teacher()) as server:
        command = words(server, "--count", 40, "--mix", "static", concurrency=1)
        with subprocess.Popen([sys.executable, "-m", "rtac", *command]) as process:
            assert reached.wait(30)
            process.kill()
        killed.set()
        assert cli(*command).status == 0
        # Only the call that was in flight is made again.
        assert len(server.requests) == 81
        assert cli(*command).status == 0
        assert len(server.requests) == 81
        cli(*words(server, "--count", 40, "--mix", "static", output="whole.jsonl"))
    assert (folder / "rows.jsonl").read_bytes() == (folder / "whole.jsonl").read_bytes()


def test_a_run_that_is_killed_as_it_saves_knows_its_own_rows(cli, words, folder):
    with ScriptedServer(teacher()) as server:
        with remains(folder / "out") as killed:
            assert cli(*words(server, "--count", 2, output="out/rows.jsonl")).status == 0
        last = killed[-1] / "rows.jsonl"
        assert len(rows(last)) == 2
        assert cli(*words(server, "--count", 3, output=str(last))).status == 0
    assert len(rows(last)) == 3


def test_the_budget_stops_a_run_and_a_larger_one_goes_on(cli, words, folder):
    priced = {"prices": {"input": 0, "output": 1000}, "max_tokens": 10, "concurrency": 1}
    with ScriptedServer(teacher()) as server:
        for budget, exit_status, calls in [(0.075, 1, 7), (0.075, 1, 7), (1, 0, 20)]:
            options = ["--count", 10, "--mix", "static", "--budget", budget]
            outcome = cli(*words(server, *options, **priced))
            assert (outcome.status, len(server.requests)) == (exit_status, calls)
            assert len(rows(folder / "rows.jsonl")) == calls // 2
    assert "$0.2000" in outcome.out


def test_the_limit_of_attempts(cli, words, folder):
    with ScriptedServer(teacher()) as server:
        outcome = cli(*words(server, "--max-attempts", 7))
    assert "limit of 7 attempts" in outcome.err
    assert len(rows(folder / "rows.jsonl")) == 7


def test_nothing_is_overwritten_unasked(cli, words, folder):
    output = folder / "rows.jsonl"
    with ScriptedServer(teacher()) as server:
        output.write_text("mine")
        assert "--overwrite" in cli(*words(server, "--count", 2)).err
        assert cli(*words(server, "--count", 2, "--overwrite")).status == 0
        assert "another --seed" in cli(*words(server, "--count", 2, "--seed", 1)).err
        output.write_text("edited")
        assert "--overwrite" in cli(*words(server, "--count", 3)).err
    assert output.read_text() == "edited"


def test_review_accepts_edits_drops_and_resumes(cli, words, folder, monkeypatch):
    edits = ["e", "", "nothing()", "", "e", "Note eggs", "save_note('eggs')", "", "a"]
    with ScriptedServer(teacher()) as server:
        command = words(server, "--count", 4, "--mix", "static", "--review")
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(["?", "a", *edits, "d", "q"])))
        outcome = cli(*command)
        first = rows(folder / "rows.jsonl")
        assert (outcome.status, len(first)) == (0, 3)
        assert "The plan was not changed" in outcome.err
        assert (first[1]["query"], first[1]["code"]) == (
            "Note eggs",
            'var_1 = save_note(text="eggs")',
        )
        assert [row["reason"] for row in rejects(folder)] == ["dropped in review"]

        monkeypatch.setattr("sys.stdin", io.StringIO(""))
        assert "Row 1 of 2" in cli(*command).err
    assert rows(folder / "rows.jsonl")[:-1] == first


@pytest.mark.parametrize(
    "options",
    [["--mix", "hard=1"], ["--mix", "static=0"], ["--budget", 1], ["--output", "rows.txt"]],
)
def test_wrong_usage(cli, words, options):
    with ScriptedServer(teacher()) as server:
        assert cli(*words(server, *options)).status == 2
    assert server.requests == []
