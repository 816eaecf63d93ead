"""Counts and times, for Prometheus."""

import time

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rtac.infer import Answer


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter(
            "rtac_requests", "HTTP requests.", ["route", "status"], registry=registry
        )
        self.seconds = Histogram(
            "rtac_request_seconds", "Time to a response's end.", ["route"], registry=registry
        )
        self.queue = Gauge("rtac_queue", "Requests that hold a slot.", registry=registry)
        self.replans = Counter("rtac_replans", "Plans made after a failure.", registry=registry)
        self._answers = Counter(
            "rtac_answers", "Answers of a model.", ["model", "outcome"], registry=registry
        )
        self._tokens = Counter(
            "rtac_tokens", "Tokens read and written.", ["model", "kind"], registry=registry
        )

    def count(self, model: str, answer: Answer) -> None:
        outcome = "failed" if not answer.plan else "plan" if answer.plan.steps else "unanswerable"
        self._answers.labels(model, outcome).inc()
        self._tokens.labels(model, "prompt").inc(answer.prompt_tokens)
        self._tokens.labels(model, "completion").inc(answer.completion_tokens)


class CountRequests:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        start, status = time.perf_counter(), 500

        async def note_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, note_status)
        finally:
            # The route's pattern, since a label for each path would let clients fill the memory.
            route = getattr(scope.get("route"), "path", "other")
            self._metrics.requests.labels(route, status).inc()
            self._metrics.seconds.labels(route).observe(time.perf_counter() - start)
