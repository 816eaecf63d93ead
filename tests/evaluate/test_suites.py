import json
import re

import pytest

from rtac.data.examples import KINDS
from rtac.errors import RtacError
from rtac.evaluate import Prediction
from rtac.evaluate.suites import load_suite
from rtac.plan import UNANSWERABLE, parse_plan
from rtac.rows import write_rows

DAMAGES = {
    "another value": lambda code: code.replace('="', '="not ').replace('=["', '=["not '),
    "no last line": lambda code: code.rpartition("\n")[0],
    "another tool": lambda code: re.sub(r"= \w", "= zz", code, count=1),
    "refusal": lambda code: UNANSWERABLE,
}


def check_gold_and_damage(suite, metrics):
    for example in suite.examples:
        grade = suite.grade(example, Prediction(f"{example.code}\n"))
        if grade.gold_state == "valid":
            assert [grade.scores[name] for name in metrics] == [1] * len(metrics), example.source
    answerable = [row for row in suite.sample(150).examples if row.code != UNANSWERABLE]
    for name, damage in DAMAGES.items():
        rows = [row for row in answerable if damage(row.code) != row.code]
        scores = [suite.grade(row, Prediction(damage(row.code))).scores for row in rows]
        assert sum(score[metrics[0]] for score in scores) < 0.1 * len(rows), name


PLAN_METRICS = ("exact_match", "precision", "recall", "f1", "json_similarity", "argument_f1")


def test_own_gold_scores_100_and_damage_less():
    suite = load_suite("own")
    assert {example.kind for example in suite.examples} == {"static", "dynamic", "bonus"}
    assert {suite.grade(e, Prediction("")).gold_state for e in suite.examples} == {"valid"}
    check_gold_and_damage(suite, PLAN_METRICS)


@pytest.mark.parametrize(
    ("name", "rows", "valid"),
    [("original", 331, 280), ("nestful", 215, 120), ("seal-tools", 700, 680)],
)
def test_outside_gold_scores_100_and_damage_less(outside_data, name, rows, valid):
    suite = load_suite(name, outside_data)
    states = [suite.grade(example, Prediction("")).gold_state for example in suite.examples]
    assert len(states) == rows
    assert states.count("valid") >= valid
    check_gold_and_damage(suite, PLAN_METRICS)


def test_bfcl_gold_scores_100_and_damage_less(outside_data):
    suite = load_suite("bfcl", outside_data)
    assert len(suite.examples) == 1240
    check_gold_and_damage(suite, ["accuracy"])


def test_a_sample_is_seeded_and_changes_the_data_hash():
    suite = load_suite("static")
    assert suite.sample(5).examples == load_suite("static").sample(5).examples
    assert len({suite.data_hash(), suite.sample(5).data_hash(), suite.sample(6).data_hash()}) == 3
    assert [row.kind for row in load_suite("own").sample(3).examples] == list(KINDS)
    assert suite.sample(10**6).data_hash() == suite.data_hash()


def test_nestful_references_become_variables(tmp_path):
    text = {"type": "string", "required": True}
    spec = [
        {"name": "Shop.find", "arguments": {}, "output_parameters": {"id": text}},
        {"name": "note", "query_parameters": {"about": text, "text": text}},
    ]
    arguments = {"about": "$var1.id$", "text": "{$5-$9} for $var1.id$"}
    calls = [
        {"name": "Shop.find", "arguments": {}, "label": "var1"},
        {"name": "note", "arguments": arguments, "label": "var2"},
        {"name": "var_result", "arguments": {"done": "$var2$"}},
    ]
    write_rows(tmp_path / "non-executable-sgd-spec.json", spec)
    write_rows(tmp_path / "non-executable-sgd-data.json", [{"input": "Note it", "output": calls}])
    suite = load_suite("nestful-sgd", tmp_path)
    answer = 'a = Shop.find()\nnote(about=a["id"], text=f"{{$5-$9}} for {a.id}")'
    assert suite.grade(suite.examples[0], Prediction(answer)).scores["exact_match"] == 1


def test_seal_tools_rows_show_their_tools_among_distractors(tmp_path):
    text = {"type": "str"}
    shape = {"field": "A/b", "parameters": {"key": text}, "responses": {"x": text, "y": text}}
    write_rows(tmp_path / "tool.jsonl", ({"api_name": f"t{n}", **shape} for n in range(20)))
    calling = [
        {"api": "t3", "parameters": {}, "responses": ["API_call_0", "API_call_1"]},
        {"api": "t9", "parameters": {"key": "API_call_1"}, "responses": []},
    ]
    write_rows(tmp_path / "dev.jsonl", [{"id": "dev-easy-0", "query": "Go", "calling": calling}])
    (example,) = load_suite("seal-tools-dev", tmp_path).examples
    assert parse_plan(example.code) == parse_plan('a = t3()\nt9(key=a["y"])')
    assert (len(example.tools), example.kind) == (7, "easy")
    assert {"t3", "t9"} <= set(example.tools)

    (tmp_path / "dev.jsonl").write_text(json.dumps({"query": "Go"}))
    with pytest.raises(RtacError, match=r"dev\.jsonl:1: not a row of Seal-Tools"):
        load_suite("seal-tools-dev", tmp_path)


def test_a_missing_suite_says_what_to_do(cli, tmp_path, monkeypatch):
    monkeypatch.delenv("RTAC_DATA", raising=False)
    assert "pass --data DIR" in cli("eval", "bfcl").err
    assert "found no BFCL_v4_" in cli("eval", "bfcl", "--data", tmp_path).err
    assert "neither a file nor a suite" in cli("eval", "statik").err
