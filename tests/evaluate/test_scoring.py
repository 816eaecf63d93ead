import pytest

from rtac.evaluate import Prediction, score_answers
from rtac.evaluate.scoring import grade_row
from rtac.plan import UNANSWERABLE
from rtac.prompts import Example
from rtac.tools import Toolset

TOOLS = Toolset.load("devrev")
PUBLISHED = ("precision", "recall", "f1", "json_similarity", "exact_match")
GOLD = """\
var_1 = who_am_i()
var_2 = get_sprint_id()
var_3 = works_list(owned_by=[var_1], limit=5)
var_4 = add_work_items_to_sprint(work_ids=var_3, sprint_id=var_2)"""
ASKS = 'var_1 = ask_user(question="Which?")\nvar_2 = get_similar_work_items(work_id=var_1)'


def grade(code, gold=GOLD, error=None, knows_asking=False):
    return grade_row(Example("request", gold), Prediction(code, error), TOOLS, knows_asking)


def published(graded):
    return [graded.scores[name] for name in PUBLISHED]


def test_exact_match_is_blind_to_names_and_the_order_of_independent_steps():
    graded = grade(
        "sprint = get_sprint_id()\nme = who_am_i()\nmine = works_list(limit=5, owned_by=[me])\n"
        "add_work_items_to_sprint(sprint_id=sprint, work_ids=mine)"
    )
    assert (graded.scores["exact_match"], graded.scores["argument_f1"], graded.cause) == (1, 1, "")
    assert graded.scores["json_similarity"] < 1


TWO = 'a = search_object_by_name(query="A")\nb = search_object_by_name(query="B")\n'
TWICE = "a = who_am_i()\nb = who_am_i()\n"
BRANCHES = "a = works_list()\nif len(a) > 3:\n    {}\nelse:\n    {}"
COUNT = "n = 1\nfor x in works_list():\n    {}\n    {}\nworks_list(limit=n)"


@pytest.mark.parametrize(
    ("template", "one", "other"),
    [
        (TWO + "works_list(owned_by=[{}], created_by=[{}])", "a", "b"),
        (TWO + "works_list(owned_by=[{}, {}])", "a", "b"),
        (BRANCHES, "who_am_i()", "get_sprint_id()"),
        (COUNT, "n = n + 1", "n = n * 2"),
        (COUNT, "n = n + 1", "works_list(limit=n)"),
    ],
)
def test_swapping_what_matters_is_no_exact_match(template, one, other):
    graded = grade(template.format(one, other), gold=template.format(other, one))
    assert (graded.scores["f1"], graded.scores["exact_match"]) == (1, 0)


@pytest.mark.parametrize(
    ("code", "gold"),
    [
        (TWICE, "who_am_i()"),
        (TWICE + "works_list(owned_by=[a, a])", TWICE + "works_list(owned_by=[a, b])"),
        ("summarize_objects(objects=[True])", "summarize_objects(objects=[1])"),
        ('summarize_objects(objects=["1"])', "summarize_objects(objects=[1])"),
    ],
)
def test_near_misses_are_no_exact_match(code, gold):
    assert grade(code, gold).scores["exact_match"] == 0


def test_a_long_chain_of_shared_references_is_compared_quickly():
    chain = "a = who_am_i()\n" + "a = summarize_objects(objects=[a, a])\n" * 100
    graded = grade(f"get_sprint_id()\n{chain}", gold=f"{chain}get_sprint_id()")
    assert graded.scores["exact_match"] == 1


def test_one_wrong_value_costs_one_argument_and_no_tool():
    graded = grade(GOLD.replace("limit=5", "limit=6"))
    assert graded.scores["f1"] == 1
    assert graded.scores["argument_f1"] == pytest.approx(5 / 6)
    assert graded.cause == "wrong arguments"


def test_tool_scores_count_the_set_of_top_level_names():
    gold = "a = works_list()\nfor x in a:\n    get_similar_work_items(work_id=x)"
    graded = grade("works_list()\nworks_list(limit=1)\nwho_am_i()\nget_sprint_id()", gold)
    assert published(graded)[:3] == pytest.approx([1 / 3, 1 / 2, 0.4])
    assert graded.gold_tools == ["get_similar_work_items", "works_list"]


@pytest.mark.parametrize("gold", [GOLD, UNANSWERABLE])
@pytest.mark.parametrize("code", ["", "Sorry, I cannot.", "who_am_i(", "fly()", "who_am_i(x=1)"])
def test_what_does_not_compile_scores_0(code, gold):
    graded = grade(code, gold)
    assert published(graded) == [0] * 5
    assert (graded.scores["compiles"], graded.scores["invented_tools"]) == (0, code == "fly()")


def test_a_rejected_plan_keeps_its_f1_as_written():
    graded = grade(GOLD.replace("limit", "colour"))
    assert (graded.scores["f1"], graded.scores["f1_as_written"]) == (0, 1)
    assert graded.cause == "unknown parameter"


def test_a_cut_off_answer_scores_0_even_if_it_compiles():
    graded = grade(GOLD, error="cut off")
    assert (published(graded), graded.cause) == ([0] * 5, "no answer")


def test_empty_plans_agree_only_with_each_other():
    assert published(grade("[]", UNANSWERABLE)) == [1] * 5
    assert published(grade("[]")) == published(grade(GOLD, UNANSWERABLE)) == [0] * 5


def test_asking_is_an_empty_plan_only_where_the_suite_knows_no_asking():
    assert published(grade(ASKS, UNANSWERABLE)) == [1] * 5
    assert published(grade(ASKS, UNANSWERABLE, knows_asking=True)) == [0] * 5
    report = score_answers([Example("request", ASKS)], [Prediction(f"{ASKS}\n")], TOOLS)
    assert report.scores["exact_match"].value == 1


def test_bad_gold_stays_in_the_denominator_and_is_counted():
    golds = ["who_am_i(colour=1)", "who_am_i(", "who_am_i()", "who_am_i()"]
    examples = [Example("request", gold) for gold in golds]
    report = score_answers(examples, [Prediction("who_am_i()")] * 4, TOOLS)
    scores = report.to_json()
    assert (scores["rows"], scores["gold_rejected"], scores["gold_unreadable"]) == (4, 1, 1)
    assert (scores["f1"], scores["exact_match"]) == (0.75, 0.5)
    assert "scored as written: 1" in str(report)


def test_the_report_has_refusals_sets_and_usage():
    rows = [
        ("static", UNANSWERABLE, UNANSWERABLE),
        ("static", GOLD, UNANSWERABLE),
        ("static", GOLD, UNANSWERABLE),
        ("bonus", UNANSWERABLE, "broken("),
    ]
    examples = [Example("request", gold, kind=kind) for kind, gold, _ in rows]
    answers = [Prediction(row[2], None, n, 10 * n, 2, 0.5) for n, row in enumerate(rows, 1)]
    scores = score_answers(examples, answers, TOOLS).to_json()
    assert tuple(scores)[:5] == PUBLISHED
    assert (scores["refusal_precision"], scores["refusal_recall"]) == pytest.approx((1 / 3, 1 / 2))
    assert (scores["f1"], scores["mean_of_sets"]["f1"]) == pytest.approx((1 / 4, 1 / 6))
    assert (scores["sets"]["static"]["rows"], scores["sets"]["bonus"]["f1"]) == (3, 0)
    assert (scores["latency_median"], scores["latency_p95"]) == pytest.approx((2.5, 3.85))
    assert (scores["prompt_tokens"], scores["cost"]) == (25, 0.5)
    assert scores["intervals"]["f1"] == [0, 0.75]


def test_several_cores_give_the_scores_of_one(monkeypatch):
    codes = [GOLD, "fly()", "[]", "who_am_i()"] * 300
    examples = [Example("request", GOLD, kind=f"set {n % 3}") for n in range(len(codes))]
    alone = score_answers(examples, map(Prediction, codes), TOOLS)
    monkeypatch.setattr("rtac.evaluate.parallel.MIN_ITEMS", 1)
    assert score_answers(examples, map(Prediction, codes), TOOLS) == alone


def test_gold_that_reads_an_unset_variable_is_scored_as_written():
    example = Example("request", "var_1 = summarize_objects(objects=var_1)")
    scores = score_answers([example], [Prediction("summarize_objects([1])")], TOOLS).to_json()
    assert (scores["f1"], scores["exact_match"], scores["gold_rejected"]) == (1, 0, 1)
