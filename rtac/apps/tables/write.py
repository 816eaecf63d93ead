"""Writing a table, so that text stays text when a spreadsheet opens it."""

import io
import sys
from pathlib import Path
from typing import BinaryIO

import pandas as pd
import pyarrow as pa
from pyarrow import csv as arrow_csv

from rtac.apps.tables.cells import Series, is_text
from rtac.errors import RtacError, UsageError, needs_extra
from rtac.files import STDIN, atomic_path
from rtac.rows import FORMULA

OUTPUT_SUFFIXES = (".csv", ".tsv", ".xlsx", ".parquet")
_SHEET_ROWS = 2**20 - 1
# Dashes for "nothing", and signed amounts, are no formulas.
_HARMLESS = r"[-+]+|[-+][$€£]?[0-9.,]+(?:[eE][-+]?[0-9]+)?%? *"


def check_output(path: str | Path) -> None:
    if path != STDIN and Path(path).suffix.lower() not in OUTPUT_SUFFIXES:
        raise UsageError(f"{path}: the name must end in one of {', '.join(OUTPUT_SUFFIXES)}")
    if Path(path).suffix.lower() == ".xlsx":
        with needs_extra("prep"):
            import openpyxl  # noqa: F401  # now, and not after a long search


def write_table(table: pd.DataFrame, path: str | Path) -> None:
    """Writes atomically, in the format that the suffix names. `-` is CSV on standard output."""
    check_output(path)
    if path == STDIN:
        sys.stdout.write(csv_bytes(table).decode())
        return
    suffix = Path(path).suffix.lower()
    with atomic_path(Path(path)) as temporary, temporary.open("wb") as file:
        if suffix == ".parquet":
            table.to_parquet(file, index=False)
        elif suffix == ".xlsx":
            _write_workbook(table, file)
        else:
            write_csv(table, file, "\t" if suffix == ".tsv" else ",")


def csv_bytes(table: pd.DataFrame) -> bytes:
    file = io.BytesIO()
    write_csv(table, file)
    return file.getvalue()


def write_csv(table: pd.DataFrame, file: BinaryIO, separator: str = ",") -> None:
    names = _guarded(pd.Series(table.columns, dtype="str"))
    file.write(
        names.to_frame()
        .T.to_csv(sep=separator, header=False, index=False, lineterminator="\n")
        .encode()
    )
    columns = [_guarded(cells) if is_text(cells) else cells for _, cells in table.items()]
    # Arrow writes ten times as fast as pandas, but quotes either all text or none.
    needs_quotes = any(
        cells.str.contains(f'["\n\r{separator}]').any() for cells in columns if is_text(cells)
    )
    options = arrow_csv.WriteOptions(
        include_header=False,
        delimiter=separator,
        quoting_style="needed" if needs_quotes else "none",
    )
    # Arrow's writer puts out stray bytes for a chunk without rows.
    whole = pa.table(list(map(pa.array, columns)), list(table.columns)).combine_chunks()
    if len(whole):
        arrow_csv.write_csv(whole, file, options)


def _guarded(text: Series) -> Series:
    risky = text.str.match(FORMULA.pattern)
    return (
        text.mask(risky & ~text.str.fullmatch(f"(?:{_HARMLESS})"), "'" + text)
        if risky.any()
        else text
    )


def _write_workbook(table: pd.DataFrame, file: BinaryIO) -> None:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

    if len(table) > _SHEET_ROWS:
        raise RtacError(f"a sheet holds at most {_SHEET_ROWS:,} rows; write CSV or Parquet")
    book = Workbook(write_only=True)
    sheet = book.create_sheet()

    def cell(value: object) -> object:
        if not isinstance(value, str):
            return value
        text = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("\ufffd", value))
        text.data_type = "s"  # or openpyxl would store `=1+1` as a formula
        return text

    for row in [table.columns, *table.astype(object).where(table.notna(), None).to_numpy()]:
        sheet.append(list(map(cell, row)))
    book.save(file)
