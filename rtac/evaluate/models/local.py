"""A trained folder or a Hugging Face model, run on this machine."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rtac.errors import RtacError
from rtac.evaluate.models.model import Model, ModelOptions, Turn
from rtac.evaluate.models.native import CALL_TAG
from rtac.evaluate.models.ways import Asker
from rtac.evaluate.records import Prediction
from rtac.evaluate.suites import Suite
from rtac.files import BUNDLED_ADAPTER
from rtac.infer import Planner
from rtac.infer.answer import TooLongError
from rtac.prompts import Example
from rtac.train import folder as trained

if TYPE_CHECKING:
    from rtac.infer.engine import Engine

_SAMPLE_TOOL = {"type": "function", "function": {"name": "f", "description": "", "parameters": {}}}


class LocalModel(Model):
    def __init__(self, options: ModelOptions, suite: Suite) -> None:
        options.refuse("budget", "train", because="a local model")
        path = Path(options.model or BUNDLED_ADAPTER)
        record = trained.read_record(path)
        self._asker = Asker(options, suite, trained.trained_form(record) if record else None)
        # One at a time unless asked, since a row's share of a batch is not its latency.
        batch_size = options.batch_size or 1
        self._planner = Planner(
            suite.tools, options.model, self._asker.form, batch_size, dated=False
        )
        self.name = path.as_posix() if options.model else "bundled"
        self.settings = self._asker.settings | {
            "batch_size": batch_size,
            "weights": trained.weights_hash(path),
        }

    def load(self) -> None:
        engine = self._planner.engine
        if self._asker.way == "native":
            self._check_tool_format(engine)

    def answer(self, examples: Sequence[Example], folder: Path) -> Iterator[Prediction]:
        self.load()
        if self._asker.way == "code":
            return map(Prediction.of, self._planner.answer_many(examples))
        return map(partial(self._asker.ask, partial(_chat, self._planner.engine)), examples)

    def _check_tool_format(self, engine: "Engine") -> None:
        """Calls in a format that cannot be read would all pass for refusals."""
        prompt = engine.encoder.prompt([{"role": "user", "content": "Hello"}], [_SAMPLE_TOOL])
        if CALL_TAG not in engine.encoder.decode(prompt):
            raise RtacError(
                f"the chat template of {self.name} asks for no {CALL_TAG} tags; use --way code, "
                "or serve the model and name its endpoint"
            )


def _chat(engine: "Engine", messages: Sequence[Any], tools: list[Any] | None) -> Turn:
    try:
        completion = engine.complete(messages, tools)
    except TooLongError as failure:
        return Turn(Prediction("", str(failure)))
    tokens = completion.prompt_tokens, completion.completion_tokens
    error = None if completion.finished else f"cut off after {sum(tokens)} tokens in all"
    return Turn(Prediction(completion.text, error, completion.seconds, *tokens))
