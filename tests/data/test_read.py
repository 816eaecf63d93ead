import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from rtac import RtacError, Toolset
from rtac.data import example_from_row, read_examples, read_original, read_splits, write_examples
from rtac.prompts import Example
from rtac.rows import write_rows

TOOLS = Toolset.load("devrev")
PING = {"name": "ping", "parameters": {"host": {"type": "string"}}, "returns": {"type": "boolean"}}
PING_TEXT = 'def ping(host):\n"""\nTries a host\n\nParameters:\n    host (str): Its name\n"""\n'
ME = "var_1 = who_am_i()"


def saved(path, *rows):
    write_rows(path, rows)
    return path


@pytest.mark.parametrize("suffix", ["jsonl", "json", "csv", "parquet"])
def test_examples_read_back_unchanged(tmp_path, suffix):
    examples = [
        Example(' =keep \ufffd and ""this"" ', ME),
        Example(
            "and that one",
            'var_1 = ping(host="a")',
            tools=Toolset.from_schemas([PING]),
            messages=({"role": "user", "content": "ping a"}, {"role": "assistant", "content": "?"}),
            context="Today is Monday.",
            kind="dynamic",
        ),
        Example("no tools at all", "#Unanswerable_Invalid_Query_Error", tools=Toolset()),
    ]
    write_examples(tmp_path / f"a.{suffix}", examples, TOOLS)
    assert read_examples(tmp_path / f"a.{suffix}", TOOLS) == examples


def test_equal_toolsets_are_one_object_and_equal_tools_are_shared(tmp_path):
    rows = [{"added_tools": [PING]}, {"added_tools": [PING]}, {"tools": [PING]}]
    rows.append({"tools": TOOLS.to_schemas()})
    path = saved(tmp_path / "a.jsonl", *({"query": "q", "code": ME} | row for row in rows))
    first, second, alone, base = (example.tools for example in read_examples(path, TOOLS))
    assert first is second
    assert list(first) == [*TOOLS, "ping"]
    assert first["ping"] is alone["ping"]
    assert base is None


def test_an_added_tool_replaces_the_base_tool_of_its_name():
    row = {"query": "q", "code": ME, "added_tools": [{"name": "who_am_i", "description": "New"}]}
    toolset = example_from_row(row, TOOLS, "here").tools
    assert list(toolset) == list(TOOLS)
    assert toolset["who_am_i"].description == "New"


def test_a_request_is_never_mistaken_for_a_prompt():
    row = {"query": "What does [INST] x [/INST] mean?", "kind": "question"}
    assert example_from_row(row, TOOLS, "here", answers=False) == Example(row["query"])


def test_nested_parquet_gives_no_tool_the_parameters_of_another(tmp_path):
    other = {"name": "pong", "parameters": {"port": {"type": "integer"}}}
    rows = [{"query": "q", "code": ME, "tools": [tool]} for tool in (PING, other)]
    pq.write_table(pa.Table.from_pylist(rows), tmp_path / "a.parquet")
    assert [row.tools for row in read_examples(tmp_path / "a.parquet", TOOLS)] == [
        Toolset.from_schemas([tool]) for tool in (PING, other)
    ]


def test_the_last_user_message_is_the_query():
    turns = [{"role": "user", "content": "hi"}, {"role": "assistant", "content": "Hello"}]
    system = {"role": "system", "content": "Today is Monday."}
    row = {"messages": [system, *turns, {"role": "user", "content": "who am I?"}]}
    assert example_from_row(row, TOOLS, "here", answers=False) == Example(
        "who am I?", messages=tuple(turns), context="Today is Monday."
    )


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"question": "q", "plan": ME}, "found the columns question, plan; wanted `query` and"),
        ({"query": "q"}, "found the columns query; wanted"),
        ({"query": " ", "code": ME}, "the request is empty"),
        ({"query": "q", "code": None}, "the answer is empty"),
        ({"query": 5, "code": ME}, "`query` must be text"),
        ({"query": "\ud83d", "code": ME}, "surrogate"),
        ({"query": "q", "code": ME, "tools": "oops"}, "`tools` must be a list"),
        ({"query": "q", "code": ME, "tools": ["oops"]}, "neither a known tool"),
        ({"query": "q", "code": ME, "messages": ["hi"]}, "needs `content` and a `role`"),
        ({"Prompt": "hello", "Output": ME}, "no `Allowed Tools:`"),
    ],
)
def test_a_bad_row_is_named_by_file_and_line(tmp_path, row, message):
    path = saved(tmp_path / "a.jsonl", {"query": "q", "code": ME}, row)
    with pytest.raises(RtacError, match=f"a.jsonl:2: .*{message}"):
        read_examples(path, TOOLS)


def test_missing_and_empty_datasets_are_errors(tmp_path):
    with pytest.raises(RtacError, match="holds no file of rows"):
        read_examples(tmp_path, TOOLS)
    with pytest.raises(RtacError, match="No such file"):
        read_examples(tmp_path / "a.csv", TOOLS)
    (tmp_path / "a.csv").write_text("query,code\n")
    with pytest.raises(RtacError, match="has no rows"):
        read_examples(tmp_path / "a.csv", TOOLS)


def test_names_of_files_and_folders_give_the_split(tmp_path):
    for name in ("train", "values", "latest", "my_val", "DevSet", "test/a", "StaticTest"):
        saved(tmp_path / f"{name}.jsonl", {"query": name, "code": ME})
    found = read_splits(tmp_path, TOOLS).named()
    assert {split: {row.query for row in rows} for split, rows in found.items()} == {
        "train": {"train", "values", "latest"},
        "validation": {"my_val", "DevSet"},
        "test": {"test/a", "StaticTest"},
    }
    assert read_examples(tmp_path, TOOLS, split="test") == found["test"]
    assert len(read_splits(tmp_path / "StaticTest.jsonl", TOOLS).train) == 1


@pytest.mark.parametrize(
    ("column", "cell", "names"),
    [
        ("Prompt", "Allowed Tools: \n{tools}\n  Query: {query} [/INST]\n```{code}```", ["ping"]),
        ("Prompt", "Added Tools: \n{tools}\n  Query: {query} [/INST]\n{code}", [*TOOLS, "ping"]),
        ("Query", "{tools}\n1. Query: x\nAnswer the query:\n  {query}[/INST]", ["ping"]),
    ],
)
def test_a_prompt_cell_gives_tools_and_query_only(column, cell, names):
    code = 'var_1 = ping(host="a")'
    prompt = "<s>\n[INST]\n" + cell.format(tools=PING_TEXT, query="Is a up?", code=code)
    example = example_from_row({column: prompt, "Output": f"{code}\n"}, TOOLS, "here")
    assert (example.query, example.code, list(example.tools)) == ("Is a up?", code, names)


@pytest.mark.parametrize("lost", ["\ufffd", "\xef\xbf\xbd"])
def test_the_originals_damaged_quotes_are_mended(lost):
    row = {
        "Added_Tools": repr([PING_TEXT]),
        "Query": f"I{lost}m after {lost}S-1{lost}",
        "Output": f'var_1 = f(a={lost}s-1{lost}, b=""Two words"", c="", d="")',
    }
    example = example_from_row(row, TOOLS, "here")
    assert example.query == 'I\'m after "S-1"'
    assert example.code == 'var_1 = f(a="s-1", b="Two words", c="", d="")'
    assert "ping" in example.tools


def test_hugging_face_datasets_keep_their_splits(tmp_path, monkeypatch):
    import datasets

    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "cache")
    monkeypatch.setattr(datasets.config, "HF_UPDATE_DOWNLOAD_COUNTS", False)
    for split in ("train", "test"):
        saved(tmp_path / "repo" / f"{split}.jsonl", {"Query": split, "Output": ME})
    datasets.load_dataset(str(tmp_path / "repo")).save_to_disk(tmp_path / "saved")
    for source, hub in ((tmp_path / "repo", True), (tmp_path / "saved", False)):
        splits = read_splits(source, TOOLS, hub=hub)
        assert (splits.train, splits.test) == ([Example("train", ME)], [Example("test", ME)])


def test_a_newer_dataset_format_is_refused(tmp_path):
    path = saved(tmp_path / "P3_datasets" / "train.jsonl", {"query": "q", "code": ME})
    (tmp_path / "manifest.json").write_text(json.dumps({"format": "rtac-dataset", "version": 2}))
    with pytest.raises(RtacError, match="upgrade rtac"):
        read_examples(path, TOOLS)


def test_the_originals_raw_data(outside_data):
    splits = read_original(outside_data / "rtac/Pre-Generated")
    for kind, train, test in (("static", 1907, 212), ("dynamic", 216, 107), ("bonus", 104, 12)):
        assert sum(row.kind == kind for row in splits.train) == train
        assert sum(row.kind == kind for row in splits.test) == test
    bonus = list(Toolset.load("devrev", "devrev-extra"))
    assert all(list(row.tools) == bonus for row in splits.train if row.kind == "bonus")
    assert not any("\ufffd" in row.query + row.code for row in splits.train)


@pytest.mark.parametrize("pipeline", [1, 2, 3])
def test_the_originals_prompts_hold_its_raw_rows(outside_data, pipeline):
    folder = outside_data / "rtac/Pre-Generated"
    rows = read_examples(folder / f"P{pipeline}_datasets/test", TOOLS)
    raw = read_original(folder).test
    assert [(r.query, r.code, r.kind) for r in rows] == [(r.query, r.code, r.kind) for r in raw]
    assert all(set(row.toolset(TOOLS)) >= set(TOOLS) for row in rows)
