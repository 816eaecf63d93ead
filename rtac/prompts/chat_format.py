"""Fitting a base model's chat format to planning.

The changes are made to the tokenizer itself, which is saved with a trained model. So the model is
always asked as it was trained, by rtac or by any other runtime.
"""

from typing import TYPE_CHECKING

from jinja2 import TemplateError

from rtac.errors import RtacError
from rtac.prompts.tokenizer import PLAIN_TEMPLATE, ChatTokenizer

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase

_NO_THINKING = "{%- set enable_thinking = false %}"
_SYSTEM_AS_USER = (
    "{%- if messages | length > 1 and messages[0].role == 'system' %}"
    "{%- set opening = messages[0].content ~ '\\n\\n' ~ messages[1].content %}"
    "{%- set messages = [{'role': messages[1].role, 'content': opening}] + messages[2:] %}"
    "{%- endif %}"
)
_SYSTEM, _USER, _ANSWER = (
    {"role": role, "content": f"{role.upper()}_TEXT"} for role in ("system", "user", "assistant")
)


def fit_chat_format(tokenizer: "PreTrainedTokenizerBase") -> None:
    chat = fitted(ChatTokenizer.of(tokenizer))
    if "eos_token" not in chat.special:
        raise RtacError(f"{tokenizer.name_or_path} has no token with which to end an answer")
    tokenizer.chat_template, tokenizer.eos_token = chat.template, chat.special["eos_token"]


def fitted(chat: ChatTokenizer) -> ChatTokenizer:
    special = dict(chat.special)
    if chat.template == PLAIN_TEMPLATE:
        # A template writes the BOS token itself, where plain text gets it from the tokenizer.
        wants_bos = chat.backend.encode("a").tokens[0] == special.get("bos_token")
        template = ("{{ bos_token }}" if wants_bos else "") + PLAIN_TEMPLATE
    else:
        template = _fit_template(chat)
        if end := _end_of_turn(chat):
            special["eos_token"] = end
    if (template, special) == (chat.template, chat.special):
        return chat
    return ChatTokenizer(chat.definition, template, special)


def _fit_template(chat: ChatTokenizer) -> str:
    template = chat.template
    if not _shows_system(chat):
        template = _SYSTEM_AS_USER + template
    if "enable_thinking" in template and _NO_THINKING not in template:
        template = _NO_THINKING + template
    return template


def _shows_system(chat: ChatTokenizer) -> bool:
    """Some templates refuse a system message, and some drop it without a word."""
    try:
        return _SYSTEM["content"] in chat.render([_SYSTEM, _USER])
    except TemplateError:
        return False


def _end_of_turn(chat: ChatTokenizer) -> str | None:
    """The control token after an answer, which in some models is not the end of the text."""
    conversation = chat.render([_USER, _ANSWER], open_answer=False)
    after = conversation.partition(_ANSWER["content"])[2].lstrip()
    controls = [t.content for t in chat.backend.get_added_tokens_decoder().values() if t.special]
    return max(filter(after.startswith, controls), key=len, default=None)
