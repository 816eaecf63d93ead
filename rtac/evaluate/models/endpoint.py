"""A model behind an OpenAI-compatible endpoint, and the baseline files that name one and a way."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

from rtac.errors import RtacError, UsageError
from rtac.evaluate.models.model import WAYS, Model, ModelOptions, Turn
from rtac.evaluate.models.ways import Asker
from rtac.evaluate.records import Prediction
from rtac.evaluate.runs import REPLY_CACHE
from rtac.evaluate.suites import Suite
from rtac.files import read_yaml, resource
from rtac.llm import Client, Endpoint, ReplyError
from rtac.prompts import Example

logger = logging.getLogger(__name__)


class EndpointModel(Model):
    def __init__(self, options: ModelOptions, suite: Suite) -> None:
        options.refuse("batch_size", "train", because="an endpoint")
        self._asker = Asker(options, suite, trained=None)
        self._budget = options.budget
        endpoint = Endpoint.load(str(options.model))
        with Client(endpoint, budget=options.budget) as client:
            self.name = client.model
        self._endpoint = replace(endpoint, model=self.name)
        decisive = ("url", "max_tokens", "reasoning", "extra", "prices")
        self.settings = self._asker.settings | {key: asdict(endpoint)[key] for key in decisive}

    def answer(self, examples: Sequence[Example], folder: Path) -> Iterator[Prediction]:
        # The cache keeps replies that arrived ahead of their turn, so none is paid for twice.
        with Client(self._endpoint, cache=folder / REPLY_CACHE, budget=self._budget) as client:
            yield from client.map(partial(self._asker.ask, partial(_chat, client)), examples)
            logger.info("%s: %s", self.name, client.usage)


def with_baseline(options: ModelOptions) -> ModelOptions:
    """Where `model` is a baseline's file or bundled name, the model and way that it stands for."""
    bundled = {path.stem: path for path in (resource("configs") / "baselines").glob("*.yaml")}
    path = bundled.get(options.model or "", Path(options.model or ""))
    if path.suffix.lower() not in (".yaml", ".yml") or not path.is_file():
        return options
    baseline = read_yaml(path)
    if not isinstance(baseline, dict) or "way" not in baseline:
        return options
    if set(baseline) != {"model", "way"} or baseline["way"] not in WAYS:
        raise RtacError(f"{path}: a baseline has `model`, and a `way` among {', '.join(WAYS)}")
    if options.way not in (None, baseline["way"]):
        raise UsageError(f"--way {options.way} contradicts {path}")
    model = str(baseline["model"])
    beside = path.parent / model
    return replace(options, model=str(beside) if beside.exists() else model, way=baseline["way"])


def _chat(client: Client, messages: Sequence[Any], tools: list[Any] | None) -> Turn:
    try:
        reply, error = client.chat(messages, tools=tools), None
    except ReplyError as failure:
        reply, error = failure.reply, str(failure)
    # A server that reports no usage has not used zero tokens.
    tokens = reply.prompt_tokens or None, reply.completion_tokens or None
    prediction = Prediction(reply.text, error, reply.seconds or None, *tokens, reply.cost)
    return Turn(prediction, [{"function": asdict(call)} for call in reply.tool_calls])
