"""Copying the answer of the most similar training request: how much can be looked up."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from rapidfuzz import fuzz, process

from rtac.data import read_examples
from rtac.data.duplicates import request_key
from rtac.errors import UsageError
from rtac.evaluate.models.model import Model, ModelOptions
from rtac.evaluate.records import Prediction
from rtac.evaluate.suites import Suite
from rtac.prompts import Example


class NearestNeighbour(Model):
    name = "nearest"

    def __init__(self, options: ModelOptions, suite: Suite) -> None:
        options.refuse("way", "pipeline", "batch_size", "budget", because="--model nearest")
        if options.train:
            self._known = read_examples(options.train, suite.tools, split="train")
        else:
            self._known = list(suite.training_rows())
        if not self._known:
            raise UsageError(
                f"{suite.name} has no training rows to look up; name some with --train"
            )
        training_hash = Suite("", self._known, suite.tools).data_hash()
        self.settings: dict[str, Any] = {"training_rows": training_hash}

    def answer(self, examples: Sequence[Example], folder: Path) -> Iterator[Prediction]:
        requests = [request_key(row) for row in self._known]
        for example in examples:
            start = time.perf_counter()
            _, _, index = process.extractOne(request_key(example), requests, scorer=fuzz.ratio)
            yield Prediction(self._known[index].code, seconds=time.perf_counter() - start)
