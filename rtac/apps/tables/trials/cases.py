"""Case folders: input tables, the table that they should give, and perhaps a description."""

import re
from pathlib import Path, PurePosixPath

from rtac.apps.tables.read import PARQUET, WORKBOOKS, read_table, read_tables
from rtac.apps.tables.table import as_inputs
from rtac.apps.tables.target import parse_schema, read_schema
from rtac.apps.tables.trials.trial import Trial
from rtac.errors import RtacError
from rtac.files import read_text

_TABLES = (".csv", ".tsv", *WORKBOOKS, *PARQUET)


def find_case(root: Path, task_id: str) -> Path | None:
    """The only folder, up to three levels under `root`, whose path ends in `task_id`."""
    wanted = PurePosixPath(task_id).parts
    folders = (path for depth in ("*/", "*/*/", "*/*/*/") for path in root.glob(depth))
    found = [
        path
        for path in folders
        if wanted and path.relative_to(root).parts[-len(wanted) :] == wanted
    ]
    if len(found) > 1:
        choices = ", ".join(str(path.relative_to(root)) for path in found[:5])
        raise RtacError(f"several cases are named {task_id!r}: {choices}")
    return found[0] if found else None


def read_case(folder: Path) -> Trial:
    files = sorted(path for path in folder.iterdir() if path.suffix.lower() in _TABLES)
    targets = [path for path in files if path.stem == "gt" or path.stem.startswith("target")]
    if len(targets) != 1 or len(files) < 2:
        raise RtacError(f"{folder.name}: a case has input tables, and one named gt or target*")
    inputs = as_inputs(read_tables(path for path in files if path not in targets))
    for table in inputs.values():
        table.facts["path"] = Path(table.facts["path"]).name
    task = "\n".join(map(read_text, sorted([*folder.glob("*.md"), *folder.glob("task.txt")])))
    return Trial(inputs, task, _schema(folder, task), read_table(targets[0]))


def _schema(folder: Path, task: str) -> dict[str, object] | None:
    """In schema.json, or in the description's block of JSON."""
    if (folder / "schema.json").exists():
        return read_schema(folder / "schema.json")
    block = re.search(r"^```json\n(.*?)^```", task, re.DOTALL | re.MULTILINE)
    return parse_schema(block[1], f"{folder.name}'s description") if block else None
