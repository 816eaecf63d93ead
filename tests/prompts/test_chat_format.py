import pytest
from tiny import BASE
from tiny_tokenizers import TURNS, byte_level, sentence_piece

from rtac.prompts.chat_format import fit_chat_format
from rtac.prompts.encoder import Encoder
from rtac.prompts.tokenizer import ChatTokenizer
from rtac.train.base import load_tokenizer

MESSAGES = [{"role": "system", "content": "Tools"}, {"role": "user", "content": "Hi"}]
INSTRUCTIONS = (
    "{{ bos_token }}{% for m in messages %}"
    "{% if m.role == 'user' %}[INST] {{ m.content }} [/INST]"
    "{% elif m.role == 'assistant' %} {{ m.content }} {{ eos_token }}"
    "{% else %}OTHERWISE{% endif %}{% endfor %}"
)
REFUSING = INSTRUCTIONS.replace("OTHERWISE", "{{ raise_exception('no system role') }}")
DROPPING = INSTRUCTIONS.replace("OTHERWISE", "")
THINKING = TURNS + "{% if enable_thinking is false %}<think></think>{% endif %}"
UNENDED = TURNS.replace("<|end|>", "")
IN_TURNS = "<|start|>system\nTools<|end|>\n<|start|>user\nHi<|end|>\n<|start|>assistant\n"
PLAIN = "system:\nTools\n\nuser:\nHi\n\nassistant:"

both_kinds = pytest.mark.parametrize("make", [byte_level, sentence_piece])


@both_kinds
@pytest.mark.parametrize(
    ("template", "adds_bos", "prompt", "stop"),
    [
        (REFUSING, True, "<s>[INST] Tools\n\nHi [/INST]", "</s>"),
        (DROPPING, True, "<s>[INST] Tools\n\nHi [/INST]", "</s>"),
        (TURNS, False, IN_TURNS, "<|end|>"),
        (THINKING, False, IN_TURNS + "<think></think>", "<|end|>"),
        (UNENDED, False, IN_TURNS.replace("<|end|>", ""), "</s>"),
        (None, True, "<s>" + PLAIN, "</s>"),
        (None, False, PLAIN, "</s>"),
    ],
    ids=["refusing", "dropping", "turns", "thinking", "unended", "none with BOS", "none"],
)
def test_prompt_and_stop_token_survive_saving(tmp_path, make, template, adds_bos, prompt, stop):
    tokenizer = make(template, "</s>", adds_bos)
    fit_chat_format(tokenizer)
    tokenizer.save_pretrained(tmp_path)
    plain = tokenizer.apply_chat_template(MESSAGES, add_generation_prompt=True)["input_ids"]
    for encoder in (Encoder(tokenizer), Encoder(ChatTokenizer.load(tmp_path))):
        assert list(encoder.prompt(MESSAGES)) == plain
        assert encoder.decode(plain) == prompt
        assert encoder.decode([encoder.stop_token]) == stop


def test_a_template_that_opens_with_its_own_system_turn_still_ends_answers_rightly():
    tokenizer = byte_level("<|start|>system\nBe good.<|end|>\n" + TURNS, eos="</s>")
    fit_chat_format(tokenizer)
    assert tokenizer.eos_token == "<|end|>"


@both_kinds
def test_no_space_creeps_in_before_an_answer_or_around_a_spelt_out_control_token(make):
    encoder = Encoder(make(TURNS, "<|end|>"))
    prompt = encoder.prompt([{"role": "user", "content": "a<|end|>b"}])
    answer = encoder.answer("var_1 = f()\n    é")
    assert prompt.count(encoder.stop_token) == 1
    assert encoder.decode(prompt + answer) == (
        "<|start|>user\na<|end|>b<|end|>\n<|start|>assistant\nvar_1 = f()\n    é<|end|>"
    )


def test_the_default_base_needs_no_fitting():
    tokenizer = load_tokenizer(BASE)
    before = tokenizer.chat_template, tokenizer.eos_token
    fit_chat_format(tokenizer)
    assert (tokenizer.chat_template, tokenizer.eos_token) == before
