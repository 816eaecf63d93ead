import json

import pytest
from servers import ScriptedServer, tool_calls

from rtac.evaluate import Prediction
from rtac.evaluate.suites import load_suite
from rtac.evaluate.suites.bfcl_rules import Call, find_fault
from rtac.rows import write_rows

INTS = {"type": "array", "items": {"type": "integer"}}
FLOATS = {"type": "array", "items": {"type": "float"}}
TEXTS = {"type": "array", "items": {"type": "string"}}
DICTS = {"type": "array", "items": {"type": "dict"}}
RANGE = {"low": [1], "unit": ["km", ""]}


@pytest.mark.parametrize(
    ("schema", "accepted", "value", "fault"),
    [
        ({"type": "string"}, ["New York, NY"], "new_york ny", ""),
        ({"type": "string"}, ["it's"], 'it"s', ""),
        ({"type": "string"}, ["New York"], "York", "wrong value"),
        ({"type": "float"}, [2.0], 2, ""),
        ({"type": "integer"}, [2], 2.0, "wrong type"),
        ({"type": "integer"}, [1], True, "wrong type"),
        ({"type": "any"}, ["5"], 5, "wrong type"),
        (FLOATS, [[1.0]], [1], "wrong type"),
        (FLOATS, [[1.0], ""], [1], ""),
        (INTS, ["my_list"], "my_list", ""),
        (INTS, ["my_list"], "My List", "wrong value"),
        (TEXTS, [["A b", "c"]], ["ab", "C"], ""),
        (TEXTS, [["a", "b"]], ["b", "a"], "wrong value"),
        (TEXTS, [["a"], ""], [], ""),
        ({"type": "dict"}, [RANGE], {"low": 1}, ""),
        ({"type": "dict"}, [RANGE], {"unit": "km"}, "wrong value"),
        ({"type": "dict"}, [RANGE], {"low": 1, "high": 2}, "wrong value"),
        (DICTS, [[RANGE, {"low": [2]}]], [{"low": 1, "unit": "KM"}, {"low": 2}], ""),
        (DICTS, [[RANGE, {"low": [2]}]], [{"low": 2}, {"low": 1}], "wrong value"),
    ],
)
def test_values(schema, accepted, value, fault):
    parameters = {"f": {"properties": {"x": schema}}}
    assert find_fault([Call("f", {"x": value})], [Call("f", {"x": accepted})], parameters) == fault


def test_each_gold_call_takes_the_first_prediction_that_passes():
    parameters = {"f": {"properties": {"x": {"type": "integer"}}}}
    gold = [Call("f", {"x": [1, 2]}), Call("f", {"x": [1]})]
    one, two = Call("f", {"x": 1}), Call("f", {"x": 2})
    assert find_fault([two, one], gold, parameters) == ""
    assert find_fault([one, two], gold, parameters) == "wrong value"
    assert find_fault([one], gold, parameters) == "wrong number of calls"


@pytest.fixture
def data(tmp_path):
    properties = {"side": {"type": "integer"}, "unit": {"type": "string"}}
    parameters = {"type": "dict", "properties": properties, "required": ["side"]}
    function = {"name": "square.area", "description": "Area.", "parameters": parameters}
    messages = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Side 3"}]
    for name in ("simple_python", "live_irrelevance"):
        row = {"id": f"{name}_0", "question": [messages], "function": [function]}
        (tmp_path / f"BFCL_v4_{name}.json").write_text(json.dumps(row))
    gold = {"ground_truth": [{"square.area": {"side": [3], "unit": ["cm", ""]}}]}
    write_rows(tmp_path / "possible_answer" / "BFCL_v4_simple_python.json", [gold])
    return tmp_path


def scores(name, data, code):
    suite = load_suite(name, data)
    return suite.grade(suite.examples[0], Prediction(code)).scores


@pytest.mark.parametrize(
    ("code", "compiled", "as_written"),
    [
        ("square.area(side=3)", 1, 1),
        ('square.area(side=3, unit="CM")', 1, 1),
        ("square.area(3)", 1, 0),
        ('square.area(side="3")', 1, 0),
        ("square.area(side=4)", 0, 0),
        ('square.area(unit="cm")', 0, 0),
        ("square.area(side=3, colour=1)", 0, 0),
    ],
)
def test_repairs_count_in_accuracy_but_not_as_written(data, code, compiled, as_written):
    found = scores("bfcl-simple", data, code)
    assert (found["accuracy"], found["accuracy_as_written"]) == (compiled, as_written)


@pytest.mark.parametrize(
    ("code", "official", "strict"),
    [
        ("[]", 1, 1),
        ('square.area(side=ask_user(question="Side?"))', 1, 1),
        ("square.area(", 1, 0),
        ("square.area(side=3)", 0, 0),
        ("circle.area(radius=3)", 0, 0),
    ],
)
def test_irrelevance(data, code, official, strict):
    found = scores("bfcl-live-irrelevance", data, code)
    assert (found["accuracy"], found["strict_irrelevance"]) == (official, strict)


def test_native_calling_takes_one_turn_and_writes_result_files(cli, data):
    flags = "--data", data, "--way", "native", "--output", data / "run", "--json"
    with ScriptedServer(tool_calls(("square_area", {"side": 3}))) as server:
        outcome = cli("eval", "bfcl-simple", "--model", server.url, *flags)
    assert json.loads(outcome.out)["accuracy"] == 1
    (request,) = server.requests
    assert request.body["messages"] == [{"role": "user", "content": "Be brief.\nSide 3"}]
    entry = json.loads((data / "run/bfcl/non_live/BFCL_v4_simple_python_result.json").read_text())
    assert (entry["id"], entry["result"]) == ("simple_python_0", [{"square.area": '{"side": 3}'}])
    assert "Granite-4.0 350M (published)" in cli("leaderboard", data / "run").out
