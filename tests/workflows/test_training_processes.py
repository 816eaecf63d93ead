import shutil
import signal

import pytest
import torch
from training_runs import LOOPS, STRAIGHT, TOOLS, launch, logged, record, weights, write_jsonl

EXACT = ["--precision", "fp32", "--lora_dropout_1", 0, "--lora_dropout_2", 0]


@pytest.fixture
def uneven(command, tmp_path):
    """Rows with and without a long tool list, in small packs: the shares differ in their passes."""
    long_list = [{**TOOLS[0], "description": "word " * 80}]
    rows = [{**row, "tools": long_list} if n % 3 else row for n, row in enumerate(STRAIGHT + LOOPS)]
    dataset = write_jsonl(tmp_path / "uneven.jsonl", rows)
    return [*command, *EXACT, "--dataset_1", dataset, "--batch_size", 9, "--pack_tokens", 50]


@pytest.mark.parametrize(
    ("fsdp", "flags"),
    [(False, []), (True, ["--gradient_checkpointing"]), (True, ["--method", "full"])],
    ids=["ddp", "fsdp lora", "fsdp full"],
)
def test_two_processes_learn_what_one_does(cli, uneven, tmp_path, fsdp, flags):
    one, two = tmp_path / "one", tmp_path / "model"
    assert launch([*uneven, *flags], fsdp=fsdp) == [0, 0]
    assert cli(*uneven, *flags, "--output_dir", one).status == 0

    for figure in ("loss", "eval_loss", "grad_norm"):
        assert logged(two, figure) == pytest.approx(logged(one, figure), rel=1e-4)
    torch.testing.assert_close(weights(two), weights(one), rtol=0, atol=2e-5)
    assert {path.name for path in two.iterdir()} == {path.name for path in one.iterdir()}
    assert record(two)["processes"] == 2


@pytest.mark.parametrize(
    ("count", "fsdp", "flags"),
    [(1, False, []), (2, False, []), (2, True, ["--method", "full", *EXACT])],
    ids=["alone", "ddp", "fsdp full"],
)
def test_a_run_resumes_after_one_process_is_killed(cli, command, tmp_path, count, fsdp, flags):
    command += [*flags, "--max_steps", 4, "--checkpoint_steps", 2]
    assert not any(launch([*command, "--output_dir", tmp_path / "whole"], count, fsdp))

    assert launch(command, count, fsdp, kill_before=4)[-1] == -signal.SIGKILL
    assert "has not finished" in cli("plan", "hi", "--model", tmp_path / "model").err
    (tmp_path / "model/checkpoints/stage-2/checkpoint-99").mkdir()  # as a kill in mid-write leaves

    shutil.copytree(tmp_path / "model", tmp_path / "copy")

    # A run that began again, rather than after step 2, would be killed.
    assert not any(launch(command, count, fsdp, kill_before=2))
    resumed, whole = weights(tmp_path / "model"), weights(tmp_path / "whole")
    torch.testing.assert_close(resumed, whole, rtol=0, atol=0)
    if fsdp:  # without dropout, so that another number of processes ends alike
        assert (
            "stage 2: resuming after step 2" in cli(*command, "--output_dir", tmp_path / "copy").err
        )
        torch.testing.assert_close(weights(tmp_path / "copy"), whole, rtol=0, atol=2e-5)
