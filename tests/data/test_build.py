import csv
import json
import random
from dataclasses import replace

import pytest
from kills import contents, remains

from rtac import RtacError, Toolset
from rtac.data import read_examples, read_splits, write_examples
from rtac.data.build import Layout, build_splits, write_dataset
from rtac.plan import parse_plan
from rtac.prompts import Example
from rtac.rows import read_rows

TOOLS = Toolset.load("devrev")
ADDED = Toolset.from_schemas({"name": f"extra_{n}", "returns": "string"} for n in range(30))


def wording(seed):
    return "".join(random.Random(seed).choices("abcdefghijklmnop ", k=40))


def search(pattern, value):
    return Example(f"{wording(pattern)} {value}", f'var_1 = search_object_by_name(query="{value}")')


def dynamic(number, *called):
    listed = [ADDED[f"extra_{n}"] for n in sorted({*called, number * 7 % 30})]
    code = "\n".join(f"var_{i} = extra_{n}()" for i, n in enumerate(called, 1))
    return Example(wording(f"dynamic{number}"), code, Toolset([*TOOLS.values(), *listed]))


def loop(number):
    code = f"for loop_var in range({number}):\n    temp_1 = who_am_i()"
    turns = ({"role": "user", "content": "=hi"}, {"role": "assistant", "content": "Yes?"})
    return Example(f"-{wording(f'loop{number}')}", code, messages=turns, context="It is May.")


EXAMPLES = [
    *(search(n % 40, wording(f"value{n}")) for n in range(120)),
    *(dynamic(n, n % 30) for n in range(60)),
    *(loop(n) for n in range(2, 22)),
]


def called(rows):
    return {call.tool for row in rows for call in parse_plan(row.code).calls()}


def tree(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder): file.read_bytes() for file in files}


@pytest.fixture
def source(tmp_path):
    write_examples(tmp_path / "rows.jsonl", EXAMPLES, TOOLS)
    return tmp_path / "rows.jsonl"


@pytest.mark.parametrize("seed", range(3))
def test_rows_that_differ_in_their_values_stay_together(seed):
    parts = build_splits(EXAMPLES, TOOLS, seed).named().values()
    assert [len(rows) for rows in parts] == [160, 20, 20]
    assert all({row.kind for row in rows} == {"static", "dynamic", "bonus"} for rows in parts)
    assert sum(len({r.query[:40] for r in rows if r.kind == "static"}) for rows in parts) == 40


def test_one_giant_pattern_still_gives_three_splits(caplog):
    splits = build_splits([search(0, wording(n + 1)) for n in range(50)], TOOLS)
    assert [len(rows) for rows in splits.named().values()] == [40, 5, 5]
    assert "vary little" in caplog.text


@pytest.mark.parametrize(
    "rows",
    [EXAMPLES, [dynamic(n, n % 30, (n + 1) % 30) for n in range(90)]],
    ids=["apart", "linked"],
)
def test_dynamic_test_tools_stay_out_of_training(rows):
    splits = build_splits(rows, TOOLS)
    unseen = {name for row in splits.test for name in row.toolset(TOOLS)} - set(TOOLS)
    assert unseen >= called(splits.test) - set(TOOLS) > set()
    assert all(unseen.isdisjoint(row.toolset(TOOLS)) for row in splits.train + splits.validation)
    assert len(splits.train) > len(rows) / 2


def test_ready_made_parts_are_kept_and_kept_out_of_training():
    test, validation = [search(0, "new value"), dynamic(69, 3)], [loop(50)]
    splits = build_splits(EXAMPLES, TOOLS, test=test, validation=validation)
    assert [replace(row, kind="") for row in splits.test] == test
    assert [row.query for row in splits.validation] == [validation[0].query]
    assert len(splits.train) == len(EXAMPLES) - 3 - 2
    assert not any("extra_3" in row.toolset(TOOLS) for row in splits.train)


def test_training_keeps_the_test_tools_on_request():
    splits = build_splits(EXAMPLES, TOOLS, test=[dynamic(69, 3)], share_tools=True)
    assert "extra_3" in called(splits.train + splits.validation)


def test_a_row_that_does_not_compile_is_refused_by_name():
    rows = [*EXAMPLES, Example("q", "var_1 = nothing()", source="a.csv:7")]
    with pytest.raises(RtacError, match=r"a\.csv:7: .*nothing"):
        build_splits(rows, TOOLS)
    assert build_splits(rows, TOOLS, drop_invalid=True) == build_splits(EXAMPLES, TOOLS)


@pytest.mark.parametrize(
    "layout", [Layout(), Layout(compact=True), Layout("csv"), Layout("parquet")], ids=str
)
def test_a_folder_reads_back_to_the_same_examples(tmp_path, layout):
    splits = build_splits(EXAMPLES, TOOLS)
    write_dataset(tmp_path, splits, TOOLS, layout=layout)

    def ordered(rows):
        return sorted(rows, key=lambda row: row.query)

    for source in (tmp_path, tmp_path / "P2_datasets"):
        for name, rows in read_splits(source, TOOLS).named().items():
            assert ordered(rows) == ordered(splits.named()[name])
    few_shot = read_splits(tmp_path / "P1_datasets", TOOLS)
    assert ordered(few_shot.test) == ordered(splits.test)
    assert len(few_shot.train) == 8
    assert all(shot in splits.train for shot in few_shot.train)
    for stage in (1, 2):
        rows = read_examples(tmp_path / f"P3_datasets/train_val/Stage-{stage}", TOOLS)
        assert {parse_plan(row.code).has_control_flow for row in rows} == {stage == 2}


def test_a_folder_brings_its_own_tools(tmp_path):
    write_dataset(tmp_path, build_splits(EXAMPLES, TOOLS), TOOLS, layout=Layout(compact=True))
    rows = read_examples(tmp_path / "P3_datasets/test/StaticP3prompt_test.jsonl", Toolset())
    assert all(row.tools == TOOLS for row in rows)


def test_a_compact_file_out_of_its_folder_is_refused(tmp_path):
    write_dataset(tmp_path, build_splits(EXAMPLES, TOOLS), TOOLS, layout=Layout(compact=True))
    moved = (tmp_path / "P2_datasets/train_val/P2prompt_train.jsonl").rename(tmp_path / "a.jsonl")
    assert '"parameters"' not in moved.read_text()
    with pytest.raises(RtacError, match="`tool_list` is not in"):
        read_examples(moved, TOOLS)


def test_test_prompts_never_hold_their_answers(cli, source, tmp_path):
    assert cli("data", "build", source, "--output", tmp_path / "a", "--format", "csv").status == 0
    files = list(tmp_path.glob("a/*/test/*.csv"))
    assert len(files) == 9
    for file in files:
        for row in csv.DictReader(file.read_text().splitlines(keepends=True)):
            prompt = row["Query" if "P1" in file.name else "Prompt"]
            assert prompt.endswith("[/INST]")
            assert row["Output"] not in prompt


def test_each_pipeline_has_its_own_prompt(cli, source, tmp_path):
    cli("data", "build", source, "--output", tmp_path / "a")
    p1, p2, p3 = (next(read_rows(f))[1]["prompt"] for f in sorted(tmp_path.glob("a/*/test/Dyn*")))
    assert [len(prompt) for prompt in (p1, p2, p3)] == [18, 2, 2]
    assert ["works_list" in prompt[0]["content"] for prompt in (p1, p2, p3)] == [True, False, True]
    assert "extra_" in p2[0]["content"]


def test_the_same_seed_gives_the_same_bytes(cli, source, tmp_path):
    for name, seed in (("a", 1), ("b", 1), ("c", 2)):
        cli("data", "build", source, "--output", tmp_path / name, "--seed", seed)
    assert tree(tmp_path / "a") == tree(tmp_path / "b") != tree(tmp_path / "c")
    assert json.loads((tmp_path / "c/manifest.json").read_text())["seed"] == 2


def test_overwriting_is_asked_for_and_replaces_only_the_dataset(cli, source, tmp_path):
    command = ("data", "build", source, "--output", tmp_path)
    cli(*command, "--format", "csv")
    before = tree(tmp_path)
    assert cli(*command).status == 1
    assert tree(tmp_path) == before
    assert cli(*command, "--overwrite", "--pipeline", 3).status == 0
    assert {path.name for path in tmp_path.iterdir()} == {
        source.name,
        ".lock",
        "P3_datasets",
        "manifest.json",
    }
    assert not list(tmp_path.rglob("*.csv"))


def test_half_a_dataset_is_refused_and_the_same_command_completes_it(cli, tmp_path):
    write_examples(tmp_path / "rows.jsonl", EXAMPLES[:10], TOOLS)
    command = ("data", "build", tmp_path / "rows.jsonl", "--compact", "--output")
    with remains(tmp_path / "built") as killed:
        assert cli(*command, tmp_path / "built").status == 0
    whole = contents(tmp_path / "built")
    for folder in (folder for folder in killed if contents(folder) != whole):
        with pytest.raises(RtacError, match=r"has not finished|holds no file"):
            read_splits(folder, TOOLS)
        assert cli(*command, folder).status == 0
        assert contents(folder) == whole


def test_tools_that_every_row_repeats_become_the_base(cli, tmp_path):
    rows = [Example(wording(n), f"var_1 = extra_{n}()", ADDED) for n in range(30)]
    write_examples(tmp_path / "log.jsonl", rows, TOOLS)
    cli("data", "build", tmp_path / "log.jsonl", "--output", tmp_path / "a")
    assert {(row.kind, row.tools) for row in read_examples(tmp_path / "a", ADDED)} == {
        ("static", None)
    }
