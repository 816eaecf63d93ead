"""Tables in Parquet files, which bring their own types."""

from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from rtac.apps.tables.cells import Series, distinct_names, typed, without_blanks
from rtac.apps.tables.memory import check_fits
from rtac.errors import RtacError


def read_parquet(path: str | Path) -> pd.DataFrame:
    try:
        with Path(path).open("rb") as file:
            parquet = pq.ParquetFile(file)
            check_fits(str(path), parquet.metadata.num_rows, 8 * parquet.metadata.num_columns)
            table = parquet.read()
    except pa.ArrowException as error:
        raise RtacError(f"{path}: not valid Parquet: {error}") from error
    columns = zip(distinct_names(table.column_names), table.columns, strict=True)
    # pandas stores the row numbers of a filtered table under such a name.
    kept = {name: cells for name, cells in columns if not name.startswith("__index_level_")}
    return pd.DataFrame({name: _from_arrow(cells) for name, cells in kept.items()}, copy=False)


def _from_arrow(cells: pa.ChunkedArray) -> Series:
    if pa.types.is_dictionary(cells.type):
        cells = cells.cast(cells.type.value_type)
    column: Series = cells.to_pandas(types_mapper=pd.ArrowDtype)
    if pa.types.is_integer(cells.type) and cells.type != pa.uint64():
        return column.astype("Int64")
    if pa.types.is_decimal(cells.type):  # as which databases also store long IDs
        return typed(column.astype("str"))
    if cells.type == pa.float64():
        return column.astype("float64")
    if pa.types.is_floating(cells.type):  # by way of text, or 0.1 would become 0.10000000149
        return column.astype("str").astype("float64")
    if pa.types.is_boolean(cells.type):
        return column.astype("boolean")
    if pa.types.is_nested(cells.type):
        return pd.Series([cell and str(cell) for cell in cells.to_pylist()], dtype="str")
    if pa.types.is_timestamp(cells.type):
        column = cells.to_pandas()
    return without_blanks(column.astype("str"))
