import json
import os
import subprocess
import sys
from pathlib import Path

from rtac.data import read_examples
from rtac.data.synthesize import synthesize
from rtac.tools import Toolset

AWKWARD = Path(__file__).with_name("toolsets") / "awkward.yaml"


def test_the_file_reads_back_as_the_rows_that_were_made(cli, tmp_path):
    output = tmp_path / "rows.jsonl"
    assert cli("data", "synthesize", "--count", 200, "--seed", 4, "--output", output).status == 0
    tools = Toolset.load("devrev")
    assert read_examples(output, tools) == list(synthesize(tools, 200, 4))
    columns = {name for line in output.read_text().splitlines() for name in json.loads(line)}
    assert columns == {"query", "code", "tools", "messages", "context"}


def test_the_same_seed_gives_the_same_bytes_in_any_process():
    def run(seed, hash_seed):
        command = [sys.executable, "-m", "rtac", "data", "synthesize", "--count", "400"]
        command += ["--tools", "devrev", "--tools", str(AWKWARD), "--seed", seed]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.run(command, env=environment, capture_output=True, check=True).stdout

    assert run("1", "1") == run("1", "2") != run("2", "1")


def test_an_earlier_file_is_kept(cli, tmp_path):
    output = tmp_path / "rows.jsonl"
    output.write_text("mine")
    outcome = cli("data", "synthesize", "--output", output)
    assert (outcome.status, output.read_text()) == (1, "mine")
    assert "--overwrite" in outcome.err


def test_an_example_that_does_not_compile_is_named(cli, tmp_path):
    examples = tmp_path / "real.jsonl"
    examples.write_text('{"query": "hi", "code": "who_am_i()"}\n{"query": "x", "code": "nope()"}\n')
    outcome = cli("data", "synthesize", "--examples", examples)
    assert (outcome.status, outcome.out) == (1, "")
    assert "real.jsonl:2" in outcome.err
    assert "nope" in outcome.err


def test_a_share_outside_0_to_1_is_wrong_usage(cli):
    assert cli("data", "synthesize", "--control-flow", "16").status == 2
