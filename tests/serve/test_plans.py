import json
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import httpx2 as httpx
import pytest
from served import scripted_planner, service, serving
from servers import ScriptedServer, slow

from rtac.data import read_examples
from rtac.tools import Toolset

GET_ORDER = {
    "name": "get_order",
    "description": "Look up an order.",
    "parameters": {
        "type": "object",
        "properties": {"order_id": {"type": "string"}},
        "required": ["order_id"],
    },
}


def divide(a: float, b: float) -> float:
    """Divide a by b."""
    return a / b


@pytest.fixture(scope="module")
def served(planner, tmp_path_factory):
    toolsets = {
        "sums": Toolset.from_functions([divide]),
        "described": Toolset.from_schemas([GET_ORDER]),
    }
    return service(tmp_path_factory.mktemp("state"), planner, toolsets=toolsets)


@pytest.fixture(scope="module")
def http(served):
    with serving(served) as url, httpx.Client(base_url=url, timeout=300) as client:
        yield client


def test_a_streamed_plan_is_the_same_plan(http):
    request = {"query": "Look up order A-17", "tools": [GET_ORDER]}
    whole = http.post("/plan", json=request).json()
    lines = http.post("/plan/stream", json=request).text.split("\n\n")[:-1]
    *pieces, last = [json.loads(line.removeprefix("data: ")) for line in lines]
    assert "".join(piece["text"] for piece in pieces).strip() == whole["code"]
    assert last["answer"]["plan"] == whole["plan"]
    assert whole["plan"][0]["arguments"][0]["argument_value"] == "A-17"
    assert 0 < whole["confidence"] <= 1
    assert 'rtac_answers_total{model="rtac",outcome="plan"}' in http.get("/metrics").text


def test_clients_at_once_each_get_their_own_answer(http):
    def order_in_plan(order):
        request = {"query": f"Look up order {order}", "tools": [GET_ORDER]}
        return http.post("/plan", json=request).json()["plan"][0]["arguments"][0]["argument_value"]

    orders = [f"B-{100 + 7 * n}" for n in range(8)]
    with ThreadPoolExecutor(len(orders)) as clients:
        assert list(clients.map(order_in_plan, orders)) == orders


def test_compile_gives_repairs_or_faults(http):
    repaired = http.post("/compile", json={"code": 'works_list(type="issue")'}).json()
    assert repaired["code"] == 'var_1 = works_list(type=["issue"])'
    assert [repair["kind"] for repair in repaired["repairs"]] == ["list"]
    refused = http.post("/compile", json={"code": "set_sprint_id()"}).json()
    assert refused["plan"] is None
    assert "get_sprint_id" in refused["faults"][0]["suggestion"]


def test_run_gives_each_result_and_stops_at_an_error(http):
    ran = http.post("/run", json={"code": "divide(divide(8, 2), 0)", "toolset": "sums"}).json()
    assert ran["calls"][0]["result"] == 4
    assert "ZeroDivisionError" in ran["calls"][1]["error"]
    assert ran["context"] == "Result of divide: 4.0"
    assert http.post("/run", json={"code": "who_am_i()"}).json()["result"] == "USER-1"


def test_only_the_operators_functions_run(http):
    code = 'get_order(order_id="A")'
    assert http.post("/run", json={"code": code, "tools": [GET_ORDER]}).status_code == 400
    described = http.post("/run", json={"code": code, "toolset": "described"}).json()
    assert "holds no function" in described["error"]
    runnable = {each["name"]: each["runnable"] for each in http.get("/toolsets").json()}
    assert (runnable["sums"], runnable["described"]) == (["divide"], [])


def test_a_request_cannot_name_a_file_or_a_url_to_load(http, tmp_path):
    path = tmp_path / "tools.json"
    path.write_text(json.dumps([GET_ORDER]))
    with ScriptedServer("who_am_i()") as other:
        for source in (str(path), other.url):
            for field, status in [("model", 404), ("toolset", 404), ("tools", 400)]:
                response = http.post("/plan", json={"query": "go", field: source})
                assert response.status_code == status
    assert not other.requests


@pytest.mark.parametrize(
    "body", ['{"query": ', '{"query": "\\ud800"}', '{"query": NaN}', "[" * 5000, '{"qeury": "a"}']
)
def test_a_bad_body_is_refused_with_a_message(http, body):
    response = http.post("/plan", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == 400
    assert response.json()["error"]["message"]


def test_saved_examples_are_training_rows(http, served):
    example = {"query": "Look up A", "tools": [GET_ORDER], "context": "Be exact."}
    assert not http.post("/examples", json=example | {"code": "get_it()"}).json()["saved"]
    assert http.post("/examples", json=example | {"code": 'get_order("A")'}).json()["saved"]
    path = served.state / "examples.jsonl"
    (row,) = read_examples(path, Toolset.load("devrev"))
    assert (row.code, row.context) == ('var_1 = get_order(order_id="A")', "Be exact.")
    assert list(row.tools) == ["get_order"]
    assert http.get("/examples.jsonl").text == path.read_text()


def wait_for_queue(http, length):
    deadline = time.monotonic() + 300
    while f"rtac_queue {length}.0" not in http.get("/metrics").text:
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize("path", ["/plan", "/plan/stream", "/v1/chat/completions"])
def test_a_full_queue_refuses_at_once_and_a_client_that_leaves_frees_its_slot(tmp_path, path):
    chat = {"model": "rtac", "messages": [{"role": "user", "content": "go"}]}
    body = chat if "chat" in path else {"query": "go"}
    with (
        ScriptedServer(slow(600)) as model,
        serving(service(tmp_path, scripted_planner(model), queue=1)) as url,
        httpx.Client(base_url=url, timeout=300) as http,
    ):
        waiting = HTTPConnection(url.removeprefix("http://"))
        waiting.request("POST", path, json.dumps(body), {"Content-Type": "application/json"})
        wait_for_queue(http, 1)
        refused = http.post(path, json=body)
        assert (refused.status_code, refused.headers["Retry-After"]) == (429, "1")
        waiting.close()
        wait_for_queue(http, 0)
