"""Rows that a job cannot use: each is named, and none is left out unless the user asks."""

import logging
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from rtac.errors import RtacError
from rtac.prompts import Example

logger = logging.getLogger(__name__)
Result = TypeVar("Result")

_SHOWN = 10


class Refusals:
    def __init__(self, drop: bool) -> None:
        self._drop = drop
        self._reasons: list[str] = []

    def add(self, error: RtacError) -> None:
        reason = str(error).partition("\n")[0]
        self._reasons.append(reason)
        if self._drop:
            logger.warning("Dropped %s", reason)

    def apply(
        self, convert: Callable[[Example], Result], examples: Iterable[Example]
    ) -> Iterator[Result]:
        """Converts each example, and ends with `settle`."""
        for number, example in enumerate(examples, 1):
            try:
                yield convert(example)
            except RtacError as error:
                self.add(RtacError(f"{example.source or f'row {number}'}: {error}"))
        self.settle()

    def settle(self) -> None:
        if self._reasons and not self._drop:
            listed = "\n".join(f"  {reason}" for reason in self._reasons[:_SHOWN])
            more = "\n  ..." if len(self._reasons) > _SHOWN else ""
            raise RtacError(
                f"rows that cannot be used: {len(self._reasons):,}\n{listed}{more}\n"
                "Mend them, or pass --drop-invalid to go on without them."
            )
