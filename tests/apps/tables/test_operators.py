import random
import subprocess
import sys

import pandas as pd
import pytest

from rtac.apps.tables import memory
from rtac.apps.tables.compare import same_table
from rtac.apps.tables.expressions import FUNCTIONS
from rtac.apps.tables.operators import OPERATORS
from rtac.apps.tables.read import read_tables
from rtac.apps.tables.saved import run_saved
from rtac.apps.tables.script import pandas_script
from rtac.apps.tables.table import Table, as_inputs
from rtac.apps.tables.write import csv_bytes, write_table
from rtac.errors import RtacError

GAPS = "k,n / a,1 / ,2 / a, / a,1"
LONG = "id,m,v / 2,x,1 / 1,x,2 / 1,y,3"
OTHER = "K,z / a,9 / c,8"
# An operator's arguments after the table, the table, and the result.
CASES = [
    ("drop_nulls", "", GAPS, "k,n / a,1 / a,1"),
    ("drop_nulls", '["N"]', GAPS, "k,n / a,1 / ,2 / a,1"),
    ("deduplicate", "", GAPS, "k,n / a,1 / ,2 / a,"),
    ("deduplicate", '["id"], "last"', LONG, "id,m,v / 2,x,1 / 1,y,3"),
    ("impute", '"n", "mean"', "k,n / a,1 / b, / c,2", "k,n / a,1 / b,1.5 / c,2"),
    ("impute", '"k", "mode"', GAPS, "k,n / a,1 / a,2 / a, / a,1"),
    ("impute", '"n", "none"', GAPS, "k,n / a,1 / ,2 / a,none / a,1"),
    ("impute", '"n", "0"', GAPS, "k,n / a,1 / ,2 / a,0 / a,1"),
    ("forward_fill", '["k", "n"]', GAPS, "k,n / a,1 / a,2 / a,2 / a,1"),
    ("find_outliers", '"n", "drop"', "n / 1 / 2 / 90 / 2 / 3", "n / 1 / 2 / 2 / 3"),
    ("find_bad_values", '"n", "n >= 0"', "n / 1 / -1", "n,n_is_bad / 1,false / -1,true"),
    ("find_bad_values", '"n", "is_number(n)", "blank"', "k,n / a,1 / b,?", "k,n / a,1 / b,"),
    ("standardize_text", '["a"], "title"', "a /  new  YORK ", "a / New York"),
    ("replace_values", '"m", {"x": "y", "y": "z"}', LONG, "id,m,v / 2,y,1 / 1,y,2 / 1,z,3"),
    ("standardize_dates", '"d"', "d / 1/2/2024 / 13.2.24 / 5 Mar 2024 / 2024-01-02 / soon",
     "d / 2024-02-01 / 2024-02-13 / 2024-03-05 / 2024-01-02 / soon"),
    ("standardize_dates", '"d", "%b %Y", False', "d / 1/2/2024", "d / Jan 2024"),
    ("cast", '"n", "int", True', "k,n / a,$12 / b,x / c,1.5", "k,n / a,12 / b, / c,"),
    ("cast", '"b", "bool"', "b / Yes / n", "b / true / false"),
    ("require", 'non_null=["id"], distinct=["v"]', LONG, LONG),
    ("rename", '{"k": "n", "n": "k"}', "k,n / a,1", "n,k / a,1"),
    ("select", '["v", "id"]', LONG, "v,id / 1,2 / 2,1 / 3,1"),
    ("drop_columns", '["m", "v"]', LONG, "id / 2 / 1 / 1"),
    ("compute", '"w", "id * v"', LONG, "id,m,v,w / 2,x,1,2 / 1,x,2,2 / 1,y,3,3"),
    ("split_column", '"p", " ", ["f", "l"]', "p,n / Ann de Wit,1 / Bo,2 / ,3",
     "f,l,n / Ann,de Wit,1 / Bo,,2 / ,,3"),
    ("concatenate", '["k", "n"], "j", "-"', "k,n / a,1 / ,2", "k,n,j / a,1,a-1 / ,2,2"),
    ("filter_rows", '"v > 1 and m == \'x\'"', LONG, "id,m,v / 1,x,2"),
    ("sort", '["id", "v"], ["v"]', LONG, "id,m,v / 1,y,3 / 1,x,2 / 2,x,1"),
    ("sort", '["d"]', "d / 13/2/2024 / 2/3/2023", "d / 2/3/2023 / 13/2/2024"),
    ("top_k", '1, "p"', "p / $9 / $10", "p / $10"),
    ("aggregate", '{"s": "sum(n)", "c": "count()", "f": "count(n)"}, ["k"]', GAPS,
     "k,s,c,f / a,2,3,2 / ,2,1,1"),
    ("aggregate", '{"r": "sum(v * id) / count_distinct(m)"}', LONG, "r / 3.5"),
    ("aggregate", '{"ms": "list(m)"}, ["id"], False', LONG, "id,ms / 2,x / 1,x, y"),
    ("count", '["m"]', LONG, "m,count / x,2 / y,1"),
    ("statistics", '["v"]', LONG, "column,count,mean,std,min,median,max,sum / v,3,2,1,1,2,3,6"),
    ("join", '"u", ["k"], how="outer"', "k,z / b,1 / a,2", "k,z,z_2 / b,1, / a,2,9 / c,,8"),
    ("union", '"u"', "z,k / 9,a", "z,k / 9,a / 8,c"),
    ("append", '"u"', "k,y / a,1", "k,y,z / a,1, / a,,9 / c,,8"),
    ("pivot", '"m", "v", ["id"]', LONG, "id,x,y / 1,2,3 / 2,1,"),
    ("pivot", '"m", "v", ["id"], "count"', LONG, "id,x,y / 1,1,1 / 2,1,0"),
    ("pivot", '"m", "v"', LONG, "x,y / 1, / 2,3"),
    ("pivot_every", '"c", ["a", "b"]', "c / x / 1 / y", "a,b / x,1 / y,"),
    ("stack", '["k"]', "k,a,b / x,1,u / y,2,007",
     "k,variable,value / x,a,1 / y,a,2 / x,b,u / y,b,007"),
    ("wide_to_long", '["a", "b"], "y"', "k,a_1,b_1,a_2 / x,1,2,3", "k,y,a,b / x,1,1,2 / x,2,3,"),
    ("transpose", "", "k,a,b / x,1,2 / y,u,v", "k,x,y / a,1,u / b,2,v"),
    ("explode", '"t", ";"', "k,t / a,x; y / b,", "k,t / a,x / a,y / b,"),
    ("lift_subtitles", "", "k,n / A, / x,1 / B, / y,2", "section,k,n / A,x,1 / B,y,2"),
    ("header_to_row", "", "x,1 / y,2", "column_1,column_2 / x,1 / y,2"),
]  # fmt: skip


@pytest.mark.parametrize(("operator", "arguments", "table", "result"), CASES)
def test_an_operator_gives_its_table(run, operator, arguments, table, result):
    assert run(f'{operator}("t", {arguments})', t=table, u=OTHER) == result


@pytest.mark.parametrize(("operator", "arguments", "table", "result"), CASES)
def test_a_table_with_no_rows_gives_a_table_or_a_reason(run, operator, arguments, table, result):
    code = f'{operator}(filter_rows("t", "False"), {arguments})'
    try:
        assert run(code, t=table, u=OTHER).count(" / ") <= 2
    except RtacError as error:
        assert "no row holds" in str(error) or "no columns" in str(error)


def test_every_operator_has_a_case():
    assert {case[0] for case in CASES} == set(OPERATORS)


def test_scripts_give_the_same_tables_without_rtac(tmp_path, inputs):
    expected = []
    for number, (operator, arguments, table, _) in enumerate(CASES):
        tables = inputs(t=table, u=OTHER)
        for name, each in tables.items():
            each.facts["path"] = str(tmp_path / f"{name}{number}.csv")
            (tmp_path / f"{name}{number}.csv").write_bytes(csv_bytes(each.frame))
        result = run_saved(f'{operator}("t", {arguments})', tables)
        (tmp_path / f"{number:02}.py").write_text(pandas_script(result))
        expected.append(csv_bytes(result.frame))
    program = (
        "import glob, runpy, sys; sys.modules['rtac'] = None\n"
        "for path in sorted(glob.glob('*.py')): runpy.run_path(path, run_name='__main__')"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path)
    assert printed == b"".join(expected)


def test_a_script_reads_each_format_and_has_every_function(tmp_path, inputs):
    frame = inputs(t="n,d,s / 2,2024-02-03,a b / 3,2024-03-04,c")["t"].frame
    paths = [tmp_path / name for name in ("a.xlsx", "b.parquet")]
    for path in paths:
        write_table(frame, path)
    arguments = {"fill": "n, 1", "min": "n, 1", "max": "n, 1", "split": "s, ' ', 0"}
    arguments |= dict.fromkeys(["contains", "startswith", "endswith"], "s, 'a'")
    arguments |= dict.fromkeys(["date", "year", "month", "day", "quarter"], "d")
    arguments |= {"replace": "s, 'a', 'b'"}
    texts = [f"{name}({arguments.get(name, 'n')})" for name in FUNCTIONS]
    texts += ["f'{n:02}{s[:1]}' if not n in [2] or d > '2024-03-01' and s else n / sum(n)"]
    steps = (f't = compute(t, "c{number}", "{text}")' for number, text in enumerate(texts))
    result = run_saved("\n".join(['t = append("a", "b")', *steps]), as_inputs(read_tables(paths)))
    (tmp_path / "script.py").write_text(pandas_script(result))
    printed = subprocess.check_output([sys.executable, tmp_path / "script.py"])
    assert printed == csv_bytes(result.frame)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ('select("t", ["idd"])', "no column 'idd'; did you mean 'id'"),
        ('select("t", [])', "columns is empty"),
        ('rename("t", {"m": "v"})', "two columns named 'v'"),
        ('drop_columns("t", ["id", "m", "v"])', "no columns"),
        ('cast("t", "m", "float")', "column 'm', row 1: 'x' is not a number"),
        ('pivot("t", "m", "v", ["m"])', "give combine"),
        ('split_column("t", "m", ",", ["a"])', "two names or more"),
        ('join("t", select("t", ["m"]), ["id"])', "other table has no column 'id'.*both have 'm'"),
        ('require("t", ["id"])', "row 3: '1' is repeated"),
        ('explode("t", "m", "")', "do not suit explode"),
        ('standardize_dates(compute("t", "d", "\'1/2/2024\'"), "d")', "day or the month first"),
    ],
)
def test_a_step_that_cannot_be_right_is_refused(run, code, message):
    with pytest.raises(RtacError, match=message):
        run(code, t=LONG)


@pytest.mark.parametrize("how", ["inner", "left", "right", "outer"])
def test_a_join_has_the_rows_of_pandas_merge(how):
    chance = random.Random(how)
    for _ in range(5):
        left, right = (
            pd.DataFrame(
                [
                    [chance.choice("abcd"), chance.randrange(3), n]
                    for n in range(chance.randint(1, 15))
                ],
                columns=["a", "b", side],
            )
            for side in ("left", "right")
        )
        joined = Table(left, "l").apply("join", other=Table(right, "r"), on=["a", "b"], how=how)
        assert same_table(joined.frame, left.merge(right, how, ["a", "b"]))


def test_a_join_reports_what_it_lost_and_multiplied_and_blank_keys_match_nothing(inputs):
    tables = inputs(t="k,a / x,1 / y,2 / ,3", u="k,b / x,1 / x,2 / ,3")
    assert run_saved('join("t", "u", ["k"])', tables).notes() == [
        "join: 2 of the first table's 3 rows had no match and were lost; "
        "1 of the second table's 3 rows had no match and were lost; "
        "1 row(s) of the first were multiplied into 2"
    ]


@pytest.mark.parametrize(
    ("operator", "message"),
    [
        ("join", "the join would have 40,000,000,000 rows"),
        ("pivot", "the pivot would have 200,000"),
    ],
)
def test_what_would_not_fit_in_memory_is_refused_before_it_starts(monkeypatch, operator, message):
    monkeypatch.setattr(memory, "free_bytes", lambda: 2**30)
    table = Table(pd.DataFrame({"k": 1, "a": range(200_000), "b": [*range(10_000)] * 20}), "t")
    arguments = {
        "join": {"other": table, "on": ["k"]},
        "pivot": {"names": "b", "values": "k", "by": ["a"]},
    }
    with pytest.raises(RtacError, match=message):
        table.apply(operator, **arguments[operator])


def test_a_frame_with_labels_of_its_own_sorts_right(inputs, text_of):
    frame = inputs(t="n / 2 / 3 / 1")["t"].frame.iloc[::-1]
    assert text_of(Table(frame, "t").apply("sort", by=["n"])) == "n / 1 / 2 / 3"
