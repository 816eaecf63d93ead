import pytest

from rtac import Toolset, compile_plan
from rtac.infer.answer import Question
from rtac.infer.doubts import count_doubts
from rtac.prompts import Example

TOOLS = Toolset.from_schemas(
    [
        {"name": "find_guest", "read_only": True, "parameters": {"name": {"type": "string"}}},
        {
            "name": "book",
            "parameters": {
                "guest_id": {"type": "string", "required": True},
                "room": {"type": "string", "description": "Such as R-10"},
                "day": {"type": "string"},
                "board": {"enum": ["half", "full"]},
                "nights": {"type": "integer"},
            },
        },
    ]
)
FIND = 'var_1 = find_guest(name="Ana")\n'
ASK = 'var_1 = ask_user(question="Which?")\n'


@pytest.mark.parametrize(
    "code, doubts",
    [
        (FIND + 'var_2 = book(guest_id=var_1, board="full", nights=2)', 0),
        (FIND + 'var_2 = book(guest_id=var_1, board="half", nights=14)', 2),
        (ASK + "var_2 = book(guest_id=var_1)", 0),
        (ASK + 'var_2 = book(guest_id="G7", day=var_1)', 1),
        (FIND + 'var_2 = find_guest(name="Bo")', 0),
        (FIND + 'if var_1:\n    temp_1 = book(guest_id="G7")', 0),
        ('var_1 = book(guest_id="Ana")', 1),
        ('var_1 = book(guest_id="G7", room="attic")', 1),
        (FIND + 'var_2 = book(guest_id="G7")', 1),
        (FIND + 'var_2 = book(guest_id=var_1, day="2025-03-04")', 1),
        (FIND + 'var_2 = book(guest_id="Bo", day="2025-03-04")', 3),
    ],
)
def test_doubts_are_counted(code, doubts):
    request = Example("Two nights in the attic with full board for Ana, Bo or G7")
    assert count_doubts(compile_plan(code, TOOLS), Question(request, TOOLS)) == doubts
