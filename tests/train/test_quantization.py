import sys

import pytest
import torch
from tiny import tiny_model

from rtac.errors import RtacError
from rtac.train.base import load_model
from rtac.train.loss import accumulate_loss, prepare_for_packs
from rtac.train.packing import Row
from rtac.train.settings import StageSettings
from rtac.train.weights import add_stage

ROWS = [Row.of((*range(70), 80 + n), (n, n + 1, 0)) for n in range(4)]


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    folder = tmp_path_factory.mktemp("base")
    sizes = {"hidden_size": 128, "intermediate_size": 128, "initializer_range": 0.05}
    tiny_model(vocab_size=100, **sizes).save_pretrained(folder)
    return str(folder)


def adapted(base, quantization):
    model = load_model(base, torch.bfloat16, quantization)
    torch.manual_seed(0)
    model = add_stage(model, 1, StageSettings(1, 4, 8, 0.0, 1e-3))
    prepare_for_packs(model)
    return model


def gradient(model):
    model.train().zero_grad()
    accumulate_loss(model, ROWS, max_tokens=8)
    return torch.cat([p.grad.flatten() for p in model.parameters() if p.requires_grad])


@pytest.mark.parametrize(("quantization", "likeness"), [("nf4", 0.9), ("int8", 0.99)])
def test_gradients_are_near_the_unquantised_ones_also_after_validation(
    base, quantization, likeness
):
    model = adapted(base, quantization)
    assert model.base_model.model.model.layers[0].mlp.up_proj.base_layer.weight.itemsize == 1
    before = gradient(model)
    assert torch.cosine_similarity(before, gradient(adapted(base, "none")), dim=0) > likeness
    with torch.no_grad():
        accumulate_loss(model.eval(), ROWS, max_tokens=8)
    torch.testing.assert_close(gradient(model), before)


def test_a_missing_library_names_its_extra(base, monkeypatch):
    monkeypatch.setitem(sys.modules, "bitsandbytes", None)
    with pytest.raises(RtacError, match=r"\[gpu\]"):
        load_model(base, torch.float32, "nf4")
