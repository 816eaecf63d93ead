from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
import torch
from tiny import save_tiny_base

from rtac.errors import RtacError
from rtac.infer import Planner, engine
from rtac.infer.completion import Completion
from rtac.prompts import Example
from rtac.train.base import load_model


@pytest.fixture(autouse=True)
def short_answers(monkeypatch):
    monkeypatch.setattr(engine, "MAX_ANSWER_TOKENS", 6)


def prompts():
    random = Random(0)

    def tokens(count):
        return tuple(random.randrange(100, 5000) for _ in range(count))

    trunk = tokens(140)
    related = [trunk + tokens(count) for count in (3, 40, 17, 1, 150)]
    return [*related, tokens(30), related[0], trunk]


def our_answers(ours, prompts, batch_size=1):
    completions = [Completion(prompt) for prompt in prompts]
    ours.write(completions, batch_size)
    return [completion.tokens for completion in completions]


def stock_answers(folder):
    model = load_model(folder, torch.float32)
    return [
        model.generate(torch.tensor([p]), max_new_tokens=6, do_sample=False)[0, len(p) :].tolist()
        for p in prompts()
    ]


@pytest.mark.parametrize("architecture", ["llama", "granitemoehybrid", "mistral"])
def test_batching_and_the_kept_cache_change_no_token(tmp_path, architecture):
    folder = save_tiny_base(tmp_path, architecture)
    ours, expected = engine.Engine(folder, "fp32"), stock_answers(folder)
    for batch_size in (3, 1, 8):
        assert our_answers(ours, prompts(), batch_size) == expected


def test_threads_get_their_own_answers(tmp_path):
    folder = save_tiny_base(tmp_path)
    ours = engine.Engine(folder, "fp32")
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda prompt: our_answers(ours, [prompt])[0], prompts())
    assert list(answers) == stock_answers(folder)


def test_a_cut_off_plan_or_a_long_request_is_an_error_and_stops_no_other_row(tmp_path):
    planner = Planner(model=save_tiny_base(tmp_path))
    long, short = planner.answer_many([Example("word " * 5000), Example("Who am I?")])
    assert (long.plan, short.plan) == (None, None)
    assert "more than the model reads" in long.error
    assert "cut off at 6 tokens" in short.error


def test_without_a_trained_model_the_error_says_how_to_get_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(RtacError, match="rtac train"):
        Planner()
