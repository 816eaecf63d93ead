"""From a request to a checked plan."""

import threading
from collections import deque
from collections.abc import AsyncGenerator, Callable, Generator, Iterable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

from rtac.errors import RtacError, UsageError
from rtac.files import BUNDLED_ADAPTER
from rtac.infer.answer import Answer, Question
from rtac.infer.futures import then
from rtac.infer.options import BATCH_SIZE, Options
from rtac.infer.shortlist import Shortlister
from rtac.infer.workers import Workers
from rtac.llm.endpoint import Endpoint, is_endpoint
from rtac.plan import Plan
from rtac.prompts import Example, Message, PromptForm
from rtac.prompts.context import with_date
from rtac.records import Record
from rtac.tools import Toolset
from rtac.train import folder

if TYPE_CHECKING:
    from rtac.infer.engine import Engine
    from rtac.infer.local import LocalWriter
    from rtac.infer.remote import RemoteWriter

# How far `answer_many` reads ahead, so that rows on the same tools can meet in a batch.
_BATCHES_AHEAD = 8


class Planner:
    """Answers requests with plans on `tools`, which may change between requests.

    `model` is a trained folder, a Hugging Face name or an endpoint, or else the bundled adapter.
    `tools` and `form` default to those that it was trained with. A plan whose confidence is below
    `min_confidence` is declined, or the request goes to the `fallback` endpoint, as it also does
    where there is no plan. With `dated`, a request that speaks of a day is told today's date.
    Any number of threads and tasks may share a planner.
    """

    def __init__(
        self,
        tools: Toolset | None = None,
        model: str | Path | None = None,
        form: PromptForm | None = None,
        batch_size: int = BATCH_SIZE,
        *,
        min_confidence: float = 0.0,
        fallback: str | Path | None = None,
        dated: bool = True,
        **options: Any,
    ) -> None:
        self.model = str(model or BUNDLED_ADAPTER)
        self._endpoint = Endpoint.load(self.model) if is_endpoint(self.model) else None
        self._fallback = Endpoint.load(fallback) if fallback else None
        if not 0 <= min_confidence <= 1:
            raise UsageError(f"a confidence lies between 0 and 1, unlike {min_confidence}")
        if self._endpoint and min_confidence:
            raise UsageError("an endpoint's plans have no confidence; use it as the fallback")
        if folder.is_unfinished(Path(self.model)):
            raise RtacError(f"training in {model} has not finished; repeat its command to resume")
        record = folder.read_record(Path(self.model))
        if tools is None:
            tools = _default_tools(record)
        self.tools = tools
        self.form = form or (folder.trained_form(record) if record else self._form(self._endpoint))
        self.min_confidence = min_confidence
        self._dated = dated
        self._options = Options(batch_size, **options)
        self._shortlister = Shortlister()
        self._writers: dict[bool, LocalWriter | RemoteWriter] = {}
        self._loading = threading.Lock()
        self._preparer = Workers(1, "rtac-planner")
        self._handing = Workers(
            self._fallback.concurrency if self._fallback else 0, "rtac-fallback"
        )

    def load(self) -> None:
        """Loads the model now. Otherwise that waits for the first request."""
        self._writer()

    @property
    def engine(self) -> "Engine":
        if self._endpoint:
            raise UsageError(f"{self.model} is an endpoint, not a local model")
        return self._writer().engine  # type: ignore[union-attr]

    def plan(self, request: str, messages: Iterable[Message] = (), context: str = "") -> Plan:
        """Raises `RtacError` where there is no valid plan; `[]` means unanswerable."""
        return _plan_of(self.answer(Example(request, messages=tuple(messages), context=context)))

    async def aplan(
        self, request: str, messages: Iterable[Message] = (), context: str = ""
    ) -> Plan:
        example = Example(request, messages=tuple(messages), context=context)
        return _plan_of(await self.aanswer(example))

    def plan_many(self, requests: Iterable[str | Example]) -> list[Plan | RtacError]:
        """A plan for each request, in order, or the error that `plan` would have raised."""
        return [x.plan or x.failure for x in self.answer_many(requests)]  # type: ignore[misc]

    def answer(self, request: str | Example, must_call: bool = False) -> Answer:
        """A failure is in the answer. `must_call` rules out refusing, and asking the user."""
        future = self._submit(self._loaded_for(request), must_call)
        try:
            return future.result()
        finally:
            future.cancel()

    async def aanswer(self, request: str | Example, must_call: bool = False) -> Answer:
        import asyncio

        return await asyncio.wrap_future(self._submit(request, must_call))

    def answer_many(self, requests: Iterable[str | Example]) -> Iterator[Answer]:
        """One answer each, in order. A failure is in its answer, and stops nothing."""
        batch_size = self._options.batch_size
        ahead = batch_size * _BATCHES_AHEAD if batch_size > 1 else 1
        pending: deque[Future[Answer]] = deque()
        remaining = iter(requests)
        try:
            while True:
                while len(pending) < ahead and (request := next(remaining, None)) is not None:
                    pending.append(self._submit(self._loaded_for(request)))
                if not pending:
                    return
                yield pending[0].result()
                pending.popleft()
        finally:
            for future in pending:
                future.cancel()

    def stream(
        self, request: str | Example, must_call: bool = False
    ) -> Generator[str | Answer, None, None]:
        """Pieces of the program as it is written, and then the answer, whose `code` is final."""
        events: SimpleQueue[str | None] = SimpleQueue()
        future = self._submit_streaming(self._loaded_for(request), must_call, events.put)
        try:
            yield from iter(events.get, None)
            yield future.result()
        finally:
            future.cancel()

    async def astream(
        self, request: str | Example, must_call: bool = False
    ) -> AsyncGenerator[str | Answer, None]:
        import asyncio

        events: asyncio.Queue[str | None] = asyncio.Queue()
        loop = asyncio.get_running_loop()

        def put(piece: str | None) -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(events.put_nowait, piece)

        future = self._submit_streaming(request, must_call, put)
        try:
            while (piece := await events.get()) is not None:
                yield piece
            yield future.result()
        finally:
            future.cancel()

    def _loaded_for(self, request: str | Example) -> Example:
        """Loads in the caller's thread, where Ctrl-C can end a download."""
        example = _example(request)
        if example.query.strip():
            self.load()
        return example

    def _submit_streaming(
        self, request: str | Example, must_call: bool, put: Callable[[str | None], None]
    ) -> Future[Answer]:
        sent = ""

        def on_text(text: str) -> None:
            nonlocal sent
            text = text.rstrip("\ufffd")  # a character that spans tokens may be half written
            if text.startswith(sent) and text != sent:
                put(text[len(sent) :])
                sent = text

        future = self._submit(request, must_call, on_text)
        future.add_done_callback(lambda _: put(None))
        return future

    def _submit(
        self,
        request: str | Example,
        must_call: bool = False,
        on_text: Callable[[str], None] | None = None,
    ) -> Future[Answer]:
        example = _example(request)
        question = Question(example, example.toolset(self.tools), must_call, on_text)
        # All of the work is the preparer's, so that none of it holds up an event loop.
        asked = self._preparer.submit(lambda: self._ask(self._prepare(question)))
        return then(asked, lambda answer: answer)

    def _prepare(self, question: Question) -> Question:
        example = question.example
        context = with_date(example.context, example.said) if self._dated else example.context
        shown = question.tools
        if self.form.pipeline != 2:  # whose model has learnt its tools by heart
            shown = self._shortlister.shown(shown, example.said)
        return replace(question, example=replace(example, context=context, tools=shown))

    def _ask(self, question: Question) -> Answer | Future[Answer]:
        if not question.example.query.strip():
            return Answer(failure=RtacError("the request is empty"))
        writer, settle = self._writer(), partial(self._settle, question)
        try:
            return then(writer.submit(question, self.form), settle)
        except RtacError as error:  # too long, or turns that the chat template refuses
            return settle(Answer(failure=error))

    def _settle(self, question: Question, answer: Answer) -> Answer | Future[Answer]:
        answer = question.held_to_a_call(answer)
        if answer.plan and (answer.confidence or 0) < self.min_confidence:
            answer = answer.declined(self.min_confidence)
        if answer.plan or not self._fallback:
            return answer
        # Not in this thread, which is the engine's: it would wait for the network.
        return self._handing.submit(partial(self._hand_over, question, answer))

    def _hand_over(self, question: Question, own: Answer) -> Answer:
        try:
            writer = self._writer(fallback=True)
            answer = writer.submit(question, self._form(self._fallback)).result()
        except RtacError as error:  # one row's trouble, while the model still answers the others
            return replace(own, failure=RtacError(f"{own.error}; and the fallback failed: {error}"))
        answer = question.held_to_a_call(answer)
        return replace(answer, seconds=answer.seconds + own.seconds, handed_over=True)

    def _form(self, endpoint: Endpoint | None) -> PromptForm:
        return PromptForm(endpoint.pipeline if endpoint else 1, memorised=self.tools)

    def _writer(self, fallback: bool = False) -> "LocalWriter | RemoteWriter":
        with self._loading:
            if fallback not in self._writers:
                self._writers[fallback] = self._open(self._fallback if fallback else self._endpoint)
            return self._writers[fallback]

    def _open(self, endpoint: Endpoint | None) -> "LocalWriter | RemoteWriter":
        if endpoint:
            from rtac.infer.remote import RemoteWriter

            return RemoteWriter(endpoint)
        from rtac.infer.local import LocalWriter

        return LocalWriter(self.model, self._options)


def _example(request: str | Example) -> Example:
    return Example(request) if isinstance(request, str) else request


def _plan_of(answer: Answer) -> Plan:
    if answer.plan is None:
        raise answer.failure  # type: ignore[misc]  # one of the two is always set
    return answer.plan


def _default_tools(record: Record | None) -> Toolset:
    """A record holds schemas alone, but the sample tracker's tools can also be run."""
    sample = Toolset.load("devrev")
    trained = folder.trained_tools(record) if record else sample
    return sample if trained.fingerprint == sample.fingerprint else trained
