"""The record that marks a folder as a package."""

from pathlib import Path

from rtac.errors import RtacError
from rtac.records import Record, load_record

FORMAT_VERSION = 1
RECORD = "build.json"
WORK = "unfinished-build"
INPUT_SCHEMA = "input_schema.json"
OUTPUT_SCHEMA = "output_schema.json"


def read_record(folder: Path) -> Record | None:
    path = folder / RECORD
    return load_record(path, FORMAT_VERSION, ["kind", "settings"]) if path.is_file() else None


def predictor_record(folder: Path, shown: str) -> Record:
    record = read_record(folder)
    if record is None and (folder / WORK).is_dir():
        raise RtacError(f"{shown}: the build is unfinished; repeat its command to resume it")
    if record is None:
        raise RtacError(f"{shown} holds no predictor that `rtac build` made")
    if record["kind"] != "predictor":
        raise RtacError(f"{shown} holds a planner; pass it to `rtac plan` as --model")
    return record
