import asyncio
import inspect
import sys

import pytest

from rtac.errors import RtacError
from rtac.tools import Toolset
from rtac.tools.render import render_tool, render_type

NAMES = ["find_order", "ship", "refund", "search", "untyped"]


@pytest.fixture(scope="module")
def shop(samples):
    return Toolset.load(samples / "shop.py")


def types(tool):
    return {each.name: render_type(each.schema) for each in tool.parameters}


@pytest.mark.parametrize("header", ["", "from __future__ import annotations\n"])
def test_source_and_live_functions_give_the_same_tools(samples, write, monkeypatch, header):
    path = write("live_shop.py", header + (samples / "shop.py").read_text())
    monkeypatch.syspath_prepend(path.parent)
    module = __import__("live_shop")
    live = Toolset.from_functions(getattr(module, name) for name in NAMES)
    del sys.modules["live_shop"]
    assert Toolset.load(path).to_schemas() == live.to_schemas()


def test_only_public_functions_of_the_file_are_tools(shop, write):
    assert list(shop) == NAMES
    path = write("some.py", "__all__ = ['a']\ndef a(): ...\ndef main(): ...")
    assert list(Toolset.load(path)) == ["a"]


def test_hints(shop):
    assert types(shop["ship"]) == {
        "to": '{city: str, floor?: int, speed?: "slow"|"fast", notes?: list[str]}',
        "lines": "list[{sku: str, count?: int, from?: str|None}]",
        "speed": '"slow"|"fast"',
        "level": "1|2|None",
    }
    assert types(shop["search"]) == {
        "where": '{speed: "slow"|"fast", since?: str(date)}',
        "tree": "{name: str, children?: list[dict]}|None",
        "near": "{x: float, y?: float}|str",
        "size": "list[int]",
        "weights": "dict|None",
        "page": "int",
    }
    assert shop["search"].parameters[-1].schema == {"type": "integer", "minimum": 1, "default": 1}
    assert list(types(shop["untyped"]).values()) == ['"1"|"2"', "list[int]", "any", "any", "any"]


def test_what_a_function_yields_is_a_list(write):
    source = "from typing import Iterator\ndef ids() -> Iterator[int]:\n    yield 1"
    assert render_type(Toolset.load(write("yielding.py", source))["ids"].returns) == "list[int]"


def test_docstring_styles(shop):
    described = {
        name: (tool.description, tool.parameters[1].description, tool.returns["description"])
        for name, tool in list(shop.items())[:3]
    }
    assert described == {
        "find_order": ("Find an order.", "how far to look", "the order"),
        "ship": ("Ship some lines.", "what and how", "what the function was given"),
        "refund": ("Refund an order.", "why", "how fast the money comes"),
    }
    assert "limit?: int = 20" in render_tool(shop["find_order"])
    assert [name for name, tool in shop.items() if tool.read_only] == ["find_order"]


def test_json_values_become_the_objects_that_a_function_expects(shop):
    given = shop["ship"].function(
        to={"city": "Oslo", "speed": "fast"}, lines=[{"sku": "ab", "from": "x"}], level=2
    )
    assert given == [
        "Address(city='Oslo', floor=0, speed=<Speed.FAST: 'fast'>, notes=[])",
        "[Line(sku='ab', count=1, sender='x')]",
        "<Speed.SLOW: 'slow'>",
        "<Level.HIGH: 2>",
    ]
    given = shop["search"].function(
        where={"speed": "slow", "since": "2025-01-02"},
        near={"x": 1},
        size=[3, 4],
        weights={"7": "fast"},
    )
    assert given == [
        "{'speed': <Speed.SLOW: 'slow'>, 'since': datetime.date(2025, 1, 2)}",
        "None",
        "Point(x=1.0, y=0.5)",
        "(3, 4)",
        "{7: <Speed.FAST: 'fast'>}",
        "1",
    ]


def test_results_are_json_and_can_be_passed_on(shop):
    order = shop["find_order"].function(order_id=7)
    assert order == {"id": 7, "speed": "fast", "total": 9.5, "day": "2025-03-03"}
    assert asyncio.run(shop["refund"].function(order=order)) == "fast"


def test_a_value_that_does_not_fit_names_its_argument(shop):
    with pytest.raises(RtacError, match="argument 'lines': sku String should have at least 2"):
        shop["ship"].function(to={"city": "Oslo"}, lines=[{"sku": "a"}])


def test_methods_are_tools_and_objects_pass_through():
    class Store:
        def open(self, name: str) -> "Store":
            return self

        async def same(self, other: "NotImported") -> bool:  # noqa: F821
            return other is self

    store = Store()
    tools = Toolset.from_functions([store.open, store.same])
    assert types(tools["open"]) == {"name": "str"}
    assert inspect.iscoroutinefunction(tools["same"].function)
    assert asyncio.run(tools["same"].function(other=tools["open"].function(name="a")))


def test_a_lambda_has_no_name_to_call_it_by():
    with pytest.raises(RtacError, match="not a function with a name"):
        Toolset.from_functions([lambda: 1])


def test_only_running_imports_the_file(write, capsys):
    tools = Toolset.load(write("loud.py", "print('imported')\ndef one():\n    return 1"))
    assert capsys.readouterr() == ("", "")
    assert [tools["one"].function(), tools["one"].function()] == [1, 1]
    assert capsys.readouterr() == ("", "imported\n")


def test_a_failing_import_names_its_line(write):
    tools = Toolset.load(write("broken.py", "def one(): ...\nimport not_installed_anywhere"))
    with pytest.raises(RtacError, match=r"broken\.py:2: cannot be imported: ModuleNotFoundError"):
        tools.prepare()


@pytest.mark.parametrize(
    ("folder", "line"),
    [("loose", "from shop_rates import"), ("shop_pack", "from .shop_rates import")],
)
def test_types_may_come_from_a_neighbouring_file(write, folder, line):
    write(f"{folder}/shop_rates.py", "import enum\nN = 3\nclass Rate(enum.Enum):\n    LOW = 'low'")
    if "." in line:
        write(f"{folder}/__init__.py", "")
    source = f"{line} N, Rate\ndef rate(r: Rate = Rate.LOW, n: int = N):\n    return r.name * n"
    tool = Toolset.load(write(f"{folder}/json.py", source))["rate"]
    assert render_tool(tool) == 'rate(\n r?: "low" = "low"\n n?: int = 3\n)'
    assert tool.function(r="low", n=2) == "LOWLOW"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def f(:", r"bad\.py:1: "),
        ("def f(): ...\ndef f(a): ...", r"bad\.py:2: two tools are named 'f'"),
        ("def _f(): ...", "no tools found"),
    ],
)
def test_bad_files(write, source, message):
    with pytest.raises(RtacError, match=message):
        Toolset.load(write("bad.py", source))
