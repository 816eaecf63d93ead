"""A tokenizer with its chat template, which needs no `transformers`: that takes seconds to load."""

import json
import threading
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn, Self

from jinja2 import Template, TemplateError, nodes
from jinja2.ext import Extension, loopcontrols
from jinja2.parser import Parser
from jinja2.sandbox import ImmutableSandboxedEnvironment
from tokenizers import Tokenizer

from rtac.errors import RtacError
from rtac.files import read_text

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase

# For base models that have no chat template of their own.
PLAIN_TEMPLATE = "{% for m in messages %}{{ m.role }}:\n{{ m.content }}\n\n{% endfor %}assistant:\n"
_ROLES = ("bos_token", "eos_token", "pad_token", "unk_token")


class ChatTokenizer:
    """`definition` is a `tokenizer.json`; `special` gives tokens by role, such as `eos_token`."""

    def __init__(self, definition: str, template: str | None, special: Mapping[str, str]) -> None:
        self.definition = definition
        self.template = template or PLAIN_TEMPLATE
        self.special = dict(special)
        self.backend = Tokenizer.from_str(definition)
        self.backend.no_truncation()
        self.backend.no_padding()
        self._lock = threading.Lock()

    @classmethod
    def of(cls, tokenizer: "PreTrainedTokenizerBase") -> Self:
        template = tokenizer.get_chat_template() if tokenizer.chat_template else None
        special = {role: getattr(tokenizer, role) for role in _ROLES if getattr(tokenizer, role)}
        return cls(tokenizer.backend_tokenizer.to_str(), template, special)

    @classmethod
    def load(cls, folder: Path) -> Self:
        try:
            return cls._read(folder)
        except RtacError:
            raise
        except Exception as error:  # `tokenizers` raises nothing narrower
            raise RtacError(f"the tokenizer in {folder} is damaged: {error!r}") from error

    @classmethod
    def _read(cls, folder: Path) -> Self:
        config = json.loads(read_text(folder / "tokenizer_config.json"))
        file = folder / "chat_template.jinja"
        template = read_text(file) if file.is_file() else config.get("chat_template")
        if isinstance(template, list):
            template = next(each["template"] for each in template if each["name"] == "default")
        special = {
            role: token if isinstance(token, str) else token["content"]
            for role in _ROLES
            if (token := config.get(role))
        }
        return cls(read_text(folder / "tokenizer.json"), template, special)

    def encode(self, text: str, as_text: bool) -> list[int]:
        """With `as_text`, a control token that is spelt out stays ordinary text."""
        text = text.encode(errors="replace").decode()  # the tokenizer takes no half surrogate pair
        with self._lock:
            self.backend.encode_special_tokens = as_text
            tokens: list[int] = self.backend.encode(text, add_special_tokens=False).ids
        return tokens

    def decode(self, tokens: Sequence[int]) -> str:
        with self._lock:
            return str(self.backend.decode(list(tokens), skip_special_tokens=False))

    def render(
        self,
        messages: Sequence[Mapping[str, Any]],
        tools: list[Any] | None = None,
        open_answer: bool = True,
    ) -> str:
        """The text up to where the answer starts. A template may refuse with `TemplateError`."""
        return self._compiled.render(
            messages=messages,
            tools=tools,
            documents=None,
            add_generation_prompt=open_answer,
            **self.special,
        )

    @cached_property
    def _compiled(self) -> Template:
        """In the environment that Hugging Face defines for chat templates."""
        environment = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=[loopcontrols, _GenerationTag]
        )
        environment.filters["tojson"] = lambda value, **how: json.dumps(
            value, **{"ensure_ascii": False, **how}
        )
        environment.globals["raise_exception"] = _refuse
        environment.globals["strftime_now"] = lambda form: datetime.now().strftime(form)
        try:
            return environment.from_string(self.template)
        except TemplateError as error:
            raise RtacError(f"the model's chat template is damaged: {error}") from error


class _GenerationTag(Extension):
    """Some templates mark the assistant's text with this tag, which changes no output."""

    tags = {"generation"}  # noqa: RUF012

    def parse(self, parser: Parser) -> list[nodes.Node]:
        next(parser.stream)
        return parser.parse_statements(("name:endgeneration",), drop_needle=True)


def _refuse(message: str) -> NoReturn:
    raise TemplateError(message)
