import json
import socket

import pytest
import torch
from huggingface_hub import constants
from tiny import tiny_model
from tiny_tokenizers import byte_level

from rtac.train.base import load_config, load_model, load_tokenizer
from rtac.train.downloads import local_folder

SHARDS = {"a": "model-1.safetensors", "b": "model-2.safetensors"}


@pytest.fixture
def snapshot(tmp_path, monkeypatch):
    """A download of `maker/model` that has not come to the weights."""
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    home, commit = tmp_path / "models--maker--model", "0" * 40
    folder = home / "snapshots" / commit
    folder.mkdir(parents=True)
    (home / "refs").mkdir()
    (home / "refs/main").write_text(commit)
    for name in ("config.json", "tokenizer_config.json"):
        (folder / name).write_text("{}")
    return folder


def test_a_download_counts_once_it_has_its_weights(snapshot):
    assert local_folder("maker/model") is local_folder("maker/other") is None
    (snapshot / "model.safetensors").touch()
    assert local_folder("maker/model") == snapshot


def test_a_sharded_download_counts_once_it_has_every_shard(snapshot):
    (snapshot / "model.safetensors.index.json").write_text(json.dumps({"weight_map": SHARDS}))
    for shard in SHARDS.values():
        assert local_folder("maker/model") is None
        (snapshot / shard).touch()
    assert local_folder("maker/model") == snapshot


def test_training_loads_a_download_without_the_network_and_keeps_its_name(snapshot, monkeypatch):
    tiny_model(vocab_size=512).save_pretrained(snapshot)
    byte_level().save_pretrained(snapshot)
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: pytest.fail("asked the network"))
    assert load_config("maker/model").vocab_size == 512
    assert load_tokenizer("maker/model").encode("a")
    assert load_model("maker/model", torch.float32).name_or_path == "maker/model"
