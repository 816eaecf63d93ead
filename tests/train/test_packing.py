import copy
from random import Random

import pytest
import torch
from tiny import tiny_model

from rtac.train import attention, sparse
from rtac.train.base import SHARING_ARCHITECTURES, can_share_prefix, obstacle_to_sharing
from rtac.train.loss import accumulate_loss, prepare_for_packs
from rtac.train.packing import Row, make_packs
from rtac.train.settings import StageSettings
from rtac.train.weights import add_stage

VOCABULARY = 200


def rows_sharing_at_several_depths():
    random = Random(0)

    def tokens(count):
        return tuple(random.randrange(VOCABULARY) for _ in range(count))

    trunk, limb = tokens(150), tokens(70)
    prompts = [trunk + tokens(9), trunk + limb + tokens(30), trunk + limb + tokens(4), tokens(140)]
    rows = [Row.of(prompt, tokens(random.randint(1, 40))) for prompt in prompts]
    return [*rows, rows[0], Row.of(prompts[0], tokens(5)), Row.of(prompts[0], rows[0].labels[:1])]


def with_trained_adapter(model):
    model = add_stage(model, 1, StageSettings(1, 4, 12, 0.0, 1e-3))
    for name, parameter in model.named_parameters():
        if "lora_B" in name or "norm" in name:
            torch.nn.init.normal_(parameter, mean=float("norm" in name), std=0.1)
    return model.train()


def gradient(model):
    return torch.cat([p.grad.flatten() for p in model.parameters() if p.requires_grad])


def stock_loss(model, row):
    tokens = torch.tensor([[*row.inputs, row.labels[-1]]])
    labels = tokens.clone()
    labels[0, : -len(row.labels)] = -100
    return model(input_ids=tokens, labels=labels).loss * len(row.labels)


def both_ways(model, pack_tokens=10_000, dtype=torch.float32, checkpointing=False):
    rows = rows_sharing_at_several_depths()
    stock = with_trained_adapter(model)
    ours = copy.deepcopy(stock).to(dtype)
    prepare_for_packs(ours)
    if checkpointing:
        ours.activation_checkpointing_enable({"use_reentrant": False})
    our_loss = accumulate_loss(ours, rows, pack_tokens)
    separate = sum(stock_loss(stock, row) for row in rows) / sum(len(row.labels) for row in rows)
    separate.backward()
    return (our_loss, gradient(ours)), (separate.item(), gradient(stock))


@pytest.mark.parametrize("pack_tokens", [10_000, 260, 50])
@pytest.mark.parametrize("architecture", SHARING_ARCHITECTURES)
def test_packed_loss_and_gradients_equal_those_of_separate_sequences(architecture, pack_tokens):
    model = tiny_model(architecture, VOCABULARY)
    assert can_share_prefix(model.config)
    torch.testing.assert_close(*both_ways(model, pack_tokens), rtol=1e-4, atol=1e-5)


def test_attention_weights_that_are_not_kept_are_computed_again(monkeypatch):
    monkeypatch.setattr(attention, "_KEPT_BYTES", 300_000)
    torch.testing.assert_close(*both_ways(tiny_model(vocab_size=VOCABULARY)), rtol=1e-4, atol=1e-5)


def test_bfloat16_stays_close():
    ours, stock = both_ways(tiny_model(vocab_size=VOCABULARY), dtype=torch.bfloat16)
    assert ours[0] == pytest.approx(stock[0], rel=0.01)
    assert torch.cosine_similarity(ours[1].float(), stock[1], dim=0) > 0.995


def test_gradient_checkpointing_changes_nothing():
    ways = both_ways(tiny_model(vocab_size=VOCABULARY), pack_tokens=50, checkpointing=True)
    torch.testing.assert_close(*ways, rtol=1e-4, atol=1e-5)


def rope(kind, **more):
    return {"rope_parameters": {"rope_type": kind, "rope_theta": 1e4, "factor": 4.0, **more}}


SHORT = {"original_max_position_embeddings": 200}


@pytest.mark.parametrize(
    "scaling",
    [
        rope("linear"),  # DeepSeek-Coder's
        rope("yarn", **SHORT),
        rope("llama3", low_freq_factor=1.0, high_freq_factor=4.0, **SHORT),
    ],
)
def test_rope_scaling_that_ignores_length_is_shared_exactly(scaling):
    model = tiny_model(vocab_size=VOCABULARY, max_position_embeddings=800, **scaling)
    assert can_share_prefix(model.config)
    torch.testing.assert_close(*both_ways(model, 260), rtol=1e-4, atol=1e-5)


WINDOW = {"sliding_window": 16}
MAMBA = {"mamba_d_state": 4, "mamba_chunk_size": 32}


@pytest.mark.parametrize(
    ("architecture", "changes", "obstacle"),
    [
        ("mistral", WINDOW, "the mistral architecture"),
        ("qwen2", {**WINDOW, "use_sliding_window": True, "max_window_layers": 1}, "sliding"),
        ("llama", rope("dynamic"), "dynamic RoPE"),
        ("lfm2", {"layer_types": ["conv", "full_attention"]}, "conv layers"),
        ("granitemoehybrid", {"layer_types": ["mamba", "attention"], **MAMBA}, " layers"),
        (
            "mamba2",
            {"num_heads": 4, "head_dim": 16, "n_groups": 1, "state_size": 4, "chunk_size": 32},
            "",
        ),
        ("gpt2", {"attn_pdrop": 0, "embd_pdrop": 0, "resid_pdrop": 0}, "the gpt2 architecture"),
    ],
)
def test_other_models_share_nothing_and_stay_exact(architecture, changes, obstacle):
    model = tiny_model(architecture, VOCABULARY, **changes)
    assert obstacle in obstacle_to_sharing(model.config)
    torch.testing.assert_close(*both_ways(model), rtol=1e-4, atol=1e-5)


@pytest.mark.filterwarnings("ignore:flex_attention called without")
def test_the_block_sparse_kernel_gives_the_loss_of_the_tiles(monkeypatch):
    """Forward only: the kernel has no backward on a CPU."""
    monkeypatch.setattr(sparse, "FEWEST_TOKENS", 1)
    model, rows = tiny_model(vocab_size=VOCABULARY), rows_sharing_at_several_depths()
    prepare_for_packs(model)
    with torch.no_grad(), torch.compiler.set_stance("force_eager"):
        losses = [accumulate_loss(model, rows, 260, block_sparse=each) for each in (False, True)]
    assert losses[0] == pytest.approx(losses[1], rel=1e-5)


def test_what_rows_share_stands_once():
    rows = [Row.of((1, 2, 3, 4), (5, 0)), Row.of((1, 2, 6), (7, 0))]
    (pack,) = make_packs(rows, 100, "cpu")
    assert pack.tokens.tolist() == [1, 2, 3, 4, 5, 6, 7]
    assert pack.positions.tolist() == [0, 1, 2, 3, 4, 2, 3]
    assert pack.labels.tolist() == [5, 0, 7, 0]
    assert pack.tokens[pack.label_indices].tolist() == [4, 5, 6, 7]
    assert pack.tokens[pack.visible(slice(6, 7))[0]].tolist() == [1, 2, 6, 7]


def test_a_row_longer_than_a_pack_is_not_cut():
    (pack,) = make_packs([Row.of(tuple(range(50)), (1, 2, 0))], 10, "cpu")
    assert len(pack.tokens) == 52


def test_a_tool_list_longer_than_a_pack_is_still_computed_once():
    tools = tuple(range(500))
    rows = [Row.of((*tools, 1000 + n, *range(38)), (7, 0)) for n in range(10)]
    (trunk,) = make_packs(rows, 100, "cpu")
    assert len(trunk.tokens) == 500
    assert [len(branch.tokens) for branch in trunk.branches] == [80] * 5
