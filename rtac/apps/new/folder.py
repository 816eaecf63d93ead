"""The output folder. Nothing is written outside it, or over a file."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from rtac.errors import RtacError
from rtac.files import write_text

# No part begins with a dot, which rules out `..` and also `.git/hooks`.
_PATH = re.compile(r"(?:\w[\w.-]{0,99}/){0,8}(?:\w[\w.-]{0,99}|\.gitignore)")


def checked_path(path: str) -> str:
    if not _PATH.fullmatch(path):
        raise ValueError(f"{path!r} is not a plain path inside the project's folder")
    return path


class Folder:
    def __init__(self, root: str | Path) -> None:
        self.root = Path(root)

    def __contains__(self, path: str) -> bool:
        return os.path.lexists(self.root / path)

    def require_free(self, paths: Iterable[str]) -> None:
        """Call before the work starts, so that a job is never left half written."""
        for path in paths:
            target = self.root / path
            if not target.resolve().is_relative_to(self.root.resolve()):
                raise RtacError(f"{target} leads outside {self.root}")
            if path in self:
                raise RtacError(f"{target} exists, and is never overwritten; use another --output")
            if blocker := next((each for each in target.parents if each.is_file()), None):
                raise RtacError(f"{blocker} is a file, where a folder is needed")

    def write(self, files: Mapping[str, str]) -> None:
        self.require_free(files)
        for path, text in files.items():
            write_text(self.root / path, text)
