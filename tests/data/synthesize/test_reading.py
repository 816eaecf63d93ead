import pytest

from rtac.data.synthesize.reading.actions import read_action
from rtac.data.synthesize.reading.catalog import Catalog
from rtac.tools import Toolset


def action(name, parameters=(), description="", returns=None):
    fields = {parameter: {} for parameter in parameters}
    schema = {"name": name, "description": description, "returns": returns}
    tools = Toolset.from_schemas([schema | {"parameters": fields, "required": list(fields)}])
    return read_action(tools[name])


def spelt(phrase):
    chunks = [(c.preposition, f"<{c.slot.name}>" if c.slot else c.words) for c in phrase.chunks]
    return " ".join(filter(None, [phrase.verb, *(word for chunk in chunks for word in chunk)]))


@pytest.mark.parametrize(
    ("name", "parameters", "expected"),
    [
        ("add_songs_to_playlist", ["song_ids", "playlist_id"], "add <song_ids> to <playlist_id>"),
        ("getInvoiceHistory", ["invoiceId"], "get history of <invoiceId>"),
        ("crm.leads.delete", ["id"], "delete <id>"),
        ("github_close_issue", ["issue_id"], "close <issue_id>"),
        ("order_list", [], "list order"),
        ("turn-off-lights", [], "turn off lights"),
        ("similar_songs", ["song_id"], "get songs similar to <song_id>"),
        ("refund", ["order_id"], "refund <order_id>"),
        ("convert_currency", ["amount", "to"], "convert <amount>"),
    ],
)
def test_a_name_is_read_as_a_command(name, parameters, expected):
    assert spelt(action(name, parameters).phrases[0]) == expected


def test_a_description_stands_in_for_a_name_that_says_nothing():
    read = action("op_7", ["parcel_id"], "Cancels the given parcel. Cannot be undone.")
    assert spelt(read.phrases[0]) == "cancel <parcel_id>"


@pytest.mark.parametrize(
    ("name", "parameters", "description", "expected"),
    [
        ("lses", ["pntn_id"], "Lists the leases of a pontoon.", "list leases of <pntn_id>"),
        ("order_exchange", ["order_id"], "", "exchange <order_id>"),
        ("exchange_order", ["order_id"], "", "exchange <order_id>"),
        ("kc_blk", ["student_no"], "Stops a student's card.", "stop card of <student_no>"),
        ("post_zones", ["domain"], "Starts hosting a domain.", "start hosting <domain>"),
    ],
)
def test_a_name_that_reads_badly_is_not_read_out(name, parameters, description, expected):
    assert [spelt(phrase) for phrase in action(name, parameters, description).phrases] == [expected]


def test_return_acts_in_a_name_and_fetches_in_a_description():
    assert action("return_book", ["book_id"], "Return a book.").role == "command"
    assert action("book_info", ["isbn"], "Returns facts about a book.").reads


def test_a_noun_that_opens_both_name_and_description_is_no_verb():
    read = action("opening_hours", ["city"], "Opening hours of a shop.")
    assert spelt(read.phrases[0]) == "get opening hours"


def test_a_description_that_says_less_than_the_name_is_not_used():
    read = action("list_overdue_loans", description="Lists loans, if they are late")
    assert [spelt(phrase) for phrase in read.phrases] == ["list overdue loans"]


@pytest.mark.parametrize(
    ("read", "role", "entity"),
    [
        (action("whoami"), "self", "user"),
        (action("get_current_user"), "self", "user"),
        (action("get_active_cart_id"), "current", "cart"),
        (action("find_room", ["name"], returns="str"), "finder", "room"),
        (action("lookup", ["email"], "Returns the ID of the customer."), "finder", "customer"),
        (action("listPullRequests", returns="list[str]"), "lister", "request"),
        (action("rank_songs", ["song_ids"], returns="list[str]"), "transform", "song"),
        (action("create_order", returns="str"), "command", "order"),
    ],
)
def test_roles_and_results(read, role, entity):
    assert (read.role, read.result.entity, read.result.identifies) == (role, entity, True)


@pytest.mark.parametrize(
    ("parameter", "entity"),
    [
        ("assignee_id", "user"),
        ("created_by", "user"),
        ("targetOrgId", "organization"),
        ("weight_kg", ""),
    ],
)
def test_the_entity_of_a_parameter(parameter, entity):
    assert action("run", [parameter]).slots[0].entity == entity


@pytest.mark.parametrize(
    ("absent", "listed", "expected"),
    [
        (action("delete_ticket", ["ticket_id"]), action("remove_ticket", ["ticket_id"]), True),
        (action("delete_ticket", ["ticket_id"]), action("delete_object", ["object_id"]), True),
        (action("close_ticket", ["ticket_id"]), action("update_ticket", ["ticket_id"]), True),
        (action("get_order_status", ["order_id"]), action("get_order", ["order_id"]), True),
        (action("get_weather", ["city"]), action("get_forecast", ["location"]), True),
        (action("list_open_orders"), action("list_orders"), True),
        (action("delete_ticket", ["ticket_id"]), action("get_ticket", ["ticket_id"]), False),
        (action("delete_ticket", ["ticket_id"]), action("delete_song", ["song_id"]), False),
        (action("get_weather", ["city"]), action("list_orders"), False),
    ],
)
def test_no_refusal_while_another_tool_might_do(absent, listed, expected):
    assert Catalog([listed]).has_equivalent(absent) is expected
