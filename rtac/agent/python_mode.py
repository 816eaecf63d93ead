"""A turn that is answered with a Python function and its tests."""

import ast
import re
import warnings
from collections.abc import Mapping

from rtac.agent.fences import code_blocks
from rtac.agent.process import Limits, run_pytest
from rtac.agent.supervisor import Halt, Proposal, Supervisor
from rtac.agent.turn import Turn
from rtac.errors import RtacError

MODULE = "solution.py"
RULES = """\
Answer with one block of Python and nothing else: the function that is asked for, and then a short \
pytest function for it. For example:

```python
def area(width, height):
    return width * height

def test_area():
    assert area(2, 3) == 6
    assert area(0, 5) == 0
```"""
_NO_TESTS_FOUND = 5
_TESTS_PASSED = re.compile(r"^\d+ passed.*", re.MULTILINE)


def python_in(reply: str) -> str:
    return "\n\n".join(code_blocks(reply, "python", "py", "python3")) or reply


def check_python(
    text: str,
    turn: Turn,
    attachments: Mapping[str, str],
    limits: Limits,
    supervisor: Supervisor | None,
) -> None:
    """The `check` of the repair loop. Without a supervisor, the code is read and not run."""
    code = python_in(text)
    module = parsed(code)
    turn.code = code
    _require_function_and_tests(module)
    if supervisor is None:
        turn.status = "checked"
        return
    try:
        supervisor.require_yes(Proposal(code, error=turn.latest_error))
    except Halt as halt:
        turn.status = halt.status
        raise
    files = {name: source for name, source in attachments.items() if name.endswith(".py")}
    turn.result = _run_tests(files | {MODULE: code}, module, limits)
    turn.status = "done"


def parsed(code: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(code, MODULE)
    except SyntaxError as error:
        line = (error.text or "").strip()
        raise RtacError(f"SyntaxError in line {error.lineno}: {error.msg}\n{line}") from error
    except (ValueError, RecursionError, MemoryError) as error:
        raise RtacError(f"the code cannot be read: {error}") from error


def _require_function_and_tests(module: ast.Module) -> None:
    kinds = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
    definitions = [node for node in module.body if isinstance(node, kinds)]
    tests = [node for node in definitions if node.name.lower().startswith("test")]
    if len(tests) == len(definitions):
        raise RtacError("the function is missing; put it in one ```python block with its tests")
    if not (_plain_asserts(module) or any(asserts(x) for test in tests for x in ast.walk(test))):
        raise RtacError("there are no tests; add functions named test_... that use assert")


def asserts(node: ast.AST) -> bool:
    is_helper = isinstance(node, ast.Attribute) and node.attr.startswith(("assert", "raises"))
    return is_helper or isinstance(node, ast.Assert)


def _plain_asserts(module: ast.Module) -> int:
    """Those outside any function, which run when pytest imports the module."""
    return sum(isinstance(node, ast.Assert) for node in module.body)


def _run_tests(files: Mapping[str, str], module: ast.Module, limits: Limits) -> str:
    run = run_pytest(files, MODULE, "--maxfail=3", "-rN", limits=limits)
    if run.status == _NO_TESTS_FOUND and (count := _plain_asserts(module)):
        return f"{count} passed"
    if passed := _TESTS_PASSED.findall(run.check()):
        return str(passed[-1])
    raise RtacError(f"no test ran to its end\n{run.output}")
