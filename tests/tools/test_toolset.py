import json
import subprocess
import sys

import pytest

from rtac.errors import RtacError
from rtac.tools import Tool, Toolset
from rtac.tools.render import render_tools


def test_add_replace_and_remove_keep_order_and_refresh_the_fingerprint():
    tools = Toolset([Tool("a"), Tool("b")])
    prints = {tools.fingerprint}
    tools.add(Tool("c"))
    prints.add(tools.fingerprint)
    tools.replace(Tool("a", "new"))
    prints.add(tools.fingerprint)
    tools.remove("b")
    prints.add(tools.fingerprint)
    assert list(tools.values()) == [Tool("a", "new"), Tool("c")]
    assert len(prints) == 4


def test_a_taken_name_adds_nothing():
    tools = Toolset([Tool("a")])
    with pytest.raises(RtacError, match="two different tools are named 'a'"):
        tools.add(Tool("b"), Tool("a", "other"))
    assert list(tools) == ["a"]


def test_a_repeat_is_one_tool_only_if_it_runs_the_same_function():
    assert len(Toolset.load("devrev", "devrev")) == 9
    with pytest.raises(RtacError, match="two different tools"):
        Toolset([Tool("a", function=min), Tool("a", function=max)])


def test_changing_an_unknown_tool_is_refused():
    with pytest.raises(RtacError, match="no tool named 'a'"):
        Toolset().remove("a")
    with pytest.raises(RtacError, match="no tool named 'a'"):
        Toolset().replace(Tool("a"))


def test_bind_hides_the_argument_in_a_copy():
    tools = Toolset.load("devrev-extra")
    bound = tools.bind(user_id="USER-2")
    assert bound["assign_task_to_user"].bound == {"user_id": "USER-2"}
    assert bound["find_team_members"].bound == {}
    visible = render_tools(bound.values()) + json.dumps(bound.to_schemas())
    assert "user_id" not in visible and "USER-2" not in visible
    assert "user_id" in render_tools(tools.values())
    with pytest.raises(RtacError, match="cannot bind 'userid'"):
        tools.bind(userid="USER-2")


def test_schemas_round_trip(samples):
    tools = Toolset.load("devrev", "devrev-extra", samples / "shop.py")
    again = Toolset.from_schemas(json.loads(json.dumps(tools.to_schemas())))
    assert again == tools
    assert again.fingerprint == tools.fingerprint


def test_the_bundled_tools_load_no_heavy_library_and_no_database():
    code = "import sys, rtac; rtac.Toolset.load('devrev'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"sqlite3", "pydantic", "yaml", "docstring_parser", "httpx2"} & set(modules)


def test_a_plain_function_can_be_added_and_replaced():
    def ping(host: str): ...

    tools = Toolset()
    tools.add(ping)

    def ping(port: int): ...

    tools.replace(ping)
    assert [parameter.name for parameter in tools["ping"].parameters] == ["port"]
    assert tools["ping"].function(port=1) is None
