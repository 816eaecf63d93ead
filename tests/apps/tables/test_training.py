import re
from random import Random

import pytest

from rtac.apps.tables.toolset import compile_pipeline
from rtac.apps.tables.training import training_rows
from rtac.apps.tables.training.wording import phrase


@pytest.fixture(scope="module")
def rows():
    return list(training_rows(50))


def test_rows_are_repeatable_and_compile(rows):
    assert rows[:3] == list(training_rows(3))
    assert len({call.tool for row in rows for call in compile_pipeline(row.code, {}).calls()}) > 10
    assert not any(re.search(r"\$[a-z]|[{}\0]", row.query) for row in rows)


def test_rows_have_spare_tables_schemas_long_chains_and_repairs(rows):
    def spare_tables(row):
        return [n for n in re.findall(r"Table (\w+):", row.context) if f'"{n}"' not in row.code]

    assert any(map(spare_tables, rows))
    assert any("Columns wanted" in row.query for row in rows)
    assert any(len(row.code.splitlines()) > 2 for row in rows)
    repairs = [row for row in rows if row.messages]
    assert repairs
    assert all("Error: " in r.query and r.messages[-1]["content"] != r.code for r in repairs)


def test_a_phrase_is_one_line_with_its_choices_made():
    made = {phrase(Random(n), "{{a|b} |}$x{y|}\nc", {"x": "{1|2}"}) for n in range(200)}
    assert made == {"c", *(f"{a}{{1|2}}{y}" for a in ("a ", "b ", "") for y in ("y", ""))}
