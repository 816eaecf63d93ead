"""Finds out what a `--tools` value names, and hands it to the right reader."""

import json
from pathlib import Path

from rtac.files import read_text
from rtac.tools.devrev import BUNDLED
from rtac.tools.schemas import read_schemas
from rtac.tools.tool import Tool


def read_source(source: str | Path) -> list[Tool]:
    if source in BUNDLED:
        return list(BUNDLED[str(source)])
    if Path(source).suffix == ".json":
        return read_schemas(json.loads(read_text(source)))
    from rtac.tools.docstring_text import read_docstring_text

    return read_docstring_text(read_text(source))
