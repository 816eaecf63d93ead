import numpy as np
import pandas as pd
import pytest

from rtac.apps.tables.compare import same_table
from rtac.apps.tables.progress import Progress
from rtac.apps.tables.read import read_table, read_tables
from rtac.apps.tables.saved import run_saved
from rtac.apps.tables.search import search
from rtac.apps.tables.table import Table, as_inputs
from rtac.apps.tables.target import Target
from rtac.errors import RtacError

TABLES = {
    "sales": "no,shop,buyer,qty,price,sold,state / 11,3,ann lee,2,1.5,13/01/2024,void / "
    "12,1,Bo Ray,5,4.25,02/02/2024,paid / 13,2,CY FOX,1,9,20/01/2024,paid / "
    "14,1,Di Orr,7,2,15/03/2024,void / 15,3,Ed Poe,3,8.5,16/02/2024,paid / "
    "16,2,Flo Wu,4,3,01/03/2024,paid / 17,1,Gil Ito,6,7,09/01/2024,paid / "
    "18,3,Hu An,9,1,19/03/2024,paid / 19,2,Io Bix,8,6,21/02/2024,void",
    "shops": "id,town / 1,Rome / 2,Bern / 3,Graz",
    "wide": "team,item,a_1,b_1,a_2,b_2 / red,pen,1,20,300,4000 / ,ink,5,60,700,8000 / "
    "blue,cap,9,10,110,1200 / ,nib,13,14,150,1600",
    "lists": "k,tags / a,x / b,y / c,z / d,x;y / e,w;z",
    "cards": "name: Al / age: 3 / name: Bea / age: 4 / name: Cy / age: 5 / name: Di / age: 6",
    "fields": "name,Al / age,3 / name,Bea / age,4 / name,Cy / age,5 / name,Di / age,6",
    "column": "all / Al / 3 / Bea / 4 / Cy / 5 / Di / 6",
    "menu": "dish,cost / Hot, / soup,1 / pie,2 / Cold, / ice,3 / jelly,4",
    "twin": "id,town / 4,Oslo",
}


@pytest.mark.parametrize(
    ("names", "code"),
    [
        ("sales", 'rename(select("sales", ["qty", "no"]), {"qty": "amount"})'),
        ("sales", 'filter_rows("sales", "state == \'paid\'")'),
        ("sales", 'sort("sales", ["price"], ["price"])'),
        ("sales", 'standardize_dates(standardize_text("sales", ["buyer"], "title"), "sold")'),
        ("sales", 'split_column("sales", "buyer", " ", ["first", "last"])'),
        ("sales", 'concatenate("sales", ["state", "no"], "ref", "#")'),
        ("sales", 'compute("sales", "total", "qty * price")'),
        ("sales", 'count(compute("sales", "month", "date(sold, \'%Y-%m\')"), ["month"])'),
        ("sales", 'pivot("sales", "state", "qty", ["shop"], "sum")'),
        (
            "sales shops",
            'aggregate(filter_rows(join("sales", "shops", ["shop"], ["id"]), "state == \'paid\'"), '
            '{"revenue": "sum(qty * price)"}, ["town"])',
        ),
        ("shops twin", 'append("shops", "twin")'),
        ("wide", 'stack(forward_fill("wide", ["team"]), ["team", "item"], "what", "n")'),
        ("wide", 'wide_to_long(forward_fill("wide", ["team"]), ["a", "b"], "year")'),
        ("wide", 'transpose(drop_columns("wide", ["team"]))'),
        ("lists", 'explode("lists", "tags", ";")'),
        (
            "cards",
            'pivot(split_column(header_to_row("cards"), "column_1", ":", ["f", "v"]), "f", "v")',
        ),
        ("fields", 'pivot(header_to_row("fields"), "column_1", "column_2")'),
        ("column", 'pivot_every("column", "all", ["name", "age"])'),
        ("menu", 'lift_subtitles("menu", "course")'),
    ],
)  # fmt: skip
def test_three_rows_lead_to_the_whole_table(inputs, names, code):
    tables = inputs(**{name: TABLES[name] for name in names.split()})
    wanted = run_saved(code, tables).frame
    found = search(tables, Target.of(example=wanted.head(3))).table
    assert same_table(found.frame, wanted, in_order=True), found.code()
    assert same_table(run_saved(found.code(), tables).frame, wanted)


def test_a_step_that_the_example_does_not_show_is_called_a_guess(inputs):
    tables = inputs(t=TABLES["lists"])
    solution = search(tables, Target.of(example=tables["t"].frame.head(3)))
    assert solution.notes() == ["explode: the example's rows fit without this step too"]


def test_a_failure_names_the_column_that_cannot_be_made(inputs):
    example = inputs(t="town,mayor / Rome,Quill / Bern,Zappa")["t"].frame
    with pytest.raises(RtacError, match="nothing gives 'mayor'"):
        search(inputs(t=TABLES["shops"]), Target.of(example=example))


def test_a_table_that_misses_a_requirement_is_no_result(inputs):
    tables = inputs(t="a,b / 1,x / 1,y / 2,z")
    target = Target.of("", {"a": {"requirements": ["distinct"]}}, tables["t"].frame.head(2))
    with pytest.raises(RtacError, match="must be distinct"):
        search(tables, target)


class Sizes(Progress):
    def __init__(self):
        self.rows = []

    def tried(self, table):
        self.rows.append(len(table))


@pytest.mark.parametrize(
    ("code", "is_found_on_a_sample"),
    [
        ('sort(compute("t", "c", "a * b"), ["a"], ["a"])', True),
        ('aggregate("t", {"total": "sum(b)"}, ["k"])', False),
    ],
)
def test_a_large_table_is_searched_on_a_sample(code, is_found_on_a_sample):
    chance = np.random.default_rng(0)
    columns = {"k": chance.choice(list("wxyz"), 20_000), "a": chance.permutation(20_000)}
    tables = {"t": Table(pd.DataFrame(columns | {"b": chance.integers(2, 99, 20_000)}), "t")}
    wanted, sizes = run_saved(code, tables).frame, Sizes()
    assert same_table(
        search(tables, Target.of(example=wanted.head(3)), 60, sizes).table.frame, wanted
    )
    assert not is_found_on_a_sample or max(sizes.rows) < 5000


def test_a_published_case_is_solved(outside_data):
    case = outside_data / "auto-tables/multistep/multistep_test23"
    wanted = read_table(case / "gt.csv")
    tables = as_inputs(read_tables([case / "data.csv"]))
    assert same_table(search(tables, Target.of(example=wanted.head(3))).table.frame, wanted, True)
