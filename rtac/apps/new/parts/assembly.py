"""Choosing the kind of project, and making its plan and its files."""

import ast
import re
from collections.abc import Iterator

from pydantic import ValidationError

from rtac.apps.new import outline
from rtac.apps.new.domain import likeliest_domain, load_domains
from rtac.apps.new.parts import examples
from rtac.apps.new.parts.assistant import design_assistant
from rtac.apps.new.parts.blueprints import Assistant, Pipeline
from rtac.apps.new.parts.ledger import FILLER, Design, Ledger, description_and_requests
from rtac.apps.new.parts.records import likely_things
from rtac.apps.new.parts.site import design_site
from rtac.apps.new.plan import Plan, PlannedFile, Request, Switches, package_name
from rtac.apps.new.rendering import render, render_folder
from rtac.apps.new.spec import Spec
from rtac.apps.new.wording import as_text, capital, plural, stem, words
from rtac.errors import RtacError

_TEST_FILE = re.compile(r"tests/(unit|integration|api)/test_")
# A Python file's purpose is its docstring.
_PURPOSES = {
    "html": "A page's template.",
    "css": "The style sheet.",
    "csv": "A made-up table for the tests.",
    "yaml": "The settings.",
    "toml": "The dependencies, and the settings of pytest and ruff.",
}
_NO_KIND = (
    "without a model, rtac builds a web site, a data pipeline or a tool assistant, and this sounds "
    "like none of them; choose one with --domain, or pass --model"
)


def with_kind(spec: Spec) -> Spec | None:
    """The spec in a domain that says which parts build it."""
    kinds = [each for each in load_domains().values() if each.kind]
    if spec.domain.kind:
        own = next(each for each in kinds if each.kind == spec.domain.kind)
        domain = spec.domain.model_copy(update={"aliases": own.aliases | spec.domain.aliases})
        return Spec(domain, spec.answers, spec.folder)
    likeliest = likeliest_domain(as_text(spec.answers), kinds)
    return Spec(likeliest, spec.answers, spec.folder) if likeliest else None


def plan_from_parts(spec: Spec, tests: Switches) -> Plan:
    placed = with_kind(spec)
    if placed is None:
        raise RtacError(_NO_KIND)
    name, ledger = _name(placed), Ledger()
    try:
        design = _design(placed, name, ledger)
    except ValidationError as error:
        fault = error.errors()[0]
        raise RtacError(
            f"the spec's {as_text(list(fault['loc'])) or 'parts'}: {fault['msg']}"
        ) from error
    plan = Plan(
        name=name,
        package=package_name(name),
        summary=spec.purpose or name,
        domain=spec.domain.name,
        spec=spec.answers,
        built=ledger.built,
        not_built=ledger.not_built,
        assumed=ledger.assumed,
        **vars(design),
    )
    # Read from the files themselves, the plan cannot promise what they do not hold.
    files = list(_outlined(assemble(plan)))
    return Plan.model_validate(dict(plan) | {"files": files, "tests": tests})


def assemble(plan: Plan) -> dict[str, str]:
    """Every file that no model writes, but the README."""
    values: dict[str, object] = {"plan": plan, "parts": plan.parts, "examples": examples}
    folders = ["common", plan.parts.kind if plan.parts else "authored"]
    if isinstance(plan.parts, Pipeline):
        from rtac.apps.new.parts.sample import Sample  # pandas is slow to import

        values["sample"] = Sample.of(plan.parts, plan.config.get("target"))
    elif plan.parts and (plan.parts.records or not isinstance(plan.parts, Assistant)):
        folders.append("records")
    files: dict[str, str] = {}
    for folder in folders:
        files |= render_folder(folder, plan.package, **values)
    by_model = {file.path for file in plan.files if file.by == "model"}
    return {
        path: text
        for path, text in files.items()
        if path not in by_model and plan.tests.model_dump().get(_role(path), True)
    }


def readme(plan: Plan, not_built: list[Request]) -> str:
    return render("README.md", plan=plan, not_built=not_built)


def _design(spec: Spec, name: str, ledger: Ledger) -> Design:
    if spec.domain.kind == "site":
        return design_site(spec, name, ledger)
    if spec.domain.kind == "assistant":
        return design_assistant(spec, ledger)
    from rtac.apps.new.parts.pipeline import design_pipeline  # pandas is slow to import

    return design_pipeline(spec, ledger)


def _name(spec: Spec) -> str:
    description, _ = description_and_requests(spec.purpose)
    things = map(plural, likely_things([spec.purpose]))
    telling = " ".join([word for word in words(description) if stem(word) not in FILLER][:3])
    return as_text(spec.get("name")[:1]) or capital(next(things, telling)) or "Project"


def _role(path: str) -> str:
    if found := _TEST_FILE.match(path):
        return found[1]
    is_source = path.endswith(".py") and not path.endswith(("__init__.py", "conftest.py"))
    return "source" if is_source else "support"


def _outlined(files: dict[str, str]) -> Iterator[PlannedFile]:
    for path in sorted(files, key=lambda path: (path.startswith("tests/"), path)):
        entry: dict[str, object] = {
            "path": path,
            "role": _role(path),
            "by": "parts",
            "purpose": _PURPOSES.get(path.rpartition(".")[2]),
        }
        if path.endswith(".py"):
            module = ast.parse(files[path])
            entry |= {
                "purpose": (ast.get_docstring(module) or "").partition("\n")[0],
                "depends_on": outline.imported(module, files),
                "classes": outline.classes(module),
                "functions": outline.functions(module),
                "logic": list(_logic(module.body)),
            }
        yield PlannedFile.model_validate(entry)


def _logic(body: list[ast.stmt], owner: str = "") -> Iterator[str]:
    for node in outline.definitions(body):
        if node.name.startswith("test_"):
            yield f"Checks that {node.name.removeprefix('test_').replace('_', ' ')}."
        elif summary := ast.get_docstring(node):
            yield f"{owner}{node.name}: {summary.splitlines()[0]}"
        if isinstance(node, ast.ClassDef):
            yield from _logic(node.body, f"{node.name}.")
