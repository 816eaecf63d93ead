"""One future after another, such that cancelling the whole cancels the part under way."""

from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from typing import Any, TypeVar

Before = TypeVar("Before")
After = TypeVar("After")


def then(first: Future[Before], step: Callable[[Before], After | Future[After]]) -> Future[After]:
    whole: Future[After] = Future()

    def follow(part: Future[Any], proceed: Callable[[Any], Any]) -> None:
        def on_done(_: object) -> None:
            with suppress(InvalidStateError):  # the whole was cancelled meanwhile
                try:
                    result = proceed(part.result())
                except BaseException as error:  # a panic in a Rust library is no `Exception`
                    whole.set_exception(error)
                else:
                    if isinstance(result, Future):
                        follow(result, lambda final: final)
                    else:
                        whole.set_result(result)

        whole.add_done_callback(lambda _: part.cancel())
        part.add_done_callback(on_done)

    follow(first, step)
    return whole
