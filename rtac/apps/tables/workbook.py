"""Tables in spreadsheets: one for each sheet that is visible and not empty."""

import datetime
import re
import warnings
import zipfile
from pathlib import Path
from typing import Any
from unicodedata import normalize

import pandas as pd
from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from rtac.apps.tables.grid import has_decimal_commas, header_row, table_from_grid
from rtac.errors import RtacError

MAX_SHEET_CELLS = 100_000_000
MAX_UNPACKED_BYTES = 2**31
_FIRST_ROWS = 50


def read_sheets(
    path: str | Path, only: str | None = None, as_text: bool = False
) -> dict[str, pd.DataFrame]:
    try:
        widths = (
            _zero_padding(Path(path)) if Path(path).suffix.lower() in (".xlsx", ".xlsm") else {}
        )
        with CalamineWorkbook.from_path(path) as book:
            grids = {
                sheet: book.get_sheet_by_name(sheet, load_merged_cells=False).to_python(
                    skip_empty_area=False
                )
                for sheet in _sheet_names(book, only, path)
            }
    except (CalamineError, zipfile.BadZipFile, KeyError, SyntaxError, ValueError) as error:
        raise RtacError(f"{path}: damaged, or locked with a password ({error})") from error
    tables = {
        sheet: _sheet_table(grid, widths.get(sheet, {}), f"{path}#{sheet}", as_text)
        for sheet, grid in grids.items()
        if grid
    }
    if not tables:
        raise RtacError(f"{path}: the table is empty")
    return tables


def _sheet_names(book: CalamineWorkbook, only: str | None, path: str | Path) -> list[str]:
    if only is None:
        return [
            each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible
        ]
    if only not in book.sheet_names:
        raise RtacError(f"{path}: no sheet {only!r}; the sheets are {', '.join(book.sheet_names)}")
    return [only]


def _zero_padding(path: Path) -> dict[str, dict[int, int]]:
    """The digits that each sheet's columns are padded to by a format such as `00000`.

    Only openpyxl reads formats, and it is too slow for more than the first rows. Its view of a
    sheet's size also lets us refuse one that calamine would lay out in memory.
    """
    import openpyxl

    with zipfile.ZipFile(path) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise RtacError(f"{path}: unpacks to more than {MAX_UNPACKED_BYTES:,} bytes")
    widths = {}
    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        for sheet in openpyxl.load_workbook(file, read_only=True).worksheets:
            if (sheet.max_row or 0) * (sheet.max_column or 0) > MAX_SHEET_CELLS:
                raise RtacError(f"{path}#{sheet.title}: spans more than {MAX_SHEET_CELLS:,} cells")
            widths[sheet.title] = {
                index: len(cell.number_format)
                for row in sheet.iter_rows(max_row=_FIRST_ROWS)
                for index, cell in enumerate(row)
                if re.fullmatch("00+", cell.number_format or "")
            }
    return widths


def _sheet_table(
    grid: list[list[Any]], widths: dict[int, int], name: str, as_text: bool
) -> pd.DataFrame:
    rows = [[_cell_text(cell, widths.get(i, 0)) for i, cell in enumerate(row)] for row in grid]
    first = next((index for index, row in enumerate(rows) if any(row)), 0)
    top = first + header_row(rows[first : first + _FIRST_ROWS], name)
    header, rows, grid = rows[top], rows[top + 1 :], grid[top + 1 :]
    texts = [[cell if isinstance(cell, str) else "" for cell in row] for row in grid[:_FIRST_ROWS]]
    # Numbers stored as text may have decimal commas, so that `1.500` is 1500. The others follow.
    if decimal_comma := has_decimal_commas(pd.DataFrame(texts, dtype="str")):
        rows = [list(map(_with_comma, *pair)) for pair in zip(grid, rows, strict=True)]
    body = pd.DataFrame(rows, columns=range(len(header)), dtype="str")
    return table_from_grid(header, body, name, as_text, decimal_comma)


def _with_comma(cell: Any, text: str) -> str:
    return text.replace(".", ",") if isinstance(cell, float) else text


def _cell_text(cell: Any, digits: int) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell)).zfill(digits)
    if isinstance(cell, datetime.datetime):
        return str(cell).removesuffix(" 00:00:00")
    return normalize("NFC", str(cell))
