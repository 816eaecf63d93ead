"""Threads that live only while there is work.

A `ThreadPoolExecutor` refuses work once the main thread has ended, which a caller's own threads may
well outlive, and its idle threads are lost in a fork.
"""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

Result = TypeVar("Result")


class Workers:
    def __init__(self, most: int, name: str) -> None:
        self._spare = most
        self._name = name
        self._tasks: deque[tuple[Callable[[], Any], Future[Any]]] = deque()
        self._lock = threading.Lock()

    def submit(self, task: Callable[[], Result]) -> Future[Result]:
        future: Future[Result] = Future()
        with self._lock:
            self._tasks.append((task, future))
            if self._spare:
                threading.Thread(target=self._work, name=self._name, daemon=False).start()
                self._spare -= 1
        return future

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._tasks:
                    self._spare += 1
                    return
                task, future = self._tasks.popleft()
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(task())
                except BaseException as error:  # a panic in a Rust library is no `Exception`
                    future.set_exception(error)
