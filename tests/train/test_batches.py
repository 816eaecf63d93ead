from collections import Counter
from random import Random

from rtac.plan import UNANSWERABLE, compile_plan
from rtac.prompts import Example
from rtac.tools import Tool, Toolset
from rtac.train.batches import make_batches

BASE = Toolset([Tool("base")])
ADDED = [Tool(f"added_{number}") for number in range(40)]


def with_own_list(number, code=None, base=BASE):
    added = Random(number).sample(ADDED, 8)
    tools = Toolset([*base.values(), *added])
    return Example(f"request {number}", code or f"var_1 = {added[3].name}()", tools)


def flat_batches(examples, size=8):
    return [row for batch in make_batches(examples, BASE, size, Random(0)) for row in batch]


def test_an_epoch_holds_every_example_once_in_even_batches():
    examples = [Example(f"plain {n}", "base()") for n in range(50)]
    examples += map(with_own_list, range(14))
    batches = make_batches(examples, BASE, 8, Random(0))
    assert Counter(row.query for b in batches for row in b) == Counter(e.query for e in examples)
    assert [len(batch) for batch in batches] == [8] * 8


def test_rows_with_added_tools_come_to_share_lists_that_still_hold_their_tools():
    rows = flat_batches([with_own_list(number) for number in range(64)])
    assert len({row.tools.fingerprint for row in rows}) <= 12
    for row in rows:
        assert len(row.tools) == 9
        compile_plan(row.code, row.tools)


def test_an_answer_that_rests_on_a_missing_tool_keeps_its_list():
    examples = [
        with_own_list(0, UNANSWERABLE),
        with_own_list(1, 'ask_user(question="Which?")'),
        with_own_list(2, base=Toolset()),
    ]
    rows = flat_batches([*examples, *map(with_own_list, range(3, 20))])
    assert all(example in rows for example in examples)


def test_tools_of_one_name_but_other_definitions_are_never_pooled():
    examples = [
        Example(text, "var_1 = twin()", Toolset([Tool("base"), Tool("twin", text), ADDED[0]]))
        for text in ("one", "other")
    ]
    assert all(row.tools["twin"].description == row.query for row in flat_batches(examples))


def test_rows_with_one_long_context_train_four_at_a_time():
    examples = [
        Example(f"request {n}", "base()", context=f"Table {n % 8}: " + "column, " * 30)
        for n in range(64)
    ]
    batches = make_batches(examples, BASE, 16, Random(0))
    assert Counter(row.query for b in batches for row in b) == Counter(e.query for e in examples)
    for batch in batches:
        assert {rows % 4 for rows in Counter(row.context for row in batch).values()} == {0}
        assert len({row.context for row in batch}) > 1
