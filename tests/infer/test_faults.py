"""What goes wrong around a local model: its files, its cache, and odd requests."""

import os
import threading

import pytest
import tiny_tokenizers
from peft import LoraConfig, get_peft_model
from tiny import tiny_model

from rtac import Planner, RtacError, Toolset
from rtac.infer import engine
from rtac.infer.runtimes.checkpoint import Checkpoint
from rtac.infer.sequence import Sequence
from rtac.prompts import Example

TOOLS = Toolset.from_schemas(
    [{"name": "ping", "parameters": {"host": {"enum": ["é😀"], "required": True}}}]
)


@pytest.fixture
def model(tmp_path, monkeypatch):
    monkeypatch.setenv("RTAC_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(engine, "MAX_ANSWER_TOKENS", 40)
    tiny_model("llama", 512, hidden_size=64).save_pretrained(tmp_path / "model")
    tiny_tokenizers.byte_level().save_pretrained(tmp_path / "model")
    return tmp_path / "model"


def code(model):
    return Planner(TOOLS, model).answer("Ping it", must_call=True).code


def test_a_sentence_piece_model_writes_under_the_grammar(model):
    tiny_tokenizers.sentence_piece().save_pretrained(model)
    assert code(model).startswith(("var_1 = ping(host=", "shared_", "for loop_var in "))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("tokenizer.json", "{"),
        ("tokenizer_config.json", "[]"),
        ("model.safetensors", "cut"),
        ("config.json", "{}"),
        ("chat_template.jinja", "{% for"),
        ("calibration.json", '{"format_version": 1, "weights": [1]}'),
        ("drafts.json", '{"format_version": 1, "shares": {"after ": 3}}'),
    ],
)
def test_a_damaged_file_is_an_error_that_names_its_place(model, name, content):
    (model / name).write_text(content)
    with pytest.raises(RtacError, match=f"{model}|chat template is damaged"):
        code(model)


def test_a_damaged_conversion_is_made_anew(model):
    expected = code(model)
    (folder,) = (model.parent / "cache" / "models").glob("[!.]*")
    (prefix,) = folder.glob("prefix-*")
    for name in (prefix.name, "model.onnx", "weights.bin", "embeddings.npy"):
        os.truncate(folder / name, 100)
        assert code(model) == expected
    (folder / "head.npy").unlink()
    assert code(model) == expected


def test_a_cache_that_cannot_be_written_serves_what_it_holds_or_names_the_cure(model, monkeypatch):
    def refuse(*_):
        raise PermissionError

    expected = code(model)
    monkeypatch.setattr(os, "utime", refuse)
    assert code(model) == expected
    monkeypatch.setenv("RTAC_CACHE", str(model / "config.json"))
    with pytest.raises(RtacError, match="RTAC_CACHE"):
        code(model)


@pytest.mark.parametrize(
    ("settings", "plain"),
    [({}, True), ({"target_modules": ".*(q_proj|lm_head)"}, False)],
)
def test_an_adapter_that_does_more_than_add_to_layers_is_left_to_peft(model, settings, plain):
    base = tiny_model("llama", 512, hidden_size=64)
    get_peft_model(base, LoraConfig(**settings)).save_pretrained(model.parent / "adapter")
    assert Checkpoint(model, model.parent / "adapter").is_plain_llama == plain


def test_an_odd_request_stops_no_other(model):
    refusing = "{% if messages | length > 2 %}{{ raise_exception('too many') }}{% endif %}"
    tiny_tokenizers.byte_level(refusing + tiny_tokenizers.TURNS).save_pretrained(model)
    tools = Toolset.from_schemas([{"name": "ping", "parameters": {"host": "string"}}])
    turns = Example("Again", messages=({"role": "user", "content": "Ping"},))
    refused, halved = Planner(tools, model).answer_many([turns, 'Ping host "\ud83d"'])
    assert "too many" in refused.error
    assert halved.code


def test_a_panic_reaches_the_caller_and_the_planner_goes_on(model, monkeypatch):
    class Panic(BaseException):
        pass

    def panic(*_):
        raise Panic

    planner = Planner(TOOLS, model)
    with monkeypatch.context() as patch:
        patch.setattr(Sequence, "propose", panic)
        assert isinstance(planner._submit("Ping it").exception(60), Panic)
    assert planner.answer("Ping it").code


def test_the_model_loads_in_the_thread_that_ctrl_c_interrupts(model, monkeypatch):
    threads, load = [], engine.load_runtime

    def noting(*arguments):
        threads.append(threading.current_thread())
        return load(*arguments)

    monkeypatch.setattr(engine, "load_runtime", noting)
    code(model)
    assert threads == [threading.current_thread()]


def test_a_long_request_gives_its_memory_back(model):
    planner = Planner(TOOLS, model)
    assert planner.answer("~!" * 1600).prompt_tokens > 3200
    assert planner.answer("Ping it").code
    planner.engine._scheduler._worker.submit(
        int
    ).result()  # it keeps the memory after it has answered
    (memory,) = planner.engine._scheduler._memories.values()
    assert memory._store.shape[-2] < 1000


def test_a_plan_without_a_call_does_not_do_where_one_is_required(model, monkeypatch):
    monkeypatch.setattr("rtac.infer.local.lark_grammar", lambda *_: 'start: "shared_1 = 5"')
    planner = Planner(TOOLS, model)
    assert planner.answer("Ping it").plan
    assert "a call was required" in planner.answer("Ping it", must_call=True).error


def test_an_empty_batch_is_refused():
    with pytest.raises(RtacError, match="at least one request"):
        Planner(batch_size=0)
