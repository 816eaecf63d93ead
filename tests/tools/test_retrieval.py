from rtac import Toolset
from rtac.rows import read_rows
from rtac.tools.retrieval import ToolIndex

FILLER = [{"name": f"weekly_report_{n}", "description": "Print a report."} for n in range(50)]


def index(*schemas):
    return ToolIndex(Toolset.from_schemas([*FILLER, *schemas]))


def test_each_sentence_of_a_request_finds_its_tool():
    tools = index(
        {"name": "bookTable", "description": "Reserve seats at a restaurant."},
        {"name": "taxi.order", "description": "Call a cab."},
    )
    found = tools.search("Reserving restaurant seats for tonight, please. Then get us a cab", 2)
    assert found == ["bookTable", "taxi.order"]


def test_a_tool_brings_the_look_up_that_feeds_it():
    tools = index(
        {"name": "issue_refund", "parameters": {"customerId": {"required": True}}},
        {"name": "crm_search", "returns": {"properties": {"customer_id": "string"}}},
    )
    assert {"issue_refund", "crm_search"} <= set(tools.search("Refund Ana Silva", 6))


def test_a_request_with_no_known_word_still_gets_a_list():
    assert len(index().search("???", 5)) == 5


def test_the_tools_of_seal_tools_dev_rows_are_among_the_top_twenty(outside_data):
    folder = outside_data / "seal-tools"
    tools = ToolIndex(Toolset.from_schemas(row for _, row in read_rows(folder / "tool.jsonl")))
    hits = []
    for _, row in read_rows(folder / "dev.jsonl"):
        shown = tools.search(row["query"], 20)
        hits += [call["api"] in shown for call in row["calling"]]
    assert sum(hits) / len(hits) >= 0.95
