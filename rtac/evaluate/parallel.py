"""Grading a large file on several cores."""

import os
import sys
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

# Fewer rows than this take about as long as starting the workers.
MIN_ITEMS = 5000
_MAX_WORKERS = 8
_CHUNK = 500

# Forked workers inherit the job, so rows and their tools, which may hold functions, are not sent.
_job: Callable[[int], Any]


def map_on_all_cores(function: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    if sys.platform != "linux" or len(items) < MIN_ITEMS:  # elsewhere, forking is not safe
        return list(map(function, items))
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    workers = min(len(os.sched_getaffinity(0)), _MAX_WORKERS)
    job = (lambda number: function(items[number]),)
    with ProcessPoolExecutor(workers, get_context("fork"), _set_job, job) as pool:
        return list(pool.map(_run_job, range(len(items)), chunksize=_CHUNK))


def _set_job(job: Callable[[int], Any]) -> None:
    global _job
    _job = job


def _run_job(number: int) -> Any:
    return _job(number)
