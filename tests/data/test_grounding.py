import pytest

from rtac.data.grounding import ungrounded_values
from rtac.plan import compile_plan
from rtac.tools import Toolset

TODAY = "Today is Monday 2025-03-03."
FIELDS = {
    "text": {"type": "string"},
    "amount": {"type": "number"},
    "limit": {"type": "integer", "default": 50},
    "order": {"type": "string", "enum": ["asc", "desc"]},
    "archived": {"type": "boolean"},
    "data": {"type": "object"},
}
SWITCH = {"state": {"type": "string", "enum": ["on", "off"]}}
TOOLS = Toolset.from_schemas(
    [
        {"name": "find", "parameters": {"type": "object", "properties": FIELDS}},
        {
            "name": "lamp",
            "parameters": {"type": "object", "properties": SWITCH, "required": ["state"]},
        },
    ]
)


def missing(request, code, context=TODAY):
    return ungrounded_values(compile_plan(code, TOOLS), TOOLS, request, context)


@pytest.mark.parametrize(
    ("request_", "parameter", "given", "made_up"),
    [
        ("Look up TKT-123.", "text", "tkt-123", "TKT-12"),
        ("Compare TKT-1 with ISS-2", "text", "ISS-2", "TKT-2"),
        ("Mail ann@example.org, bob@example.com", "text", "ann@example.org", "ann@example.com"),
        ("Find Zoë's open issues", "text", "issue", "ticket"),
        ("東京の天気", "text", "東京", "大阪"),
        ("注文A-17を探して", "text", "A-17", "A-1"),
        ("Pay $1,250.50", "amount", 1250.5, 250.5),
        ("Set it to -5", "amount", -5, 5),
        ("Set it to minus five", "amount", -5, 5),
        ("Ages 3-5", "amount", 5, -5),
        ("Take twenty-five", "amount", 25, 20),
        ("Take two hundred", "amount", 200, 300),
        ("Add 15%", "amount", 0.15, 1.5),
        ("Order 12345678901234567891", "limit", 12345678901234567891, 12345678901234567892),
        ("List them", "limit", 50, 3),
        ("In descending order", "order", "desc", "asc"),
        ("Due tomorrow", "text", "2025-03-04", "2025-03-05"),
        ("Due on Friday", "text", "2025-03-07", "2025-03-06"),
        ("From two weeks ago", "text", "2025-02-17", "2025-02-24"),
        ("Due in 4 days", "text", "2025-03-07", "2025-02-27"),
        ("Since last month", "text", "2025-02-01", "2025-04-01"),
        ("Due 5 April", "text", "2025-04-05", "2024-04-05"),
        ("Due April 5, 2026", "text", "2026-04-05", "2025-04-05"),
        ("Due 2026-04-05", "text", "2026-04-05", "2026-05-04"),
        ("Tomorrow at 3pm", "text", "2025-03-04T15:00:00", "2025-03-04T03:00:00"),
        ("At 9:30", "text", "09:30", "09:00"),
        ("Name it Atlas", "data", {"label": ["Atlas"]}, {"label": ["Zeus"]}),
    ],
)
def test_a_value_is_given_or_made_up(request_, parameter, given, made_up):
    assert missing(request_, f"find({parameter}={given!r})") == []
    assert len(missing(request_, f"find({parameter}={made_up!r})")) == 1


def test_a_relative_date_needs_today():
    assert missing("Due tomorrow", 'find(text="2025-03-04")', context="") == ["2025-03-04"]


def test_context_gives_values():
    assert missing("Find my team", 'find(text="Core")', "The user is in team Core.") == []


def test_an_optional_flag_must_be_spoken_of():
    assert missing("Include the archive", "find(archived=True)") == []
    assert missing("Find everything", "find(archived=True)") == [True]


def test_required_choices_and_questions_are_the_planner_s_own():
    assert missing("It is too dark", 'lamp(state="on")') == []
    assert missing("Find it", 'a = ask_user(question="Which one?")\nfind(text=a)') == []


def test_conditions_loops_and_expressions_are_checked():
    code = """
a = find()
if len(a) > 7 and a[0]["status"] == "late":
    for item in a[0:3]:
        find(text=f"Chase {item}")
"""
    assert missing("If at least 8 and the first is late, chase the top three", code) == []
    assert missing("Go through them", code) == [7, "late", 3, "Chase "]
