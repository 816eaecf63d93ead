import pytest
import yaml

from rtac.apps.tables.training import written_rows
from rtac.errors import RtacError


def write(folder, *requests):
    tables = {"sales": 'Town,Net Sales\nRome,"$1,200"\nRome,$5\nOslo,$40\n'}
    (folder / "shop.yaml").write_text(yaml.safe_dump({"tables": tables, "requests": requests}))


def test_a_request_is_worded_and_its_plan_printed_as_in_use(tmp_path):
    schema = {"Town": {"requirements": ["distinct"]}, "n": "sales there"}
    write(tmp_path, {"query": "By town", "schema": schema, "code": "count('sales', ['Town'], 'n')"})
    [row] = written_rows(tmp_path)
    assert row.context == 'Table sales: Town="Rome"|"Oslo", Net Sales="$1,200"'
    assert row.query == "By town\nColumns wanted: Town (distinct), n (sales there)"
    assert row.code == 'var_1 = count(table="sales", by=["Town"], name="n")'


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"code": "shuffle('sales')"}, "shuffle"),
        ({"code": "sort('sales', ['Profit'])"}, "no column 'Profit'"),
        ({"code": "filter_rows('sales', '`Net Sales` < 0')"}, "no rows"),
        ({"code": "count('sales')", "schema": {"total": ""}}, "lacks 'total'"),
        ({}, "needs `query` and `code`"),
    ],
)
def test_a_bad_request_is_named_with_its_file(tmp_path, fields, cause):
    write(tmp_path, {"query": "how many", "code": "count('sales')"}, {"query": "bad", **fields})
    with pytest.raises(RtacError, match=rf"(?s)shop\.yaml: request 2 .*{cause}"):
        list(written_rows(tmp_path))
