import pytest
from transformers import LlamaConfig

from rtac.errors import RtacError
from rtac.train import footprint
from rtac.train.settings import resolve_settings

CODELLAMA = "codellama/CodeLlama-7b-Instruct-hf"


@pytest.fixture(scope="module")
def shape():
    return footprint.Shape.of(LlamaConfig(vocab_size=32016))


def test_weights_are_counted_without_being_loaded(shape):
    assert shape.weights == 6_738_546_688
    assert shape.linear_sides * 8 == 19_988_480  # a LoRA of rank 8


def test_the_published_recipe_is_expected_to_fit_in_16_gb(shape):
    settings = resolve_settings(base_model=CODELLAMA, precision="bf16")
    assert 4e9 < footprint.estimate(shape, settings, 2000).total < 16e9


def test_weights_that_cannot_fit_are_refused_with_what_would(shape, monkeypatch):
    monkeypatch.setattr(footprint, "free_bytes", lambda: 12e9)
    settings = resolve_settings(base_model="other", precision="bf16")
    with pytest.raises(RtacError, match=r"12\.0 GB is free; it would fit with .*nf4, in about"):
        footprint.check_memory(shape, settings, 1000)


def test_activations_that_may_not_fit_are_a_warning(shape, monkeypatch, caplog):
    monkeypatch.setattr(footprint, "free_bytes", lambda: 24e9)
    footprint.check_memory(shape, resolve_settings(base_model="other", precision="bf16"), 1000)
    assert "it would fit with --gradient_checkpointing, in about" in caplog.text
