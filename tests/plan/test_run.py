import asyncio
import re
import sqlite3
import threading
import time
from dataclasses import dataclass
from pathlib import Path

import pydantic
import pytest

from rtac.errors import RtacError
from rtac.plan import UNANSWERABLE, RunError, compile_plan, parse_plan
from rtac.tools import Parameter, Tool, Toolset


def toolset(read_only=(), **functions):
    return Toolset(
        Tool(
            name,
            parameters=(Parameter("x", required=False),),
            read_only=name in read_only,
            function=f,
        )
        for name, f in functions.items()
    )


def echo(x=None):
    return x


async def echo_later(x=None):
    await asyncio.sleep(0.01)
    return x


def fail(x=None):
    raise ValueError("out of stock")


def test_functions_run_and_leave_a_trace():
    def find_order(number: int) -> dict:
        """Finds an order."""
        return {"id": f"order-{number}", "shipped": False}

    async def refund(order_id: str, user_id: str) -> str:
        """Refunds an order."""
        await asyncio.sleep(0.01)
        return f"{user_id} refunded {order_id}"

    tools = Toolset.from_functions([find_order, refund]).bind(user_id="ana")
    plan = compile_plan("o = find_order(1182)\nif not o.shipped:\n  refund(o['id'])", tools)
    assert plan.run() == "ana refunded order-1182"
    assert [(call.step, call.arguments) for call in plan.trace] == [
        ("[0]", {"number": 1182}),
        ("[1].true[0]", {"order_id": "order-1182"}),
    ]
    assert plan.trace[1].seconds >= 0.009


@pytest.mark.parametrize(
    ("text", "result"),
    [
        (UNANSWERABLE, None),
        ("echo(1)\nif echo(0):\n  echo(2)", 0),
        ("t = 0\nfor n in echo([1, 2, 3]):\n  t += echo(n)\nt", 6),
        ("if echo(0):\n  a = echo(1)\nelse:\n  a = echo(2)\n[a]", [2]),
        ("a = echo(5)\nfor a in echo([]):\n  pass\na", 5),
        ("a = echo(5)\nfor a in echo([6]):\n  pass\na", 6),
    ],
)
@pytest.mark.parametrize("read_only", [(), ("echo",)])
def test_the_result_is_that_of_the_last_step_run(text, result, read_only):
    assert compile_plan(text, toolset(read_only, echo=echo)).run() == result


def test_run_and_arun_work_inside_a_running_loop():
    plan = compile_plan("[a(1), b(2), a(3)]", toolset(a=echo_later, b=echo))

    async def notebook():
        return plan.run(), await plan.arun()

    assert asyncio.run(notebook()) == ([1, 2, 3], [1, 2, 3])


def test_sync_tools_run_as_if_called_by_hand_and_async_ones_share_a_loop():
    connection = sqlite3.connect(":memory:")  # usable only from this thread

    async def loop():
        return id(asyncio.get_running_loop())

    tools = toolset(
        query=lambda: connection.execute("select 7").fetchone()[0],
        own_loop=lambda: asyncio.run(echo_later(8)),
        loop=loop,
    )
    assert compile_plan("[loop() == loop(), query(), own_loop()]", tools).run() == [True, 7, 8]
    connection.close()


def test_only_read_only_tools_overlap():
    events, barrier = [], threading.Barrier(3, timeout=5)

    def read(x):
        barrier.wait()  # passes only if three calls are under way at once
        events.append("read")

    def write():
        time.sleep(0.01)
        events.append("write")

    text = "write()\nfor n in range(3):\n  read(n)\nwrite()\nwrite()\nread(1)\nread(2)\nread(3)"
    compile_plan(text, toolset(["read"], read=read, write=write)).run()
    assert events == ["write", *["read"] * 3, "write", "write", *["read"] * 3]


@pytest.mark.parametrize("read_only", [(), ("echo", "fail")])
def test_a_failing_tool_stops_the_plan_and_names_what_ran(read_only):
    written = []
    tools = toolset(read_only, echo=echo, fail=fail, write=written.append)
    with pytest.raises(RunError) as error:
        compile_plan("echo(1)\nfail()\nwrite(2)", tools).run()
    assert (
        str(error.value) == "step [1]: fail failed: ValueError: out of stock\nalready run: [0] echo"
    )
    assert isinstance(error.value.__cause__, ValueError)
    assert not written


def test_a_failing_expression_names_its_step_and_what_ran():
    with pytest.raises(RunError, match=r"step \[2\]: index 3 .*\n.*\[0\] echo, \[1\] echo"):
        compile_plan("a = echo([1])\necho(2)\na[3]", toolset(["echo"], echo=echo)).run()


def test_a_plan_that_cannot_finish_does_not_start():
    written = []
    tools = toolset(write=lambda x: written.append(x), described=None)
    for last, named in [("described()", "no function"), ("ask_user('Who?')", "Who?")]:
        with pytest.raises(RtacError, match=named):
            compile_plan(f"write(1)\n{last}", tools).run()
    with pytest.raises(RtacError, match="no tools"):
        parse_plan("write(1)").run()
    assert not written


def test_ask_answers_the_question():
    plan = compile_plan("echo(ask_user('Who?'))", toolset(echo=echo))
    assert plan.run(ask={"Who?": "Ana"}.get) == "Ana"


def test_a_dry_run_calls_nothing():
    plan = compile_plan("for n in fail(1):\n  if n:\n    fail(n)", toolset(fail=fail))
    assert [(call["step"], call["arguments"], call["under"]) for call in plan.dry_run()] == [
        ("[0]", {"x": 1}, []),
        ("[1].loop[0].true[0]", {"x": "$$LOOP_VAR"}, ["for each of $$PREV[0]", "if $$LOOP_VAR"]),
    ]


def test_a_paused_plan_is_rebuilt_from_recorded_results():
    text = "t = 0\nfor n in items():\n  read(n)\n  t += n\nwrite(t)"
    tools = toolset(["items", "read"], items=None, read=None, write=None)
    results, rounds = {}, []
    while not (execution := compile_plan(text, tools).start(results)).done:
        rounds.append([(call.tool, call.arguments) for call in execution.ready])
        results[execution.ready[-1].number] = [4, 5] if not results else "ok"
    assert rounds == [
        [("items", {})],
        [("read", {"x": 4}), ("read", {"x": 5})],
        [("read", {"x": 4})],
        [("write", {"x": 9})],
    ]
    assert execution.result == "ok"
    with pytest.raises(RtacError, match="call 0 is not waiting"):
        execution.give(0, "again")


@dataclass
class Record:
    name: str = "a"
    _secret: str = "hidden"

    def delete(self):
        raise AssertionError


class Model(pydantic.BaseModel):
    name: str = pydantic.Field("a", alias="Name")


class Plain:
    name = "a"


@pytest.mark.parametrize("result", [{"name": "a"}, Record(), Model()])
def test_fields_are_read_from_mappings_dataclasses_and_models(result):
    assert compile_plan("r = f()\nr.name + r['name']", toolset(f=lambda: result)).run() == "aa"


@pytest.mark.parametrize(
    ("result", "read"),
    [
        (Record(), "r.delete"),
        (Record(), "r['_secret']"),
        (Record(), "r['__cl' + 'ass__']"),
        (Model(), "r.model_config"),
        (Plain(), "r.name"),
        ({}, "r.items"),
        ("text", "r.format"),
    ],
)
def test_no_other_attribute_is_in_reach(result, read):
    with pytest.raises(RunError, match=r"no field|cannot read"):
        compile_plan(f"r = f()\n{read}", toolset(f=lambda: result)).run()


def test_the_examples_in_the_manual_run(capsys):
    manual = (Path(__file__).parents[2] / "docs/language.md").read_text(encoding="utf-8")
    program, *examples = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    assert compile_plan(program, Toolset.load("devrev")).code == program.strip()
    exec("".join(examples), {})
    ran, *_, replayed = capsys.readouterr().out.splitlines()
    assert ran == replayed != "None"
