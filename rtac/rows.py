"""The one reader and writer for tables of rows: JSONL, JSON, CSV and Parquet."""

import csv
import io
import json
import re
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain, count, islice, zip_longest
from pathlib import Path
from typing import Any, TextIO

from rtac.errors import RtacError, UsageError
from rtac.files import STDIN, atomic_path, json_fault

Row = dict[str, Any]
OnError = Callable[[RtacError], None]

FORMATS = {
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".json": "json",
    ".csv": "csv",
    ".tsv": "csv",
    ".parquet": "parquet",
}
MAX_ROW_CHARS = 16 * 2**20
_MAX_TITLE_LINES = 20
_BATCH_ROWS = 1000
# The header is the first line that names one of these; lines above it are a title.
_HEADER_WORDS = ("query", "code", "prompt", "output", "messages", "conversations", "prediction")
# A spreadsheet would run such a cell. Counting leading apostrophes in keeps the guard reversible.
FORMULA = re.compile(r"'*[=+\-@\t\r]")
_UNDECODED = re.compile("[\udc80-\udcff]")
_BETWEEN_VALUES = re.compile(r"[\s,]*")


def stop(error: RtacError) -> None:
    """The usual answer to a row that cannot be read."""
    raise error


def read_rows(
    path: str | Path, *, columns: Collection[str] = _HEADER_WORDS, on_error: OnError = stop
) -> Iterator[tuple[str, Row]]:
    """Each row with its place, `file:line`. `-` is JSONL on standard input.

    Column names come in lower case, with `_` for spaces. A CSV's header is the first line that
    names one of `columns`. A bad row goes to `on_error`, and reading goes on if that returns.
    """
    name = "stdin" if path == STDIN else str(path)
    try:
        for line, row in _numbered_rows(path, name, columns):
            if isinstance(row, dict):
                yield f"{name}:{line}", tidy_columns(row)
            else:
                problem = row if isinstance(row, RtacError) else "a row must be a JSON object"
                on_error(RtacError(f"{name}:{line}: {problem}"))
    except OSError as error:
        raise RtacError(f"{name}: {error.strerror or error}") from error
    except UnicodeError as error:
        raise RtacError(f"{name}: damaged text; save the file as UTF-8") from error


def tidy_columns(row: Mapping[str, Any]) -> Row:
    return {_column_name(key): value for key, value in row.items()}


def from_arrow(row: Mapping[str, Any]) -> Row:
    """Arrow pads each nested object with nulls for the keys that only other rows have."""

    def unpadded(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: unpadded(item) for key, item in value.items() if item is not None}
        return list(map(unpadded, value)) if isinstance(value, list) else value

    return {column: unpadded(value) for column, value in row.items()}


def write_rows(
    path: str | Path, rows: Iterable[Mapping[str, Any]], columns: Sequence[str] | None = None
) -> None:
    """Writes atomically, in the format that the suffix names. `-` is JSONL on standard output.

    In CSV and Parquet, lists and objects become JSON text. Those two hold all rows in memory to
    find the columns, unless `columns` names them, all of text.
    """
    if path == STDIN:
        sys.stdout.writelines(f"{_json_text(row)}\n" for row in rows)
        return
    form = output_format(path)
    with atomic_path(Path(path)) as temporary:
        if form == "parquet":
            _write_parquet(temporary, rows, columns)
            return
        # Half a surrogate pair cannot be UTF-8; its backslash form is a valid JSON escape.
        with temporary.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
            if form == "csv":
                is_tabbed = temporary.suffix.lower() == ".tsv"
                _write_csv(file, rows, columns, "\t" if is_tabbed else ",")
            elif form == "json":
                _write_json_array(file, rows)
            else:
                file.writelines(f"{_json_text(row)}\n" for row in rows)


def output_format(path: str | Path) -> str:
    if Path(path).suffix.lower() not in FORMATS:
        raise UsageError(f"{path}: the name must end in one of {', '.join(FORMATS)}")
    return FORMATS[Path(path).suffix.lower()]


@lru_cache(maxsize=1024)
def _column_name(text: str) -> str:
    return "_".join(text.lower().split())


def _numbered_rows(
    path: str | Path, name: str, columns: Collection[str]
) -> Iterator[tuple[int, object]]:
    """Line numbers, each with its value or with the error that stands in its place."""
    suffix = Path(path).suffix.lower()
    form = FORMATS.get(suffix or ".jsonl")  # pipes have no suffix
    if form is None:
        raise RtacError(f"{name}: the name must end in one of {', '.join(FORMATS)}")
    if form == "parquet":
        yield from _parquet_rows(name)
        return
    with _open_text(path) as file:
        if form == "csv":
            yield from _csv_rows(_lines(file, name), name, columns)
        elif form == "json" or _starts_array(file):
            yield from _json_rows(file, name)
        else:
            yield from _jsonl_rows(_lines(file, name))


@contextmanager
def _open_text(path: str | Path) -> Iterator["io.TextIOWrapper[io.BufferedReader]"]:
    raw: Any = sys.stdin.buffer if path == STDIN else Path(path).open("rb")  # noqa: SIM115
    binary = raw if isinstance(raw, io.BufferedReader) else io.BufferedReader(raw)
    encoding = json.detect_encoding(binary.peek(4)[:4])
    # Bad bytes are let through here so that the reader can name their line.
    with io.TextIOWrapper(binary, encoding, errors="surrogateescape", newline="") as file:
        yield file


def _starts_array(file: "io.TextIOWrapper[io.BufferedReader]") -> bool:
    return file.buffer.peek(64)[:64].decode(file.encoding, "ignore").lstrip().startswith("[")


def _lines(file: TextIO, name: str) -> Iterator[str]:
    for number in count(1):
        line = file.readline(MAX_ROW_CHARS + 1)
        if not line:
            return
        if len(line) > MAX_ROW_CHARS:
            raise RtacError(f"{name}:{number}: longer than {MAX_ROW_CHARS:,} characters")
        _check_decoded(line, name, number)
        yield line


def _check_decoded(text: str, name: str, line: int) -> None:
    if not text.isascii() and _UNDECODED.search(text):
        raise RtacError(f"{name}:{line}: not UTF-8 text; save the file as UTF-8")


def _jsonl_rows(lines: Iterable[str]) -> Iterator[tuple[int, object]]:
    for number, line in enumerate(lines, 1):
        if line.isspace():
            continue
        try:
            # Files joined with `cat` keep their byte order marks.
            value = json.loads(line.removeprefix("\ufeff"))
        except (ValueError, RecursionError) as error:
            value = RtacError(json_fault(error))
        yield number, value


def _json_rows(file: TextIO, name: str) -> Iterator[tuple[int, object]]:
    """The objects of one array, or objects one after another, a buffer at a time."""
    decode = json.JSONDecoder().raw_decode
    text = file.read(2**16)
    in_array = text.lstrip().startswith("[")
    if in_array:
        text = text.replace("[", " ", 1)
    position, line = 0, 1
    while True:
        start = _BETWEEN_VALUES.match(text, position).end()  # type: ignore[union-attr]
        line += text.count("\n", position, start)
        if in_array and text.startswith("]", start):
            in_array, position = False, start + 1
            continue
        try:
            value, position = decode(text, start)
        except (ValueError, RecursionError) as error:
            rest = text[start:]
            if more := file.read(min(max(2**16, len(rest)), MAX_ROW_CHARS - len(rest))):
                text, position = rest + more, 0
                continue
            if rest:
                raise _bad_row(error, text, start, name, line) from error
            if in_array:
                raise RtacError(f"{name}:{line}: not valid JSON: the array is cut off") from error
            return
        _check_decoded(text[start:position], name, line)
        yield line, value
        line += text.count("\n", start, position)


def _bad_row(error: Exception, text: str, start: int, name: str, line: int) -> RtacError:
    """For the row that begins at `start` of `text`, on `line`."""
    line += text.count("\n", start, getattr(error, "pos", start))
    is_long = len(text) - start >= MAX_ROW_CHARS
    doubt = f", or the row is longer than {MAX_ROW_CHARS:,} characters" if is_long else ""
    return RtacError(f"{name}:{line}: {json_fault(error)}{doubt}")


def _csv_rows(
    lines: Iterator[str], name: str, columns: Collection[str]
) -> Iterator[tuple[int, object]]:
    csv.field_size_limit(MAX_ROW_CHARS)
    head = list(islice(lines, _MAX_TITLE_LINES + 1))
    filled = [index for index, line in enumerate(head) if line.strip(" ,;|\t\r\n")]
    if not filled:
        return
    top = next((i for i in filled if set(_header(head[i])) & set(columns)), filled[0])
    header = _header(head[top])
    if repeated := [column for column in header if column and header.count(column) > 1]:
        raise RtacError(f"{name}:{top + 1}: two columns are named {repeated[0]!r}")
    # A file saved with Windows line ends has them inside its cells too.
    line_end = "\r\n" if head[top].endswith("\r\n") else "\n"
    reader = csv.reader(chain(head[top + 1 :], lines), strict=True, **sniff_dialect(head[top]))
    line = top + 2
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield line, _csv_row(header, [cell.replace(line_end, "\n") for cell in cells])
            line = top + 2 + reader.line_num
    except csv.Error as error:
        raise RtacError(f"{name}:{line}: not valid CSV ({error}); check the quotes") from error


def sniff_dialect(header_line: str) -> dict[str, Any]:
    """Only the header is sniffed: cells of code hold more commas than any separator could."""
    try:
        found = csv.Sniffer().sniff(header_line[:1000].strip("\r\n"), ",;\t|")
    except csv.Error:  # one column
        return {}
    return {"delimiter": found.delimiter, "skipinitialspace": found.skipinitialspace}


def _header(line: str) -> list[str]:
    return [_column_name(cell) for cell in next(csv.reader([line], **sniff_dialect(line)))]


def _csv_row(header: list[str], cells: list[str]) -> Row | RtacError:
    if any(cell.strip() for cell in cells[len(header) :]):
        return RtacError(
            f"{len(cells)} cells under {len(header)} columns; "
            "put quotes round a cell that holds the separator"
        )
    return {
        column: cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
        for column, cell in zip_longest(header, cells, fillvalue="")
        if column
    }


def _parquet_rows(name: str) -> Iterator[tuple[int, object]]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        with Path(name).open("rb") as file:
            batches = pq.ParquetFile(file).iter_batches(_BATCH_ROWS)
            yield from enumerate((from_arrow(row) for b in batches for row in b.to_pylist()), 1)
    except pa.ArrowException as error:
        raise RtacError(f"{name}: not valid Parquet: {error}") from error


def _json_text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _flat(value: Any) -> Any:
    return _json_text(value) if isinstance(value, list | tuple | dict) else value


def _all_columns(rows: Sequence[Mapping[str, Any]]) -> list[str]:
    return list(dict.fromkeys(column for row in rows for column in row))


def _write_json_array(file: TextIO, rows: Iterable[Mapping[str, Any]]) -> None:
    file.write("[")
    file.writelines(f"{',' if index else ''}\n{_json_text(row)}" for index, row in enumerate(rows))
    file.write("\n]\n")


def _write_csv(
    file: TextIO, rows: Iterable[Mapping[str, Any]], columns: Sequence[str] | None, separator: str
) -> None:
    if columns is None:
        rows = list(rows)
        columns = _all_columns(rows)
    csv.writer(file, delimiter=separator, lineterminator="\n").writerow(map(_as_text, columns))
    # Quoting every text keeps a lone carriage return inside its cell.
    writer = csv.writer(
        file, delimiter=separator, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC
    )
    writer.writerows([_as_text(_flat(row.get(column))) for column in columns] for row in rows)


def _as_text(cell: Any) -> Any:
    return f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell


def _write_parquet(
    path: Path, rows: Iterable[Mapping[str, Any]], columns: Sequence[str] | None
) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    def cells(batch: Sequence[Mapping[str, Any]], names: Sequence[str]) -> dict[str, list[Any]]:
        return {name: [_flat(row.get(name)) for row in batch] for name in names}

    if columns is None:
        rows = list(rows)
        pq.write_table(pa.table(cells(rows, _all_columns(rows))), path)
        return
    schema = pa.schema([(column, pa.string()) for column in columns])
    remaining = iter(rows)
    with pq.ParquetWriter(path, schema) as writer:
        while batch := list(islice(remaining, _BATCH_ROWS)):
            writer.write_table(pa.table(cells(batch, columns), schema))
