"""What an audit found, as text and as JSON."""

import os
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from rtac.data.audit.coverage import ToolUse
from rtac.data.audit.lengths import summarise
from rtac.data.leaks import describe_shared
from rtac.text_table import format_table

_SHOWN = 5
_REPEATS = {
    "duplicate": "repeat an earlier row",
    "conflict": "answer an earlier row's request differently",
    "near-duplicate": "are worded nearly like an earlier row",
    "near-duplicate across splits": "are worded nearly like a row of another split",
}


@dataclass
class FileCounts:
    splits: list[str] = field(default_factory=list)
    rows: int = 0
    invalid: int = 0
    repaired: int = 0
    duplicates: int = 0
    near_duplicates: int = 0
    answers_in_prompts: int = 0


class Finding(NamedTuple):
    place: str
    kind: str
    detail: str  # the compiler's message, or the place of the earlier row


@dataclass
class Leak:
    held_out: str  # a test set such as "bonus test", or a validation file
    requests: int  # in that set
    file: str
    places: list[tuple[str, str]]  # of a held-out request, and of the same one in `file`

    def __str__(self) -> str:
        counted = f"{len(self.places):,} of the {self.requests:,} {self.held_out} requests"
        return f"{counted} also stand in {self.file}"

    def to_json(self) -> dict[str, Any]:
        return {"count": len(self.places), **asdict(self)}


@dataclass
class Report:
    files: dict[str, FileCounts] = field(default_factory=dict)
    unreadable: list[str] = field(default_factory=list)
    invalid: list[Finding] = field(default_factory=list)
    repeats: list[Finding] = field(default_factory=list)
    leaks: list[Leak] = field(default_factory=list)
    validation_leaks: list[Leak] = field(default_factory=list)
    test_tools: list[str] = field(default_factory=list)
    shared_tools: list[str] = field(default_factory=list)
    coverage: dict[str, dict[str, ToolUse]] = field(default_factory=lambda: defaultdict(dict))
    lengths: dict[str, Counter[int]] = field(default_factory=dict)

    @property
    def rows(self) -> int:
        return sum(counts.rows for counts in self.files.values())

    @property
    def answers_in_prompts(self) -> int:
        return sum(counts.answers_in_prompts for counts in self.files.values())

    @property
    def is_clean(self) -> bool:
        """Repeats and gaps in coverage are worth knowing, but they falsify no score."""
        faults = self.unreadable, self.invalid, self.leaks, self.validation_leaks, self.shared_tools
        return not (any(faults) or self.answers_in_prompts)

    def main_coverage(self) -> tuple[str, dict[str, ToolUse]]:
        """That of the training rows or, without any, of the first split read."""
        split = "train" if "train" in self.coverage else next(iter(self.coverage), "train")
        return split, self.coverage.get(split, {})

    def to_json(self) -> dict[str, Any]:
        return {
            "rows": self.rows,
            "clean": self.is_clean,
            "files": {name: asdict(counts) for name, counts in self.files.items()},
            "unreadable": self.unreadable,
            "invalid": [{"place": p, "kind": k, "message": d} for p, k, d in self.invalid],
            "duplicates": [{"place": p, "kind": k, "of": d} for p, k, d in self.repeats],
            "leaks": [leak.to_json() for leak in self.leaks],
            "validation_leaks": [leak.to_json() for leak in self.validation_leaks],
            "answers_in_prompts": self.answers_in_prompts,
            "test_tools": self.test_tools,
            "shared_tools": self.shared_tools,
            "coverage": {
                split: {name: asdict(use) for name, use in tools.items()}
                for split, tools in self.coverage.items()
            },
            "tokens": {part: summarise(counts) for part, counts in self.lengths.items()},
        }

    def __str__(self) -> str:
        sections = {
            "Rows that cannot be read": _some(self.unreadable),
            "Rows that do not compile": self._invalid_lines(),
            "Duplicates": self._repeat_lines(),
            "Test leaks": self._leak_lines(),
            "Validation rows that are trained on": list(map(str, self.validation_leaks)),
            f"Coverage of the {self.main_coverage()[0]} rows": self._coverage_lines(),
        }
        # The folder that all files share is named once, which keeps the lines short.
        folder = _shared_folder(list(self.files))
        blocks = [self._file_table(folder)]
        for title, lines in sections.items():
            short = [f" {line}".replace(f" {folder}", " ") for line in lines]
            blocks.append("\n ".join([title, *short]) if lines else f"{title}: none")
        if self.lengths:
            rows: list[list[str | int]] = [
                [part, *summarise(counts).values()] for part, counts in self.lengths.items()
            ]
            blocks.append(format_table([["Tokens", "median", "95%", "longest"], *rows]))
        return "\n\n".join(blocks)

    def _file_table(self, folder: str) -> str:
        head = ["split", "rows", "invalid", "repaired", "duplicate", "near", "answer shown"]
        rows = []
        for name, counts in self.files.items():
            splits, *numbers = asdict(counts).values()
            rows.append([name.removeprefix(folder), "+".join(splits) or "-", *numbers])
        return format_table([[folder or "File", *head], *rows])

    def _invalid_lines(self) -> list[str]:
        if not self.invalid:
            return []
        kinds = Counter(finding.kind for finding in self.invalid).most_common()
        causes = ", ".join(f"{kind} {count:,}" for kind, count in kinds)
        listed = _some([f"{place}: {message}" for place, _, message in self.invalid])
        return [f"{len(self.invalid):,} in all: {causes}", *listed]

    def _repeat_lines(self) -> list[str]:
        lines = []
        for kind, meaning in _REPEATS.items():
            if found := [finding for finding in self.repeats if finding.kind == kind]:
                first = found[0]
                lines.append(f"{len(found):,} {meaning} (see {first.place} and {first.detail})")
        return lines

    def _leak_lines(self) -> list[str]:
        lines = []
        if self.answers_in_prompts:
            tested = [counts for counts in self.files.values() if "test" in counts.splits]
            lines.append(
                f"{self.answers_in_prompts:,} prompts hold their own answer, "
                f"{sum(counts.answers_in_prompts for counts in tested):,} of them in test files"
            )
        lines += map(str, self.leaks)
        if self.shared_tools:
            lines.append(describe_shared(self.shared_tools, len(self.test_tools)))
        return lines

    def _coverage_lines(self) -> list[str]:
        coverage = self.main_coverage()[1]
        idle = [name for name, use in coverage.items() if not use.rows]
        used = [(name, use.parameters) for name, use in coverage.items() if use.rows]
        parameters = {f"{name}({key})": rows for name, each in used for key, rows in each.items()}
        unset = [name for name, rows in parameters.items() if not rows]
        return [
            f"{len(used):,} of {len(coverage):,} tools are called{_never(idle)}",
            f"{len(parameters) - len(unset):,} of their {len(parameters):,} parameters are set"
            f"{_never(unset)}",
        ]


def _shared_folder(names: list[str]) -> str:
    folders = (f"{parent}{os.sep}" for parent in Path(names[0]).parents)
    return next((each for each in folders if all(name.startswith(each) for name in names)), "")


def _never(names: Sequence[str]) -> str:
    return f"; never: {', '.join(_some(names))}" if names else ""


def _some(lines: Sequence[str]) -> list[str]:
    hidden = len(lines) - _SHOWN
    return [*lines[:_SHOWN], *([f"and {hidden:,} more (see --json)"] if hidden > 0 else [])]
