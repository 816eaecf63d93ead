"""What a model's training plans did with its own tools: the habits that it will have learnt."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise
from pathlib import Path
from typing import Self

from rtac.errors import RtacError
from rtac.files import write_json
from rtac.plan import Plan
from rtac.plan.printer import literal_text
from rtac.plan.tree import is_literal
from rtac.records import load_record
from rtac.tools import Tool
from rtac.train.folder import DRAFTS

_FORMAT_VERSION = 1
# A rarer choice says more about its request than about a habit.
_LEAST_COUNT = 5


class DraftTable:
    """For each place, the share of each choice. An empty name is the start, or the end."""

    def __init__(self, shares: Mapping[str, Mapping[str, float]] | None = None) -> None:
        self._shares = shares or {}

    @classmethod
    def learn(cls, plans: Iterable[Plan], tools: Mapping[str, Tool]) -> Self:
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for plan in plans:
            calls = [call for call in plan.calls() if call.tool in tools]
            for before, after in pairwise(
                ["", *(call.tool for call in calls), ""] if calls else []
            ):
                counts[f"after {before}"][after] += 1
            for call in calls:
                for before, after in pairwise(["", *call.arguments, ""]):
                    counts[f"{call.tool} after {before}"][after] += 1
                for name, value in call.arguments.items():
                    counts[f"{call.tool} {name}"][
                        literal_text(value) if is_literal(value) else ""
                    ] += 1
        return cls(
            {
                place: {
                    choice: round(count / choices.total(), 3)
                    for choice, count in choices.items()
                    if count >= _LEAST_COUNT
                }
                for place, choices in counts.items()
            }
        )

    @classmethod
    def load(cls, folder: Path) -> Self:
        if not (path := folder / DRAFTS).is_file():
            return cls()
        shares = load_record(path, _FORMAT_VERSION, ["shares"])["shares"]
        try:
            return cls({at: {x: float(p) for x, p in row.items()} for at, row in shares.items()})
        except (AttributeError, TypeError, ValueError) as error:
            raise RtacError(f"{path} is damaged: {error!r}") from error

    def save(self, folder: Path) -> None:
        write_json(folder / DRAFTS, {"format_version": _FORMAT_VERSION, "shares": self._shares})

    def tools_after(self, tool: str) -> Mapping[str, float]:
        return self._shares.get(f"after {tool}", {})

    def parameters_after(self, tool: str, parameter: str) -> Mapping[str, float]:
        return self._shares.get(f"{tool} after {parameter}", {})

    def values(self, tool: str, parameter: str) -> Mapping[str, float]:
        return self._shares.get(f"{tool} {parameter}", {})
