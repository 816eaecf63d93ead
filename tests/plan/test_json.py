import json
from pathlib import Path

import jsonschema
import pytest

from rtac.plan import Plan, PlanError, compile_plan, parse_plan
from rtac.plan.json_schema import plan_schema

NESTED = """\
shared_1 = 0
var_1 = f()
for loop_var in var_1.rows:
    temp_1 = g(a=loop_var)
    for loop_var_2 in range(0, len(temp_1)):
        if loop_var_2 > 1:
            temp_2 = h(a=[temp_1, loop_var], b={"k": var_1["n"]}, c=f"{loop_var_2:>3} $$PREV[0]")
        elif temp_1 == "$$LOOP_VAR":
            shared_1 = shared_1 + 1
var_2 = shared_1"""


def call(tool, **arguments):
    pairs = [{"argument_name": name, "argument_value": value} for name, value in arguments.items()]
    return {"tool_name": tool, "arguments": pairs}


def test_every_form_of_reference():
    use = call(
        "h",
        a=["$$OUTER_PREV[2][0]", "$$OUTER_LOOP_VAR[1]"],
        b={"k": '$$GLOB_PREV[1]["n"]'},
        c='f"{$$LOOP_VAR:>3} $$PREV[0]"',
    )
    count = {"tool_name": "value_magic", "value": "$$VAR[0] + 1", "sets": "$$VAR[0]"}
    magic = {"tool_name": "conditional_magic"}
    other = magic | {
        "condition": '$$OUTER_PREV[2][0] == "$$LOOP_VAR"',
        "true": [count],
        "false": [],
    }
    branch = magic | {"condition": "$$LOOP_VAR > 1", "true": [use], "false": [other]}
    magic = {"tool_name": "iterational_magic"}
    inner = magic | {"looping_var": "$$RANGE(0, len($$PREV[0]))", "loop": [branch]}
    steps = [
        {"tool_name": "value_magic", "value": 0, "sets": "$$VAR[0]"},
        call("f"),
        magic | {"looping_var": "$$PREV[1].rows", "loop": [call("g", a="$$LOOP_VAR"), inner]},
        {"tool_name": "value_magic", "value": "$$VAR[0]"},
    ]
    assert parse_plan(NESTED).to_json() == steps
    assert Plan.from_json(steps).code == NESTED


@pytest.mark.parametrize(
    ("text", "written"),
    [("$$PREV[0]", '"$$PREV[0]"'), ("see $$x", '"see $$x"'), ("$$", "$$"), ("$$5", "$$5")],
)
def test_text_with_dollars_stays_text(text, written):
    steps = parse_plan(f"f()\ng(a={text!r})").to_json()
    assert steps[1] == call("g", a=written)
    assert Plan.from_json(steps).calls()[1].arguments == {"a": text}


def test_devrev_writes_strings_and_the_tools_restore_the_types(devrev):
    plan = compile_plan("n = 3\nworks_list(limit=28, ticket.needs_response=True)\nn + 1", devrev)
    steps = plan.to_json("devrev")
    assert steps[1] == call("works_list", **{"limit": "28", "ticket.needs_response": "True"})
    assert Plan.from_json(steps, devrev) == plan


def test_openai_format():
    assert parse_plan("f(a=[1], b='$$PREV[0]')").to_json("openai") == [
        {
            "id": "call_0",
            "type": "function",
            "function": {"name": "f", "arguments": '{"a": [1], "b": "$$PREV[0]"}'},
        }
    ]


@pytest.mark.parametrize("text", ["f(a=[g()])", "for x in [1]:\n  f()"])
def test_openai_refuses_references(text):
    with pytest.raises(PlanError, match="reference"):
        parse_plan(text).to_json("openai")


@pytest.mark.parametrize(
    ("step", "named"),
    [
        (call("f", a="$$PREV[1]"), r"step \[1\]: \$\$PREV\[1\] is not an earlier step"),
        (call("f", a="$$LOOP_VAR"), "open loop"),
        (call("f", a="$$VAR[0]"), "before it is set"),
        (call("f", a="Dear $$PREV[0]"), "not an expression"),
        (call("f", a="$$PERV[0]"), "not an expression"),
        (call("f", a="$$PREV[0])\ng(a=1"), "not an expression"),
        (call("f", a="$$PREV[0], b=1"), "not an expression"),
        (call("f", a="$$PREV[0] + g(1)"), "holds a call"),
        (call("f", a="$$PREV[0] + var_1"), "unknown name"),
        (call("f", a=float("nan")), "not JSON"),
        (call("f") | {"when": "never"}, "unknown key 'when'"),
        ({"tool_name": "f", "arguments": {"a": 1}}, "argument_name"),
        ({"tool_name": "f", "arguments": call("f", a=1)["arguments"] * 2}, "twice"),
        ({"tool_name": "conditional_magic", "true": []}, "'condition' is missing"),
        ({"tool_name": "iterational_magic", "looping_var": [], "loop": 1}, "list of steps"),
        ("f()", "must be an object"),
    ],
)
def test_bad_json_is_refused(step, named):
    with pytest.raises(PlanError, match=named):
        Plan.from_json([call("f"), step])


def test_a_name_in_json_never_becomes_code():
    steps = [call("f()\ng", **{"a=1, b": 2})]
    assert Plan.from_json(steps).to_json() == steps


def test_a_fault_in_json_names_its_step(faults):
    loop = {"tool_name": "iterational_magic", "looping_var": [1], "loop": [call("nope")]}
    (fault,) = faults(json.dumps([call("who_am_i"), loop]))
    assert str(fault).startswith("step [1].loop[0]: unknown tool 'nope'")


def test_the_published_schema_is_current_and_fits_real_output():
    schema = json.loads((Path(__file__).parents[2] / "docs/plan.schema.json").read_text())
    assert schema == plan_schema()
    for format in ("json", "devrev"):
        jsonschema.validate(parse_plan(NESTED).to_json(format), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate([call("conditional_magic")], schema)
