import json
import time

import pytest

from rtac.errors import RtacError
from rtac.tools import Parameter, Tool, Toolset
from rtac.tools.json_schema import USUAL_PARTS, Normaliser

STR, INT, NULL = {"type": "string"}, {"type": "integer"}, {"type": "null"}
CITY = {"type": "string", "description": "where"}
INPUTS = {"type": "object", "properties": {"city": CITY, "days": INT}, "required": ["city"]}
HEAD = {"name": "weather", "description": "Forecast"}
SHAPES = {
    "OpenAI chat": {"type": "function", "function": HEAD | {"parameters": INPUTS}},
    "OpenAI responses": HEAD | {"type": "function", "parameters": INPUTS, "strict": False},
    "Anthropic": HEAD | {"input_schema": INPUTS},
    "MCP": HEAD | {"inputSchema": INPUTS},
    "BFCL": HEAD | {"parameters": INPUTS | {"type": "dict"}},
    "NESTFUL": HEAD | {"query_parameters": {"city": CITY | {"required": True}, "days": INT}},
    "Seal-Tools": {
        "api_name": "weather",
        "api_description": "Forecast",
        "parameters": {"city": CITY | {"type": "str"}, "days": {"type": "int"}},
        "required": ["city"],
    },
    "DevRev": {
        "tool_name": "weather",
        "tool_description": "Forecast",
        "arguments": [
            {
                "argument_name": "city",
                "argument_type": "string",
                "argument_description": "where",
                "required": True,
            },
            {"argument_name": "days", "argument_type": "integer (int32)"},
        ],
    },
}


def read(**schema):
    return Toolset.from_schemas([{"name": "f", **schema}])["f"]


def array(items):
    return {"type": "array", "items": items}


def record(*required, **fields):
    return {"type": "object", "properties": fields} | (
        {"required": [*required]} if required else {}
    )


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same_tool(shape):
    parameters = (Parameter("city", STR, "where"), Parameter("days", INT, required=False))
    assert Toolset.from_schemas([SHAPES[shape]])["weather"] == Tool(
        "weather", "Forecast", parameters
    )


@pytest.mark.parametrize(
    ("raw", "normal"),
    [
        ({"const": 3}, INT | {"enum": [3]}),
        ({"oneOf": [{"const": "a"}, {"const": "b"}]}, STR | {"enum": ["a", "b"]}),
        ({"oneOf": [STR, {"anyOf": [INT, STR]}]}, {"anyOf": [STR, INT]}),
        ({"anyOf": [STR, {}]}, {}),
        (
            {"type": ["string", "null"], "format": "date"},
            {"anyOf": [STR | {"format": "date"}, NULL]},
        ),
        ({"type": ["string", "null"], "enum": ["a", None]}, {"enum": ["a", None]}),
        (INT | {"nullable": True, "default": 2}, {"anyOf": [INT, NULL], "default": 2}),
        ({"allOf": [record("a", a=STR), record("b", b=INT)]}, record("a", "b", a=STR, b=INT)),
        ({"allOf": [INT | {"minimum": 1}, {"maximum": 5}]}, INT | {"minimum": 1, "maximum": 5}),
        ({"allOf": [array(STR), {"items": {"enum": ["a"]}}]}, array(STR | {"enum": ["a"]})),
        (INT | {"minimum": 0, "exclusiveMinimum": True}, INT | {"exclusiveMinimum": 0}),
        (array(STR) | {"enum": ["a", "b"]}, array(STR | {"enum": ["a", "b"]})),
        ({"type": "array", "prefixItems": [STR, INT]}, array({"anyOf": [STR, INT]})),
        ({"type": "array of strings"}, array(STR)),
        ({"type": "array of objects"}, {"type": "array"}),
        (STR | {"enum": [1, 2]}, STR | {"enum": ["1", "2"]}),
        (STR | {"allowed_values": [], "title": "T", "default": None}, STR),
        ({"enum": [[1], [2]]}, {"type": "array", "enum": [[1], [2]]}),
        ({"type": "any"}, {}),
        (True, {}),
    ],
)
def test_normal_form(raw, normal):
    assert Normaliser().normalise(raw) == normal
    assert Normaliser().normalise(normal) == normal


def test_devrev_allowed_values_are_read_from_the_description():
    argument = {
        "argument_name": "size",
        "argument_type": "array of strings",
        "argument_description": "Sizes. Allowed values: s, m",
    }
    expected = Parameter("size", array(STR | {"enum": ["s", "m"]}), "Sizes.", required=False)
    assert read(arguments=[argument]).parameters == (expected,)


def test_parameters_may_be_named_like_keywords_of_a_schema():
    tool = read(parameters={"type": STR, "properties": STR, "required": STR})
    assert [each.name for each in tool.parameters] == ["type", "properties", "required"]


def test_alternatives_at_the_top_require_only_what_all_require():
    choices = [{"required": ["a", "b"]}, {"required": ["a", "c"]}]
    tool = read(parameters=record(a=CITY, b=INT, c=INT) | {"oneOf": choices})
    assert [(each.name, each.required) for each in tool.parameters] == [
        ("a", True),
        ("b", False),
        ("c", False),
    ]
    assert tool.parameters[0].description == "where"


def test_results_and_the_read_only_hint():
    tool = read(outputSchema=record(id=INT), annotations={"readOnlyHint": True})
    assert (tool.returns, tool.read_only) == (record(id=INT), True)
    assert read(responses={"id": {"type": "int"}}).returns == record(id=INT)


def test_a_type_that_holds_itself_ends_in_any_object():
    node = {"$ref": "#/$defs/Node"}
    tool = read(parameters=record(tree=node) | {"$defs": {"Node": record(next=node, n=INT)}})
    assert tool.parameters[0].schema == record(next={"type": "object"}, n=INT)


def test_references_that_multiply_are_cut_short():
    levels = {
        str(level): record(**{key: {"$ref": f"#/$defs/{level + 1}"} for key in "abcdefgh"})
        for level in range(40)
    }
    start = time.process_time()
    tool = read(parameters={"$ref": "#/$defs/0", "$defs": levels | {"40": STR}})
    assert time.process_time() - start < 1
    assert len(tool.parameters) == 8
    assert json.dumps(tool.parameters[0].schema).count("type") < USUAL_PARTS


@pytest.mark.parametrize(
    ("schemas", "message"),
    [
        (["devrev"], "tool 1: a tool must be an object"),
        ("mcp:echo", "must be a list of schemas"),
        ([{"description": "x"}], "tool 1: a tool needs a 'name'"),
        ([{"name": "a\nb"}], "a tool needs a 'name' of one line"),
        ([{"name": "f", "parameters": 3}], r"tool 1 \(f\): its parameters must be"),
        ([{"name": "f", "parameters": record(a={"enum": "ab"})}], "'enum' must be a list"),
        ([{"name": "f", "parameters": {"$ref": "other.json"}}], "points outside the document"),
        ([{"name": "f", "parameters": {"$ref": "#/nowhere"}}], "points at nothing"),
        ([{"name": "f"}, {"name": "f", "description": "x"}], "two different tools"),
    ],
)
def test_bad_schemas_are_refused_by_cause(schemas, message):
    with pytest.raises(RtacError, match=message):
        Toolset.from_schemas(schemas)


def test_long_text_that_is_referred_to_many_times_is_refused():
    fields = {f"p{number}": {"$ref": "#/$defs/a"} for number in range(500)}
    with pytest.raises(RtacError, match="expands to more than 100,000 parts"):
        read(parameters=record(**fields) | {"$defs": {"a": STR | {"description": "x" * 100_000}}})


def test_deep_nesting_is_refused():
    schema = STR
    for _ in range(2000):
        schema = array(schema)
    with pytest.raises(RtacError, match="more than 64 levels"):
        read(returns=schema)


def test_flags_and_bounds_may_be_written_as_text(write):
    text = """
    name: find
    read_only: yes
    parameters:
      size: {type: integer, required: yes, minimum: "10", maximum: 1e3, default: .nan}
      code: {type: string, required: no, nullable: "false", enum: [010, NO]}
    """
    tool = Toolset.load(write("tools.yaml", text))["find"]
    assert tool.read_only
    assert tool.parameters == (
        Parameter("size", INT | {"minimum": 10, "maximum": 1000}),
        Parameter("code", STR | {"enum": ["010", "NO"]}, required=False),
    )
