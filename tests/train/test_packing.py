import copy
from random import Random

import pytest
import torch
from peft import get_peft_model
from tiny import tiny_model

from rtac.train import attention
from rtac.train.base import SHARING_ARCHITECTURES, can_share_prefix
from rtac.train.loss import accumulate_loss, prepare_for_packs
from rtac.train.packing import Row, make_packs
from rtac.train.settings import StageSettings
from rtac.train.weights import lora_config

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
    model = get_peft_model(model, lora_config(StageSettings(1, 4, 12, 0.0, 1e-3)))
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


def both_ways(model, pack_tokens=10_000, dtype=torch.float32):
    rows = rows_sharing_at_several_depths()
    stock = with_trained_adapter(model)
    ours = copy.deepcopy(stock).to(dtype)
    prepare_for_packs(ours)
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


def test_a_sliding_window_model_shares_nothing_and_stays_exact():
    model = tiny_model("mistral", VOCABULARY, sliding_window=16)
    assert not can_share_prefix(model.config)
    torch.testing.assert_close(*both_ways(model), rtol=1e-4, atol=1e-5)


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
