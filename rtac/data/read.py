"""Reading examples from any source."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from rtac.data import original
from rtac.data.examples import examples_from_row
from rtac.data.manifest import dataset_tool_lists, dataset_tools
from rtac.data.sources import Part, one_view, source_parts
from rtac.data.toolsets import shared_toolset
from rtac.errors import RtacError
from rtac.prompts import Example
from rtac.rows import OnError, Row, stop
from rtac.tools import Toolset


@dataclass
class Splits:
    train: list[Example] = field(default_factory=list)
    validation: list[Example] = field(default_factory=list)
    test: list[Example] = field(default_factory=list)

    def named(self) -> dict[str, list[Example]]:
        return {"train": self.train, "validation": self.validation, "test": self.test}


class Record(NamedTuple):
    example: Example
    split: str  # "" where nothing says
    row: Row


def read_examples(
    source: str | Path,
    tools: Toolset,
    *,
    hub: bool = False,
    split: str | None = None,
    answers: bool = True,
    on_error: OnError = stop,
) -> list[Example]:
    """The examples of a file, a folder or, with `hub`, a Hugging Face dataset.

    `split` keeps the "train", "validation" or "test" rows, as `read_splits` assigns them.
    Finding none is an error, except for validation and test rows.
    """
    parts = [p for p in source_parts(source, hub) if split is None or p.split in (split, "")]
    records = read_parts(parts, tools, answers, on_error)
    examples = [r.example for r in records if split in (None, r.split or "train")]
    if not examples and split in (None, "train"):
        raise RtacError(f"{source}: the dataset has no {'training ' if split else ''}rows")
    return examples


def read_splits(
    source: str | Path, tools: Toolset, *, hub: bool = False, on_error: OnError = stop
) -> Splits:
    """Every row in the split that its file's name says. Any other row is for training."""
    splits = Splits()
    named = splits.named()
    for record in read_parts(source_parts(source, hub), tools, on_error=on_error):
        named[record.split or "train"].append(record.example)
    if not any(named.values()):
        raise RtacError(f"{source}: the dataset has no rows")
    return splits


def read_original(folder: str | Path) -> Splits:
    """The training and test rows of the original's Pre-Generated or raw_data folder."""
    raw = Path(one_view(folder))
    if not any(original.raw_kind(file) for file in raw.glob("*.csv")):
        raise RtacError(f"{folder}: holds no raw_data/static_dataset.csv of the original RTaC")
    return read_splits(raw, Toolset.load("devrev"))


def read_parts(
    parts: Iterable[Part], tools: Toolset, answers: bool = True, on_error: OnError = stop
) -> Iterator[Record]:
    """Streams the rows. An example's `tools` is None only where they are the job's `tools`."""
    for part in parts:
        yield from _read_part(part, tools, answers, on_error)


def _read_part(part: Part, tools: Toolset, answers: bool, on_error: OnError) -> Iterator[Record]:
    path = Path(part.name)
    base = _base_tools(path, tools)
    tool_lists = dataset_tool_lists(path)
    kind = original.file_kind(path)
    test_rows = _raw_test_rows(part)
    for index, (place, row) in enumerate(part.rows(on_error)):
        split = part.split if test_rows is None else "test" if index < test_rows else "train"
        row |= tool_lists.get(str(row.get("tool_list")), {})
        try:
            examples = examples_from_row(row, base, place, answers)
        except RtacError as error:
            on_error(error)
            continue
        for example in examples:
            if kind or base is not tools:
                toolset = example.toolset(base)
                own = None if toolset is tools else toolset
                example = replace(example, tools=own, kind=example.kind or kind)
            yield Record(example, split, row)


def _base_tools(path: Path, tools: Toolset) -> Toolset:
    """The tools of a row that names none."""
    if original.raw_kind(path) == "bonus":
        listed = {**tools, **Toolset.load(original.BONUS_TOOLS)}
        own = shared_toolset(listed.values(), tools)
    else:
        built = dataset_tools(path)
        own = None if built is None else shared_toolset(built.values(), tools)
    return tools if own is None else own


def _raw_test_rows(part: Part) -> int | None:
    """How many rows at the top of a raw_data file are test rows; None for any other file."""
    kind = original.raw_kind(Path(part.name))
    if not kind:
        return None
    return original.raw_test_rows(kind, sum(1 for _ in part.rows(on_error=lambda error: None)))
