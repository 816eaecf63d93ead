"""Specs in their writers' own words, and the parts that they choose."""

import pytest

from rtac.apps.new import Spec, make_plan
from rtac.apps.new.parts import assembly
from rtac.errors import RtacError


@pytest.fixture
def planned(spec_file, monkeypatch):
    monkeypatch.setattr(assembly, "assemble", lambda plan: {})  # no test here reads the files
    return lambda content: make_plan(Spec.read(spec_file(content)))


def not_built(plan):
    return [each.asked for each in plan.not_built]


@pytest.mark.parametrize(
    "text",
    [
        "records: {book: [title, year, status (new, used)]}",
        "Entities:\n- name: Book\n  fields: {title: str, year: int, status: [new, used]}",
        "data model: Books (title, year, status (new or used))",
        "records:\n- books:\n  - title\n  - year (type: integer)\n  - status: new/used",
        "models:\n  books:\n    fields:\n    - {name: id, type: int}\n    - {name: title}\n"
        "    - {name: year, type: integer}\n    - {name: status, type: enum, values: [new, used]}",
        "specification:\n  core_features: Each book has a title, a year and a status (new, used).",
        "goal: A site where I list my books with title, year and status (new/used)",
    ],
)
def test_records_are_read_however_they_are_written(planned, text):
    plan = planned(f"domain: web\n{text}")
    [book] = plan.parts.records
    assert (book.table, not_built(plan)) == ("books", [])
    assert [(x.name, x.type, x.required, x.choices) for x in book.fields] == [
        ("title", "text", True, []),
        ("year", "integer", False, []),
        ("status", "choice", False, ["new", "used"]),
    ]


SHOP = {"domain": "web", "records": ["orders (item, email, price, status (open, paid))"]}


def test_features_switch_parts_on_and_off(planned):
    features = (
        "Search by item and email; filter by status; sort by price, highest first; no deleting"
    )
    plain, rich = planned(SHOP), planned(SHOP | {"features": features, "style": "dark, green"})
    [order] = rich.parts.records
    assert (order.search, order.filters, order.sort) == (True, ["status"], "-price")
    assert (order.actions, not_built(rich)) == (["list", "add", "edit"], [])
    assert (plain.parts.records[0].search, plain.config["theme"]) == (False, "light")
    assert rich.config["theme"] == "dark"


@pytest.mark.parametrize("apostrophe", ["'", "\u2019"])
def test_a_ban_holds_with_either_apostrophe(planned, apostrophe):
    plan = planned(SHOP | {"features": f"Visitors can{apostrophe}t delete orders"})
    assert (plan.parts.records[0].actions, not_built(plan)) == (["list", "add", "edit"], [])


@pytest.mark.parametrize(
    "wish",
    [
        "PostgreSQL",
        "Users log in",
        "Email the list of orders",
        "Search orders with typo tolerance",
        "Export orders as PDF",
        "Only admins can delete orders",
        "No deleting of shipped orders",
        "No double bookings",
        "Count orders by status",
        "Filter orders by colour",
    ],
)
def test_what_no_part_does_is_listed(planned, wish):
    plan = planned(SHOP | {"features": [wish]})
    assert not_built(plan) == [wish]
    assert "delete" in plan.parts.records[0].actions


def test_unknown_keys_fields_and_pages_are_listed(planned):
    extra = {"hosting": "Heroku", "login": False, "tests": "90% coverage"}
    pages = [{"Stats": "turnover per month"}, "Open orders"]
    plan = planned(
        {"domain": "web", "records": SHOP["records"] + ["shops (name, photo)"], "pages": pages}
        | extra
    )
    listed = " | ".join(not_built(plan))
    assert all(word in listed for word in ("Heroku", "photo", "Stats", "coverage"))
    assert "login" not in listed
    assert [(x.slug, x.where) for x in plan.parts.pages] == [("open-orders", {"status": "open"})]


@pytest.mark.parametrize(
    ("step", "operator", "arguments"),
    [
        ("Drop duplicate rows by city", "deduplicate", {"columns": ["City"]}),
        ("remove rows where qty is missing", "drop_nulls", {"columns": ["qty"]}),
        ("fill missing qty with 0", "impute", {"column": "qty", "value": 0}),
        (
            "keep rows where qty is at least 3 and city is Oslo",
            "filter_rows",
            {"condition": "qty >= 3 and City == 'Oslo'"},
        ),
        ("remove rows with negative qty", "filter_rows", {"condition": "not (qty < 0)"}),
        (
            "add total as qty times unit price",
            "compute",
            {"name": "total", "expression": "qty * `unit price`"},
        ),
        ({"rename": {"qty": "units"}}, "rename", {"names": {"qty": "units"}}),
        ({"drop columns": ["qty", "city"]}, "drop_columns", {"columns": ["qty", "City"]}),
        ("sort by qty, descending", "sort", {"by": ["qty"], "descending": ["qty"]}),
        (
            "average qty per city",
            "aggregate",
            {"by": ["City"], "values": {"average_qty": "mean(qty)"}},
        ),
    ],
)
def test_steps_become_operators_on_the_files_columns(planned, tmp_path, step, operator, arguments):
    (tmp_path / "sales.csv").write_text("City;qty;unit price\nOslo;3;2.5\nRome;4;1.5\n")
    plan = planned({"input": "sales.csv", "steps": [step]})
    assert [(x.operator, x.arguments) for x in plan.parts.steps] == [(operator, arguments)]
    assert (not_built(plan), plan.parts.predicts) == ([], None)


def test_steps_that_cannot_be_done_are_listed(planned):
    steps = "remove stop words, lowercase city and geocode it, predict price with a neural network"
    plan = planned({"domain": "data", "input": "A REST API", "steps": steps})
    assert [step.asked for step in plan.parts.steps] == ["lowercase city"]
    assert not_built(plan) == [
        "A REST API",
        "remove stop words",
        "geocode it",
        "predict price with a neural network",
    ]


@pytest.mark.parametrize(
    "step",
    [
        "fill missing values using interpolation",
        "remove rows where email is invalid",
        "drop unused columns",
        "join with customers.csv",
    ],
)
def test_a_rule_is_not_taken_for_a_value_or_a_column(planned, step):
    plan = planned({"domain": "data", "steps": ["remove duplicates", step]})
    assert ([x.operator for x in plan.parts.steps], not_built(plan)) == (["deduplicate"], [step])


def test_tools_come_from_files_and_from_words(planned, tmp_path):
    (tmp_path / "shop.py").write_text('def refund(order: int) -> None:\n    """Refund."""\n')
    plan = planned("tools:\n- shop.py\n- add, list and delete notes\n- get_weather(city: str)")
    assert plan.parts.outside_tools == ["refund"]
    assert [(x.name, x.action) for x in plan.parts.tools] == [
        ("add_notes", "add"),
        ("list_notes", "find"),
        ("delete_notes", "delete"),
        ("get_weather", "declared"),
    ]
    assert len(plan.not_built) == 1


@pytest.mark.parametrize(
    ("sentence", "kind"),
    [
        ("a todo app", "site"),
        ("predict which loans default from loans.csv", "pipeline"),
        ("a bot that can add and list reminders", "assistant"),
    ],
)
def test_one_sentence_chooses_the_kind(planned, sentence, kind):
    assert planned(sentence).parts.kind == kind


@pytest.mark.parametrize(
    ("wish", "on"),
    [({"api": False}, ["unit", "integration"]), ("unit tests only", ["unit"]), (False, [])],
)
def test_the_spec_switches_tests(planned, wish, on):
    plan = planned(SHOP | {"tests": wish})
    assert ([kind for kind, is_on in plan.tests if is_on], plan.not_built) == (on, [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("purpose: [", "not valid YAML"),
        ("- a\n- b", "key: value"),
        ("domain: web", "says nothing"),
        ("format_version: 2\npurpose: a site", "newer rtac"),
        ("purpose: a snake game", "none of them"),
        ("purpose: " + "[" * 30 + "]" * 30, "nested"),
        ("purpose: " + "x" * 200_000, "limit"),
    ],
    ids=lambda value: value[:12],
)
def test_bad_specs_are_refused(planned, text, message):
    with pytest.raises(RtacError, match=message):
        planned(text)
