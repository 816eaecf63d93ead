import json
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from filelock import FileLock
from peft import AutoPeftModelForCausalLM
from training_runs import STRAIGHT, TOOLS, weights, write_jsonl

from rtac.files import BUNDLED_ADAPTER
from rtac.infer import Planner
from rtac.tools import Toolset
from rtac.train import weights as saving
from rtac.train.settings import DEFAULT_BASE, resolve_settings
from rtac.workflows import train

ROOT = Path(__file__).parents[2]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != ".lock"}


def test_the_default_base_learns_a_task_and_plans_it(cli, home, tmp_path):
    held_out = [{"query": "ping host 77", "code": 'var_1 = ping(host="77")'}]
    trained = train(
        Toolset.from_schemas(TOOLS),
        tmp_path / "model",
        base_model=DEFAULT_BASE,
        dataset_1=str(home / "rows.jsonl"),
        test=str(write_jsonl(tmp_path / "test.jsonl", held_out)),
        batch_size=4,
        n_1=4,
        n_2=6,
        replay=2,
    )
    (report,) = trained.scores.values()
    assert report.to_json()["exact_match"] == 1
    assert json.loads((trained.folder / "calibration.json").read_text())["rows"] > 0

    asked = cli("plan", "ping host 41", "--model", trained.folder)
    argument = {"argument_name": "host", "argument_value": "41"}
    assert json.loads(asked.out) == [{"tool_name": "ping", "arguments": [argument]}]

    rows = [{"messages": [{"role": "user", "content": "ping 12 times"}]}, {"query": "word " * 9000}]
    answered = cli(
        "plan", "--input", write_jsonl(tmp_path / "in.jsonl", rows), "--model", trained.folder
    )
    loop, too_long = map(json.loads, answered.out.splitlines())
    assert loop["plan"][0]["looping_var"] == "$$RANGE(0, 12)"
    assert too_long["plan"] is None
    assert "more than the model reads" in too_long["error"]


def test_own_tools_start_from_the_bundled_adapter_unless_a_base_is_named():
    usual = resolve_settings(own_tools=True)
    assert (usual.start_from, "granite" in usual.base_model) == (str(BUNDLED_ADAPTER), True)
    for flags in ({"base_model": DEFAULT_BASE}, {"pipeline": 2}):
        assert resolve_settings(own_tools=True, **flags).start_from is None


def test_the_folder_is_one_plain_adapter_equal_to_both_stages(cli, command, tmp_path, monkeypatch):
    tokens, stacked = torch.tensor([[5, 6, 7]]), []
    save = saving.save_as_one_adapter

    def look_then_save(model, *others):
        layer = model.base_model.model.model.layers[0].mlp.down_proj
        assert layer.scaling == {"stage_1": 5 / 2, "stage_2": 9 / 3}
        assert all(layer.lora_B[stage].weight.any() for stage in layer.scaling)
        model.set_attn_implementation("sdpa")
        stacked.append(model.eval()(tokens).logits)
        save(model, *others)

    monkeypatch.setattr(saving, "save_as_one_adapter", look_then_save)
    ranks = ("--lora_r_1", 2, "--lora_alpha_1", 5, "--lora_r_2", 3, "--lora_alpha_2", 9)
    assert cli(*command, *ranks, "--precision", "fp32", "--learning_rate_2", 0.05).status == 0

    folder = tmp_path / "model"
    loaded = AutoPeftModelForCausalLM.from_pretrained(folder)
    assert loaded.peft_config["default"].r == 5
    torch.testing.assert_close(loaded(tokens).logits, stacked[0], rtol=1e-4, atol=1e-4)
    record = json.loads((folder / "rtac.json").read_text())
    assert [stage["steps"] for stage in record["stages"]] == [2, 2]
    assert [len(stage["train"]["sha256"]) for stage in record["data"]] == [64, 64]
    assert (record["tools"][0]["name"], record["settings"]["lora_r_2"]) == ("ping", 3)
    assert record["versions"]["torch"].startswith(torch.__version__.split("+")[0])
    assert (folder / "loss.png").read_bytes().startswith(b"\x89PNG")


def test_a_run_can_go_on_from_a_trained_folder(cli, command, tmp_path):
    first, second = tmp_path / "model", tmp_path / "second"
    command += ["--precision", "fp32"]
    assert cli(*command, "--pipeline", 2).status == 0
    assert cli(*command, "--start_from", first, "--output_dir", second).status == 0
    joined = weights(second)
    for name, weight in weights(first).items():
        if "lora_B" in name:
            assert joined[name].shape[1] == 24
            assert torch.equal(joined[name][:, :8], weight)
    assert "holds no model" in cli(*command, "--start_from", tmp_path).err


def test_strength_scales_the_new_adapters_alone(cli, command, tmp_path):
    command += ["--precision", "fp32", "--n_2", 0]
    assert cli(*command).status == 0
    command += ["--start_from", tmp_path / "model"]
    for name, strength in (("whole", 1), ("half", 0.5)):
        assert cli(*command, "--strength", strength, "--output_dir", tmp_path / name).status == 0

    def change(folder):
        found = weights(tmp_path / folder)
        name = min(found)
        return found[name.replace("lora_A", "lora_B")] @ found[name]

    added = change("whole") - change("model")
    assert added.norm() > 0
    assert (change("half") - change("model") - added / 2).norm() < added.norm() / 1000
    assert "trains none" in cli(*command, "--strength", 0.5, "--method", "full").err


def test_strength_draws_a_kept_rank_back_to_its_start(cli, command, tmp_path):
    command += ["--precision", "fp32", "--n_2", 0]
    assert cli(*command).status == 0
    command += ["--start_from", tmp_path / "model", "--keep_rank"]
    for name, strength in (("whole", 1), ("part", 0.25)):
        assert cli(*command, "--strength", strength, "--output_dir", tmp_path / name).status == 0
    start, whole, part = (weights(tmp_path / name) for name in ("model", "whole", "part"))
    for name in start:
        assert not torch.equal(whole[name], start[name])
        assert torch.allclose(part[name], 0.75 * start[name] + 0.25 * whole[name], atol=1e-7)


def test_only_synthetic_rows_on_the_bundled_adapter_are_weakened():
    assert resolve_settings(own_tools=True).strength < 1
    for flags in ({"dataset_1": "rows.jsonl"}, {"base_model": "other"}, {"keep_rank": True}):
        assert resolve_settings(own_tools=True, **flags).strength == 1


def test_keep_rank_trains_the_same_weights_further_in_one_stage(cli, command, tmp_path):
    first, second = tmp_path / "model", tmp_path / "second"
    command += ["--precision", "fp32", "--n_2", 0]
    assert cli(*command).status == 0
    assert "needs --start_from" in cli(*command, "--keep_rank").err
    assert cli(*command, "--start_from", first, "--keep_rank", "--output_dir", second).status == 0
    assert len(json.loads((second / "rtac.json").read_text())["stages"]) == 1
    further = weights(second)
    for name, weight in weights(first).items():
        assert further[name].shape == weight.shape
        assert 0 < (further[name] - weight).abs().max() < 0.01


def test_pipeline_2_is_one_stage_and_plans_without_the_learnt_tools(cli, command, tmp_path):
    assert cli(*command, "--pipeline", 2).status == 0
    assert len(json.loads((tmp_path / "model/rtac.json").read_text())["stages"]) == 1
    planner = Planner(model=tmp_path / "model")
    assert "ping" not in planner.form.shared(planner.tools)[0]["content"]


def test_a_result_is_reused_kept_from_other_runs_and_survives_a_failed_one(cli, command, tmp_path):
    assert cli(*command).status == 0
    before = contents(tmp_path / "model")

    assert "already holds" in cli(*command).err
    other = cli(*command, "--lora_r_1", 2)
    assert other.status == 1
    assert "differs in lora_r_1" in other.err
    failed = cli(*command, "--overwrite", "--learning_rate_1", 1e30, "--max_steps", 6)
    assert failed.status == 1
    assert "lower the learning rate" in failed.err
    with FileLock(tmp_path / "model/.lock"):
        assert "another run" in cli(*command, "--overwrite").err
    assert contents(tmp_path / "model") == before

    (tmp_path / "model/scores.json").write_text("{}")
    assert cli(*command, "--overwrite", "--lora_r_1", 2).status == 0
    assert not (tmp_path / "model/scores.json").exists()
    assert contents(tmp_path / "model") != before


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (None, "bad.jsonl: No such file"),
        ([], "has no rows"),
        ([{"question": "a", "reply": "b"}], "found the columns question, reply"),
        ([{"query": "a", "code": "pong()"}], "do not compile"),
        ([*STRAIGHT, {"query": "word " * 600, "code": "ping()"}], "bad.jsonl:25: with its tools"),
    ],
)
def test_bad_data_stops_with_one_message(cli, command, tmp_path, rows, message):
    if rows is not None:
        write_jsonl(tmp_path / "bad.jsonl", rows)
    outcome = cli(*command, "--dataset_1", tmp_path / "bad.jsonl")
    assert outcome.status == 1
    assert message in outcome.err
    assert cli(*command).status == 0


def test_an_unknown_model_is_named(cli, command, tmp_path):
    outcome = cli(*command, "--base_model", tmp_path / "nowhere")
    assert outcome.status == 1
    assert "cannot load the model" in outcome.err


def test_minutes_shorten_both_stages(cli, command, tmp_path):
    assert cli(*command, "--max_steps", 8, "--minutes", 1e-7).status == 0
    record = json.loads((tmp_path / "model/rtac.json").read_text())
    assert [stage["steps"] for stage in record["stages"]] == [1, 1]
    assert "cut to 0% of its steps" in cli(*command, "--max_steps", 8).err


def test_tools_alone_are_enough_and_real_requests_score(cli, home, tmp_path):
    outcome = cli(
        *("train", "--tools", home / "tools.json", "--examples", home / "rows.jsonl"),
        *("--base_model", home / "base", "--output_dir", tmp_path / "model"),
        *("--count", 60, "--max_steps", 1, "--test_rows", 1),
    )
    assert outcome.status == 0
    assert "synthetic requests" in outcome.out
    assert "the score that counts" in outcome.out


def test_the_datasets_folder_does_not_hide_the_library():
    check = "import importlib.util as u; assert 'site-packages' in u.find_spec('datasets').origin"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0
