"""A model's plan, in three kinds of typed reply: the overview, the modules, each one's logic.

The model names modules and never paths, so every file lies in the project's package.
"""

import keyword
import logging
import sys
from typing import Annotated

from pydantic import BaseModel, Field

from rtac.agent import Model
from rtac.apps.new.documents import yaml_text
from rtac.apps.new.plan import (
    REQUIREMENT,
    Message,
    Plan,
    PlannedClass,
    PlannedFile,
    Request,
    Switches,
    in_order,
    package_name,
)
from rtac.apps.new.spec import Spec
from rtac.apps.new.wording import as_text, identifier
from rtac.errors import RtacError

logger = logging.getLogger(__name__)

ENTRY = "main"
_ModuleName = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,29}$")]


class Setting(BaseModel):
    name: str
    value: str | int | float | bool


class Overview(BaseModel):
    name: str
    summary: str
    steps: list[str] = Field(min_length=1, max_length=6)
    packages: list[Annotated[str, Field(pattern=REQUIREMENT)]] = Field(max_length=8)
    settings: list[Setting] = Field(max_length=8)
    has_http_api: bool
    left_out: list[str] = Field(max_length=12)


class Module(BaseModel):
    name: _ModuleName
    purpose: str
    imports: list[_ModuleName] = Field(max_length=8)


class Architecture(BaseModel):
    modules: list[Module] = Field(min_length=1, max_length=12)
    sequence: list[Message] = Field(min_length=1, max_length=10)


class Logic(BaseModel):
    classes: list[PlannedClass] = Field(max_length=6)
    functions: list[str] = Field(max_length=10)
    logic: list[str] = Field(min_length=1, max_length=8)


def plan_with_model(spec: Spec, tests: Switches, model: Model, cycles: int) -> Plan:
    brief = (
        f"You are planning a small Python project. What its user wants:\n{yaml_text(spec.answers)}"
    )
    logger.info("planning the whole")
    overview = model.fill(f"{brief}\n{_OVERVIEW}", Overview, cycles=cycles).result()
    logger.info("planning the modules")
    architecture = model.fill(f"{brief}\n{_MODULES}", Architecture, _modules, cycles).result()
    modules = _modules(architecture)
    name = as_text(spec.get("name")) or overview.name
    package = package_name(name)
    brief += f"\nIts modules:\n{yaml_text({each.name: each.purpose for each in modules})}"
    files = []
    for module in modules:
        logger.info("planning %s.py", module.name)
        logic = model.fill(brief + _LOGIC.format(module.name), Logic, cycles=cycles).result()
        files += _module_files(package, module, logic)
    left_out = dict.fromkeys(overview.left_out)
    return Plan(
        name=name,
        package=package,
        summary=overview.summary,
        domain=spec.domain.name,
        spec=spec.answers,
        overview=overview.steps,
        not_built=[Request(asked=each, note="the model left it out") for each in left_out],
        packages=[each for each in overview.packages if each not in sys.stdlib_module_names],
        config={identifier(each.name): each.value for each in overview.settings},
        tests=tests,
        sequence=architecture.sequence,
        files=[*files, *_whole_project_tests(package, overview.has_http_api)],
    )


_OVERVIEW = """\
Give the project's name, a summary, the steps of what the program does, the PyPI packages that it \
needs (none, if the standard library will do), its settings, whether it serves HTTP, and any wish \
of the user's that it will leave out."""
_MODULES = f"""\
Split it into as few modules as will do. The last is `{ENTRY}`, the command line. Give each one's \
name, its purpose and the other modules that it imports. Then give the sequence of messages \
between the user and the modules in one typical run."""
_LOGIC = """
Plan the module `{}` alone: its classes, if it needs any, the typed signatures of its functions, \
and its logic in a few steps."""


def _modules(architecture: Architecture) -> list[Module]:
    """In the order of their imports, with the entry point. Other imports are libraries."""
    modules = {each.name: each for each in architecture.modules}
    if len(modules) < len(architecture.modules) or any(map(keyword.iskeyword, modules)):
        raise RtacError("give each module a name of its own, which is no Python keyword")
    modules.setdefault(ENTRY, Module(name=ENTRY, purpose="The command line.", imports=[]))
    for each in modules.values():
        wanted = modules if each.name == ENTRY else each.imports
        each.imports = [
            name for name in wanted if name in modules and name not in (each.name, ENTRY)
        ]
    try:
        return [modules[name] for name in in_order({k: v.imports for k, v in modules.items()})]
    except ValueError as error:
        raise RtacError(str(error)) from error


def _module_files(package: str, module: Module, logic: Logic) -> list[PlannedFile]:
    source = PlannedFile(
        path=f"{package}/{module.name}.py",
        purpose=module.purpose,
        depends_on=[f"{package}/{name}.py" for name in module.imports],
        classes=logic.classes,
        functions=logic.functions,
        logic=logic.logic,
    )
    tests = PlannedFile(
        path=f"tests/test_{module.name}.py",
        role="unit",
        purpose=f"Tests of {source.path}.",
        depends_on=[source.path],
        logic=["Call each public function with a small input, and assert its exact result."],
    )
    return [source, tests]


def _whole_project_tests(package: str, has_http_api: bool) -> list[PlannedFile]:
    entry = [f"{package}/{ENTRY}.py"]
    integration = PlannedFile(
        path="tests/integration/test_whole_run.py",
        role="integration",
        purpose="A test of one whole run.",
        depends_on=entry,
        logic=["Call main() with a list of arguments, and assert what it prints or writes."],
    )
    api = PlannedFile(
        path="tests/api/test_http_routes.py",
        role="api",
        purpose="Tests of the HTTP API.",
        depends_on=entry,
        logic=["Call each route through a test client, and assert its status and its body."],
    )
    return [integration, api] if has_http_api else [integration]
