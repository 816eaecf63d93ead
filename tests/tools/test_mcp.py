import asyncio
import json
import os
import runpy
import shlex
import subprocess
import sys

import pytest

from rtac.errors import RtacError
from rtac.tools import Remote, Toolset
from rtac.tools.render import render_type


@pytest.fixture(scope="module")
def command(samples):
    return "mcp:" + shlex.join([sys.executable, str(samples / "mcp_server.py")])


@pytest.fixture(scope="module")
def url(samples, serve_app):
    from starlette.responses import Response

    app = runpy.run_path(str(samples / "mcp_server.py"))["server"].streamable_http_app()

    async def guarded(scope, receive, send):
        allowed = scope["type"] != "http" or (b"x-key", b"sesame") in scope["headers"]
        await (app if allowed else Response(status_code=401))(scope, receive, send)

    return f"{serve_app(guarded)}/mcp"


@pytest.fixture(scope="module", params=["stdio", "http"])
def tools(request, command, url):
    return Toolset.load(
        command if request.param == "stdio" else Remote(url, headers={"X-Key": "sesame"})
    )


def test_every_page_is_listed_with_results_and_hints(tools):
    assert list(tools) == ["weather", "process_id", "variable", "echo", "fail", "crash"]
    assert render_type(tools["weather"].returns) == "{city: str, degrees: float}"
    assert render_type(tools["process_id"].returns) == "int"
    assert [name for name, tool in tools.items() if tool.read_only] == ["weather"]


def test_calls_share_a_session_that_outlives_an_error(tools):
    first = tools["process_id"].function()
    with pytest.raises(RtacError, match="out of stock"):
        tools["fail"].function()
    assert tools["process_id"].function() == first
    assert tools["weather"].function(city="Oslo") == {"city": "Oslo", "degrees": 21.5}
    assert [tools["echo"].function(text=text) for text in ("007", "[1]")] == ["007", [1]]


def test_a_call_works_inside_a_running_event_loop(tools):
    async def call():
        return tools["echo"].function(text="hi")

    assert asyncio.run(call()) == "hi"


def test_a_local_server_gets_only_the_named_variables_and_may_die(command, monkeypatch):
    monkeypatch.setenv("SHARED", "1")
    monkeypatch.setenv("PRIVATE", "2")
    tools = Toolset.load(Remote(command, environment=["SHARED"], operations=["var*", "crash"]))
    assert list(tools) == ["variable", "crash"]
    assert [tools["variable"].function(name=name) for name in ("SHARED", "PRIVATE")] == ["1", None]
    with pytest.raises(RtacError, match=r"MCP server .*closed"):
        tools["crash"].function()


def test_the_server_ends_with_the_command(command):
    words = [sys.executable, "-m", "rtac", "run", "-", "--tools", command]
    done = subprocess.run(words, input="process_id()", text=True, capture_output=True, timeout=60)
    assert done.returncode == 0 and "Traceback" not in done.stderr
    with pytest.raises(ProcessLookupError):
        os.kill(json.loads(done.stdout), 0)


def test_servers_that_cannot_be_reached(url, tmp_path):
    for source, message in [
        (f"mcp:{tmp_path}/missing", "No such file"),
        ("mcp:", "write a command or a URL"),
        ("mcp:" + shlex.join([sys.executable, "-c", "pass"]), "closed"),
        (url, "401"),
    ]:
        with pytest.raises(RtacError, match=message):
            Toolset.load(source)


def test_a_silent_server_is_given_up_at_the_timeout():
    silent = "mcp:" + shlex.join([sys.executable, "-c", "import sys; sys.stdin.read()"])
    with pytest.raises(RtacError, match=r"no answer within 0\.2 s"):
        Toolset.load(Remote(silent, timeout=0.2))
