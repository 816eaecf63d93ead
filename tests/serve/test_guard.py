import json

import httpx2 as httpx
import pytest
from fastapi import APIRouter, Request, WebSocket
from served import service, serving
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from rtac.errors import UsageError
from rtac.infer import Planner
from rtac.serve.extension import Extension
from rtac.serve.guard import Access
from rtac.serve.limits import MAX_BODY_BYTES, MAX_TOOLS

KEY = "a-secret-key"
BEARER = {"Authorization": f"Bearer {KEY}"}
OUTSIDE_PAGE = "http://app.test:3000"


def notes_extension(folder):
    router, files = APIRouter(), APIRouter()

    @router.post("/upload")
    @files.post("")
    async def upload(request: Request):
        return len(await request.body())

    @router.websocket("/live")
    async def live(socket: WebSocket):
        await socket.accept()
        await socket.send_text("hello")
        await socket.close()

    (folder / "index.html").write_text("<h1>Notes</h1>")
    return Extension("Notes", "/notes", router, folder, 2 * MAX_BODY_BYTES, {"/files": files})


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    access = Access(key=KEY, hosts=("planner.test",), origins=(OUTSIDE_PAGE,))
    with serving(service(folder, Planner()), access, [notes_extension(folder)]) as url:
        yield url


@pytest.fixture(scope="module")
def http(url):
    with httpx.Client(base_url=url, headers=BEARER, timeout=300) as client:
        yield client


@pytest.mark.parametrize("path", ["/", "/v1/models", "/metrics", "/notes/", "/static/base.css"])
def test_all_but_health_needs_the_key(http, path):
    refused = http.get(path, headers={"Authorization": "Bearer wrong"})
    assert (refused.status_code, refused.json()["error"]["code"]) == (401, "invalid_api_key")
    assert http.get(path).status_code == 200
    assert http.get(path, auth=("anyone", KEY)).status_code == 200
    assert http.get(path, auth=("anyone", "wrong")).status_code == 401
    assert http.get("/health", headers={"Authorization": ""}).json() == {"status": "ok"}


@pytest.mark.parametrize("address", ["0.0.0.0", "::", "", "192.0.2.7", "planner.test"])
def test_only_loopback_may_go_without_a_key(address):
    with pytest.raises(UsageError, match="RTAC_API_KEY"):
        Access(address)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1"}, 200),
        ({"Host": "[::1]:1"}, 200),
        ({"Host": "Planner.test"}, 200),
        ({"Host": "localhost.other.test"}, 403),
        ({"Host": "192.0.2.7"}, 403),
        ({"Host": "localhost:1", "Origin": "http://localhost:1"}, 200),
        ({"Host": "localhost:1", "Origin": "http://localhost:2"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": OUTSIDE_PAGE}, 200),
    ],
)
def test_host_and_origin(http, headers, status):
    assert http.get("/v1/models", headers=headers).status_code == status


def test_an_open_server_is_reached_by_any_address_but_only_by_its_own_names():
    access = Access("0.0.0.0", KEY)
    assert access.knows_host("192.0.2.7:8000")
    assert not access.knows_host("other.test:8000")


def test_an_allowed_page_passes_the_browsers_preflight(url):
    asked = {"Origin": OUTSIDE_PAGE, "Access-Control-Request-Method": "POST"}
    response = httpx.options(f"{url}/plan", headers=asked, timeout=300)
    assert response.headers["Access-Control-Allow-Origin"] == OUTSIDE_PAGE


def test_a_websocket_is_guarded_too(url):
    address = f"{url.replace('http', 'ws')}/notes/live"
    with connect(address, additional_headers=BEARER, origin=url) as socket:
        assert socket.recv() == "hello"
    for headers, origin, status in [({}, url, 401), (BEARER, "http://other.test", 403)]:
        with (
            pytest.raises(InvalidStatus) as refusal,
            connect(address, additional_headers=headers, origin=origin),
        ):
            pass
        assert refusal.value.response.status_code == status


def test_a_large_body_is_refused_with_or_without_a_length(http):
    body = json.dumps({"query": "x" * MAX_BODY_BYTES}).encode()
    for content in (body, iter([body])):
        response = http.post("/plan", content=content, headers={"Content-Type": "application/json"})
        assert response.status_code == 413
        assert response.json()["error"]["type"] == "invalid_request_error"


def test_too_many_tools_are_refused(http):
    tools = [{"name": f"tool_{n}"} for n in range(MAX_TOOLS + 1)]
    assert http.post("/plan", json={"query": "go", "tools": tools}).status_code == 413


@pytest.mark.parametrize("path", ["/notes/upload", "/files"])
def test_an_extension_has_its_link_its_page_and_its_own_size_limit(http, path):
    assert {"title": "Notes", "path": "/notes/"} in http.get("/pages").json()
    assert http.get("/notes/").text == "<h1>Notes</h1>"
    size = 2 * MAX_BODY_BYTES
    assert http.post(path, content=b"x" * size).json() == size
    assert http.post(path, content=b"x" * (size + 1)).status_code == 413
