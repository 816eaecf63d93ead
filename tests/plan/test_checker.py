import pytest

from rtac.plan import compile_plan
from rtac.tools import Parameter, Tool, Toolset

TEXT, WHOLE = {"type": "string"}, {"type": "integer"}
ADDRESS = {"type": "object", "properties": {"city": TEXT, "zip": WHOLE}, "required": ["city"]}
ORDER = {
    "type": "object",
    "properties": {"id": TEXT, "to": ADDRESS, "stops": {"type": "array", "items": ADDRESS}},
}


def optional(name, schema, **more):
    return Parameter(name, schema, required=False, **more)


SHOP = Toolset(
    [
        Tool("find_order", returns=ORDER, aliases=("lookup",)),
        Tool("maybe_tags", returns={"anyOf": [{"type": "array"}, {"type": "null"}]}),
        Tool("anything"),
        Tool("max", parameters=(Parameter("a"), Parameter("b"))),
        Tool(
            "ship",
            parameters=(
                optional("to", ADDRESS, aliases=("address",)),
                optional("count", WHOLE | {"minimum": 1, "default": 1}),
                optional("weight", {"type": "number"}),
                optional("note", {"anyOf": [TEXT, {"type": "null"}]}),
                optional("tags", {"anyOf": [{"type": "array", "items": TEXT}, {"type": "null"}]}),
                optional("grade", TEXT | {"enum": ["A", "1.5", "m", "http", "next day"]}),
                optional("level", {"enum": [0, 1]}),
                optional("user_id", TEXT),
                optional("user_ids", {"type": "array"}),
            ),
        ),
    ]
).bind(user_id="me")


@pytest.fixture(scope="module")
def tools(devrev):
    return Toolset([*devrev.values(), *SHOP.values()])


@pytest.mark.parametrize(
    ("written", "meant", "kinds"),
    [
        ("WhoAmI()", "who_am_i()", ["name"]),
        (
            "get_similar_work_item('A')",
            "get_similar_work_items(work_id='A')",
            ["name", "positional"],
        ),
        ("lookup()", "find_order()", ["name"]),
        ("max(1, 2)", "max(a=1, b=2)", ["positional"] * 2),
        ("works_list(issue_priorities=['p1'])", "works_list(issue.priority=['p1'])", ["name"]),
        ("works_list(type='Issues')", "works_list(type=['issue'])", ["list", "value"]),
        ("works_list(owned_by=who_am_i())", "works_list(owned_by=[who_am_i()])", ["list"]),
        (
            "works_list(ticket.needs_response='False')",
            "works_list(ticket.needs_response=False)",
            ["type"],
        ),
        ("ship(count='5', weight='2.5')", "ship(count=5, weight=2.5)", ["type"] * 2),
        ("ship(count=5.0)", "ship(count=5)", ["type"]),
        ("ship(grade='Next_Day')", "ship(grade='next day')", ["value"]),
        ("ship(address={'City': 'Oslo'})", "ship(to={'city': 'Oslo'})", ["name"] * 2),
        ("ship(tags=find_order().id)", "ship(tags=[find_order().id])", ["list"]),
        ("ship(weight=None)", "ship()", ["none"]),
        ("n = '5'\nship(count=n)", "n = '5'\nship(count=5)", ["type"]),
    ],
)
def test_repairs(written, meant, kinds, tools):
    plan, clean = compile_plan(written, tools), compile_plan(meant, tools)
    assert plan.code == clean.code
    assert [repair.kind for repair in plan.repairs] == kinds
    assert not clean.repairs


@pytest.mark.parametrize(
    "text",
    [
        "ship(note=None, weight=2, tags=[], level=1)",
        "ship(tags=anything(), count=anything().a[0], to=anything())",
        "ship(tags=ask_user(question='Which?'))",
        "for stop in find_order()['stops'][1:]:\n  ship(to=stop, count=stop.zip + 1)",
        "n = 0\nfor tag in maybe_tags():\n  ship(note=n)\n  n = 'text'",
    ],
)
def test_what_may_be_right_passes_unchanged(text, tools):
    assert not compile_plan(text, tools).repairs


@pytest.mark.parametrize(
    ("text", "kind", "named"),
    [
        ("set_sprint_id()", "unknown tool", "did you mean 'get_sprint_id'"),
        ("works_list(late=True)", "unknown parameter", "late"),
        ("who_am_i(1)", "unknown parameter", "#1"),
        ("ship(user_id='you')", "unknown parameter", "user_id"),
        ("ship(userId='you')", "unknown parameter", "userId"),
        ("get_similar_work_items('A', work_id='B')", "repeated argument", "work_id"),
        ("get_similar_work_items()", "missing argument", "work_id"),
        ("ask_user()", "missing argument", "question"),
        ("works_list(type=['bug'])", "value not allowed", "'issue'"),
        ("kind = 'bug'\nworks_list(type=[kind])", "value not allowed", "bug"),
        ("ship(grade='A-')", "value not allowed", "A-"),
        ("ship(grade='15')", "value not allowed", "15"),
        ("ship(grade='ms')", "value not allowed", "ms"),
        ("ship(grade='https')", "value not allowed", "https"),
        ("ship(level=True)", "value not allowed", "True"),
        ("ship(count=0)", "value not allowed", "at least 1"),
        ("ship(count='007')", "wrong type", "007"),
        ("ship(count=2.5)", "wrong type", "2.5"),
        ("ship(count=True)", "wrong type", "True"),
        ("ship(count=None)", "wrong type", "None"),
        ("ship(note=5)", "wrong type", "quotes"),
        ("ship(note=['a'])", "wrong type", "one value"),
        ("ship(note=maybe_tags())", "wrong type", "list"),
        ("ship(tags='[\"a\"]')", "wrong type", "tags"),
        ("works_list(owned_by=[works_list()])", "wrong type", "leave out the brackets"),
        ("get_similar_work_items(work_id=works_list())", "wrong type", "loop over"),
        ("for c in who_am_i():\n  pass", "wrong type", "needs a list"),
        ("for i in range(2):\n  ship(note=i)", "wrong type", "int"),
        ("works_list().id", "wrong type", "'id'"),
        ("ship(to={'zip': 1})", "missing field", "city"),
        ("ship(to={'city': 'a', 'road': 'b'})", "unknown field", "road"),
        ("ship(to={'city': 'a', 'zip': 'b'})", "wrong type", "to.zip"),
        ("ship(note=find_order().to.cty)", "unknown field", "did you mean 'city'"),
        ("for s in find_order().stops:\n  if f\"{s['x']}\": pass", "unknown field", "'x'"),
    ],
)
def test_faults(text, kind, named, tools, faults):
    (fault,) = faults(text, tools)
    assert fault.kind == kind
    assert named in str(fault)


def test_a_spelling_that_fits_two_tools_is_refused(faults):
    (fault,) = faults("getuser()", Toolset([Tool("get_user"), Tool("getUser")]))
    assert fault.kind == "unknown tool"


def test_an_empty_toolset_still_checks_and_can_ask(faults):
    assert faults("f()", Toolset())[0].kind == "unknown tool"
    assert compile_plan("ask_user('Who?')", Toolset()).code == 'var_1 = ask_user(question="Who?")'
