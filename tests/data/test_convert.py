import json

import pytest

from rtac import RtacError, Toolset
from rtac.data import example_from_row, read_examples, write_examples
from rtac.plan import UNANSWERABLE, compile_plan, parse_plan
from rtac.prompts import Example
from rtac.rows import write_rows

TOOLS = Toolset.load("devrev")


def user(text):
    return {"role": "user", "content": text}


def calls(*named):
    entries = [
        {"id": name, "type": "function", "function": {"name": name, "arguments": json.dumps(given)}}
        for name, given in named
    ]
    return {"role": "assistant", "content": None, "tool_calls": entries}


def result(name, value):
    return {"role": "tool", "tool_call_id": name, "content": json.dumps(value)}


def imported(row):
    return example_from_row(row, TOOLS, "here").code


def canonical(*lines):
    return parse_plan("\n".join(lines)).code


@pytest.mark.parametrize(
    ("found", "passed", "written"),
    [
        ("ORD-7", "ORD-7", "var_1"),
        ({"order": {"id": 4711}}, 4711.0, 'var_1["order"]["id"]'),
        ([{"id": "a-1"}, {"id": "a-2"}], "a-2", 'var_1[1]["id"]'),
        ({"ids": ["a-1", "a-2"]}, ["a-1", "a-2"], 'var_1["ids"]'),
        ({"id": "a-1"}, {"of": ["a-1", "own"]}, '{"of": [var_1["id"], "own"]}'),
        ({"name": "Ada"}, "Ada", '"Ada"'),  # the request says it
        ({"id": 118}, 118, 'var_1["id"]'),  # the request says only 1182
        ({"ok": True, "count": 1}, True, "True"),
        ({"count": 1}, 1, "1"),
        ([], [], "[]"),
        ("other", "$$PREV[0]", '"$$PREV[0]"'),
    ],
)
def test_references_are_rebuilt(found, passed, written):
    log = [user("Refund ada's 1182"), calls(("find", {})), result("find", found)]
    log += [calls(("refund", {"what": passed}))]
    expected = canonical("var_1 = find()", f"var_2 = refund(what={written})")
    assert imported({"messages": log}) == expected


def test_results_are_matched_by_id_and_parallel_calls_cannot_read_each_other():
    log = [user("go"), calls(("one", {}), ("two", {"x": "from-one"}))]
    log += [result("two", "from-two"), result("one", "from-one"), calls(("end", {"x": "from-two"}))]
    assert imported({"messages": log}) == canonical(
        "var_1 = one()", 'var_2 = two(x="from-one")', "var_3 = end(x=var_2)"
    )


def test_each_turn_with_calls_is_an_example(tmp_path):
    hello, done = ({"role": "assistant", "content": text} for text in ("Hello", "It is A-17."))
    log = [user("hi"), hello, user("find it"), calls(("find", {})), result("find", "A-17"), done]
    log += [user("close it"), calls(("close", {"id": "A-17"}))]
    write_rows(tmp_path / "log.jsonl", [{"messages": log}, {"messages": log[:2]}])
    find, close, chat = read_examples(tmp_path / "log.jsonl", TOOLS)
    assert (find.query, find.messages) == ("find it", (user("hi"), hello))
    assert close.messages == (user("hi"), hello, user("find it"), done)
    assert close.code == 'var_1 = close(id="A-17")'
    assert (chat.query, chat.code) == ("hi", UNANSWERABLE)


FIND = json.dumps({"name": "find", "arguments": {}})
CLOSE = json.dumps({"name": "close", "arguments": {"id": "A-17"}})


@pytest.mark.parametrize(
    "turns",
    [
        [("function_call", FIND), ("observation", '{"id": "A-17"}'), ("function_call", CLOSE)],
        [
            ("gpt", f"<tool_call>\n{FIND}\n</tool_call>"),
            ("tool", '<tool_response>{"name": "find", "content": {"id": "A-17"}}</tool_response>'),
            ("gpt", f"<tool_call>{CLOSE}</tool_call>"),
        ],
    ],
)
def test_sharegpt(turns):
    row = {"conversations": [{"from": a, "value": b} for a, b in [("human", "go"), *turns]]}
    assert imported(row) == canonical("var_1 = find()", 'var_2 = close(id=var_1["id"])')


def test_a_log_that_keeps_request_and_response_apart():
    response = {"choices": [{"message": calls(("find", {}))}]}
    row = {"request": {"messages": [user("go")]}, "response": response}
    assert imported(row) == "var_1 = find()"


def test_odd_names_stay_names():
    name, arguments = "f()\nvar_9 = g", {"a=1, b": 2}
    (call,) = parse_plan(imported({"messages": [user("go"), calls((name, arguments))]})).calls()
    assert (call.tool, call.arguments) == (name, arguments)


def test_xlam():
    tool = {"name": "top", "parameters": {"n": {"type": "int, optional", "default": 3}}}
    answers = json.dumps([{"name": "top", "arguments": {"n": n}} for n in (5, 6)])
    row = {"id": 0, "query": "top 5 and 6", "answers": answers, "tools": json.dumps([tool])}
    example = example_from_row(row, TOOLS, "here")
    assert compile_plan(example.code, example.tools).code == "var_1 = top(n=5)\nvar_2 = top(n=6)"
    assert not example.tools["top"].parameters[0].required


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ({"role": "assistant", "function_call": {"name": "f", "arguments": '{"a":'}}, "not a JSON"),
        ({"role": "narrator", "content": "x"}, "role 'narrator'"),
        (user("anyone?"), "holds no answer"),
    ],
)
def test_a_broken_log_is_named(reply, message):
    with pytest.raises(RtacError, match=f"here: .*{message}"):
        imported({"messages": [user("go"), reply]})


@pytest.mark.parametrize("shape", ["openai", "sharegpt", "xlam"])
def test_exported_rows_import_again(cli, tmp_path, shape):
    examples = [
        Example(
            "Zoë", canonical('var_1 = works_list(issue.priority=["p0"])', "var_2 = who_am_i()")
        ),
        Example("Bake a cake", UNANSWERABLE),
    ]
    write_examples(tmp_path / "a.jsonl", examples, TOOLS)
    output = tmp_path / "b.jsonl"
    assert (
        cli("data", "convert", tmp_path / "a.jsonl", "--to", shape, "--output", output).status == 0
    )
    again = read_examples(output, TOOLS)
    assert [(row.query, compile_plan(row.code, row.tools).code) for row in again] == [
        (row.query, row.code) for row in examples
    ]


def test_export_refuses_by_row_what_a_format_cannot_hold(cli, tmp_path):
    chained = "var_1 = who_am_i()\nvar_2 = works_list(owned_by=[var_1])"
    source, output = tmp_path / "a.jsonl", tmp_path / "b.jsonl"
    write_examples(source, [Example("me", "var_1 = who_am_i()"), Example("mine", chained)], TOOLS)
    command = ("data", "convert", source, "--to", "openai", "--output", output)
    refused = cli(*command)
    assert (refused.status, output.exists()) == (1, False)
    assert "a.jsonl:2" in refused.err
    assert "a.jsonl:2" in cli(*command, "--drop-invalid").err
    assert [row.query for row in read_examples(output, TOOLS)] == ["me"]
    assert "--overwrite" in cli(*command).err
