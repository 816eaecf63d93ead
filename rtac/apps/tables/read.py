"""The one reader of users' tables: CSV, Excel and Parquet, as people really save them.

Columns have distinct names, and are `Int64`, `float64`, `str` or, from Parquet, `boolean`. Dates
are text. A blank cell is missing.
"""

import json
import shlex
from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from rtac.apps.tables.csv_file import read_csv
from rtac.errors import RtacError, UsageError, needs_extra
from rtac.files import STDIN

WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
PARQUET = (".parquet", ".pq")
_PICKLES = (".pkl", ".pickle")
_PICKLE_STARTS = tuple(bytes([0x80, protocol]) for protocol in range(2, 6))


def read_table(source: str | Path, as_text: bool = False) -> pd.DataFrame:
    """One table. `book.xlsx#Sheet` names a sheet, and `-` is CSV on standard input.

    With `as_text`, the numbers of a CSV or Excel file stay as they are spelt.
    """
    tables = _read_file(str(source), as_text)
    if len(tables) > 1:
        choices = ", ".join(f"{source}#{sheet}" for sheet in tables)
        raise RtacError(f"{source} has several sheets; name one: {choices}")
    return next(iter(tables.values()))


def read_tables(sources: Iterable[str | Path]) -> dict[str, pd.DataFrame]:
    """Tables by name: the file's, the sheet's where a file has several, or as in `NAME=FILE`."""
    tables: dict[str, pd.DataFrame] = {}
    for source in map(str, sources):
        name, is_named, path = source.partition("=")
        if is_named and not Path(_split_sheet(source)[0]).exists():
            found = {name: read_table(path)}
        else:
            found = _read_file(source)
        if repeated := tables.keys() & found.keys():
            raise UsageError(f"two tables are named {min(repeated)!r}; write one as NAME={source}")
        tables |= found
    return tables


def _read_file(source: str, as_text: bool = False) -> dict[str, pd.DataFrame]:
    """Each table notes the `path` and `sheet` that it came from in its `attrs`."""
    path, sheet = _split_sheet(source)
    stem, suffix = "stdin" if path == STDIN else Path(path).stem, Path(path).suffix.lower()
    try:
        _refuse_other_formats(path, suffix)
        if suffix in WORKBOOKS:
            with needs_extra("prep"):
                from rtac.apps.tables.workbook import read_sheets

                sheets = read_sheets(path, sheet, as_text)
        elif suffix in PARQUET:
            from rtac.apps.tables.parquet_file import read_parquet

            sheets = {"": read_parquet(path)}
        else:
            sheets = {"": read_csv(path, as_text)}
    except OSError as error:
        raise RtacError(f"{path}: {error.strerror or error}") from error
    for name, table in sheets.items():
        table.attrs |= {"path": path, "sheet": name}
    return sheets if sheet or len(sheets) > 1 else {stem: next(iter(sheets.values()))}


def _split_sheet(source: str) -> tuple[str, str | None]:
    path, _, sheet = source.rpartition("#")
    return (path, sheet) if path.lower().endswith(WORKBOOKS) else (source, None)


def _refuse_other_formats(path: str, suffix: str) -> None:
    start = b""
    if Path(path).is_file():  # a pipe can be read only once
        with Path(path).open("rb") as file:
            start = file.read(2)
    if suffix in _PICKLES or start in _PICKLE_STARTS:
        old, new = json.dumps(path), json.dumps(str(Path(path).with_suffix(".parquet")))
        program = f"import pandas; pandas.read_pickle({old}).to_parquet({new})"
        raise RtacError(
            f"{path}: a pickle can run code, so it is not opened. If you trust it, convert it:\n"
            f"python -c {shlex.quote(program)}"
        )
    if suffix in (".json", ".jsonl", ".zip", ".gz", ".pdf"):
        raise RtacError(f"{path}: save the table as CSV, Excel or Parquet")
