import time
from random import Random

import pytest

from rtac import Toolset, compile_plan
from rtac.infer.drafts import DraftTable, Guesser

TOOLS = Toolset.load("devrev")


def best(request, written, table=None):
    guesses = Guesser(TOOLS, request, table or DraftTable()).guesses(written)
    return max(guesses, key=lambda guess: guess[1])[0]


def test_guesses_come_from_the_request_the_tools_and_earlier_steps():
    assert best("Find items similar to ISS-42", "var_1 = ") == "get_similar_work_items("
    assert best("Find items like ISS-42", "var_1 = get_similar_work_items(work_id=") == '"ISS-42"'
    assert best("Any blockers?", "var_1 = works_list(ticket.severity=[") == '"blocker"'
    assert best("Sum up", "var_1 = works_list()\nvar_2 = summarize_objects(objects=") == "var_1"


def test_habits_of_the_training_plans_are_kept_and_used(tmp_path):
    plan = compile_plan("var_1 = who_am_i()\nvar_2 = works_list(limit=77)", TOOLS)
    DraftTable.learn([plan] * 9, TOOLS).save(tmp_path)
    table = DraftTable.load(tmp_path)
    assert best("Go", "var_1 = who_am_i()\nvar_2 = ", table) == "works_list("
    assert best("Go", "var_1 = works_list(limit=", table) == "77"


def test_any_text_gets_chances_that_add_up_to_at_most_one():
    random = Random(0)
    pieces = [*'[]"a){\n\\', "var_1 = ", "works_list(", "type=", ", ", ": ", "for x in var_1:"]
    guesser = Guesser(TOOLS, 'a "b c" 12 Dd', DraftTable())
    for _ in range(2000):
        written = "var_1 = works_list(" + "".join(random.choices(pieces, k=random.randrange(9)))
        guesses = guesser.guesses(written)
        assert all(piece and chance >= 0 for piece, chance in guesses), written
        assert sum(chance for _, chance in guesses) <= 1.001, written


@pytest.mark.parametrize("piece", ["acgt", " 'a'b", " \u201ca"])
def test_a_long_request_is_read_in_linear_time(piece):
    start = time.process_time()
    assert best(piece * 20_000 + "\nLike ISS-42", "var_1 = get_similar_work_items(work_id=")
    assert time.process_time() - start < 3


def test_a_field_may_be_named_by_a_number():
    codes = {"properties": {404: {"type": "string"}}}
    tools = Toolset.from_schemas([{"name": "pages", "parameters": {"codes": codes}}])
    guesses = Guesser(tools, "Go", DraftTable()).guesses("var_1 = pages(codes={")
    assert '"404": ' in dict(guesses)
