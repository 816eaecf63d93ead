"""From a spec to a plan, and from a plan to a project whose tests have been run."""

import logging
import re
from dataclasses import dataclass
from pathlib import Path

from rtac.agent import Limits, Model, Proposal, Run, run_pytest
from rtac.agent.loop import CYCLES
from rtac.agent.supervisor import Confirm
from rtac.apps.new.authored.planning import plan_with_model
from rtac.apps.new.authored.writing import Author
from rtac.apps.new.folder import Folder
from rtac.apps.new.parts.assembly import assemble, plan_from_parts, readme
from rtac.apps.new.parts.ledger import Ability, Ledger
from rtac.apps.new.plan import Plan, PlannedFile, Request, Switches
from rtac.apps.new.report import planning_documents
from rtac.apps.new.spec import Spec
from rtac.apps.new.wording import clauses, has, statements, words
from rtac.errors import RtacError
from rtac.files import read_text

logger = logging.getLogger(__name__)

README = "README.md"
_WHOLE_RUN = Limits(seconds=300, megabytes=8192)
_SWITCHING = Ability(
    "tests",
    "tests can only be switched on or off",
    "unit integration api pytest no without skip only",
)
_COUNTS = re.compile(r"^(\d+ \w+(?:, \d+ \w+)*) in [\d.]+s", re.MULTILINE)


@dataclass(frozen=True)
class Result:
    not_built: list[Request]
    # The plan's files that are missing, or that did not pass their checks.
    failed_files: list[str]
    has_tests: bool
    # Of the whole test suite. None if it was not run.
    run: Run | None

    @property
    def succeeded(self) -> bool:
        passed = self.run.status == 0 if self.run else not self.has_tests
        return passed and not self.failed_files

    @property
    def verdict(self) -> str:
        if self.run is None:
            return "not run, for want of a yes" if self.has_tests else "there are none"
        counts = _COUNTS.findall(self.run.output)
        told = counts[-1] if counts else self.run.output.rpartition("\n")[2]
        return told if self.run.status == 0 else f"FAILED: {told}"


def make_plan(spec: Spec, model: Model | None = None, cycles: int = CYCLES) -> Plan:
    wishes = list(statements(spec.get("tests"), "tests"))
    tests = _switches(wishes)
    plan = plan_with_model(spec, tests, model, cycles) if model else plan_from_parts(spec, tests)
    unmet = (each for each in wishes if Ledger().unexplained(each, [_SWITCHING]))
    plan.not_built += [Request(asked=each, note=_SWITCHING.note) for each in unmet]
    return plan


def write_plan(plan: Plan, output: str | Path) -> None:
    """Refuses a folder in which the plan could not be built, too."""
    folder = Folder(output)
    folder.require_free([README, *assemble(plan), *(file.path for file in plan.wanted_files())])
    folder.write(planning_documents(plan))


def build(
    plan: Plan,
    output: str | Path,
    model: Model | None = None,
    confirm: Confirm | None = None,
    cycles: int = CYCLES,
) -> Result:
    """A model's code runs only when `confirm` returns True. Its earlier files are kept."""
    folder = Folder(output)
    unwritten = [file for file in plan.wanted_files() if file.by == "model"]
    if plan.parts is None and model is None:
        raise RtacError("a model made this plan, so a model must build it; pass --model")
    project = assemble(plan)
    folder.write({x: text for x, text in project.items() if _stored(folder, x) != text})
    project |= {x.path: read_text(folder.root / x.path) for x in unwritten if x.path in folder}
    has_unseen_code = any(file.path in project for file in unwritten)
    unwritten = [file for file in unwritten if file.path not in project]
    if model:
        author = Author(model, confirm, cycles)
        faults = _write_with_model(author, plan, unwritten, project, folder)
        has_unseen_code, confirm = has_unseen_code or bool(unwritten), author.confirm
    else:
        faults = {file.path: "no part makes this file; it needs --model" for file in unwritten}
    not_built = [*plan.not_built, *(Request(asked=x, note=why) for x, why in faults.items())]
    if README not in folder:
        folder.write({README: readme(plan, not_built)})
    has_tests = any(Path(path).name.startswith("test_") for path in project)
    may_run = has_tests and (not has_unseen_code or _is_allowed(confirm, plan, project))
    run = run_pytest(project, limits=_WHOLE_RUN) if may_run else None
    return Result(not_built, list(faults), has_tests, run)


def _switches(wishes: list[str]) -> Switches:
    """From words such as "no api tests" or "unit tests only"."""
    said = [clause for each in wishes for clause in clauses(each)]
    kinds = set(Switches.model_fields)
    off: set[str] = set()
    for clause in said:
        if has("no|without|skip", clause):
            off |= kinds.intersection(words(clause)) or kinds
    if any(has("only", clause) for clause in said):
        off |= kinds.difference(words(" ".join(said)))
    return Switches(**dict.fromkeys(off, False))


def _stored(folder: Folder, path: str) -> str | None:
    return read_text(folder.root / path) if path in folder else None


def _is_allowed(confirm: Confirm | None, plan: Plan, project: dict[str, str]) -> bool:
    paths = [file.path for file in plan.files if file.by == "model" and file.path in project]
    code = "\n\n".join(f"# {path}\n{project[path]}" for path in paths)
    return confirm is not None and confirm(Proposal(code)) is True


def _write_with_model(
    author: Author, plan: Plan, files: list[PlannedFile], project: dict[str, str], folder: Folder
) -> dict[str, str]:
    """Adds to `project`, and saves each file at once so that a stopped build can go on."""
    folder.require_free(file.path for file in files)
    faults = {file.path: "a model writes only Python" for file in files if file.path[-3:] != ".py"}
    waiting = [file for file in files if file.path not in faults]
    while waiting:
        file = waiting.pop(0)
        own_tests = (x for x in waiting if x.role == "unit" and x.depends_on == [file.path])
        tests = next(own_tests, None) if file.role == "source" else None
        if tests:
            waiting.remove(tests)
        written = author.write(plan, file, tests, project)
        folder.write(written.files)
        project |= written.files
        if written.error:
            state = "its last draft is kept, and fails" if written.files else "not written"
            faults[file.path] = f"{state}: {written.error}"
    logger.info("%s", author.usage)
    return faults
