from pathlib import Path
from random import Random

import llguidance
import pytest

from rtac import PlanError, Toolset, compile_plan
from rtac.data import read_examples
from rtac.plan import UNANSWERABLE
from rtac.plan.grammar import gbnf_grammar, lark_grammar

BYTES = llguidance.LLTokenizer("byte")
CORPUS = Path(__file__).parents[2] / "datasets" / "corpus" / "validation"
POINT = {"properties": {"x": {"type": "integer"}, "y": {"type": "number"}}, "required": ["x"]}
TOOLS = Toolset.from_schemas(
    [
        {"name": "me", "returns": {"type": "string"}},
        {"name": "get weather", "parameters": {"first name": {"enum": ['a"b', "é", 3]}}},
        {
            "name": "mail.send-now",
            "parameters": {
                "to": {"type": "array", "items": {"type": "string"}, "required": True},
                "from": {"type": "string", "required": True},
                "urgent": {"type": "boolean"},
                "at": POINT,
            },
        },
    ]
)
SEND = 'var_1 = mail.send-now(to=["a"], from="b"'


def matcher(grammar):
    made = llguidance.LLMatcher(BYTES, grammar, log_level=0)
    assert not made.is_error(), made.get_error()
    return made


def admits(grammar, text):
    state = matcher(grammar)
    return state.consume_tokens(BYTES.tokenize_str(text)) and state.is_accepting()


@pytest.mark.parametrize(
    "text",
    [
        UNANSWERABLE,
        SEND + ")",
        'var_1 = mail.send-now(at={"y": -1.5, "x": 2}, from="b\\n", urgent=True, to=[])',
        'var_1 = "get weather"(**{"first name": "a\\"b"})',
        'var_1 = me()\nvar_2 = mail.send-now(to=[var_1, "x" + var_1], from=f"I am {var_1}")',
        "for loop_var in range(0, 3):\n    temp_1 = me()\n    if temp_1 == loop_var:\n"
        "        temp_2 = me()\n    else:\n        temp_2 = len(temp_1)\nvar_1 = me()",
    ],
)
def test_valid_plans_are_admitted(text):
    assert compile_plan(text, TOOLS).code == text
    assert admits(lark_grammar(TOOLS), text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "var_1 = you()",
        "var_2 = me()",
        "var_1 = me()\nvar_1 = me()",
        'var_1 = mail.send-now(to=["a"])',
        'var_1 = mail.send-now(to="a", from="b")',
        'var_1 = mail.send-now(to=["a"], from=var_1)',
        'var_1 = me()\nvar_2 = mail.send-now(to=["a"], from=var_2)',
        'var_1 = me()\nvar_2 = mail.send-now(to=["a"], from=loop_var)',
        "for loop_var in [1]:\n    temp_1 = me()\nvar_1 = mail.send-now(to=[], from=temp_1)",
        SEND + ', from="c")',
        SEND + ", cc=1)",
        SEND + ', urgent="yes")',
        SEND + ', at={"y": 1})',
        SEND + ', at={"x": 1.5})',
        'var_1 = "get weather"(**{"first name": "c"})',
    ],
)
def test_faults_are_ruled_out(text):
    assert not admits(lark_grammar(TOOLS), text)


@pytest.mark.parametrize("text", [UNANSWERABLE, 'var_1 = ask_user(question="Who?")'])
def test_must_call_rules_out_refusing_and_asking(text):
    assert admits(lark_grammar(TOOLS), text)
    assert not admits(lark_grammar(TOOLS, must_call=True), text)


def test_gbnf_wants_real_tools_and_required_arguments():
    grammar = llguidance.grammar_from("gbnf", gbnf_grammar(TOOLS))
    assert admits(grammar, 'var_1 = mail.send-now(urgent=True, to=["a"], at={"x": 1}, from="b")')
    assert not admits(grammar, 'var_1 = mail.send-now(to=["a"], urgent=True)')
    assert not admits(grammar, "var_1 = you()")


def test_both_forms_admit_every_validation_plan():
    for path in sorted(CORPUS.iterdir())[::3]:
        rows = read_examples(path, Toolset())
        tools = rows[0].tools
        for grammar in (lark_grammar(tools), llguidance.grammar_from("gbnf", gbnf_grammar(tools))):
            state = matcher(grammar)
            for row in rows:
                tokens = [*BYTES.tokenize_str(compile_plan(row.code, tools).code), BYTES.eos_token]
                assert state.validate_tokens(tokens) == len(tokens), row.source


def test_a_random_walk_meets_no_dead_end_and_no_fault_that_a_grammar_could_see():
    random, start, whole = Random(0), matcher(lark_grammar(TOOLS)), 0
    for _ in range(150):
        state, text = start.deep_copy(), b""
        while len(text) < 200 and not (state.is_accepting() and random.random() < 0.6):
            allowed = [n for n, bias in enumerate(state.compute_logit_bias()[:128]) if bias]
            closing = [n for n in allowed if chr(n) in '")]}:']
            if not allowed:
                assert state.is_accepting(), text
                break
            text += bytes(
                [random.choice(closing if closing and random.random() < 0.7 else allowed)]
            )
            assert state.consume_token(text[-1])
        if state.is_accepting():
            whole += 1
            try:
                assert not [
                    x for x in compile_plan(text.decode(), TOOLS).repairs if x.kind != "list"
                ]
            except PlanError as error:
                kinds = {fault.kind for fault in error.faults}
                assert kinds <= {"wrong type", "bad expression", "unsupported"}, (text, str(error))
    assert whole > 100


@pytest.mark.parametrize(
    "value", ["var_1.größe", "f\"{var_1['_id']}\"", '["a"] + var_1', '"\x7f"', '"😀"']
)
def test_unusual_fields_and_allowed_values_are_admitted(value):
    options = [{"enum": ["\x7f", "😀", "\ud83d"]}, {"type": "array"}]
    if value.startswith("f"):
        options = [{"type": "string"}]
    tools = Toolset.from_schemas([{"name": "use", "parameters": {"x": {"anyOf": options}}}])
    text = f"var_1 = use()\nvar_2 = use(x={value})"
    assert compile_plan(text, tools).code == text
    assert admits(lark_grammar(tools), text)
