import io
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rtac import rows as rows_module
from rtac.errors import RtacError
from rtac.rows import read_rows, write_rows

ROWS = [
    {"query": 'Zoë said "hi"; a, b, c', "code": "var_1 = f(a=[1, 2, 3])\nvar_2 = g(b=var_1)"},
    {"query": "second", "code": "var_1 = h()"},
]


def table(separator=",", header=("query", "code")):
    cells = [['"' + cell.replace('"', '""') + '"' for cell in row.values()] for row in ROWS]
    return "".join(separator.join(line) + "\n" for line in [header, *cells])


def read(path):
    return [row for _, row in read_rows(path)]


@pytest.mark.parametrize(
    "data",
    [
        table().encode(),
        table(";").encode(),
        table("\t").encode(),
        table("|").encode(),
        table(", ").encode(),
        table(header=(" Query ", "CODE")).encode(),
        table(";", header=('"query"', '"code"')).encode(),
        table().encode("utf-8-sig"),
        table("\t").encode("utf-16"),
        table().replace("\n", "\r\n").encode(),
        ("Export, March 2025\n\n" + table(";") + ";\n\n").encode(),
        ("sep=;\n" + table(";")).encode(),
    ],
)
def test_a_csv_reads_alike_however_it_was_saved(tmp_path, data):
    path = tmp_path / "rows.csv"
    path.write_bytes(data)
    assert read(path) == ROWS


@pytest.mark.parametrize(
    ("name", "text", "lines"),
    [
        ("a.csv", "Title\n" + table(), [3, 5]),
        ("a.jsonl", '\n{"a": 1}\n\n{"a": 2}', [2, 4]),
        ("a.json", json.dumps(ROWS, indent=1), [2, 6]),
        ("a.jsonl", json.dumps(ROWS, indent=1), [2, 6]),
        ("a.json", '{"a": 1}\n{"a": 2}\n', [1, 2]),
    ],
)
def test_places_are_true_lines(tmp_path, name, text, lines):
    path = tmp_path / name
    path.write_text(text)
    assert [place for place, _ in read_rows(path)] == [f"{path}:{line}" for line in lines]


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.jsonl", b'{"a": 1}\n{"a": ', "a.jsonl:2: not valid JSON"),
        ("a.jsonl", b"// mine\n{}", "a.jsonl:1: not valid JSON: Expecting value at '// mine'"),
        ("a.json", b'[{\n"a": 1,\n}]', "a.json:3: not valid JSON: take away the comma before }"),
        ("a.jsonl", b'{"a": 1}\n[1]', "a.jsonl:2: a row must be a JSON object"),
        ("a.jsonl", b"[" * 100_000, "a.jsonl:1: not valid JSON"),
        ("a.jsonl", b'{"a": 1}\n{"a": "caf\xe9"}', "a.jsonl:2: not UTF-8"),
        ("a.json", b'[{"a": 1},\n{"a": 2}', "a.json:2: not valid JSON: the array is cut off"),
        ("a.csv", b'query,code\na,b\n"open,c\nd,e\n', "a.csv:3: not valid CSV"),
        ("a.csv", b"query,code\na,f(1, 2)\n", "a.csv:2: 3 cells under 2 columns"),
        ("a.csv", b"query,Query\na,b\n", "two columns are named 'query'"),
        ("a.parquet", b"text", "not valid Parquet"),
        ("a.xlsx", b"PK", "must end in one of"),
    ],
)
def test_what_cannot_be_read_is_named(tmp_path, name, data, message):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(RtacError, match=re.escape(message)):
        read(tmp_path / name)


def test_reading_can_go_on_past_a_bad_row(tmp_path):
    path, errors = tmp_path / "a.jsonl", []
    path.write_text('oops\n{"a": 1}\n')
    assert list(read_rows(path, on_error=errors.append)) == [(f"{path}:2", {"a": 1})]
    assert [str(error).split(": ")[0] for error in errors] == [f"{path}:1"]


def test_standard_input_is_jsonl(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b'{"Query": "hi"}\n')))
    assert list(read_rows("-")) == [("stdin:1", {"query": "hi"})]


@pytest.mark.parametrize("suffix", ["jsonl", "json", "csv", "tsv", "parquet"])
def test_huge_cells_and_many_rows_read_back(tmp_path, suffix):
    rows = [{"query": "é,\n" * 200_000, "code": "x"}, *ROWS * 1500]
    write_rows(tmp_path / f"a.{suffix}", rows)
    assert read(tmp_path / f"a.{suffix}") == rows


def test_a_row_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(rows_module, "MAX_ROW_CHARS", 20)
    write_rows(tmp_path / "a.jsonl", ROWS)
    with pytest.raises(RtacError, match=":1: longer than 20"):
        read(tmp_path / "a.jsonl")


def test_formulas_are_written_as_text(tmp_path):
    write_rows(tmp_path / "a.csv", [{"query": "=1+1", "code": "@x", "seconds": -1.5}])
    assert (tmp_path / "a.csv").read_text().splitlines()[1] == '"\'=1+1","\'@x",-1.5'


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.text("'=+-@\t\r\n\",; a", max_size=8))
def test_any_text_survives_csv(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    write_rows(path, [{"query": text, "code": "x"}])
    assert read(path) == [{"query": text, "code": "x"}]


def test_a_failed_write_keeps_the_earlier_file(tmp_path):
    def failing():
        yield ROWS[1]
        raise RtacError("stopped")

    write_rows(tmp_path / "a.jsonl", ROWS)
    with pytest.raises(RtacError):
        write_rows(tmp_path / "a.jsonl", failing())
    assert read(tmp_path / "a.jsonl") == ROWS
    assert len(list(tmp_path.iterdir())) == 1


def test_a_row_of_a_json_array_is_limited_like_any_other(tmp_path, monkeypatch):
    monkeypatch.setattr("rtac.rows.MAX_ROW_CHARS", 100_000)
    write_rows(tmp_path / "a.json", [{"a": "x" * 99_000}, {"a": "x" * 100_000}])
    with pytest.raises(RtacError, match=r"a\.json:3: .*longer than 100,000"):
        read(tmp_path / "a.json")


def test_a_csv_row_that_leaves_out_its_last_cells_has_them_blank(tmp_path):
    (tmp_path / "a.csv").write_text("query,code,prediction\na,b\n")
    assert read(tmp_path / "a.csv") == [{"query": "a", "code": "b", "prediction": ""}]
