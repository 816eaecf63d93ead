import asyncio
import json
import logging
from typing import Annotated, Literal

import pytest
from fastapi import Cookie, FastAPI, Form, Header, HTTPException, Query, Request
from fastapi.responses import PlainTextResponse, RedirectResponse
from pydantic import BaseModel

from rtac.errors import RtacError
from rtac.tools import Remote, Toolset
from rtac.tools.render import render_tool

KEY = "a key/with+signs"
app = FastAPI(generate_unique_id_function=lambda route: route.name)
elsewhere = FastAPI()
seen_elsewhere = []


class Order(BaseModel):
    name: str
    state: Literal["open", "shipped"] = "open"


@app.get("/orders/{number}", tags=["orders"])
def get_order(number: int) -> Order:
    """Finds one."""
    if number != 1:
        raise HTTPException(404, "no such order")
    return Order(name="first")


@app.put("/orders/{name}", tags=["orders"])
def rename(name: str, order: Order) -> list[str]:
    return [name, order.name, order.state]


@app.delete("/orders/{number}", status_code=204)
def cancel(number: int):
    pass


@app.post("/sum")
def total(numbers: list[int]) -> int:
    return sum(numbers)


@app.post("/login", response_class=PlainTextResponse)
def login(user: Annotated[str, Form()]):
    return f"hello {user}"


@app.get("/echo/{rest:path}")
def echo(
    request: Request,
    rest: str,
    tag: Annotated[list[str] | None, Query()] = None,
    on: bool = False,
    x_trace: Annotated[str, Header()] = "",
    x_key: Annotated[str, Header()] = "",
    theme: Annotated[str, Cookie()] = "",
):
    return [request.scope["raw_path"].decode(), request.url.query, x_trace, x_key, theme]


@app.get("/denied")
def denied(request: Request):
    raise HTTPException(401, f"bad key {request.headers.get('x-key')} in {request.url.query}")


@app.get("/moved")
def moved(to: str):
    return RedirectResponse(to)


@app.get("/slow")
async def slow():
    await asyncio.sleep(1)


@elsewhere.get("/{path:path}")
def anything(request: Request):
    seen_elsewhere.append(request.headers.get("x-key"))
    return app.openapi()


@pytest.fixture(scope="module")
def url(serve_app):
    return serve_app(app)


@pytest.fixture
def other_url(serve_app):
    seen_elsewhere.clear()
    return serve_app(elsewhere)


@pytest.fixture(scope="module")
def tools(url):
    return Toolset.load(f"{url}/openapi.json")


@pytest.fixture
def keyed(monkeypatch):
    monkeypatch.setenv("SHOP_KEY", KEY)
    return lambda source, **more: Toolset.load(
        Remote(source, headers={"X-Key": "$SHOP_KEY"}, **more)
    )


def test_an_operation_becomes_a_tool(tools):
    assert render_tool(tools["get_order"]) == (
        "# Get Order. Finds one.\nget_order(\n number: int\n)"
        ' -> {name: str, state?: "open"|"shipped"}'
    )
    assert tools["get_order"].read_only and not tools["rename"].read_only


@pytest.mark.parametrize(
    ("name", "arguments", "result"),
    [
        ("get_order", {"number": 1}, {"name": "first", "state": "open"}),
        ("rename", {"name": "a b", "body_name": "c"}, ["a b", "c", "open"]),
        ("cancel", {"number": 1}, None),
        ("total", {"body": [1, 2]}, 3),
        ("login", {"user": "a&b=c"}, "hello a&b=c"),
        (
            "echo",
            {"rest": "a/b?c#d", "tag": ["x&y", "z"], "on": True, "x_trace": "t", "theme": "a;b"},
            ["/echo/a%2Fb%3Fc%23d", "tag=x%26y&tag=z&on=true", "t", "", "a%3Bb"],
        ),
    ],
)
def test_calls(tools, name, arguments, result):
    assert tools[name].function(**arguments) == result


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("get_order", {"number": 2}, "GET .*/orders/2: 404 Not Found: .*no such order"),
        ("echo", {"rest": ".."}, "cannot be part of a URL's path"),
        ("echo", {"rest": ""}, "cannot be part of a URL's path"),
        ("echo", {"rest": "a", "x_trace": "a\r\nX-Key: b"}, "header"),
    ],
)
def test_failures(tools, name, arguments, message):
    with pytest.raises(RtacError, match=message):
        tools[name].function(**arguments)


@pytest.mark.parametrize(
    ("patterns", "names"),
    [
        (["orders"], ["get_order", "rename"]),
        (["DELETE /orders*", "to*"], ["cancel", "total"]),
        (["/login"], ["login"]),
    ],
)
def test_the_filter(url, patterns, names):
    assert list(Toolset.load(Remote(f"{url}/openapi.json", operations=patterns))) == names


def test_a_filter_that_matches_nothing_is_refused(url):
    with pytest.raises(RtacError, match="no operation matches 'odrers'"):
        Toolset.load(Remote(f"{url}/openapi.json", operations=["odrers"]))


def test_a_key_is_sent_but_never_shown(url, keyed, caplog):
    caplog.set_level(logging.INFO)
    tools = keyed(f"{url}/openapi.json", query={"key": "${SHOP_KEY}"})
    assert "x_key" not in render_tool(tools["echo"])
    assert tools["echo"].function(rest="a")[3] == KEY
    with pytest.raises(RtacError, match=r"bad key \*\*\* in key=\*\*\*"):
        tools["denied"].function()
    assert "/denied" in caplog.text and "signs" not in caplog.text


def test_a_key_is_needed_only_to_run(write, url):
    spec = write("api.json", json.dumps(app.openapi()))
    tools = Toolset.load(Remote(spec, base_url=url, headers={"X-Key": "$UNSET_SHOP_KEY"}))
    with pytest.raises(RtacError, match="UNSET_SHOP_KEY is not set"):
        tools.prepare()


def test_a_redirect_is_not_followed(url, other_url, keyed):
    with pytest.raises(RtacError, match="is not followed"):
        keyed(f"{url}/openapi.json")["moved"].function(to=other_url)
    assert seen_elsewhere == []


def test_no_request_goes_to_a_host_that_only_the_spec_names(write, other_url, keyed):
    tools = keyed(write("api.json", json.dumps(app.openapi() | {"servers": [{"url": other_url}]})))
    with pytest.raises(RtacError, match=f"--api-url .the spec suggests {other_url}"):
        tools["get_order"].function(number=1)
    assert seen_elsewhere == []


def test_the_host_of_the_spec_gets_no_key(url, other_url, keyed):
    assert keyed(f"{other_url}/spec", base_url=url)["echo"].function(rest="a")[3] == KEY
    assert seen_elsewhere == [None]


def test_a_slow_service_times_out(write, url):
    spec = write("api.json", json.dumps(app.openapi()))
    with pytest.raises(RtacError, match=r"no answer within 0\.1 s"):
        Toolset.load(Remote(spec, base_url=url, timeout=0.1))["slow"].function()


def test_swagger_2_in_yaml(write, url):
    spec = """
swagger: "2.0"
parameters:
  rest: {name: rest, in: path, type: string}
paths:
  /echo/{rest}:
    parameters: [{$ref: "#/parameters/rest"}]
    get:
      parameters: [{name: "f[id]", in: query, type: array, items: {type: integer}}]
      responses: {200: {schema: {type: array}}}
  /sum:
    post:
      parameters: [{name: numbers, in: body, required: true, schema: {type: array}}]
"""
    tools = Toolset.load(Remote(write("api.yaml", spec), base_url=f"{url}/"))
    assert tools["get_echo_rest"].returns == {"type": "array"}
    assert tools["get_echo_rest"].function(rest="a", f_id=[1, 2])[1] == "f%5Bid%5D=1%2C2"
    assert tools["post_sum"].function(body=[4, 5]) == 9


def test_rtac_run_with_settings_and_a_bound_argument(cli, write, url, monkeypatch):
    monkeypatch.setenv("SHOP_KEY", KEY)
    spec, plan = write("api.json", json.dumps(app.openapi())), write("plan.txt", "var_1 = echo()")
    settings = ["--api-url", url, "--api-header", "X-Key: $SHOP_KEY", "--operations", "echo"]
    outcome = cli("run", plan, "--tools", "devrev", "--tools", spec, *settings, "--bind", "rest=7")
    assert json.loads(outcome.out) == ["/echo/7", "", "", KEY, ""]
