"""Histories, templates and descriptions."""

import json
from datetime import date

import pandas as pd
import pytest

from rtac import Chat, RtacError, Toolset
from rtac.agent import describe
from rtac.agent.transcript import MAX_EARLIER_CHARACTERS
from rtac.data import read_examples
from rtac.files import MAX_TEXT_BYTES


@pytest.fixture
def chat(serve):
    chat = Chat(model=serve("a = who_am_i()", "b = get_sprint_id()").url, prompt="Be exact.")
    chat.ask("Who am I?")
    chat.ask("Hvilken sprint går nå?")
    return chat


def test_a_saved_history_loads_whole_and_is_never_overwritten(chat, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first, second = chat.save(), chat.save()
    assert first != second and chat.load(first).history == chat.history
    with pytest.raises(RtacError, match="never overwritten"):
        chat.branch(0).save(first)
    assert len(chat.load(first).turns) == 2


@pytest.mark.parametrize(
    ("record", "error"),
    [
        ({"format_version": 2}, "newer rtac"),
        ([], "damaged"),
        ({"format_version": 1, "turns": [{"request": 3}]}, "turns.0.request"),
    ],
)
def test_a_bad_history_is_refused(chat, tmp_path, record, error):
    (tmp_path / "bad.json").write_text(json.dumps(record))
    with pytest.raises(RtacError, match=error):
        chat.load(tmp_path / "bad.json")


def test_a_branch_is_separate_and_a_reset_keeps_the_prompt(chat):
    branch = chat.branch(1)
    branch.describe(limit=5)
    branch.ask("And the sprint?")
    chat.reset()
    assert [turn.request for turn in branch.turns] == ["Who am I?", "And the sprint?"]
    assert (chat.turns, chat.history.notes) == ([], "Be exact.")


def test_exports(chat, tmp_path):
    assert "Hvilken sprint går nå?" in chat.export(tmp_path / "chat.md").read_text("utf-8")
    first, second = read_examples(chat.export(tmp_path / "chat.jsonl"), Toolset())
    assert (first.query, second.code) == ("Who am I?", "var_1 = get_sprint_id()")
    assert "Result of who_am_i" in second.context and len(second.messages) == 2
    with pytest.raises(RtacError, match="no turn"):
        chat.export(tmp_path / "chat.py")


def test_a_long_conversation_forgets_its_oldest_turns(serve):
    server = serve("Yes.")
    chat = Chat(model=server.url, mode="text", prompt="Be exact.")
    for letter in "abcd":
        chat.ask(letter * (MAX_EARLIER_CHARACTERS // 3))
    assert "".join(text[0] for text in server.said(3)) == "BbYcYd"


def test_templates_are_bundled_or_the_users_own(chat, own_templates):
    chat.use_template("translate", language="Norwegian")
    assert "into Norwegian." in chat.history.prompt
    own_templates.mkdir()
    (own_templates / "review.md").write_text("Charge $5 to $team.\n")
    with pytest.raises(RtacError, match="needs a value for team"):
        chat.use_template("review")
    chat.use_template("review", team="Ops")
    assert chat.history.prompt == "Charge $5 to Ops."
    with pytest.raises(RtacError, match="there are analyst"):
        chat.use_template("reveiw")


def test_a_table_is_described_without_its_cells():
    table = pd.DataFrame({"city": ["Oslo", "Oslo", None], "tags": [[1], [2], [1]], 7: [1, 2, 3]})
    assert describe(table).splitlines() == [
        "a pandas DataFrame of 3 rows and 3 columns:",
        "- 'city': str, 1 distinct, 1 missing",
        "- 'tags': object, 2 distinct, 0 missing",
        "- 7: int64, 3 distinct, 0 missing",
    ]


def test_records_and_a_type_of_ones_own_are_described(chat):
    class Invoice:
        pass

    describe.register(Invoice, lambda _: "an unpaid invoice")
    chat.describe(bill=Invoice(), rows=[{"due": date(2025, 1, 1)}])
    assert "`bill` is an unpaid invoice" in chat.history.notes
    assert "the first is a dict of 1 entries: {'due': date}" in chat.history.notes


def test_a_save_that_fails_leaves_the_name_free(chat, tmp_path, monkeypatch):
    def full_disk(*_):
        raise OSError("no space left")

    with monkeypatch.context() as patch, pytest.raises(OSError, match="no space"):
        patch.setattr("rtac.agent.history.write_text", full_disk)
        chat.save(tmp_path / "chat.json")
    assert len(chat.load(chat.save(tmp_path / "chat.json")).turns) == 2


def test_a_history_with_a_large_result_opens_again(chat, tmp_path):
    chat.turns[0].result = "x" * MAX_TEXT_BYTES
    assert len(chat.load(chat.save(tmp_path / "chat.json")).turns[0].result) == MAX_TEXT_BYTES
