import pytest

from rtac.apps.tables.compare import column_keys
from rtac.errors import RtacError

TABLE = (
    "n,Unit Price,name,fee,day,zip / "
    '2,2.675,Ann Lee,"$1,200",29/02/2024 10:30,007 / '
    "0,4,bo,$30,01/03/2024 09:00,120 / "
    ",1.5,,,,"
)


@pytest.fixture(scope="module")
def computed(inputs):
    table = inputs(t=TABLE)["t"]
    return lambda text: column_keys(table.apply("compute", name="x", expression=text).frame["x"])


@pytest.mark.parametrize(
    ("expression", "cells"),
    [
        ("n * `Unit Price`", [5.35, 0, None]),
        ("round(unit_price, 2)", [2.68, 4, 1.5]),
        ("Unit Price", [2.675, 4, 1.5]),
        ("unit price * n + `Unit Price`", [8.025, 4, None]),
        ("'Unit Price' if Unit Price > 3 else None", [None, "Unit Price", None]),
        ("10 / n", [5, None, None]),
        ("10 // n + -n", [3, None, None]),
        ("n * 9000000000000000000", [18 * 10**18, 0, None]),
        ("fee + n", [1202, 30, None]),
        ("n / sum(n)", [1, 0, None]),
        ("max(n, 1)", [2, 1, 1]),
        ("fill(n, mean(n))", [2, 0, 1]),
        ("name + '!'", ["Ann Lee!", "bo!", None]),
        ("f'{upper(name[:2])}-{zip}-{n:03}'", ["AN-007-002", "BO-120-000", None]),
        ("split(name, ' ', 1)", ["Lee", None, None]),
        ("'big' if fee > 100 else None", ["big", None, None]),
        ("date(day, '%Y-%m')", ["2024-02", "2024-03", None]),
        ("year(day) + month(day)", [2026, 2027, None]),
        ("'`n`'", ["`n`"] * 3),
    ],
)
def test_an_expression_gives_a_value_for_each_row(computed, expression, cells):
    assert computed(expression) == cells


@pytest.mark.parametrize(
    ("condition", "rows"),
    [
        ("n != 2", [1, 2]),
        ("not n > 0", [1, 2]),
        ("0 <= n < 2 or name is None", [1, 2]),
        ("n == '2'", [0]),
        ("n in [0, None]", [1, 2]),
        ("name not in ['bo']", [0, 2]),
        ("'Lee' in name", [0]),
        ("name > 'a'", [1]),
        ("fee > 100", [0]),
        ("zip == '007'", [0]),
        ("day <= '2024-02-29'", [0]),
        ("startswith(lower(name), 'a') and n", [0]),
    ],
)
def test_a_condition_holds_in_these_rows(computed, condition, rows):
    assert [row for row, cell in enumerate(computed(condition)) if cell == "true"] == rows


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("nme", "did you mean 'name'"),
        ("n = 2", "compare with =="),
        ("Unit Prize * 2", "backticks"),
        ("name * 2", "'Ann Lee' is not a number"),
        ("open('x')", "no function 'open'"),
        ("name.lower()", "no function 'name.lower'"),
        ("name.__class__", "out of a plan's reach"),
        ("[n for n in name]", "comprehension"),
        ("9 ** 9 ** 9", "limit"),
        ("abs(" * 60 + "n" + ")" * 60, "nested deeper"),
        ("round()", "missing a required argument"),
        ("lower('A')", "do not suit compute"),
    ],
)
def test_anything_else_is_refused(computed, expression, message):
    with pytest.raises(RtacError, match=message):
        computed(expression)
