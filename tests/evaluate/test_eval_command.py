import csv
import json

import pytest
from servers import ScriptedServer, cut_off, reply, status, tool_calls

from rtac.evaluate.models import ModelOptions
from rtac.evaluate.models.endpoint import with_baseline
from rtac.llm import Endpoint
from rtac.plan import UNANSWERABLE, parse_plan
from rtac.rows import read_rows, write_rows

MINE = "var_1 = who_am_i()\nvar_2 = works_list(owned_by=[var_1])\nvar_3 = summarize_objects(objects=var_2)"  # noqa: E501
ROWS = {"Sum up my work": MINE, "Which sprint is it?": "get_sprint_id()", "Fly": UNANSWERABLE}


def right(body):
    return ROWS[body["messages"][-1]["content"]]


@pytest.fixture
def evaluate(cli, tmp_path):
    """Runs the rows on a server, one at a time, into `run`."""
    write_rows(tmp_path / "rows.jsonl", ({"query": q, "code": code} for q, code in ROWS.items()))

    def run(server, *flags, suite=tmp_path / "rows.jsonl"):
        prices = {"input": 1000, "output": 2000}
        settings = {"url": server.url, "concurrency": 1, "retries": 0, "prices": prices}
        (tmp_path / "endpoint.yaml").write_text(json.dumps(settings))
        model, output = tmp_path / "endpoint.yaml", tmp_path / "run"
        outcome = cli("eval", suite, "--model", model, "--output", output, "--json", *flags)
        return json.loads(outcome.out) if outcome.status == 0 else outcome.err

    return run


def test_a_run_records_itself_and_its_csv_scores_the_same(evaluate, cli, tmp_path):
    with ScriptedServer(right, cut_off("get_sprint_id()"), "=fly()") as server:
        scores = evaluate(server)
    assert (scores["f1"], scores["cost"]) == pytest.approx((1 / 3, 0.12))
    record = json.loads((tmp_path / "run/run.json").read_text())
    assert (record["model"], record["settings"]["pipeline"]) == ("scripted", 1)
    assert len(record["data_hash"]) == 64
    assert record["machine"]["cores"] >= 1
    with (tmp_path / "run/predictions.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert (rows[0]["Ground_Truth"], rows[2]["Output"]) == (MINE, "'=fly()")
    assert float(rows[0]["Latency"]) > 0
    again = json.loads(cli("score", tmp_path / "run/predictions.csv", "--json").out)
    assert (again["intervals"], again["failures"]) == (scores["intervals"], scores["failures"])


def test_a_stopped_run_resumes_and_asks_no_row_twice(evaluate, tmp_path):
    with ScriptedServer(right, status(401)) as server:
        assert "401" in evaluate(server)
        with (tmp_path / "run/answers.jsonl").open("a") as file:
            file.write('{"row": 1, "co')
        server.steps, asked = (right,), len(server.requests)
        assert evaluate(server)["exact_match"] == evaluate(server)["exact_match"] == 1
        assert len(server.requests) == asked + 2


def test_rows_that_the_server_failed_on_count_and_are_asked_again(evaluate):
    with ScriptedServer(right, status(500), right) as server:
        assert evaluate(server)["failures"] == {"no answer": 1}
        assert evaluate(server)["exact_match"] == 1
        assert len(server.requests) == 4


def test_a_folder_is_not_reused_for_other_settings(evaluate, tmp_path):
    with ScriptedServer(right) as server:
        evaluate(server)
        before = (tmp_path / "run/run.json").read_text()
        assert "differs in data_hash" in evaluate(server, "--limit", 2)
        assert "differs in pipeline" in evaluate(server, "--pipeline", 3)
        assert (tmp_path / "run/run.json").read_text() == before
        assert evaluate(server, "--limit", 2, "--overwrite")["rows"] == 2
        (tmp_path / "run/run.json").write_text('{"format_version": 99}')
        assert "newer rtac" in evaluate(server)


def test_a_folder_of_other_files_is_refused(evaluate, tmp_path):
    (tmp_path / "run").mkdir()
    (tmp_path / "run/predictions.csv").write_text("mine")
    with ScriptedServer(right) as server:
        assert "is not empty" in evaluate(server)


def test_another_programs_record_and_a_copy_of_bfcl_are_kept(evaluate, tmp_path):
    (tmp_path / "run/bfcl").mkdir(parents=True)
    (tmp_path / "run/bfcl/BFCL_v4_multiple.json").write_text("mine")
    (tmp_path / "run/run.json").write_text("{}")
    with ScriptedServer(right) as server:
        assert "run.json is damaged" in evaluate(server)
        assert (tmp_path / "run/run.json").read_text() == "{}"
        assert evaluate(server, "--overwrite")["exact_match"] == 1
    assert (tmp_path / "run/bfcl/BFCL_v4_multiple.json").read_text() == "mine"


def test_a_budget_stops_the_run(evaluate):
    with ScriptedServer(right) as server:
        assert "budget" in evaluate(server, "--budget", 0.01)
    assert not server.requests


@pytest.mark.parametrize(("pipeline", "lists_tools"), [(1, True), (2, False), (3, True)])
def test_the_pipeline_decides_the_prompt(evaluate, pipeline, lists_tools):
    with ScriptedServer(UNANSWERABLE) as server:
        evaluate(server, "--limit", 1, "--pipeline", pipeline, suite="static")
    messages = server.requests[0].body["messages"]
    assert ("who_am_i" in messages[0]["content"]) == lists_tools
    assert (len(messages) > 10) == (pipeline == 1)


def test_json_directly(evaluate):
    with ScriptedServer(lambda body: json.dumps(parse_plan(right(body)).to_json())) as server:
        assert evaluate(server, "--way", "json")["exact_match"] == 1
        server.steps = ("[]",)
        evaluate(server, "--way", "json", "--limit", 1, "--overwrite", suite="static")
    first_shot = server.requests[-1].body["messages"][2]["content"]
    assert "tool_name" in json.loads(first_shot)[0]


def caller(body):
    """Calls tools as a model would, passing on what it is told."""
    request = body["messages"][1]["content"]
    results = [json.loads(m["content"]) for m in body["messages"] if m["role"] == "tool"]
    if request == "Fly":
        return "I have no tool for that."
    if request == "Which sprint is it?":
        return tool_calls(("get_sprint_id", {}))  # again and again
    match results:
        case []:
            return tool_calls(("who_am_i", {}))
        case [me]:
            return tool_calls(("works_list", {"owned_by": [me]}))
        case [_, items]:
            return tool_calls(("summarize_objects", {"objects": items}))
    return cut_off("Here is a long summary")


def test_native_calls_are_rebuilt_into_a_plan_with_references(evaluate):
    with ScriptedServer(caller) as server:
        scores = evaluate(server, "--way", "native")
    assert (scores["exact_match"], len(server.requests)) == (1, 7)
    assert scores["prompt_tokens"] == pytest.approx(700 / 3)


def test_a_broken_native_call_is_a_failure_and_not_a_refusal(evaluate):
    call = {"id": "1", "function": {"name": "who_am_i", "arguments": '{"a": '}}
    with ScriptedServer(reply(None, tool_calls=[call]), '<tool_call>{"name": "wh') as server:
        assert evaluate(server, "--way", "native")["failures"] == {"no answer": 3}


@pytest.mark.parametrize("way", ["code", "json", "native"])
def test_the_shipped_baselines_name_gpt_4(way):
    options = with_baseline(ModelOptions(f"gpt-4-{way}"))
    assert (Endpoint.load(options.model).model, options.way) == ("gpt-4", way)


def test_nearest_copies_the_answer_of_the_most_similar_request(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_rows("train.jsonl", ({"query": q, "code": code} for q, code in ROWS.items()))
    write_rows("rows.jsonl", [{"query": "please sum up all my work", "code": MINE}])
    assert cli("eval", "rows.jsonl", "--model", "nearest").status == 2
    outcome = cli("eval", "rows.jsonl", "--model", "nearest", "--train", "train.jsonl", "--json")
    assert json.loads(outcome.out)["exact_match"] == 1
    assert len(list(tmp_path.glob("outputs/eval/rows-nearest-*/run.json"))) == 1


def test_options_that_would_be_ignored_are_refused(cli):
    assert cli("eval", "static", "--model", "nearest", "--pipeline", 1).status == 2
    assert cli("eval", "static", "--model", "gpt-4-json", "--way", "code").status == 2
    assert cli("eval", "static", "--tools", "devrev-extra").status == 2


def test_a_local_model_answers_and_one_without_a_tool_format_is_refused(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("rtac.infer.engine.MAX_ANSWER_TOKENS", 4)
    write_rows(tmp_path / "rows.jsonl", [{"query": "Hi", "code": "[]", "tools": []}])
    command = "eval", tmp_path / "rows.jsonl", "--model", "HuggingFaceTB/SmolLM2-135M-Instruct"
    outcome = cli(*command, "--way", "native", "--output", tmp_path / "run")
    assert "asks for no <tool_call> tags" in outcome.err
    assert cli(*command, "--output", tmp_path / "run").status == 0
    missing = "--model", tmp_path / "no-model", "--overwrite"
    assert cli(*command, "--output", tmp_path / "run", *missing).status == 1
    ((_, answer),) = read_rows(tmp_path / "run/answers.jsonl")
    assert answer["code"]
    assert 0 < answer["completion_tokens"] <= 4 < answer["prompt_tokens"]


def test_a_setting_for_tools_that_were_not_named_is_refused(cli):
    outcome = cli("eval", "own", "--model", "nearest", "--operations", "works_*")
    assert (outcome.status, "takes no operations" in outcome.err) == (2, True)
