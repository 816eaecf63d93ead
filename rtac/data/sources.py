"""Where rows come from: files, folders and Hugging Face datasets, each part with its split."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rtac.data.corpus import corpus_rows, is_corpus
from rtac.data.manifest import MANIFEST, PIPELINE_FOLDERS, TOOL_LISTS
from rtac.errors import RtacError
from rtac.rows import FORMATS, OnError, Row, from_arrow, read_rows, tidy_columns

_SPLIT_WORDS = {
    **dict.fromkeys(("train", "training", "trainset"), "train"),
    **dict.fromkeys(("val", "valid", "validation", "valset", "dev"), "validation"),
    **dict.fromkeys(("test", "tests", "testing", "testset"), "test"),
}
# These folders hold the same rows in different forms, the most complete first.
VIEWS = ("raw_data", *reversed(PIPELINE_FOLDERS))
# Written beside the rows by `rtac data build` and by the `datasets` library.
_NOT_ROWS = (MANIFEST, TOOL_LISTS, "dataset_info.json", "dataset_infos.json")


@dataclass(frozen=True)
class Part:
    """One file, or one split of a Hugging Face dataset."""

    name: str
    split: str  # "" where nothing says
    dataset: Iterable[dict[str, Any]] | None = None

    def rows(self, on_error: OnError) -> Iterator[tuple[str, Row]]:
        if is_corpus(self.name):
            return corpus_rows(self.name)
        if self.dataset is None:
            return read_rows(self.name, on_error=on_error)
        rows = map(tidy_columns, map(from_arrow, self.dataset))
        return ((f"{self.name}:{number}", row) for number, row in enumerate(rows, 1))


def source_parts(source: str | Path, hub: bool = False) -> list[Part]:
    """The parts of one dataset. A file that is named by itself is not split by its name."""
    if hub or Path(source).is_dir():
        return find_parts(source if hub else one_view(source), hub)
    return [Part(str(source), "")]


def find_parts(source: str | Path, hub: bool = False) -> list[Part]:
    """Every file or split under `source`."""
    path = Path(source)
    if hub or (path / "dataset_dict.json").is_file() or (path / "state.json").is_file():
        return _hugging_face_parts(str(source), hub)
    if not path.is_dir():
        return [Part(str(source), _split_named(path.stem))]
    files = sorted(file for file in path.rglob("*") if _holds_rows(file, path))
    if not files:
        raise RtacError(f"{source}: holds no file of rows ({', '.join(FORMATS)})")
    return [Part(str(file), _split_of(file, path)) for file in files]


def one_view(source: str | Path) -> str | Path:
    """A folder that holds several views is read through one."""
    views = (Path(source) / name for name in VIEWS)
    return next((view for view in views if view.is_dir()), source)


def _holds_rows(file: Path, folder: Path) -> bool:
    hidden = any(name.startswith(".") for name in file.relative_to(folder).parts)
    readable = file.suffix.lower() in FORMATS or is_corpus(file.name)
    return readable and file.name not in _NOT_ROWS and not hidden


def _split_of(file: Path, folder: Path) -> str:
    """By the file's name, or else by the nearest folder that is named after a split."""
    folders = [*reversed(file.relative_to(folder).parts[:-1]), folder.name]
    by_folder = (_SPLIT_WORDS.get(name.lower(), "") for name in folders)
    # A corpus file is named after its field, which may well be trains or tests.
    by_name = "" if is_corpus(file.name) else _split_named(file.stem)
    return by_name or next(filter(None, by_folder), "")


def _split_named(name: str) -> str:
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+", name)
    splits = {_SPLIT_WORDS[word.lower()] for word in words if word.lower() in _SPLIT_WORDS}
    return splits.pop() if len(splits) == 1 else ""


def _hugging_face_parts(name: str, hub: bool) -> list[Part]:
    import datasets

    try:
        loaded = datasets.load_dataset(name) if hub else datasets.load_from_disk(name)
    except Exception as error:  # the Hub, the network and Arrow each have their own
        cause = str(error).strip().partition("\n")[0]
        raise RtacError(f"cannot load the dataset {name!r}: {cause}") from error
    if not isinstance(loaded, dict):
        return [Part(name, "", loaded)]
    return [Part(f"{name}[{key}]", _split_named(key), rows) for key, rows in loaded.items()]
