"""From a request to a checked plan."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from rtac.errors import RtacError
from rtac.infer.completion import Completion
from rtac.infer.search import Search
from rtac.plan import Plan
from rtac.prompts import Example, Message, PromptForm
from rtac.tools import Toolset
from rtac.train import folder

if TYPE_CHECKING:
    from rtac.infer.engine import Engine

BATCH_SIZE = 24
_BATCHES_AT_ONCE = 8


@dataclass(frozen=True)
class Answer:
    """`code` is what the model wrote. Exactly one of `plan` and `error` is set."""

    code: str
    plan: Plan | None
    error: str | None
    seconds: float
    prompt_tokens: int
    completion_tokens: int


class Planner:
    """Answers requests with plans on `tools`, which may change between requests.

    `model` is a trained folder (by default the one that `rtac train` writes) or a Hugging Face
    name. `tools` and `form` default to those that it was trained with.
    """

    def __init__(
        self,
        tools: Toolset | None = None,
        model: str | Path | None = None,
        form: PromptForm | None = None,
        batch_size: int = BATCH_SIZE,
    ) -> None:
        path = folder.default_folder() if model is None else Path(model)
        if folder.is_unfinished(path):
            raise RtacError(f"training in {path} has not finished; repeat its command to resume")
        record = folder.read_record(path)
        if model is None and record is None:
            raise RtacError(f"no model in {path}; train one with `rtac train`, or name a model")
        if tools is None:
            tools = folder.trained_tools(record) if record else Toolset.load("devrev")
        self.tools = tools
        self.form = form or (folder.trained_form(record) if record else PromptForm(pipeline=1))
        self.batch_size = batch_size
        self._model = model or path

    @cached_property
    def engine(self) -> "Engine":
        """Loaded at first use, so that bad input is refused before that wait."""
        from rtac.infer.engine import Engine

        return Engine(self._model)

    def plan(self, request: str, messages: Iterable[Message] = (), context: str = "") -> Plan:
        """Raises `RtacError` where the model writes no valid plan; `[]` means unanswerable."""
        if not request.strip():
            raise RtacError("the request is empty")
        example = Example(request, messages=tuple(messages), context=context)
        (search,) = self._search([example])
        if search.plan is None:
            raise search.error  # type: ignore[misc]  # one of the two is always set
        return search.plan

    def answer_many(self, examples: Iterable[Example]) -> Iterator[Answer]:
        """One answer each, in order. A failure is in its answer, and stops nothing."""
        remaining = iter(examples)
        # Rows that wait take the places of those that finish, which keeps the batch full.
        at_once = self.batch_size * _BATCHES_AT_ONCE if self.batch_size > 1 else 1
        while chunk := list(islice(remaining, at_once)):
            for search in self._search(chunk):
                yield Answer(
                    code=search.best.text,
                    plan=search.plan,
                    error=None if search.error is None else str(search.error),
                    seconds=sum(completion.seconds for completion in search.tried),
                    prompt_tokens=search.best.prompt_tokens,
                    completion_tokens=search.best.completion_tokens,
                )

    def _search(self, examples: list[Example]) -> list[Search]:
        encoder, searches = self.engine.encoder, []
        for example in examples:
            first = Completion(encoder.prompt(self.form.messages(example, self.tools)))
            searches.append(Search(first, example.toolset(self.tools), encoder))
        while unsettled := [search for search in searches if search.pending]:
            pending = [completion for search in unsettled for completion in search.pending]
            # Even one request at a time, its retries go together.
            self.engine.write(pending, max(self.batch_size, len(unsettled[0].pending)))
            for search in unsettled:
                search.judge()
        return searches
