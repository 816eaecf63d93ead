"""Training and export on a disk that fills up, from damaged files, and after a kill."""

import os
import resource
import shutil
from contextlib import contextmanager
from unittest.mock import patch

import pytest
from kills import contents, remains

from rtac.train.stages import _Training

WEIGHTS = "adapter_model.safetensors"


@contextmanager
def files_limited_to(size):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        with patch("sys.dont_write_bytecode", True):  # or an import could leave a cut-off .pyc
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.fixture
def command(command):
    return [*command, "--n_2", 0, "--checkpoint_steps", 1]


@pytest.fixture
def stopped(cli, command, tmp_path):
    """A run with both its checkpoints, which was stopped before it saved its model."""
    with patch.object(_Training, "publish", side_effect=KeyboardInterrupt):
        assert cli(*command).status == 130
    return shutil.copytree(tmp_path / "model", tmp_path / "stopped")


def test_a_damaged_checkpoint_gives_way_to_the_one_before(cli, command, stopped, tmp_path):
    assert "resuming after step 2" in cli(*command).err
    newest = "checkpoints/stage-1/checkpoint-2"
    for file in (stopped / newest).iterdir():
        folder = shutil.copytree(stopped, tmp_path / file.stem)
        os.truncate(folder / newest / file.name, file.stat().st_size // 2)
        outcome = cli(*command, "--output_dir", folder)
        assert f"{newest} is damaged" in outcome.err
        assert "resuming after step 1" in outcome.err
        assert contents(folder)[WEIGHTS] == contents(tmp_path / "model")[WEIGHTS]


@pytest.mark.parametrize("name", ["trainable.safetensors", "optimizer.pt"])
def test_a_checkpoint_that_does_not_fit_is_named_and_loses_no_other(cli, command, stopped, name):
    newest = stopped / "checkpoints/stage-1/checkpoint-2"
    size = (newest / name).stat().st_size
    shutil.rmtree(newest)
    with files_limited_to(size - 1000):
        outcome = cli(*command, "--output_dir", stopped)
    assert (outcome.status, f"cannot write to {newest.parent}" in outcome.err) == (1, True)
    assert "resuming after step 1" in cli(*command, "--output_dir", stopped).err


def test_a_model_that_does_not_fit_is_saved_when_there_is_room(cli, command, stopped):
    with files_limited_to(20_000):
        assert f"cannot write to {stopped}," in cli(*command, "--output_dir", stopped).err
    assert "resuming after step 2" in cli(*command, "--output_dir", stopped).err
    assert WEIGHTS in contents(stopped)


def test_damaged_weights_to_start_from_are_named(cli, command, home, tmp_path):
    base, start = shutil.copytree(home / "base", tmp_path / "base"), tmp_path / "model"
    assert cli(*command).status == 0
    os.truncate(base / "model.safetensors", 1000)
    os.truncate(start / WEIGHTS, 1000)
    for flag, folder in (("--base_model", base), ("--start_from", start)):
        outcome = cli(*command, flag, folder, "--output_dir", tmp_path / "next")
        assert f"cannot load the model '{folder}'" in outcome.err


@pytest.mark.parametrize(("format", "key"), [("hf", "config.json"), ("gguf", "model.gguf")])
def test_an_export_is_whole_or_lacks_its_key_file_and_can_be_repeated(
    cli, home, tmp_path, format, key
):
    export = ("export", "--model", home / "base", "--format", format, "--output")
    with files_limited_to(20_000):
        assert "cannot write to" in cli(*export, tmp_path / "out").err
    with remains(tmp_path / "out") as killed:
        assert cli(*export, tmp_path / "out").status == 0
    whole = contents(tmp_path / "out")
    half_moved = [folder for folder in killed if contents(folder) not in ({}, whole)]
    assert not any(key in contents(folder) for folder in half_moved)
    assert cli(*export, half_moved[0]).status == 0
    assert contents(half_moved[0]) == whole
