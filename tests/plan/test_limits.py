import time

import pytest

from rtac.plan import PlanError, RunError, compile_plan
from rtac.tools import Parameter, Tool, Toolset

TOOLS = Toolset([Tool("echo", parameters=(Parameter("x"),), function=lambda x: x)])

TOO_MUCH_TO_COMPILE = {
    "power": "9**9**9",
    "repeat": "'a' * 10**10",
    "range": "for i in range(10**12): pass",
    "round": "round(5, -10**9)",
    "width": "f'{1:9999999999}'",
    "infinity": "echo(1e999)",
    "constants": "'a' * 90000\n" * 1000,
    "brackets": "echo(" + "[" * 10_000,
    "only brackets": "[" * 10_000,
    "signs": "x = " + "-" * 100_000 + "1",
    "sum": "x = echo(1)\n" + "x+" * 20_000 + "x",
    "elif": "if 1: pass\n" + "elif 1: pass\n" * 60,
    "flat blocks": "if 1:\n" * 5000 + "temp_1 = 1",
    "prose": "Some words.\n" * 10_000 + "echo(1)",
    "length": "echo(1)\n" * 200_000,
}
TOO_MUCH_TO_RUN = {
    "power": "echo(9) ** 9**9",
    "repeat": "10**10 * echo('a')",
    "range": "range(echo(10**12))",
    "squaring": "x = 3\nfor i in range(99):\n  x = x * x",
    "doubling": "x = 'a'\nfor i in range(99):\n  x += x",
    "f-string doubling": "x = 'a'\nfor i in range(99):\n  x = f'{x}{x}'",
    "escape doubling": "x = '\\\\'\nfor i in range(99):\n  x = str([x])",
    "shared lists": "x = [1]\nfor i in range(45):\n  x = [x, x]",
    "shared lists, unrolled": "x = echo([1])\n" + "x = [x, {'a': x, 'b': x}]\n" * 200,
    "repeated rows": "[echo([0] * 5000)] * 5000",
    "depth": "x = []\nfor i in range(99):\n  x = [x]",
    "width": "f'{echo(1):.9999999999f}'",
    "empty loops": "for i in range(9999):\n  for j in range(9999):\n    pass",
    "calls": "for i in range(20000):\n  echo(i)",
    "work": "x = echo('a') * 900000\nfor i in range(9999):\n  y = x + 'b'",
}


@pytest.mark.parametrize("name", TOO_MUCH_TO_COMPILE)
def test_the_compiler_refuses_within_a_second(name):
    start = time.process_time()
    with pytest.raises(PlanError) as error:
        compile_plan(TOO_MUCH_TO_COMPILE[name], TOOLS)
    assert time.process_time() - start < 1
    assert error.value.faults[0].kind == "limit"


@pytest.mark.parametrize("name", TOO_MUCH_TO_RUN)
def test_the_interpreter_refuses_within_a_second(name):
    start = time.process_time()
    with pytest.raises(RunError, match="limit"):
        compile_plan(TOO_MUCH_TO_RUN[name], TOOLS).run()
    assert time.process_time() - start < 1


def test_percent_does_not_format_a_result():
    with pytest.raises(RunError, match="f-string"):
        compile_plan("echo('%9999999999d') % 1", TOOLS).run()


def test_real_sizes_are_within_the_limits():
    text = "ids = []\nfor n in range(5000):\n  ids += [echo(f'ITEM-{n}')]\nlen(ids)"
    assert compile_plan(text, TOOLS).run() == 5000


def test_a_tools_own_result_may_be_any_size():
    tools = Toolset([*TOOLS.values(), Tool("read", function=lambda: "a" * 5_000_000)])
    assert compile_plan("len(echo(read()))", tools).run() == 5_000_000
