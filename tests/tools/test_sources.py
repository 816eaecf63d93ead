import json

import pytest
import yaml

from rtac.errors import RtacError
from rtac.tools import Toolset

A, B = {"name": "a", "description": "Größe"}, {"name": "b"}
FILES = {
    "list.json": json.dumps([A, B]),
    "bom.JSON": "\ufeff" + json.dumps([A, B], indent=2).replace("\n", "\r\n"),
    "repeat.json": json.dumps([A, B, A]),
    "request.json": json.dumps({"model": "m", "tools": [A, B]}),
    "reply.json": json.dumps({"jsonrpc": "2.0", "result": {"tools": [A, B]}}),
    "lines.jsonl": f"{json.dumps(A)}\n\n{json.dumps(B)}\n",
    "rows.json": f"{json.dumps({'function': [A]})}\n{json.dumps({'function': [A, B]})}",
    "list.yaml": yaml.safe_dump([A, B]),
    "documents.yml": yaml.safe_dump_all([A, B]),
    "json.txt": json.dumps([A, B]),
    "no_suffix": yaml.safe_dump({"tools": [A, B]}),
}


@pytest.mark.parametrize("name", FILES)
def test_every_layout_gives_the_same_tools(write, name):
    assert Toolset.load(write(name, FILES[name])) == Toolset.from_schemas([A, B])


def test_yaml_words_and_dates_stay_text(write):
    text = "name: f\nparameters:\n  on: {enum: [yes, NO, 2025-01-02, 12:30], required: true}"
    [parameter] = Toolset.load(write("f.yaml", text))["f"].parameters
    assert (parameter.name, parameter.required) == ("on", True)
    assert parameter.schema["enum"] == ["yes", "NO", "2025-01-02", "12:30"]


def multiplying(template):
    levels = [f"l{n}: &l{n} {template.replace('X', f'*l{n - 1}')}" for n in range(1, 60)]
    return "\n".join(["l0: &l0 {a: b}", *levels])


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("t.json", "", "no tools found"),
        ("t.txt", "Just some notes.", "no tools found"),
        ("t.json", '[{"name": "a"},\n]', r"t\.json:2: not valid JSON"),
        ("t.json", '[{"name": "\\ud83d"}]', "not valid JSON"),
        ("t.json", "[" * 10_000, "nested too deeply"),
        ("t.jsonl", '{"name": "a"}\n{"name": "a", "description": "x"}', r"jsonl:1 and .*jsonl:2"),
        ("t.json", '{"mcpServers": {"a": {"command": "x"}}}', "a file starts no server"),
        ("t.yaml", "a: [1", "not valid YAML.*line 1"),
        ("t.yaml", "!!python/name:os.getcwd ''", "not valid YAML"),
        ("t.yaml", "&a [*a]", "aliases expand"),
        ("t.yaml", multiplying("[X, X]"), "aliases expand"),
        ("t.yaml", multiplying("{<<: [X, X]}"), "aliases expand"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_files_are_refused_by_cause(write, name, text, message):
    with pytest.raises(RtacError, match=message):
        Toolset.load(write(name, text))


def test_two_sources_cannot_share_a_name(write):
    with pytest.raises(RtacError, match=r"mine\.json: two different tools are named 'who_am_i'"):
        Toolset.load("devrev", write("mine.json", '[{"name": "who_am_i"}]'))
