"""Tables from any fsspec location. A large one is sampled, and Parquet without being loaded."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from rtac.apps.build.locations import is_remote, label, locate
from rtac.apps.tables.read import PARQUET, read_table
from rtac.errors import RtacError

MAX_ROWS = 500_000
MAX_CELLS = 20_000_000
_BATCH_CELLS = 500_000


@dataclass(frozen=True)
class Source:
    table: pd.DataFrame
    name: str
    total_rows: int

    def fingerprint(self) -> str:
        rows = pd.util.hash_pandas_object(self.table, index=False).to_numpy()
        return hashlib.sha256(repr(list(self.table)).encode() + rows.tobytes()).hexdigest()


def read_sample(data: "str | Path | pd.DataFrame") -> Source:
    if isinstance(data, pd.DataFrame):
        table, name = data.rename(columns=str), "the table"
    elif label(data).lower().endswith(PARQUET):
        return _parquet_sample(data)
    else:
        table, name = read_whole(data), label(data)
    return Source(table.iloc[_chosen_rows(*table.shape)].reset_index(drop=True), name, len(table))


def read_whole(location: str | Path) -> pd.DataFrame:
    """The cells of a CSV or Excel file stay as they are spelt there."""
    if not is_remote(location):
        return read_table(location, as_text=True)
    address, mark, sheet = str(location).partition("#")
    system, path = locate(address)
    if not system.isfile(path):
        raise RtacError(f"{label(location)}: no such file")
    with _stand_in(location) as copy:
        system.get_file(path, str(copy))
        return read_table(f"{copy}{mark}{sheet}", as_text=True)


def _chosen_rows(rows: int, columns: int) -> NDArray[np.int64]:
    most = min(rows, MAX_ROWS, MAX_CELLS // max(columns, 1))
    return np.sort(np.random.default_rng(0).choice(rows, most, replace=False))


def _parquet_sample(location: str | Path) -> Source:
    system, path = locate(location)
    if not system.isfile(path):
        raise RtacError(f"{label(location)}: no such file")
    with system.open(path) as file, _stand_in(location) as copy:
        try:
            parquet = pq.ParquetFile(file, buffer_size=2**20, pre_buffer=False)
            sample = pa.Table.from_batches(_sampled_batches(parquet), parquet.schema_arrow)
        except pa.ArrowException as error:
            raise RtacError(f"{copy}: not valid Parquet: {error}") from error
        pq.write_table(sample, copy)
        return Source(read_table(copy), label(location), parquet.metadata.num_rows)


def _sampled_batches(parquet: pq.ParquetFile) -> Iterator[pa.RecordBatch]:
    """Rows from all over the file, since its order often means something."""
    columns = max(parquet.metadata.num_columns, 1)
    chosen, start = _chosen_rows(parquet.metadata.num_rows, columns), 0
    for batch in parquet.iter_batches(_BATCH_CELLS // columns + 1):
        first, last = np.searchsorted(chosen, [start, start + len(batch)])
        yield batch.take(chosen[first:last] - start)
        start += len(batch)


@contextmanager
def _stand_in(location: str | Path) -> Iterator[Path]:
    """A temporary path for the table reader, whose messages name `location` instead."""
    with TemporaryDirectory() as folder:
        copy = Path(folder, f"table{Path(label(location)).suffix}")
        try:
            yield copy
        except RtacError as error:
            raise RtacError(str(error).replace(str(copy), label(location))) from error
