"""A stage's examples, which go on in a temporary file once they are too many for memory."""

import json
import os
import tempfile
import weakref
from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import IO, Any

from rtac.data.examples import example_from_row, example_to_row
from rtac.prompts import Example
from rtac.tools import Toolset

ROWS_IN_MEMORY = 100_000


@dataclass(frozen=True)
class Stage:
    train: Sequence[Example] = ()
    validation: Sequence[Example] = ()


class Spool(Sequence[Example]):
    """Of a row on disk, memory holds only the place."""

    def __init__(self, tools: Toolset, examples: Iterable[Example] = ()) -> None:
        self._tools = tools
        self._first: list[Example] = []
        self._offsets = array("q")
        self.extend(examples)

    def append(self, example: Example) -> None:
        if len(self._first) < ROWS_IN_MEMORY:
            self._first.append(example)
            return
        row = example_to_row(example, self._tools, compact=True)
        self._offsets.append(self._file.seek(0, os.SEEK_END))
        self._file.write(f"{json.dumps([example.source, row])}\n".encode())

    def extend(self, examples: Iterable[Example]) -> None:
        for example in examples:
            self.append(example)

    def __len__(self) -> int:
        return len(self._first) + len(self._offsets)

    def __getitem__(self, index: Any) -> Any:
        place = range(len(self))[index]
        if isinstance(place, range):
            return [self[each] for each in place]
        if place < len(self._first):
            return self._first[place]
        self._file.seek(self._offsets[place - len(self._first)])
        source, row = json.loads(self._file.readline())
        return example_from_row(row, self._tools, source)

    @cached_property
    def _file(self) -> IO[bytes]:
        file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, file.close)
        return file


def fits_in_memory(examples: Sequence[Example]) -> bool:
    return len(examples) <= ROWS_IN_MEMORY


def chunks(examples: Iterable[Example]) -> Iterator[list[Example]]:
    remaining = iter(examples)
    while chunk := list(islice(remaining, ROWS_IN_MEMORY)):
        yield chunk
