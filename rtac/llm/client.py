"""Chat with an endpoint, from many threads at once."""

import hashlib
import json
import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self, TypeVar

from rtac.errors import UsageError
from rtac.llm.endpoint import Endpoint
from rtac.llm.ledger import Ledger, Usage
from rtac.llm.names import FunctionNames
from rtac.llm.reply import Reply, ReplyError
from rtac.llm.transport import Failure, Transport

logger = logging.getLogger(__name__)
Item = TypeVar("Item")
Result = TypeVar("Result")

_FIRST_PAUSE = 1.0
_MAX_PAUSE = 120.0
# What a chat template may add to a request: a default system prompt, rules for tool calls.
_TEMPLATE_TOKENS = 512


class Client:
    """`cache` is a file that keeps every reply. `budget` is in dollars, and covers all the calls
    in that file, earlier runs' too.
    """

    def __init__(
        self, endpoint: Endpoint, *, cache: Path | None = None, budget: float | None = None
    ) -> None:
        if budget is not None and endpoint.prices is None:
            raise UsageError(
                "a budget needs prices: add `prices: {input: ..., output: ...}`, "
                "in dollars for a million tokens, to the endpoint's file"
            )
        if budget is not None and not budget >= 0:
            raise UsageError("a budget is a number of dollars, 0 or more")
        self.endpoint = endpoint
        self._transport = Transport(endpoint)
        self.model = endpoint.model or self._transport.only_model()
        self._caching = cache is not None
        self._ledger = Ledger(cache, budget)
        self._slots = threading.Semaphore(endpoint.concurrency)

    def chat(
        self,
        messages: Sequence[Mapping[str, Any]],
        *,
        tools: Sequence[dict[str, Any]] | None = None,
        temperature: float = 0.0,
        **fields: Any,
    ) -> Reply:
        """A whole reply, or else ReplyError. EndpointError and BudgetError end the job.

        `tools` are OpenAI schemas under any names. `fields` join the request as they are:
        `seed`, `stop`, `response_format`, or a server's own, such as `grammar`.
        """
        names = FunctionNames(tool["function"]["name"] for tool in tools or ())
        request = {**self.endpoint.extra, **fields, "model": self.model}
        request["messages"] = [_with_safe_names(message, names) for message in messages]
        if tools:
            request["tools"] = [names.rename(tool) for tool in tools]
        max_tokens = request.pop("max_tokens", self.endpoint.max_tokens)
        if self.endpoint.reasoning:
            request["max_completion_tokens"] = max_tokens
        else:
            request |= {"max_tokens": max_tokens, "temperature": temperature}

        reply = self._fetch(request, max_tokens)
        calls = tuple(replace(call, name=names.restore(call.name)) for call in reply.tool_calls)
        reply = replace(reply, tool_calls=calls)
        if reply.fault:
            raise ReplyError(reply.fault, reply=reply)
        return reply

    def grammar_fields(self, gbnf: str) -> dict[str, Any]:
        """The fields of `chat` that hold this server to a grammar; none if it takes no grammar."""
        by_server: dict[str, dict[str, Any]] = {
            "llamacpp": {"grammar": gbnf},
            "vllm": {"structured_outputs": {"grammar": gbnf}},
            "sglang": {"ebnf": gbnf},
        }
        return by_server.get(self._server, {})

    @cached_property
    def _server(self) -> str:
        """Each of those servers lists itself as the owner of its models."""
        return next(iter(self._transport.models().values()), "")

    def map(self, job: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """`job(item)` for each item, as many at once as the endpoint allows, in order.

        After an error or an interrupt, jobs that have begun finish, so that what they paid for
        reaches the cache, and no others begin.
        """
        workers = ThreadPoolExecutor(self.endpoint.concurrency)
        pending: deque[Future[Result]] = deque()
        try:
            for item in items:
                pending.append(workers.submit(job, item))
                # Enough ahead that one slow reply does not leave the other workers idle.
                if len(pending) >= 8 * self.endpoint.concurrency:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            workers.shutdown(cancel_futures=True)

    @property
    def usage(self) -> Usage:
        """Everything that was paid for, in this run and in earlier ones with the same cache."""
        return self._ledger.usage

    def close(self) -> None:
        self._transport.close()
        self._ledger.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _fetch(self, request: dict[str, Any], max_tokens: int) -> Reply:
        sent = json.dumps([self.endpoint.url, request], sort_keys=True).encode()
        digest = hashlib.sha256(sent).hexdigest()
        if self._caching and (reply := self._ledger.find(digest)):
            return reply
        prices = self.endpoint.prices
        # No tokenizer makes more tokens than there are bytes.
        most = prices.cost(len(sent) + _TEMPLATE_TOKENS, max_tokens) if prices else 0.0
        with self._slots:
            return self._send_until_answered(request, digest, most)

    def _send_until_answered(self, request: dict[str, Any], digest: str, most: float) -> Reply:
        tries = 0
        while True:
            reservation = self._ledger.reserve(digest, most)
            reply, billed = None, True
            try:
                reply = self._transport.send(request)
                return reply
            except Failure as failure:
                billed = failure.billed
                if not failure.passing or tries >= self.endpoint.retries:
                    raise failure.error from None
                pause = _FIRST_PAUSE * 2**tries if failure.pause is None else failure.pause
                pause = min(pause, _MAX_PAUSE)
                logger.warning("%s; trying again in %g s", failure.error, pause)
            finally:
                self._ledger.settle(reservation, reply, billed)
            time.sleep(pause)
            tries += 1


def _with_safe_names(message: Mapping[str, Any], names: FunctionNames) -> dict[str, Any]:
    if not message.get("tool_calls"):
        return dict(message)
    return {**message, "tool_calls": [names.rename(call) for call in message["tool_calls"]]}
