"""Which result goes to which parameter, and how the request implies it."""

import re
from pathlib import Path

import pytest

from rtac.data.synthesize import synthesize
from rtac.data.synthesize.reading.actions import read_actions
from rtac.data.synthesize.reading.catalog import Catalog
from rtac.plan import UNANSWERABLE
from rtac.tools import Toolset

THEATRE = Toolset.load(Path(__file__).with_name("toolsets") / "theatre.yaml")


@pytest.fixture(scope="module")
def rows():
    return [row for row in synthesize(THEATRE, 1000, vary_tools=False) if not row.messages]


def links(tools):
    return {
        (
            link.source.action.tool.name,
            link.source.result.field,
            link.action.tool.name,
            link.slot.name,
        )
        for link in Catalog(read_actions(tools.values())).links
    }


def tool(name, description="", /, returns=None, **parameters):
    told = {key: {"type": "string", "description": text} for key, text in parameters.items()}
    schema = {"name": name, "description": description, "returns": returns}
    return schema | {"parameters": told, "required": list(told)}


def test_each_id_goes_to_its_own_kind_of_parameter_and_to_no_other():
    assert links(THEATRE) == {
        ("WhoAmI", "", "BookSeats", "PatronId"),
        ("WhoAmI", "", "ord_ls", "PatronId"),
        ("FindPatron", "PatronId", "BookSeats", "PatronId"),
        ("FindPatron", "PatronId", "ord_ls", "PatronId"),
        ("FindPerformance", "PerformanceId", "BookSeats", "PerformanceId"),
        ("FindPerformance", "PerformanceId", "performance_delay", "PerformanceId"),
        ("FindPerformance", "PerformanceId", "SetDiscount", "PerformanceId"),
        ("BookSeats", "OrderNo", "ord_rfnd", "OrderNo"),
        ("ord_ls", "OrderNo", "ord_rfnd", "OrderNo"),
    }


@pytest.mark.parametrize(
    ("giver", "taker", "is_linked"),
    [
        (tool("roster", "Returns a list of pupil IDs."), tool("excuse", who="A pupil ID"), True),
        (tool("get_agent_extension", returns="str", name=""), tool("ring", ext=""), True),
        (tool("find_staff", returns="str", name=""), tool("nudge", approver=""), True),
        (tool("find_zone", returns="str", street=""), tool("water", zone="Its name"), False),
        (tool("list_team", "Lists members. Returns user IDs."), tool("drop", team_id=""), False),
        (tool("describe_order", returns="str", order_id=""), tool("ship", order_id=""), False),
        (tool("list_orders"), tool("ship", order_id=""), False),
    ],
)
def test_what_links_and_what_does_not(giver, taker, is_linked):
    assert bool(links(Toolset.from_schemas([giver, taker]))) is is_linked


@pytest.mark.parametrize(
    "plan",
    [
        r"FindPerformance\(Title=.*, Date=.*\nvar_2 = SetDiscount\(PerformanceId=var_1\.Perf",
        r"BookSeats\(PerformanceId=var_\d\.PerformanceId, PatronId=var_\d\.PatronId",
        r"FindPatron.*\nvar_2 = ord_ls\(PatronId=var_1\.PatronId\)$",
        r"WhoAmI\(\)\nvar_2 = ord_ls\(PatronId=var_1\)",
        r"ord_ls\(PatronId=var_1.*\nvar_3 = ord_rfnd\(OrderNo=var_2\.items\[0\]\.OrderNo",
        r"for loop_var in var_\d\.items:\n    temp_1 = ord_rfnd\(OrderNo=loop_var\.OrderNo",
        r"if (not )?var_1\.Member:",
        r'^var_1 = ord_ls\(PatronId="P\d{4}"\)$',
    ],
)
def test_every_kind_of_look_up_is_taught_and_so_is_doing_without(rows, plan):
    assert sum(bool(re.search(plan, row.code)) for row in rows) >= 4


def test_ids_keep_the_shape_that_any_tool_shows(rows):
    code = "\n".join(row.code for row in rows)
    shapes = {"PerformanceId": r"PF-\d{3}", "PatronId": r"P0\d{3}", "OrderNo": r"OR-?\d{3}"}
    for name, shape in shapes.items():
        given = re.findall(f'{name}="(.*?)"', code)
        assert len(set(given)) > 20
        assert all(re.fullmatch(shape, one) for one in given)


def test_a_person_is_sought_by_a_persons_name(rows):
    names = [name for row in rows for name in re.findall(r'FindPatron\(Name="(.*?)"', row.code)]
    assert any(name.startswith("Priya ") for name in names)
    assert not any(re.search(r"\d|Kestrel|Billing", name) for name in names)


def test_requests_take_their_words_from_descriptions_and_not_from_cryptic_names(rows):
    assert not any(re.search(r"\b(ord|ls|rfnd)\b", row.query.lower()) for row in rows)
    assert any("hold the curtain" in row.query.lower() for row in rows)
    assert any("dress circle" in row.query and "dress_circle" in row.code for row in rows)


def test_nothing_that_a_tool_might_do_is_refused(rows):
    refused = [row.query for row in rows if row.code == UNANSWERABLE]
    assert refused
    assert not any(re.search(r"\b(delete|get rid of|close|undo)\b", one.lower()) for one in refused)


def test_a_list_and_what_follows_it_stay_in_one_place():
    pulls = {"type": "list", "items": {"type": "dict", "properties": {"pull_id": "str"}}}
    tools = Toolset.from_schemas(
        [tool("list_pulls", returns=pulls, repo=""), tool("merge_pull", repo="", pull_id="")]
    )
    both = [row.code for row in synthesize(tools, 200, vary_tools=False) if ".pull_id" in row.code]
    assert len(both) > 20
    assert all(len(set(re.findall(r'repo="(.*?)"', code))) == 1 for code in both)


def test_a_filter_for_one_kind_goes_with_that_kind():
    for row in synthesize(Toolset.load("devrev"), 400, vary_tools=False):
        for kind, rest in re.findall(r"\b(issue|ticket)\.\w+=(.*)", row.code):
            assert f'type=["{kind}"]' in rest, row


@pytest.fixture(scope="module")
def hire_rows():
    record = {"type": "object", "properties": {"id": {"type": "string"}, "age": {"type": "number"}}}
    tools = [
        tool("find_rider", "Finds a rider by name.", record, name="The rider's name"),
        tool("get_rider", "Gets a rider by ID, e.g. RD-17.", record, rider_id=""),
        tool("block_rider", "Blocks a rider.", rider_id="", reason="Why"),
        tool("quote", "Work out the price of a ride.", {"type": "number"}, city="The city"),
    ]
    return list(synthesize(Toolset.from_schemas(tools), 300, vary_tools=False))


def test_a_record_that_was_found_is_not_fetched_again(hire_rows):
    assert any("block_rider(rider_id=var_1.id" in row.code for row in hire_rows)
    assert not any("get_rider(rider_id=var_1.id" in row.code for row in hire_rows)


def test_an_id_in_the_description_of_its_tool_gives_the_shape(hire_rows):
    ids = [one for row in hire_rows for one in re.findall(r'rider_id="(.*?)"', row.code)]
    assert {one[:3] for one in ids} == {"RD-"}


def test_a_description_may_open_with_a_verb_of_two_words(hire_rows):
    queries = " ".join(row.query.lower() for row in hire_rows)
    assert "work out the price" in queries
    assert "the work out" not in queries
