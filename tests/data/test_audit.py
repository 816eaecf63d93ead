import json

import pytest
from tokenizers import Tokenizer, models, pre_tokenizers

from rtac import Toolset
from rtac.data.audit import audit
from rtac.data.build import Layout, build_splits, write_dataset
from rtac.data.synthesize import synthesize
from rtac.rows import write_rows

TOOLS = Toolset.load("devrev")
ME, SPRINT = "var_1 = who_am_i()", "var_1 = get_sprint_id()"
LONG = "Tell me the name under which I am signed in right now"
PING = [{"name": "ping"}]


@pytest.fixture
def run(cli, tmp_path_factory):
    """`rtac data audit`, with a tokenizer that makes each word one token."""
    folder = tmp_path_factory.mktemp("model")
    tokenizer = Tokenizer(models.WordLevel({"?": 0}, "?"))
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    tokenizer.save(str(folder / "tokenizer.json"))
    return lambda *words: cli("data", "audit", *words, "--tokenizer", folder)


@pytest.fixture
def flawed(tmp_path):
    train = [
        {"query": LONG, "code": ME},
        {"query": LONG.upper(), "code": "me = who_am_i()"},
        {"query": LONG, "code": SPRINT},
        {"query": f"{LONG} pls", "code": ME},
        {"query": "broken", "code": "var_1 = nothing()"},
        {"query": "Five items", "code": "var_1 = works_list(limit=5)", "added_tools": PING},
    ]
    test = [
        {"query": "five items!", "code": "var_1 = works_list(limit=5)"},
        {"query": "reach it", "code": "var_1 = ping()", "added_tools": PING},
        {"query": f"Say {SPRINT}", "code": SPRINT},
    ]
    write_rows(tmp_path / "data/train.jsonl", train)
    write_rows(tmp_path / "data/test.jsonl", test)
    return tmp_path / "data"


def test_every_planted_flaw_is_found(run, flawed):
    report = json.loads(run(flawed, "--json").out.replace(f"{flawed}/", ""))
    assert [(row["place"], row["kind"]) for row in report["invalid"]] == [
        ("train.jsonl:5", "unknown tool")
    ]
    assert {row["place"]: row["kind"] for row in report["duplicates"]}.items() >= {
        ("train.jsonl:2", "duplicate"),
        ("train.jsonl:3", "conflict"),
        ("train.jsonl:4", "near-duplicate"),
    }
    assert [leak["places"] for leak in report["leaks"]] == [[["test.jsonl:1", "train.jsonl:6"]]]
    assert (report["answers_in_prompts"], report["shared_tools"]) == (1, ["ping"])
    coverage = report["coverage"]["train"]
    assert (coverage["who_am_i"]["rows"], coverage["ping"]["rows"]) == (2, 0)
    assert coverage["works_list"]["parameters"].items() >= {("limit", 1), ("owned_by", 0)}
    assert report["tokens"]["request"]["max"] == len(LONG.split()) + 1


def test_text_plots_and_exit_status(run, flawed, tmp_path):
    outcome = run(flawed, "--plots", tmp_path)
    assert outcome.status == 0
    assert "1 of the 3 test requests also stand in train.jsonl" in outcome.out
    assert [path.read_bytes()[1:4] for path in tmp_path.glob("*.png")] == [b"PNG", b"PNG"]
    assert "--overwrite" in run(flawed, "--plots", tmp_path).err
    assert run(flawed, "--strict").status == 1


def test_any_file_can_be_named_as_the_test_set(flawed):
    other = (flawed / "test.jsonl").rename(flawed / "other.jsonl")
    assert not audit([flawed], TOOLS).leaks
    assert len(audit([flawed], TOOLS, test=[other]).leaks) == 1


def test_validation_rows_that_are_trained_on(flawed):
    (flawed / "test.jsonl").rename(flawed / "val.jsonl")
    report = audit([flawed], TOOLS)
    assert ([len(leak.places) for leak in report.validation_leaks], report.leaks) == ([1], [])


def test_every_unreadable_row_is_named(run, tmp_path):
    good = json.dumps({"query": "me", "code": ME})
    (tmp_path / "a.jsonl").write_text(f'oops\n{good}\n{{"query": "no answer"}}\n')
    outcome = run(tmp_path / "a.jsonl")
    assert outcome.status == 1
    assert "a.jsonl:1: not valid JSON" in outcome.out
    assert "a.jsonl:3: found the columns query" in outcome.out


@pytest.mark.parametrize("file_format", ["jsonl", "csv", "parquet"])
def test_a_built_dataset_is_clean(tmp_path, file_format):
    splits = build_splits(synthesize(TOOLS, 200), TOOLS)
    write_dataset(tmp_path, splits, TOOLS, layout=Layout(file_format))
    report = audit([tmp_path], TOOLS)
    assert report.is_clean, str(report)


def test_the_originals_known_leaks(outside_data):
    report = audit([outside_data / "rtac/Pre-Generated"], TOOLS)
    for name, counts in report.files.items():
        assert counts.answers_in_prompts == (counts.rows if "prompt" in name else 0)
    assert [(k.held_out, k.file.rpartition("/")[2], len(k.places)) for k in report.leaks] == [
        ("bonus test", "P3prompt_stage_2_train.csv", 12)
    ]
    assert (len(report.shared_tools), len(report.test_tools)) == (55, 56)
