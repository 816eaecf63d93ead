import numpy as np
import pytest
from tiny import BASE

from rtac.infer.completion import Completion
from rtac.infer.search import Search
from rtac.plan import UNANSWERABLE
from rtac.prompts.encoder import Encoder
from rtac.tools import Toolset
from rtac.train.base import load_tokenizer

FIRST = "var_1 = who_am_i()\n"
WRONG = FIRST + 'var_2 = works_list(issue.severity=["high"])'
RIGHT = FIRST + 'var_2 = works_list(ticket.severity=["high"])'


@pytest.fixture(scope="module")
def encoder():
    return Encoder(load_tokenizer(BASE))


def search_among(encoder, regrets, doubts=lambda plan: 0):
    """Searches a model that knows these answers alone, each so much less likely than the best."""
    known = {encoder.answer(text): regret for text, regret in regrets.items()}
    search = Search(Completion(()), Toolset.load("devrev"), encoder, doubts)
    for completion in search.completions():
        while encoder.stop_token not in completion.tokens:
            place, choices = len(completion.tokens), {}
            for answer, regret in sorted(known.items(), key=lambda item: item[1]):
                if list(answer[:place]) == completion.tokens:
                    choices.setdefault(answer[place], -regret)
            completion.write_best(np.array(list(choices)), np.array(list(choices.values())))
        completion.text, completion.finished = encoder.decode(completion.tokens[:-1]), True
    return search


def test_a_sure_answer_is_taken_at_once(encoder):
    search = search_among(encoder, {RIGHT: 0, WRONG: 1})
    assert (search.plan.code, len(search.tried)) == (RIGHT, 1)


def test_a_likelier_plan_replaces_one_that_only_began_well(encoder):
    guesses = {f"var_1 = works_list(limit={number})": 0 for number in range(1, 5)}
    assert search_among(encoder, {**guesses, RIGHT: 0.5}).plan.code == RIGHT
    assert search_among(encoder, {**guesses, RIGHT: 0.5}, doubts=None).plan.code in guesses
    assert search_among(encoder, {**guesses, RIGHT: 3}).plan.code in guesses


@pytest.mark.parametrize("regret, wins", [(1, True), (2, False)])
def test_a_doubtful_plan_gives_way_to_one_that_is_nearly_as_likely(encoder, regret, wins):
    doubtful = "var_1 = works_list(limit=1)"
    search = search_among(encoder, {doubtful: 0, RIGHT: regret}, lambda x: x.code == doubtful)
    assert search.plan.code == (RIGHT if wins else doubtful)


@pytest.mark.parametrize("regret, wins", [(0.5, True), (1.7, False)])
def test_a_refusal_replaces_an_unsure_plan_only_if_it_is_likely_itself(encoder, regret, wins):
    guesses = {f"var_1 = works_list(limit={number})": 0 for number in range(1, 5)}
    search = search_among(encoder, {**guesses, UNANSWERABLE: regret}, lambda x: len(x.steps))
    assert (not search.plan.steps) == wins


def test_the_likeliest_answer_that_compiles_replaces_one_that_does_not(encoder):
    unlikelier = FIRST + "var_2 = works_list(limit=1)"
    search = search_among(encoder, {WRONG: 0, RIGHT: 2, unlikelier: 3})
    assert (search.plan.code, search.best.text, search.error) == (RIGHT, RIGHT, None)


def test_two_faults_are_mended_one_after_the_other(encoder):
    bad_end, good_end = "\nvar_3 = set_sprint_id()", "\nvar_3 = get_sprint_id()"
    search = search_among(encoder, {WRONG + bad_end: 0, RIGHT + bad_end: 1, RIGHT + good_end: 2})
    assert search.plan.code == RIGHT + good_end


@pytest.mark.parametrize("other", [{RIGHT: 20}, {FIRST: 1}, {FIRST.strip(): 1}])
def test_a_far_fetched_or_shorter_plan_never_hides_the_fault(encoder, other):
    search = search_among(encoder, {WRONG: 0, **other})
    assert (search.plan, search.best.text) == (None, WRONG)
    assert "issue.severity" in str(search.error)
