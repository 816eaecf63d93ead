"""A run's folder, with text in the place of weights."""

import pytest
from kills import contents, remains

from rtac.errors import RtacError
from rtac.train.folder import is_unfinished, read_record
from rtac.train.run import Diverged, open_run

FILES = {
    "lora": ["adapter_config.json", "adapter_model.safetensors", "tokenizer.json"],
    "full": ["config.json", "model.safetensors", "tokenizer.json"],
}


def train(folder, method="lora", overwrite=False, in_training=None, in_scoring=None):
    """Whether it had to train."""
    identity = {"settings": {"method": method}, "prompt": {}, "data": [], "tools": []}
    with open_run(folder, identity, overwrite) as run:
        if run:
            run.note(share_of_steps=1)
            (run.work / "stage-1/checkpoint-1").mkdir(parents=True, exist_ok=True)
            if in_training:
                raise in_training
            with run.publishing() as files:
                for name in FILES[method]:
                    (files / name).write_text(method)
        if in_scoring:
            raise in_scoring
    return run is not None


def test_a_first_run_that_is_killed_at_any_moment_can_be_repeated(tmp_path):
    with remains(tmp_path / "model") as killed:
        train(tmp_path / "model")
    for folder in killed:
        train(folder)
        assert contents(folder) == contents(tmp_path / "model")


def test_a_folder_holds_the_old_model_or_the_new_or_says_that_it_is_unfinished(tmp_path):
    model = tmp_path / "model"
    train(model)
    old = contents(model)
    with remains(model) as killed:
        train(model, "full", overwrite=True)
    new = contents(model)
    assert new.keys() == {"rtac.json", *FILES["full"]}
    for folder in killed:
        shown = {name: text for name, text in contents(folder).items() if "/" not in name}
        assert shown in (old, new) or is_unfinished(folder)
        train(folder, "full", overwrite=True)
        assert contents(folder) == new


def test_a_run_that_was_stopped_while_it_scored_does_not_train_again(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        train(tmp_path, overwrite=True, in_scoring=KeyboardInterrupt())
    assert "published" not in read_record(tmp_path)
    assert not train(tmp_path, overwrite=True)
    assert train(tmp_path, overwrite=True)


@pytest.mark.parametrize(("fault", "kept"), [(RtacError("full"), True), (Diverged("nan"), False)])
def test_checkpoints_outlive_any_fault_that_need_not_recur(tmp_path, fault, kept):
    with pytest.raises(RtacError):
        train(tmp_path, in_training=fault)
    assert (tmp_path / "checkpoints/stage-1/checkpoint-1").exists() == kept


def test_a_damaged_record_is_named_and_can_be_overwritten(tmp_path):
    train(tmp_path)
    (tmp_path / "rtac.json").write_text("{")
    with pytest.raises(RtacError, match=r"rtac\.json is damaged.*--overwrite"):
        train(tmp_path)
    assert train(tmp_path, overwrite=True)


def test_the_users_own_checkpoints_folder_is_left_alone(tmp_path):
    (tmp_path / "checkpoints/mine").mkdir(parents=True)
    with pytest.raises(RtacError, match="is not empty"):
        train(tmp_path)
    assert (tmp_path / "checkpoints/mine").exists()
