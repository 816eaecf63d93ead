import pytest

from rtac import Toolset
from rtac.evaluate import score_answers
from rtac.evaluate.records import Prediction
from rtac.prompts import Example

ROW = Example("The urgent ones, ten at most", 'var_1 = works_list(issue.priority=["p0"], limit=10)')


@pytest.mark.parametrize(
    ("arguments", "share"),
    [('issue.priority=["p0"]', 0), ("limit=10", 0), ('limit=10, owned_by=["DEVU-1"]', 1)],
)
def test_a_value_is_invented_if_neither_the_request_nor_gold_has_it(arguments, share):
    answer = Prediction(f"var_1 = works_list({arguments})")
    report = score_answers([ROW], [answer], Toolset.load("devrev"))
    assert report.to_json()["invented_values"] == share


def test_a_question_may_be_worded_freely():
    plan = 'var_1 = ask_user(question="{}")\nvar_2 = get_similar_work_items(work_id=var_1)'
    answers = [Prediction(plan.format("Which one?")), Prediction("var_1 = who_am_i()")]
    rows = [Example("Anything like it?", plan.format("What is the ID?"))] * 2
    assert score_answers(rows, answers, Toolset.load("devrev")).to_json()["exact_match"] == 0.5
