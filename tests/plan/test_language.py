import json

import pytest

from rtac.plan import UNANSWERABLE, PlanError, compile_plan, parse_plan


def arguments(text):
    return parse_plan(text).calls()[-1].arguments


def test_the_outside_cases(outside_data, devrev):
    path = outside_data.parent / "cases" / "compile.jsonl"
    if not path.exists():
        pytest.skip(f"{path} is not there")
    for case in map(json.loads, path.read_text().splitlines()):
        if "plan" in case:
            assert compile_plan(case["code"], devrev).to_json() == case["plan"], case["case"]
        else:
            with pytest.raises(PlanError, match=case["error_names"]):
                compile_plan(case["code"], devrev)


@pytest.mark.parametrize(
    "text",
    ["a, b", "f(x) = [y]", 'say "hi"\n\tbye', "var_1 a.b=c from=1", "# no", "if x:", "```", "é😀"],
)
def test_nothing_touches_a_string(text):
    literal = json.dumps(text)
    assert arguments(f"var_1 = f()\ng(a.b={literal}, c=[{literal}])") == {"a.b": text, "c": [text]}


def test_a_string_of_many_lines_keeps_its_fences_and_indentation():
    text = "one\n```\nif x:\ntemp_1 = 2\n  three\n```"
    assert arguments(f'```\nif f():\ntemp_1 = g(text="""{text}""")\n```') == {"text": text}


@pytest.mark.parametrize(
    ("written", "canonical"),
    [
        ("f()", "var_1 = f()"),
        ("me = f(\n  a=1,  # it's a.b=2\n)\r\ng(a=me)", "var_1 = f(a=1)\nvar_2 = g(a=var_1)"),
        ("f(a=g(b=h()))", "var_1 = h()\nvar_2 = g(b=var_1)\nvar_3 = f(a=var_2)"),
        ("f(a=true, b=null, c=(-1, 2.5), d='x')", 'var_1 = f(a=True, b=None, c=[-1, 2.5], d="x")'),
        ("mail.send-now(from=1, a.b = 2, X-Id=3)", "var_1 = mail.send-now(from=1, a.b=2, X-Id=3)"),
        ("db.import($top=1, page[size]=2, µ=3)", "var_1 = db.import($top=1, page[size]=2, µ=3)"),
        ("'a b'(**{'c d': 1})", 'var_1 = "a b"(**{"c d": 1})'),
        ("n = f()\nn-len(n)", "var_1 = f()\nvar_2 = var_1 - len(var_1)"),
        ("f(a=24 * 60, b=f'{1}a')", 'var_1 = f(a=1440, b="1a")'),
        ("x = f()\nx = g(a=x)\nh(a=x)", "var_1 = f()\nvar_2 = g(a=var_1)\nvar_3 = h(a=var_2)"),
        ("\ufeff  a = f()\n  g(a=a)", "var_1 = f()\nvar_2 = g(a=var_1)"),
        (" a = f()\ng(a=a)", "var_1 = f()\nvar_2 = g(a=var_1)"),
        ("for i in range(2): pass", "for loop_var in range(0, 2):\n    pass"),
        (
            "if f():\n  g()\nelif h():\n  g()",
            "var_1 = f()\nif var_1:\n    temp_1 = g()\n"
            "else:\n    temp_1 = h()\n    if temp_1:\n        temp_2 = g()",
        ),
        ("# unanswerable_invalid_query_error\n", UNANSWERABLE),
    ],
)
def test_canonical_code(written, canonical):
    assert parse_plan(written).code == canonical
    assert parse_plan(canonical) == parse_plan(written)


def test_the_tenth_variable_is_not_the_first():
    text = "".join(f"var_{n} = f()\n" for n in range(1, 12)) + "g(a=var_10, b=var_1)"
    written = parse_plan(text).to_json()[-1]["arguments"]
    assert [argument["argument_value"] for argument in written] == ["$$PREV[9]", "$$PREV[0]"]


@pytest.mark.parametrize(
    "indented",
    [
        "if a:\n  temp_1 = f()\n  temp_2 = g(x=temp_1)\nelse:\n  temp_1 = g()\nvar_2 = h()",
        "if a:\n  temp_1 = f()\nelif not a:\n  temp_1 = g()\nfor i in a:\n  temp_1 = g(x=i)",
        "for i in a:\n  if a:\n    temp_1 = f()\n  else:\n    temp_1 = g()\nh()",
        "for i in a:\n  temp_1 = f(\nx=i)\n  if temp_1:\n    temp_2 = g()\nif a:\n  temp_1 = h()",
        "for i in a:\n  temp_1 = f(x=i)\nfor i in a:\n  temp_1 = g(x=i)",
    ],
)
def test_unindented_bodies(indented):
    flat = "\n".join(line.strip() for line in indented.split("\n"))
    assert parse_plan(f"a = f()\n{flat}") == parse_plan(f"a = f()\n{indented}")


@pytest.mark.parametrize(
    "text",
    [
        "Sure! Here's the plan:\n```python\nwho_am_i()\n```\nIt calls `who_am_i()` (once).",
        "Here is what I would do:\n\nwho_am_i()\n\nHope that helps!",
        "```who_am_i()```",
        '```json\n[{"tool_name": "who_am_i", "arguments": []}]\n```',
    ],
)
def test_prose_is_left_out_and_reported(text, devrev):
    plan = compile_plan(text, devrev)
    assert plan.code == "var_1 = who_am_i()"
    assert [repair.kind for repair in plan.repairs] == ["prose"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "pass",
        "# a comment",
        "#Unanswer",
        "I cannot help with that.",
        "'I cannot help with that.'",
        "null",
        "```\n```",
        "```python\nwho_am_i()",
        "```\nwho_am_i()\n```\nget_sprint_id()",
        "```\nwho_am_i()\n```\nThen call `get_sprint_id()` too.",
        "```\nwho_am_i()\n```\nget_spr",
        "```\nwho_am_i()\n```\nOr else:\n```\nget_sprint_id()\n```",
        "who_am_i()\nNow the sprint.\nget_sprint_id()",
        "who_am_i()\nThen var_2 = get_sprint_id()",
        "Repeat three times:\n    who_am_i()",
        "a = who_am_i()\nif a:",
        "a = who_am_i()\nif a:\nvar_2 = get_sprint_id()",
        "a = who_am_i()\nvar_2 =",
        "a = who_am_i()\nvar_2 = works",
        "a = who_am_i()\nworks_list(type=['iss",
        '[{"tool_name": "who_am_i", "arguments": []}, {"tool_na',
        f"who_am_i()\n{UNANSWERABLE}",
        "if 1:\n\tif 2:\n\t\twho_am_i()\n        who_am_i()",
        "who_am_i()\0",
        "'\ud800'",
    ],
)
def test_a_failure_is_never_an_empty_or_shorter_plan(text, faults):
    assert faults(text)


@pytest.mark.parametrize(
    ("text", "kind", "named"),
    [
        ("import os", "unsupported", "import"),
        ("while a: pass", "unsupported", "while"),
        ("[b for b in a]", "unsupported", "comprehension"),
        ("a.append(1)", "unsupported", "method"),
        ("a.__class__", "unsupported", "__class__"),
        ("a[0] = 1", "unsupported", "variable"),
        ("a.b = 1", "unsupported", "variable"),
        ("b, c = a", "unsupported", "variable"),
        ("'%s' % a", "unsupported", "%"),
        ("f'{a:{a}}'", "unsupported", "f-string"),
        ("{1: a}", "unsupported", "keys"),
        ("sorted(a, reverse=True)", "unsupported", "sorted"),
        ("works_list(limit=...)", "unsupported", "Ellipsis"),
        ("value_magic(value=1)", "unsupported", "value_magic"),
        ("__import__('os')", "unknown tool", "__import__"),
        ("eval('1')", "unknown tool", "eval"),
        ("works_list(limit=1, limit=2)", "repeated argument", "limit"),
        ("a and who_am_i()", "skippable call", "who_am_i"),
        ("1 < len(a) < len(works_list())", "skippable call", "works_list"),
        ("b = b", "unset variable", "'b'"),
        ("if a:\n  b = 1\nb", "unset variable", "may not run"),
        ("for b in a:\n  pass\nb", "unset variable", "may not run"),
        ("f'{55296:c}'", "bad expression", "surrogate"),
        ("1 / 0", "bad expression", "zero"),
    ],
)
def test_what_the_language_leaves_out(text, kind, named, faults):
    fault = faults(f"a = works_list()\n{text}")[0]
    assert (fault.kind, named in fault.message, bool(fault.suggestion)) == (kind, True, True)


def test_every_fault_comes_at_once_with_its_true_place(faults):
    lines = [
        "Voilà:",
        "```",
        "é = works_list(stage.name=['é😀'], issue.priority=['p9'], late=1)",
        "if é:",
        "temp_1 = summarise(objects=['😀', nothing])",
        "```",
    ]
    found = faults("\n".join(lines))
    starts = [fault.source_line[fault.column - 1 :][:4] for fault in found]
    assert starts == ["issu", "late", "summ", "noth"]
    assert [fault.source_line for fault in found] == [lines[fault.line - 1] for fault in found]
    assert [fault.line for fault in found] == [3, 3, 5, 5]


def test_a_syntax_error_shows_its_line_and_column(devrev):
    line = "temp_1 = works_list(stage.name=['é😀'], type=['iss"
    with pytest.raises(PlanError) as error:
        compile_plan(f"if 1:\n{line}", devrev)
    heading, excerpt, caret = str(error.value).split("\n")
    assert heading.startswith(f"line 2, column {line.index(chr(39) + 'iss') + 1}: unterminated")
    assert excerpt[caret.index("^") :] == "'iss"


def test_as_written_keeps_every_argument():
    assert arguments("f(0, a=1, a=2)") == {"#1": 0, "a": 1, "a#3": 2}


def test_calls_and_control_flow():
    plan = parse_plan("for x in f():\n  if x:\n    g(a=h())")
    assert [call.tool for call in plan.calls()] == ["f", "h", "g"]
    assert plan.has_control_flow
    assert not parse_plan("f()").has_control_flow
