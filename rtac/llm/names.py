"""Function names that the chat API accepts, and the way back to the tools' own."""

import re
from collections.abc import Iterable
from typing import Any

_MAX_LENGTH = 64


class FunctionNames:
    def __init__(self, names: Iterable[str]) -> None:
        self._safe: dict[str, str] = {}
        self._own: dict[str, str] = {}
        # Names that need no change go first, so that `a.b` never takes `a_b` from its owner.
        for name in sorted(set(names), key=lambda name: (_plain(name) != name, name)):
            safe, number = _plain(name), 1
            while safe in self._own:
                number += 1
                safe = f"{_plain(name)[: _MAX_LENGTH - 1 - len(str(number))]}_{number}"
            self._safe[name], self._own[safe] = safe, name

    def rename(self, entry: dict[str, Any]) -> dict[str, Any]:
        """A tool's schema or an earlier tool call, under the safe name."""
        name = entry["function"]["name"]
        safe = self._safe.get(name) or _plain(name)
        return {**entry, "function": {**entry["function"], "name": safe}}

    def restore(self, safe: str) -> str:
        return self._own.get(safe, safe)


def _plain(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_-]", "_", name)[:_MAX_LENGTH]
