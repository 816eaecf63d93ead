from concurrent.futures import wait
from random import Random

import numpy as np
import pytest
import torch
from onnx import TensorProto
from onnxruntime import InferenceSession
from tiny import save_tiny_base

from rtac.infer import engine, scheduler
from rtac.infer.completion import Completion
from rtac.infer.runtimes import converted
from rtac.infer.runtimes.nodes import WEIGHTS, Graph
from rtac.infer.sequence import PassBuilder
from rtac.train.base import load_model

MAMBA = {"num_heads": 4, "head_dim": 16, "n_groups": 1, "state_size": 4, "chunk_size": 32}
# Heads of 16 run on ONNX Runtime; smaller ones, and other families, on transformers.
MODELS = {
    "llama": ("OnnxRuntime", "llama", {"hidden_size": 64}),
    "tied granite": ("OnnxRuntime", "granite", {"hidden_size": 64, "tie_word_embeddings": True}),
    "hybrid": ("OnnxRuntime", "granitemoehybrid", {"hidden_size": 64, "embedding_multiplier": 3.0}),
    "qwen": ("TorchRuntime", "qwen3", {}),
    "windowed": ("TorchRuntime", "mistral", {"sliding_window": 32}),
    "state space": ("TorchRuntime", "mamba2", MAMBA),
}


@pytest.fixture(autouse=True)
def short_answers(monkeypatch):
    monkeypatch.setattr(engine, "MAX_ANSWER_TOKENS", 6)


def prompts():
    """Each with its prefix."""
    random = Random(0)

    def tokens(count):
        return tuple(random.randrange(100, 5000) for _ in range(count))

    trunk, other = tokens(210), tokens(20)
    related = [(trunk + tokens(count), trunk) for count in (3, 40, 17, 1, 250)]
    return [*related[:3], (other + tokens(9), other), *related[3:], related[0]]


def our_answers(ours):
    completions = [Completion(prompt) for prompt, _ in prompts()]
    pairs = zip(completions, prompts(), strict=True)
    for done in wait([ours.write(iter([each]), prefix) for each, (_, prefix) in pairs]).done:
        done.result()
    return [completion.tokens for completion in completions]


def stock_answers(folder):
    model = load_model(folder, torch.float32)
    return [
        model.generate(torch.tensor([p]), max_new_tokens=6, do_sample=False)[0, len(p) :].tolist()
        for p, _ in prompts()
    ]


@pytest.mark.parametrize("name", MODELS)
def test_batches_and_kept_prefixes_give_the_tokens_of_transformers(tmp_path, name):
    runtime, architecture, changes = MODELS[name]
    folder = save_tiny_base(tmp_path, architecture, **changes)
    expected = stock_answers(folder)
    for batch_size in (4, 1):  # the second engine finds its first prefix on disk
        ours = engine.Engine(folder, "fp32", batch_size)
        assert type(ours._runtime).__name__ == runtime
        assert our_answers(ours) == our_answers(ours) == expected


@pytest.mark.parametrize("name", ["llama", "qwen", "state space"])
def test_a_second_try_computes_only_what_is_new_and_writes_the_same(tmp_path, name, monkeypatch):
    _, architecture, changes = MODELS[name]
    ours = engine.Engine(save_tiny_base(tmp_path, architecture, **changes), "fp32")
    prompt, prefix = prompts()[1]
    tried = [Completion(prompt)]

    def turned():
        return tried[0].turned_to(next(x for x in tried[0].rivals if x.place == 2))

    def tries():
        yield tried[0]
        computed.clear()
        tried.append(turned())
        yield tried[1]

    computed, build = [], PassBuilder.build
    monkeypatch.setattr(PassBuilder, "build", lambda x: computed.append(len(x)) or build(x))
    ours.write(tries(), prefix).result()
    assert computed == [1, 1, 1]
    ours.write(iter([alone := turned()]), prefix).result()
    assert tried[1].tokens == alone.tokens != tried[0].tokens


def test_int8_stays_close_to_full_precision_beside_a_huge_activation(tmp_path):
    random = np.random.default_rng(0)
    inputs = random.normal(size=(1, 5, 256)).astype(np.float32)
    weight = random.normal(size=(96, 256)).astype(np.float32)
    inputs[..., 7] *= 300
    weight[:, 7] /= 300
    inputs[0, 3] *= 1000  # no row sets another's scale
    inputs[0, 4] = 0
    with (tmp_path / WEIGHTS).open("wb") as file:
        graph = Graph(file, quantised=True)
        outputs = graph.linear("x", weight)
    graph.save(tmp_path / "model.onnx", {"x": TensorProto.FLOAT}, outputs)
    (ours,) = InferenceSession(tmp_path / "model.onnx").run(None, {"x": inputs})
    exact = inputs @ weight.T
    assert (np.linalg.norm(ours - exact, axis=-1) <= 0.02 * np.linalg.norm(exact, axis=-1)).all()


def test_prefixes_are_kept_within_the_bound(tmp_path, monkeypatch):
    monkeypatch.setattr(scheduler, "MAX_KEPT_BYTES", 1)
    folder = save_tiny_base(tmp_path, hidden_size=64)
    ours = engine.Engine(folder, "fp32", 4)
    assert our_answers(ours) == stock_answers(folder)
    assert len(ours._scheduler._memories) == 1


def test_a_model_is_converted_anew_when_it_changes_and_old_ones_make_room(tmp_path, monkeypatch):
    monkeypatch.setenv("RTAC_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(converted, "MAX_CACHE_BYTES", 1)
    for spread in (0.2, 0.5):
        folder = save_tiny_base(tmp_path / "model", hidden_size=64, initializer_range=spread)
        assert our_answers(engine.Engine(folder, "fp32")) == stock_answers(folder)
    assert len(list((tmp_path / "cache" / "models").glob("[!.]*"))) == 1
