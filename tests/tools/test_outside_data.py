import csv
import json
import re

import pytest

from rtac.tools import Toolset


def outline(tool):
    def rules(schema):
        return schema.get("default"), schema.get("items", {}).get("enum")

    return [
        (each.name, each.required, each.aliases, rules(each.schema)) for each in tool.parameters
    ]


@pytest.mark.parametrize(
    ("bundled", "original"), [("devrev", "tool_list.txt"), ("devrev-extra", "bonustools.txt")]
)
def test_the_bundled_tools_match_the_originals(outside_data, bundled, original):
    ours, theirs = Toolset.load(bundled), Toolset.load(outside_data / "rtac/toolsets" / original)
    assert list(ours) == list(theirs)
    assert list(map(outline, ours.values())) == list(map(outline, theirs.values()))


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("rtac/toolsets/dynamic_toolList.txt", 153),
        ("nestful/non-executable-glaive-spec.json", 64),
        ("nestful/non-executable-sgd-spec.json", 30),
        ("seal-tools/tool.jsonl", 4076),
    ],
)
def test_tool_files_load_and_round_trip(outside_data, name, count):
    tools = Toolset.load(outside_data / name)
    assert len(tools) == count
    assert Toolset.from_schemas(tools.to_schemas()).fingerprint == tools.fingerprint


def test_every_bfcl_row_keeps_its_parameters(outside_data):
    lines = [line for p in outside_data.glob("bfcl/*.json") for line in p.read_text().splitlines()]
    assert len(lines) == 1240
    for line in lines:
        schemas = json.loads(line)["function"]
        tools = Toolset.from_schemas(schemas)
        assert {name: [each.name for each in tool.parameters] for name, tool in tools.items()} == {
            schema["name"]: list(schema["parameters"]["properties"]) for schema in schemas
        }


def test_every_definition_in_the_original_cells_is_read(outside_data):
    read = 0
    for path in outside_data.glob("rtac/Pre-Generated/**/*.csv"):
        with path.open(encoding="utf-8", errors="replace", newline="") as file:
            cells = {cell for row in csv.reader(file) for cell in row if "def " in cell}
        for cell in cells:
            tools = Toolset.from_docstrings(cell)
            assert set(tools) == set(re.findall(r"def (\w+)\(", cell))
            assert all(tool.description for tool in tools.values())
            read += len(tools)
    assert read > 10_000
