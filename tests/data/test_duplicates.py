from rtac import Toolset
from rtac.data.duplicates import NearDuplicates
from rtac.data.leaks import drop_leaks
from rtac.prompts import Example

TOOLS = Toolset.load("devrev")
REQUEST = "Summarise the open tickets that Dana filed about the billing page"


def test_near_duplicates():
    index = NearDuplicates()
    assert not index.seen(REQUEST)
    assert index.add(REQUEST) == 0
    assert index.seen(f"  {REQUEST.upper()}!")
    assert index.seen(REQUEST.replace("tickets", "tikets"))
    assert not index.seen("Add the open tickets to the current sprint")
    assert [index.add(text) for text in ("", "?", "请总结本周的所有工单", f"{REQUEST}s")] == [
        1,
        2,
        3,
        0,
    ]


def test_groups_do_not_grow_as_chains():
    index, words = NearDuplicates(), REQUEST.split()
    for position in range(len(words) + 1):
        index.add(" ".join([word[::-1] for word in words[:position]] + words[position:]))
    assert len(index) > 2


def test_leaks_are_dropped_and_shared_tools_reported():
    added = Toolset.from_schemas([{"name": "ping"}, {"name": "pong"}])
    test = [Example("Ping it, please.", "var_1 = ping()\nvar_2 = pong()", added), Example("yes")]
    earlier = ({"role": "user", "content": "Shall we?"},)
    train = [
        Example("ping it please", source="a:1"),
        Example("yes", messages=earlier),
        Example("other", tools=Toolset([added["ping"]])),
    ]
    kept, report = drop_leaks(train, test, TOOLS)
    assert kept == train[1:]
    assert (report.dropped, report.shared_tools) == (["a:1"], ["ping"])
    assert "dropped 1 of 3" in str(report)
    assert "1 of the 2 added tools" in str(report)
