import datetime
import tracemalloc
from decimal import Decimal

import openpyxl
import pandas as pd
import pytest

from rtac.apps.tables.cells import to_number
from rtac.apps.tables.csv_file import MAX_FILE_BYTES
from rtac.apps.tables.read import read_table, read_tables
from rtac.apps.tables.write import write_table
from rtac.errors import RtacError

CLEAN = "zip,card,country,qty,price\n00123,12345678901234567890,NA,2,1.5\n10115,7,DE,,20.25\n"
CELLS = [["00123", "12345678901234567890", "NA", 2, 1.5], ["10115", "7", "DE", None, 20.25]]


def cells(table):
    return table.astype(object).where(table.notna(), None).to_numpy().tolist()


def saved(tmp_path, text, name="t.csv", encoding="utf-8"):
    (tmp_path / name).write_bytes(text.encode(encoding))
    return tmp_path / name


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", "),
        CLEAN.replace(",", ";").replace(".", ","),
        "sep=|\n" + CLEAN.replace(",", "|"),
        "Who,,,What,\n" + CLEAN,
        "Sales, March\n\n" + CLEAN,
        "Sales,,,,\nMade on,Monday,,,\n,,,,\n" + CLEAN,
        CLEAN.replace("\n", "\n,,,,\n\n"),
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace("DE,,", "DE,N/A,"),
        f"```csv\n{CLEAN}```\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, text):
    table = read_table(saved(tmp_path, text))
    assert list(table.columns) == ["zip", "card", "country", "qty", "price"]
    assert cells(table) == CELLS


def test_a_header_with_few_names_is_still_the_header(tmp_path):
    assert cells(read_table(saved(tmp_path, "a,,,b\n1,2,3,4\n"))) == [[1, 2, 3, 4]]


def test_marks_in_some_cells_do_not_split_a_single_column(tmp_path):
    assert cells(read_table(saved(tmp_path, "tags\na;b\nc\nd;e;f\n"))) == [
        ["a;b"],
        ["c"],
        ["d;e;f"],
    ]


@pytest.mark.parametrize(
    ("rows", "doubt"),
    [("a,1\nb,2\nTotal,3\n", "like a total"), (",kg\na,1\nb,2\n", "like units")],
)
def test_a_row_that_may_be_no_data_is_pointed_out(tmp_path, caplog, rows, doubt):
    table = read_table(saved(tmp_path, f"k,n\n{rows}"))
    assert len(table) == 3 and doubt in caplog.text and doubt in table.attrs["note"]


def test_a_first_row_with_a_blank_is_data(tmp_path):
    assert "note" not in read_table(saved(tmp_path, "k,n\na,n/a\nb,1\nc,2\n")).attrs


@pytest.mark.parametrize("late", ["007", "1234567890123456", "+4", "12E3", "Inf"])
def test_a_late_cell_that_is_no_plain_number_keeps_its_column_as_text(tmp_path, late):
    table = read_table(saved(tmp_path, "a,b\n" + "1,3.5\n" * 60 + f"{late},{late}\n"))
    assert cells(table)[-1] == [late, late]


def test_an_accent_is_the_same_however_it_was_stored(tmp_path):
    book = openpyxl.Workbook()
    for row in (["name"], ["Zoe\u0308"]):
        book.active.append(row)
    book.save(tmp_path / "t.xlsx")
    for path in (saved(tmp_path, "name\nZoe\u0308\n"), tmp_path / "t.xlsx"):
        assert cells(read_table(path)) == [["Zo\u00eb"]]


def test_a_sheet_may_hold_numbers_as_text_with_decimal_commas(tmp_path):
    book = openpyxl.Workbook()
    for row in (["qty", "price", "weight"], ["1.500", "1.250,5", 1.125], ["2", "3,5", 2]):
        book.active.append(row)
    book.save(tmp_path / "t.xlsx")
    assert cells(read_table(tmp_path / "t.xlsx")) == [[1500, 1250.5, 1.125], [2, 3.5, 2]]


def test_parquet_keeps_long_ids_and_has_blanks_like_any_other_file(tmp_path):
    ids, prices = [Decimal("12345678901234567890123"), None], [Decimal("0.00"), Decimal("1.50")]
    pd.DataFrame({"id": ids, "price": prices, "note": ["a", ""]}).to_parquet(tmp_path / "t.parquet")
    assert cells(read_table(tmp_path / "t.parquet")) == [[str(ids[0]), 0, "a"], [None, 1.5, None]]


def test_numbers_can_stay_as_they_are_spelt(tmp_path):
    assert cells(read_table(saved(tmp_path, "a,b\n1.50, \n"), as_text=True)) == [["1.50", None]]


def test_blank_and_repeated_names_are_made_distinct(tmp_path):
    table = read_table(saved(tmp_path, ",a,a,a_2\n1,2,3,4\n5\n", encoding="utf-16"))
    assert list(table.columns) == ["column_1", "a", "a_3", "a_2"]
    assert cells(table) == [[1, 2, 3, 4], [5, None, None, None]]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", b"", "is empty"),
        ("t.csv", b"a,b\n1,2\n3,4\n1,2,3\n", r"t.csv:4: 3 cells under 2 columns"),
        ("t.csv", b'a,b\n1,"2\n3,4\n', r"t.csv:2: not valid CSV"),
        ("t.csv", b"a,b\n\xe9,2\n", "t.csv:2: not UTF-8"),
        ("t.pkl", b"anything", r"python -c .*read_pickle.*t.parquet"),
        ("t.csv", b"\x80\x04\x95", "a pickle can run code"),
        ("t.xlsx", b"a,b", "damaged"),
        ("t.parquet", b"a,b", "not valid Parquet"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(RtacError, match=message):
        read_table(tmp_path / name)


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "t.csv").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    tracemalloc.start()
    with pytest.raises(RtacError, match="larger than the limit"):
        read_table(tmp_path / "t.csv")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < MAX_FILE_BYTES / 10


def test_each_sheet_is_a_table_and_padded_numbers_keep_their_zeros(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Shops"], [], ["zip", "opened"], [123, datetime.datetime(2024, 3, 1)]):
        book.active.append(row)
    book.active["A4"].number_format = "00000"
    book.create_sheet("Empty")
    book.create_sheet("Staff").append(["name"])
    book.save(tmp_path / "b.xlsx")
    tables = read_tables([tmp_path / "b.xlsx"])
    assert list(tables) == ["Sheet", "Staff"]
    assert cells(tables["Sheet"]) == [["00123", "2024-03-01"]]
    assert list(read_tables([f"people={tmp_path}/b.xlsx#Staff"])) == ["people"]
    with pytest.raises(RtacError, match="several sheets"):
        read_table(tmp_path / "b.xlsx")


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx", ".parquet"])
def test_a_written_table_reads_back_the_same(tmp_path, suffix):
    table = read_table(saved(tmp_path, CLEAN)).assign(**{"=note": ["=1+1", 'a,"b"\nc']})
    write_table(table, tmp_path / f"out{suffix}")
    pd.testing.assert_frame_equal(read_table(tmp_path / f"out{suffix}"), table)


def test_formulas_are_written_as_text(tmp_path):
    table = pd.DataFrame({"@a": ["=1+1", "-2+3", "-5", "-"]})
    write_table(table, tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text() == "'@a\n'=1+1\n'-2+3\n-5\n-\n"
    write_table(table, tmp_path / "out.xlsx")
    assert openpyxl.load_workbook(tmp_path / "out.xlsx").active["A2"].data_type == "s"


@pytest.mark.parametrize(
    ("written", "numbers"),
    [
        (["$1,200.50", "(40)", "12%", "n/a"], [1200.5, -40, 12, None]),
        (["1.200,50 €", "3,5"], [1200.5, 3.5]),
        (["007", "1,200"], [7, 1200]),
    ],
)
def test_amounts_are_read_as_people_write_them(written, numbers):
    assert cells(to_number(pd.Series(written)).to_frame().T) == [numbers]
