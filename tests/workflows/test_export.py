import json
import sys
from pathlib import Path

import gguf
import numpy as np
import pytest
import torch
from peft import LoraConfig, PeftModel, get_peft_model
from tiny import save_tiny_base

from rtac import Planner
from rtac.train.base import load_model

sys.path.append(str(Path(__file__).parents[2] / "scripts"))
from benchmarks import llama_server


@pytest.fixture(scope="module")
def adapter(tmp_path_factory):
    home = tmp_path_factory.mktemp("export")
    model = load_model(save_tiny_base(home / "base", hidden_size=64), torch.float32)
    lora = LoraConfig(target_modules="all-linear", init_lora_weights=False, r=2)
    get_peft_model(model, lora).save_pretrained(home / "adapter")
    return home / "adapter"


def merged(adapter):
    base = load_model(str(adapter.parent / "base"), torch.float32)
    return PeftModel.from_pretrained(base, adapter).merge_and_unload()


def test_merged_weights_compute_what_the_adapter_does(cli, adapter, tmp_path):
    words = ("export", "--model", adapter, "--output", tmp_path, "--precision", "f32")
    assert cli(*words).status == 0
    tokens = torch.tensor([[5, 900, 77]])
    ours = load_model(str(tmp_path), torch.float32)
    torch.testing.assert_close(ours(tokens).logits, merged(adapter)(tokens).logits)
    assert "pass --overwrite" in cli(*words).err
    (tmp_path / "calibration.json").write_text("of the model that was exported before")
    assert cli(*words, "--overwrite").status == 0
    assert not (tmp_path / "calibration.json").exists()


def test_gguf_holds_the_merged_weights_beside_its_prompt_and_grammar(cli, adapter, tmp_path):
    flags = ("--format", "gguf", "--precision", "f32")
    assert cli("export", "--model", adapter, "--output", tmp_path, *flags).status == 0
    tensors = {each.name: each.data for each in gguf.GGUFReader(tmp_path / "model.gguf").tensors}
    expected = merged(adapter).model.layers[1].mlp.down_proj.weight.detach()
    np.testing.assert_allclose(tensors["blk.1.ffn_down.weight"], expected, atol=1e-5)
    assert "works_list(" in (tmp_path / "prompt.txt").read_text()
    assert '"works_list("' in (tmp_path / "plan.gbnf").read_text()
    assert len(json.loads((tmp_path / "tools.json").read_text())) == 9


def test_another_architecture_is_told_the_way_to_gguf(cli, tmp_path):
    base = save_tiny_base(tmp_path / "base", "qwen3")
    outcome = cli("export", "--model", base, "--output", tmp_path / "out", "--format", "gguf")
    assert (outcome.status, "convert_hf_to_gguf.py" in outcome.err) == (1, True)
    assert not any((tmp_path / "out").glob("[!.]*"))


@pytest.mark.skipif(not llama_server.find_binary(), reason="LLAMA_SERVER is not set")
def test_llama_cpp_answers_as_we_do(cli, planner, tmp_path):
    assert cli("export", "--output", tmp_path, "--format", "gguf").status == 0
    requests = ["Who am I?", "Find work items similar to ISS-42", "What is the current sprint?"]
    endpoint = tmp_path / "endpoint.yaml"
    with llama_server.running(tmp_path / "model.gguf") as server:
        endpoint.write_text(endpoint.read_text().replace("8080", str(server.port)))
        served = Planner(model=endpoint)
        assert served._writer().client.grammar_fields("G") == {"grammar": "G"}
        assert served.plan_many(requests) == planner.plan_many(requests)
