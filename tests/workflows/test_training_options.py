import json
from types import SimpleNamespace
from unittest.mock import create_autospec

import huggingface_hub
import pytest
import torch
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from tiny import tiny_model
from tiny_tokenizers import byte_level, sentence_piece
from training_runs import STRAIGHT, TOOLS, logged, record, weights, write_jsonl
from transformers import AutoModelForCausalLM

from rtac.infer import Planner
from rtac.tools import Toolset
from rtac.train import spool, trainer
from rtac.workflows.training_reward import reward_function

ONE_STAGE = ["--pipeline", 2]


def test_full_fine_tuning_leaves_a_plain_model_in_place_of_an_adapter(cli, command, home, tmp_path):
    folder = tmp_path / "model"
    assert cli(*command, *ONE_STAGE).status == 0
    assert cli(*command, "--method", "full", "--precision", "bf16", "--overwrite").status == 0
    assert not list(folder.glob("adapter*"))
    before, after = weights(home / "base"), AutoModelForCausalLM.from_pretrained(folder)
    assert not any(torch.equal(before[name], now) for name, now in after.named_parameters())
    assert after.config.use_cache


def test_a_sentencepiece_model_without_a_system_role_learns_and_plans(cli, command, tmp_path):
    template = (
        "{{ bos_token }}{% for m in messages if m.role != 'system' %}"
        "[{{ m.role }}] {{ m.content }}{% endfor %}[assistant]"
    )
    tiny_model(vocab_size=320, hidden_size=64).save_pretrained(tmp_path / "base")
    sentence_piece(template).save_pretrained(tmp_path / "base")
    rows = write_jsonl(tmp_path / "rows.jsonl", STRAIGHT[:1])
    flags = ["--method", "full", "--learning_rate_1", 0.01, "--n_1", 30, "--max_steps", 30]
    assert cli(*command, *flags, "--base_model", tmp_path / "base", "--dataset_1", rows).status == 0
    assert Planner(model=tmp_path / "model").plan("ping host 0").code == STRAIGHT[0]["code"]


def test_a_state_space_model_trains_unshared_and_says_so(cli, command, tmp_path):
    sizes = {"num_heads": 4, "head_dim": 16, "n_groups": 1, "state_size": 4, "chunk_size": 16}
    tiny_model("mamba2", 512, **sizes).save_pretrained(tmp_path / "base")
    byte_level().save_pretrained(tmp_path / "base")
    outcome = cli(*command, "--base_model", tmp_path / "base", "--max_steps", 1)
    assert outcome.status == 0
    assert "cannot share the tool list" in outcome.err


def test_qlora_leaves_a_plain_adapter(cli, command, tmp_path):
    assert cli(*command, "--quantization", "nf4", "--gradient_checkpointing").status == 0
    ups = [weight for name, weight in weights(tmp_path / "model").items() if "lora_B" in name]
    assert len(ups) == 14
    assert all(up.shape[1] == 16 and up.any(0).all() for up in ups)


def test_float16_follows_float32_even_if_its_gradients_overflow(
    cli, command, tmp_path, monkeypatch
):
    monkeypatch.setattr(trainer, "_FLOAT16_SCALE", 2.0**22)
    norms = []
    for precision in ("fp16", "fp32"):
        flags = ["--precision", precision, "--lora_dropout_1", 0, "--overwrite"]
        assert cli(*command, *ONE_STAGE, *flags).status == 0
        norms.append(logged(tmp_path / "model", "grad_norm"))
    assert norms[0] == pytest.approx(norms[1], rel=0.02)


def test_out_of_memory_names_settings_under_which_the_run_goes_on(cli, command, monkeypatch):
    accumulate, calls = trainer.accumulate_loss, iter(range(100))

    def run_out(*arguments, **options):
        if next(calls) == 1:
            torch.empty(2**60, dtype=torch.uint8)
        return accumulate(*arguments, **options)

    monkeypatch.setattr(trainer, "accumulate_loss", run_out)
    command += [*ONE_STAGE, "--checkpoint_steps", 1]
    failed = cli(*command)
    assert failed.status == 1
    assert "with --gradient_checkpointing, or --pack_tokens 512" in failed.err
    resumed = cli(*command, "--gradient_checkpointing", "--pack_tokens", 512)
    assert "resuming after step 1" in resumed.err


def test_a_record_from_before_a_setting_existed_is_the_same_run(cli, command, tmp_path):
    command += ONE_STAGE
    assert cli(*command).status == 0
    old = record(tmp_path / "model")
    for name in ("method", "quantization", "generations", "checkpoint_steps", "report_to"):
        del old["settings"][name]
    (tmp_path / "model/rtac.json").write_text(json.dumps(old))
    assert "already holds" in cli(*command).err
    assert "differs in quantization" in cli(*command, "--quantization", "nf4").err


def test_a_dataset_too_large_for_memory_trains_on_every_row(cli, command, tmp_path, monkeypatch):
    monkeypatch.setattr(spool, "ROWS_IN_MEMORY", 5)
    assert cli(*command, "--n_1", 1, "--n_2", 1, "--replay", 0, "--max_steps", 99).status == 0
    done = record(tmp_path / "model")
    assert [stage["examples_seen"] for stage in done["stages"]] == [23, 7]
    assert [stage["validation"]["rows"] for stage in done["data"]] == [1, 1]


def test_tensorboard_logs_outlast_the_checkpoints(cli, command, tmp_path):
    assert cli(*command, *ONE_STAGE, "--report_to", "tensorboard").status == 0
    (log,) = (tmp_path / "model/logs").iterdir()
    events = EventAccumulator(str(log)).Reload().Scalars("train/loss")
    assert [event.value for event in events] == pytest.approx(logged(tmp_path / "model"))


def test_several_seeds_give_a_model_each_and_the_spread(cli, command, tmp_path):
    test = write_jsonl(tmp_path / "test.jsonl", [{"query": "hello", "code": "ping()"}])
    outcome = cli(*command, *ONE_STAGE, "--seeds", "3,4", "--test", test, "--test_rows", 1)
    assert "standard deviation over 2 seeds" in outcome.out
    assert logged(tmp_path / "model/seed-3") != logged(tmp_path / "model/seed-4")


@pytest.fixture
def hub(monkeypatch):
    api = create_autospec(huggingface_hub.HfApi, instance=True)
    api.create_repo.side_effect = lambda name, **unused: SimpleNamespace(repo_id=f"me/{name}")
    monkeypatch.setattr(huggingface_hub, "HfApi", lambda: api)
    return api


def test_a_model_is_uploaded_only_when_asked_and_privately(cli, command, hub, tmp_path):
    command += ONE_STAGE
    assert cli(*command).status == 0
    assert not hub.mock_calls

    hub.model_info.return_value.private = False
    assert "exists and is public" in cli(*command, "--push_to_hub").err
    hub.create_repo.assert_called_with("model", private=True, exist_ok=True)
    hub.upload_folder.assert_not_called()

    hub.model_info.return_value.private = True
    assert cli(*command, "--push_to_hub", "planner").status == 0
    sent = hub.upload_folder.call_args.kwargs
    assert (sent["repo_id"], sent["folder_path"]) == ("me/planner", tmp_path / "model")


def test_a_missing_login_shows_before_training(cli, command, hub, tmp_path):
    hub.create_repo.side_effect = OSError("401 Unauthorized")
    assert "hf auth login" in cli(*command, "--push_to_hub").err
    assert not (tmp_path / "model").exists()


def test_the_reward_rises_with_each_step_towards_the_right_plan():
    answers = ["pong(", "var_1 = ping()", 'var_1 = ping(host="2")', 'x = ping(host="1")']
    reward = reward_function(Toolset.from_schemas(TOOLS))
    rewards = reward(answers, query=["q"] * 4, code=['ping(host="1")'] * 4, prompts=None)
    assert (rewards[0], rewards[-1]) == (0, 1)
    assert 0 < rewards[1] <= rewards[2] < 1


def test_grpo_learns_from_rewards(cli, command, tmp_path):
    taught = ["--method", "full", "--learning_rate_1", 0.01, "--max_steps", 30]
    assert cli(*command, *ONE_STAGE, *taught, "--output_dir", tmp_path / "base").status == 0
    flags = ["--method", "grpo", "--base_model", tmp_path / "base", "--batch_size", 2]
    assert cli(*command, *ONE_STAGE, *flags).status == 0
    rewards = logged(tmp_path / "model", "reward")
    assert len(rewards) == 2
    assert 0 < sum(rewards) < 2
    assert all(w.any() for name, w in weights(tmp_path / "model").items() if "lora_B" in name)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--method", "full", "--quantization", "nf4"], "cannot train quantised"),
        (["--method", "grpo", "--minutes", 1], "use --max_steps"),
        (["--report_to", "paper"], "the trackers are"),
        (["--seeds", "a"], "whole numbers"),
        (["--seeds", "1,2", "--seed", 1], "leave out --seed"),
        (["--public"], "needs --push_to_hub"),
    ],
)
def test_wrong_usage_is_named(cli, command, flags, message):
    outcome = cli(*command, *flags)
    assert outcome.status == 2
    assert message in outcome.err
