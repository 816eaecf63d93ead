import pytest

from rtac.errors import RtacError
from rtac.tools import Parameter, Tool, Toolset
from rtac.tools.allowed_values import split_allowed_values

PAINT = '''def paint(wall, coat.count=2, paint_kind=None):
"""
Paints a wall
in one go

Parameters:
    wall : The wall's name
    coat.count (int): How many coats
    kind (list): Finishes. Allowed values: 'matt', 'gloss'

Returns:
    bool: Whether it dried
"""'''
REST = 'def rest():\n"""\nRests\n\nParameters:\n None\n\nReturns:\n None\n"""'
FINISHES = {"type": "array", "items": {"type": "string", "enum": ["matt", "gloss"]}}
EXPECTED = [
    Tool(
        "paint",
        "Paints a wall in one go",
        (
            Parameter("wall", {}, "The wall's name"),
            Parameter("coat.count", {"type": "integer", "default": 2}, "How many coats", False),
            Parameter("kind", FINISHES, "Finishes.", False, aliases=("paint_kind",)),
        ),
        {"type": "boolean", "description": "Whether it dried"},
    ),
    Tool("rest", "Rests", returns={"type": "null"}),
]
SPELLINGS = {
    "clean": f"{PAINT}\n\n{REST}",
    "run together": PAINT + REST,
    "stray quotes and prose": f"Tools: ''\n{PAINT}\n''',\n'''\n```', '{REST}\n'''\nQuery: go",
    "a printed list": repr([f"\n\n{PAINT}\n", f"\n{REST}"]),
    "a literal line break": PAINT.replace("Returns:\n", "Returns:\\n") + REST,
    "underscores in the signature": PAINT.replace("coat.count=", "\n  coat_count=") + REST,
    "indented": (PAINT + "\n" + REST).replace("\n", "\n    "),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_spelling_gives_the_same_tools(spelling):
    assert list(Toolset.from_docstrings(SPELLINGS[spelling]).values()) == EXPECTED


def test_a_signature_may_hold_hints_keywords_and_awkward_defaults():
    text = 'def mail.send(from: dict[str, int], sep="a, b):", at=(1, 2)) -> list[int]:\n  pass'
    tool = Toolset.from_docstrings(text)["mail.send"]
    assert {each.name: each.schema for each in tool.parameters} == {
        "from": {"type": "object", "additionalProperties": {"type": "integer"}},
        "sep": {"default": "a, b):"},
        "at": {"default": [1, 2]},
    }
    assert tool.returns == {"type": "array", "items": {"type": "integer"}}


def test_the_later_of_two_definitions_is_used_with_a_warning(write, caplog):
    path = write("tools.txt", "\n".join([PAINT, PAINT, REST, REST.replace("Rests", "Sleeps")]))
    assert Toolset.load(path)["rest"].description == "Sleeps"
    assert caplog.messages == [f"{path}: rest is defined in two ways; the later one is used"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\ndef f(a, b:\n", ":2: f: its brackets or quotes are not closed"),
        ("def f(a b):\n", ":1: f: cannot read its signature"),
        ("def f(a, a):\n", "two of its parameters have one name"),
        ('def f():\n"""\nNever closed\n\n' + REST, ":1: f: its docstring is not closed"),
    ],
)
def test_a_broken_definition_is_never_skipped(text, message):
    with pytest.raises(RtacError, match=message):
        Toolset.from_docstrings(text)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Allowed values: a, b or c.", ["a", "b", "c"]),
        ("Allowed values: a, b, and c", ["a", "b", "c"]),
        ("allowed values are 'in progress', \"done\". Default is done", ["in progress", "done"]),
        ("Allowed values: [1, 2]", [1, 2]),
        ("Allowed values: 01, 02", ["01", "02"]),
        ("Allowed values: any city name in Europe, Asia", []),
        ("Allowed values: between 1 and 10", []),
        ("Allowed values: red, green, etc.", []),
        ("Allowed values: 1-10", []),
    ],
)
def test_allowed_values_are_taken_only_from_a_plain_list(text, values):
    assert split_allowed_values(text)[1] == values
