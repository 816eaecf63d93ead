"""A model writes the plan's files one by one, each through the repair loop."""

import ast
import logging
import re
from dataclasses import dataclass, field

from pydantic import BaseModel

from rtac.agent import Attempt, Limits, Model, Proposal, Usage, run_pytest
from rtac.agent.fences import fenced
from rtac.agent.python_mode import asserts, parsed, python_in
from rtac.agent.supervisor import Confirm
from rtac.apps.new import lint, outline
from rtac.apps.new.authored.planning import ENTRY
from rtac.apps.new.documents import yaml_text
from rtac.apps.new.plan import Plan, PlannedFile
from rtac.errors import RtacError

logger = logging.getLogger(__name__)

LIMITS = Limits(seconds=60, megabytes=4096)
_DETAILS = {"purpose", "classes", "functions", "logic"}


class Code(BaseModel):
    code: str


class TestedCode(Code):
    tests: str


@dataclass
class Written:
    # The last draft that could be parsed, whether or not it passed.
    files: dict[str, str] = field(default_factory=dict)
    error: str | None = None


@dataclass
class Author:
    """`confirm` is asked before any draft runs. After one no, drafts are only read."""

    model: Model
    confirm: Confirm | None
    cycles: int
    usage: Usage = field(default_factory=Usage)

    def write(
        self, plan: Plan, file: PlannedFile, tests: PlannedFile | None, project: dict[str, str]
    ) -> Written:
        """A module comes in one reply with its unit tests, so that a repair may mend either."""
        written = Written()

        def check(reply: Code) -> None:
            drafts = {file.path: python_in(reply.code)}
            if tests and isinstance(reply, TestedCode):
                drafts[tests.path] = python_in(reply.tests)
            modules = {path: _parsed(path, code) for path, code in drafts.items()}
            written.files = drafts
            for each in filter(None, (file, tests)):
                _require_substance(plan, each, modules[each.path])
            written.files = {x: lint.tidied(code, x, plan.package) for x, code in drafts.items()}
            self._run(written.files, tests or file, project)

        def report(attempt: Attempt) -> None:
            self.usage += attempt.usage
            verdict = _gist(attempt.error) if attempt.error else "accepted"
            logger.info("%s: %s", file.path, verdict)

        prompt = _prompt(plan, file, tests, project)
        shape = TestedCode if tests else Code
        if error := self.model.fill(prompt, shape, check, self.cycles, report).error:
            written.error = _gist(error)
        return written

    def _run(self, drafts: dict[str, str], last: PlannedFile, project: dict[str, str]) -> None:
        if last.role == "source" or self.confirm is None:
            return
        shown = "\n\n".join(f"# {path}\n{code}" for path, code in drafts.items())
        if self.confirm(Proposal(shown)) is not True:
            self.confirm = None
            return
        run_pytest(project | drafts, last.path, "--maxfail=3", "-rN", limits=LIMITS).check()


def _gist(error: str) -> str:
    """pytest sums up in its last line, and the other checks in their first."""
    first, *others = error.strip().splitlines()
    return others[-1] if others and re.search(r" in [\d.]+s", others[-1]) else first


def _parsed(path: str, code: str) -> ast.Module:
    try:
        return parsed(code)
    except RtacError as error:
        raise RtacError(f"{path}: {error}") from error


def _require_substance(plan: Plan, file: PlannedFile, module: ast.Module) -> None:
    """Empty functions and tests of nothing would pass ruff and pytest alike."""
    if file.role != "source":
        if not any(map(asserts, ast.walk(module))):
            raise RtacError(f"{file.path} needs functions named test_... that use assert")
        if not outline.imported(module, [each.path for each in plan.files]):
            raise RtacError(f"{file.path} must import what it tests from {_modules(file)}")
        return
    functions = [node for node in ast.walk(module) if isinstance(node, outline.Function)]
    if empty := [node.name for node in functions if _is_empty(node)]:
        raise RtacError(f"{file.path}: {empty[0]} does nothing; write its body")
    if _is_entry(plan, file) and ENTRY not in [node.name for node in functions]:
        raise RtacError(f"{file.path} must define {_ENTRY_SIGNATURE}")
    if not outline.interface(module):
        raise RtacError(f"{file.path} defines nothing")


def _is_empty(function: outline.Function) -> bool:
    def is_filler(node: ast.stmt) -> bool:
        if isinstance(node, ast.Expr):
            return isinstance(node.value, ast.Constant)
        return ast.unparse(node).startswith(("pass", "raise NotImplementedError"))

    return not function.decorator_list and all(map(is_filler, function.body))


_ENTRY_SIGNATURE = f"`def {ENTRY}(argv: list[str] | None = None) -> int`"


def _is_entry(plan: Plan, file: PlannedFile) -> bool:
    return file.path == f"{plan.package}/{ENTRY}.py"


def _modules(file: PlannedFile) -> str:
    return ", ".join(path.removesuffix(".py").replace("/", ".") for path in file.depends_on)


def _prompt(
    plan: Plan, file: PlannedFile, tests: PlannedFile | None, project: dict[str, str]
) -> str:
    sources = {each.path: each.purpose for each in plan.files if each.role == "source"}
    whole = {"wanted": plan.spec, "steps": plan.overview, "modules": sources}
    if plan.packages:
        whole["packages"] = plan.packages
    lines = [f"You are writing the Python package `{plan.package}`. Its plan:", yaml_text(whole)]
    for path in project:
        is_module = path.startswith(f"{plan.package}/") and path.endswith(".py")
        if is_module and (offered := outline.interface(_parsed(path, project[path]))):
            lines.append(f"{path} is written, and offers:\n{fenced(offered, 'python')}\n")
    if plan.config:
        lines.append(f"The settings in config.yaml:\n{yaml_text(plan.config)}")
    lines += [f"Now write {file.path}:", yaml_text(file.model_dump(include=_DETAILS))]
    if file.role == "source":
        lines.append("Put its whole Python source in `code`, with imports and type annotations.")
    if _is_entry(plan, file):
        lines.append(f"It must define {_ENTRY_SIGNATURE}.")
    if tested := tests or (file if file.role != "source" else None):
        lines.append(
            f"Put a Python file of short pytest functions in `{'tests' if tests else 'code'}`. "
            f"It imports from {_modules(tested)}. {' '.join(tested.logic)}"
        )
    return "\n".join(lines)
