import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rtac.plan import UNANSWERABLE, Plan, PlanError, compile_plan, parse_plan
from rtac.tools import Parameter, Tool, Toolset

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)


class Programs:
    """Random programs that are Python too, with numbers in a, b and c and lists in p and q."""

    def __init__(self, seed):
        self.random = random.Random(seed)

    def program(self):
        start = ["a = log(x=1)", "b = 2", "c = peek(x=-3)", "p = [1, a]", "q = log(x=[4, 5, 6])"]
        end = f"result = [{self.number(2)}, {self.text(2)}, {self.items(1)}]"
        return "\n".join([*start, *self.block(3), end])

    def block(self, depth):
        return [line for _ in range(self.random.randint(1, 3)) for line in self.statement(depth)]

    def statement(self, depth):
        name, number = self.random.choice("abc"), self.number(2)
        if depth and self.random.random() < 0.45:
            headers = self.random.choice(
                [
                    [f"for {name} in ({self.items(1)})[:3]:"],
                    [f"if {number}:"],
                    [f"if {number}:", "else:"],
                    [f"if {number}:", f"elif {self.number(2)}:", "else:"],
                ]
            )
            blocks = ([h, *(f"  {line}" for line in self.block(depth - 1))] for h in headers)
            return [line for block in blocks for line in block]
        forms = [f"{name} = {number}", f"{name} += {number}", f"log(x={self.text(2)})"]
        return [self.random.choice([*forms, f"{self.random.choice('pq')} = {self.items(2)}"])]

    def number(self, depth, calls=True):
        if not depth:
            return self.random.choice(["a", "b", "c", "0", "1", "-2", "7"])
        one, two, pure = (self.number(depth - 1, may) for may in (calls, calls, False))
        items = self.items(depth - 1, calls)
        forms = [f"({one} {op} {two})" for op in ("+", "-", "<", "==")]
        forms += [f"({one} {op} {pure})" for op in ("and", "or")]
        forms += [f"({one} * {two} % 11)", f"({one} // 2)", f"(({one} % 5) ** 2)", f"(-{one})"]
        forms += [f"(not {one})", f"({one} < {two} <= {pure})", f"({one} not in {items})"]
        forms += [f"len({items})", f"sum({items})", f"max({one}, {two})", f"{items}[{one} % 2]"]
        forms += [f"{{'k': {one}}}['k']", f"((-1) ** ({one} % 3))"]
        return self.random.choice(forms + [f"log(x={one})", f"peek(x={one})"] * 2 * calls)

    def items(self, depth, calls=True):
        if not depth:
            return self.random.choice(["p", "q", "[3, 1]"])
        items, number = self.items(depth - 1, calls), self.number(depth - 1, calls)
        forms = [f"({items} + [{number}])", f"sorted({items})", f"{items}[::-1]", f"{items}[-2:]"]
        return self.random.choice([*forms, f"list(range(2 + {number} % 3))"])

    def text(self, depth):
        number = self.number(depth - 1).replace("{'k': ", "(").replace("}['k']", ")")
        forms = [
            f"f\"{{{{$$PREV[0]}}}} {{{number}:>4}}\\n{{p!r}}{{'#$$x'}}\"",
            f"str({number}) * 2",
        ]
        return self.random.choice([*forms, "'$$LOOP_VAR'", '"it\'s \\"é\\""'])


def outcome(run):
    """What a program gives, and the calls that it made to the tool that has effects."""
    logged = []
    functions = {"log": lambda x: logged.append(x) or x, "peek": lambda x: x}
    return repr(run(functions)), repr(logged)


def tools_of(functions):
    return Toolset(
        Tool(name, parameters=(Parameter("x"),), read_only=name == "peek", function=function)
        for name, function in functions.items()
    )


@pytest.mark.parametrize("seed", range(0, 300, 50))
def test_a_plan_does_what_python_does_before_and_after_json(seed):
    for text in (Programs(number).program() for number in range(seed, seed + 50)):
        steps = json.loads(json.dumps(parse_plan(text).to_json()))
        assert repr(parse_plan(Plan.from_json(steps).code).to_json()) == repr(steps), text

        def python(functions, text=text):
            exec(text, names := dict(functions))
            return names["result"]

        expected = outcome(python)
        for form in (text, json.dumps(steps)):
            assert outcome(lambda fs, form=form: compile_plan(form, tools_of(fs)).run()) == expected


texts = st.text() | st.text("$PREV[0]a\"'\\{}#\n .-")
values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=6,
)


@seeded
@given(tool=texts, arguments=st.dictionaries(texts, values, max_size=3))
def test_any_names_and_values_survive_json_and_program(tool, arguments):
    steps = parse_plan(f"{tool!r}(**{arguments!r})").to_json()
    (call,) = parse_plan(Plan.from_json(steps).code).calls()
    assert repr((call.tool, call.arguments)) == repr((tool, arguments))


PIECES = [
    *"()[]{}=,.:'\"#\\-*` \n\t\r\fé1",
    *[
        "who_am_i()",
        "works_list(",
        "a.b=",
        "x",
        "x = ",
        "if x:\n",
        "else:\n",
        "for x in ",
        "temp_1",
    ],
    *["```\n", "Hello there.", 'f"{', "$$PREV[0]", '{"tool_name": "who_am_i"', UNANSWERABLE],
]


@pytest.mark.filterwarnings("ignore::SyntaxWarning")  # pytest undoes the compiler's own filter
@seeded
@given(text=st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_gives_a_plan_or_a_plan_error(text, devrev):
    try:
        plan = compile_plan(text, devrev)
    except PlanError as error:
        assert error.faults and str(error)
    else:
        assert plan.steps or UNANSWERABLE in text or "".join(text.split()).strip("`") == "[]"
        assert Plan.from_json(plan.to_json(), devrev) == plan


def test_a_program_cut_off_inside_a_line_is_refused(devrev):
    text = 'me = who_am_i()\nif me == "a":\n    works_list(owned_by=[me], limit=25)'
    for length in range(len(text)):
        if text[:length].strip() != "me = who_am_i()":
            with pytest.raises(PlanError):
                compile_plan(text[:length], devrev)
