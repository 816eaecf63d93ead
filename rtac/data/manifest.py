"""The manifest of a built dataset folder: its version, base tools, seed, counts and hashes."""

import json
from pathlib import Path
from typing import Any

from rtac.errors import RtacError
from rtac.files import read_text, write_json
from rtac.records import file_sha256
from rtac.rows import Row, read_rows
from rtac.staging import is_half_moved
from rtac.tools import Toolset

MANIFEST = "manifest.json"
# In a compact folder: each list of tools once, under the key that rows give as `tool_list`.
TOOL_LISTS = "tool_lists.jsonl"
_FORMAT, _VERSION = "rtac-dataset", 1
PIPELINE_FOLDERS = ("P1_datasets", "P2_datasets", "P3_datasets")


def write_manifest(
    folder: Path, tools: Toolset, rows: dict[str, int], facts: dict[str, Any]
) -> None:
    """`rows` counts the rows of each file, by its path within the folder."""
    files = {
        name: {"rows": rows[name], "sha256": file_sha256(folder / name)} for name in sorted(rows)
    }
    head = {"format": _FORMAT, "version": _VERSION}
    write_json(folder / MANIFEST, {**head, **facts, "files": files, "tools": tools.to_schemas()})


def read_manifest(folder: Path) -> dict[str, Any] | None:
    path = folder / MANIFEST
    if not path.is_file():
        if is_half_moved(folder):
            raise RtacError(f"{folder}: `rtac data build` has not finished; repeat its command")
        return None
    try:
        manifest = json.loads(read_text(path))
    except ValueError as error:
        raise RtacError(f"{path}: not valid JSON: {error}") from error
    if not isinstance(manifest, dict) or manifest.get("format") != _FORMAT:
        return None
    if manifest.get("version") != _VERSION:
        raise RtacError(
            f"{path}: dataset format {manifest.get('version')}, but this rtac reads {_VERSION}; "
            "upgrade rtac"
        )
    return manifest


def dataset_tools(source: str | Path) -> Toolset | None:
    """The base tools of the built dataset that `source` is, or is a part of."""
    manifest = read_manifest(_root(source))
    return None if manifest is None else Toolset.from_schemas(manifest.get("tools", ()))


def dataset_tool_lists(source: str | Path) -> dict[str, Row]:
    """For each `tool_list` key, the cells that stand in its place."""
    path = _root(source) / TOOL_LISTS
    rows = read_rows(path) if path.is_file() else ()
    return {str(row.get("key")): row | {"tool_list": None} for _, row in rows}


def _root(source: str | Path) -> Path:
    path = Path(source).resolve()
    return next((p.parent for p in (path, *path.parents) if p.name in PIPELINE_FOLDERS), path)
