import copy
from random import Random

import pytest
import torch
from peft import get_peft_model
from tiny import tiny_model

from rtac.train.base import SHARING_ARCHITECTURES, can_share_prefix
from rtac.train.loss import pack_loss, prepare_for_packs
from rtac.train.packing import Row, make_packs
from rtac.train.settings import StageSettings
from rtac.train.stages import lora_config
from rtac.train.trainer import packs_of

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


def loss_and_gradient(model, losses):
    total = sum(losses)
    total.backward()
    gradients = [p.grad.flatten() for p in model.parameters() if p.requires_grad]
    return total.item(), torch.cat(gradients)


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
    packs = packs_of(rows, ours, pack_tokens)
    return (
        loss_and_gradient(ours, [pack_loss(ours, pack) for pack in packs]),
        loss_and_gradient(stock, [stock_loss(stock, row) for row in rows]),
    )


@pytest.mark.parametrize("pack_tokens", [10_000, 260])
@pytest.mark.parametrize("architecture", SHARING_ARCHITECTURES)
def test_packed_loss_and_gradients_equal_those_of_separate_sequences(architecture, pack_tokens):
    model = tiny_model(architecture, VOCABULARY)
    assert can_share_prefix(model.config)
    torch.testing.assert_close(*both_ways(model, pack_tokens), rtol=1e-4, atol=1e-3)


def test_bfloat16_stays_close():
    ours, stock = both_ways(tiny_model(vocab_size=VOCABULARY), dtype=torch.bfloat16)
    assert ours[0] == pytest.approx(stock[0], rel=0.01)
    assert torch.cosine_similarity(ours[1].float(), stock[1], dim=0) > 0.995


def test_a_sliding_window_model_shares_nothing_and_stays_exact():
    model = tiny_model("mistral", VOCABULARY, sliding_window=16)
    assert not can_share_prefix(model.config)
    torch.testing.assert_close(*both_ways(model), rtol=1e-4, atol=1e-3)


def test_what_rows_share_stands_once():
    rows = [Row.of((1, 2, 3, 4), (5, 0)), Row.of((1, 2, 6), (7, 0))]
    (pack,) = make_packs(rows, 100)
    assert pack.tokens.tolist() == [1, 2, 3, 4, 5, 6, 7]
    assert pack.positions.tolist() == [0, 1, 2, 3, 4, 2, 3]
    assert pack.labels.tolist() == [5, 0, 7, 0]
    assert pack.tokens[pack.label_indices].tolist() == [4, 5, 6, 7]
    assert pack.tokens[pack.visible(slice(6, 7))[0]].tolist() == [1, 2, 6, 7]


def test_a_row_longer_than_a_pack_is_not_cut():
    (pack,) = make_packs([Row.of(tuple(range(50)), (1, 2, 0))], 10)
    assert len(pack.tokens) == 52
