"""The committed data in `datasets/`."""

import subprocess
import sys
from pathlib import Path

import pytest

from rtac.data import read_examples, read_splits
from rtac.data.duplicates import request_key
from rtac.plan import compile_plan
from rtac.tools import Toolset

ROOT = Path(__file__).parents[3]
DATASETS = ROOT / "datasets"


@pytest.fixture(scope="module")
def devrev():
    return Toolset.load("devrev")


@pytest.fixture(scope="module")
def splits(devrev):
    return read_splits(DATASETS, devrev)


def test_the_files_are_what_the_script_makes(tmp_path):
    script = ROOT / "scripts" / "make_datasets.py"
    subprocess.run([sys.executable, script, "--output", tmp_path], check=True, capture_output=True)
    made = [path for path in tmp_path.rglob("[!.]*") if path.is_file()]
    assert len(made) > 10
    for path in made:
        name = path.relative_to(tmp_path)
        is_same = path.read_bytes() == (DATASETS / name).read_bytes()
        assert is_same, f"{name} is stale: run python scripts/make_datasets.py"
        assert path.stat().st_size < 3_000_000


@pytest.mark.parametrize("pool", ["validation", "test"])
def test_no_training_row_lists_a_held_out_tool(splits, pool):
    held_out = Toolset.load(DATASETS / "tools" / f"{pool}.yaml")
    listed = {name for row in splits.train for name in row.tools or ()}
    assert listed.isdisjoint(held_out)
    assert {name for row in getattr(splits, pool) for name in row.tools or ()} >= set(held_out)


def test_the_free_requests_compile_and_are_not_trained_on(splits, devrev):
    free = read_examples(DATASETS / "free_requests.jsonl", devrev)
    assert len(free) == 60
    assert all(compile_plan(row.code, devrev).code == row.code for row in free)
    assert set(map(request_key, free)).isdisjoint(map(request_key, splits.train))
