import csv
import json

import pytest

from rtac.plan import compile_plan
from rtac.rows import write_rows
from rtac.tools import Toolset

CODE = (
    "var_1 = who_am_i()\nvar_2 = works_list(owned_by=[var_1], limit=5, ticket.needs_response=True)"
)
PLAN = compile_plan(CODE, Toolset.load("devrev"))


@pytest.fixture
def score(cli, tmp_path):
    def run(rows, *flags, name="predictions.jsonl"):
        write_rows(tmp_path / name, rows)
        outcome = cli("score", tmp_path / name, "--json", *flags)
        return json.loads(outcome.out) if outcome.status == 0 else outcome.err

    return run


@pytest.mark.parametrize("name", ["rows.csv", "rows.jsonl"])
@pytest.mark.parametrize(
    "answer",
    [
        CODE,
        f"```python\n{CODE}\n```",
        PLAN.to_json(),
        json.dumps(PLAN.to_json("devrev"), indent=1),
        repr(PLAN.to_json("devrev")),
    ],
)
def test_programs_and_json_are_the_same_plan(score, answer, name):
    rows = [{"Output": answer, "Ground_Truth": CODE}, {"Output": CODE, "Ground_Truth": answer}]
    scores = score(rows, name=name)
    assert (scores["exact_match"], scores["json_similarity"], scores["gold_rejected"]) == (1, 1, 0)


@pytest.mark.parametrize(
    ("predicted", "gold"), [("prediction", "gold"), ("pred", "code"), ("code", "reference")]
)
def test_column_names(score, predicted, gold):
    scores = score([{predicted: "who_am_i()", gold: CODE}])
    assert (scores["precision"], scores["recall"]) == (1, 0.5)


def test_a_blank_prediction_is_a_failure_and_not_a_refusal(score):
    rows = [{"Output": None, "Ground_Truth": "[]"}, {"Output": "[]", "Ground_Truth": "[]"}]
    assert score(rows, name="rows.csv")["f1"] == 0.5


def test_an_error_column_fails_only_the_rows_that_have_one(score):
    rows = [{"output": CODE, "gold": CODE, "error": e} for e in (None, False, "nan", "timeout")]
    assert score(rows, name="rows.csv")["f1"] == 0.75


def test_rows_bring_their_own_tools(score):
    ping = {"name": "ping", "parameters": {"type": "object", "properties": {}}}
    rows = [
        {"prediction": "ping()", "gold": "ping()", "tools": [ping]},
        {"prediction": "ping()", "gold": "ping()", "added_tools": ['def ping():\n """Ping."""']},
        {"prediction": "who_am_i()", "gold": "ping()", "tools": [ping]},
    ]
    scores = score(rows)
    assert (scores["f1"], scores["invented_tools"]) == pytest.approx((2 / 3, 1 / 3))


def test_the_output_of_plan_is_scored_against_gold(score, tmp_path):
    gold = tmp_path / "gold.jsonl"
    write_rows(gold, [{"query": "Mine?", "code": CODE}, {"query": "All mine?", "code": CODE}])
    rows = [
        {"code": CODE, "plan": PLAN.to_json(), "error": None, "seconds": 1},
        {"code": CODE, "plan": None, "error": "the plan was cut off", "seconds": 3},
    ]
    scores = score(rows, "--gold", gold)
    assert (scores["f1"], scores["latency_median"]) == (0.5, 2)
    assert "has 2 rows, but there are 1 predictions" in score(rows[:1], "--gold", gold)
    swapped = [{"query": "All mine?", "code": CODE}, {"query": "Mine?", "code": CODE}]
    assert "answers another request" in score(swapped, "--gold", gold)


def test_a_spreadsheet_export_reads_like_a_clean_file(cli, tmp_path):
    path = tmp_path / "rows.csv"
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        rows = [["Results"], [], ["OUTPUT", "Ground Truth", "latency"], [CODE, CODE, "0,25"]]
        csv.writer(file, delimiter=";").writerows(rows)
    scores = json.loads(cli("score", path, "--json").out)
    assert (scores["rows"], scores["f1"], scores["latency_median"]) == (1, 1, 0.25)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([], "holds no predictions"),
        ([{"text": CODE}], "found the columns text; wanted predictions"),
        ([{"output": CODE}], "wanted gold answers"),
        ([{"output": CODE, "gold": CODE}, {"output": "Total"}], ":2: the gold answer is blank"),
        ([{"output": CODE, "gold": "who_am_i()\n" * 2000}], ":1: the gold answer has over"),
        ([{"output": CODE, "gold": CODE, "latency": "1,250"}], ":1: `latency` must be a number"),
        ([{"output": CODE, "gold": CODE, "latency": -1}], ":1: `latency` must be a number"),
    ],
)
def test_bad_files_are_refused_by_cause(score, rows, message):
    assert message in score(rows)


@pytest.mark.parametrize("count", ["1250", "1,250", "1.250", "1\xa0250"])
def test_token_counts_may_have_their_digits_grouped(score, count):
    row = {"prediction": CODE, "gold": CODE, "prompt_tokens": count, "latency": "1.250"}
    scores = score([row], name="rows.csv")
    assert (scores["prompt_tokens"], scores["latency_median"]) == (1250, 1.25)


def test_a_value_from_the_context_is_not_invented(score):
    row = {"query": "List my work", "prediction": 'works_list(owned_by=["USER-7"])', "gold": CODE}
    assert score([row])["invented_values"] == 1
    assert score([row | {"context": "The user is USER-7."}])["invented_values"] == 0


def test_a_runaway_answer_fails_its_own_row(score):
    scores = score([{"prediction": text, "gold": CODE} for text in (CODE, "who_am_i()\n" * 4000)])
    assert (scores["exact_match"], scores["failures"]) == (0.5, {"limit": 1})
