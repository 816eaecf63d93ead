"""The master plan: all that is needed to build a project, in a file that people may edit."""

import graphlib
import keyword
import re
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, Field, model_validator

from rtac.apps.new.documents import FORMAT_VERSION, read_document, validated, yaml_text
from rtac.apps.new.folder import checked_path
from rtac.apps.new.parts.blueprints import Blueprint
from rtac.apps.new.wording import snake

PLAN_FILE = "master_plan.yaml"
MAX_FILES = 200
REQUIREMENT = r"^[A-Za-z0-9][A-Za-z0-9._-]*(\[[a-z0-9,_-]+\])?([<>=!~]=?[0-9.*]+,?)*$"
_HEADING = """\
# Edit this plan, then build it with `rtac new --plan master_plan.yaml`.
# Files `by: parts` follow `parts` and `config`. A file `by: model` follows its own entry, and
# needs --model.
"""

TestKind = Literal["unit", "integration", "api"]


class Request(BaseModel, extra="forbid"):
    """Something that the spec asks for, and what came of it."""

    asked: str
    note: str


class Switches(BaseModel, extra="forbid"):
    unit: bool = True
    integration: bool = True
    api: bool = True


class PlannedClass(BaseModel, extra="forbid"):
    name: str
    members: list[str] = []


class PlannedFile(BaseModel, extra="forbid"):
    path: Annotated[str, AfterValidator(checked_path)]
    role: Literal["source", "support"] | TestKind = "source"
    by: Literal["parts", "model"] = "model"
    purpose: str
    depends_on: list[str] = []
    classes: list[PlannedClass] = []
    functions: list[str] = []
    logic: list[str] = []


class Message(BaseModel, extra="forbid"):
    """One arrow of the sequence diagram."""

    sender: str
    receiver: str
    text: str


class Plan(BaseModel, extra="forbid"):
    format_version: int = FORMAT_VERSION
    name: str
    package: str = Field(pattern=r"^[a-z][a-z0-9_]*$")
    summary: str
    domain: str
    spec: dict[str, Any] = {}
    overview: list[str] = []
    built: list[Request] = []
    not_built: list[Request] = []
    assumed: list[str] = []
    parts: Blueprint | None = None
    packages: list[Annotated[str, Field(pattern=REQUIREMENT)]] = []
    config: dict[str, Any] = {}
    tests: Switches = Switches()
    sequence: list[Message] = []
    files: list[PlannedFile] = Field([], max_length=MAX_FILES)

    @model_validator(mode="after")
    def _in_dependency_order(self) -> Self:
        by_path = {file.path: file for file in self.files}
        if len({path.casefold() for path in by_path}) < len(self.files):
            raise ValueError("two files have the same path")
        for file in self.files:
            if unknown := [path for path in file.depends_on if path not in by_path]:
                raise ValueError(f"{file.path} depends on {unknown[0]}, which is not in the plan")
        self.files = [
            by_path[path] for path in in_order({x.path: x.depends_on for x in self.files})
        ]
        return self

    @classmethod
    def read(cls, path: str | Path) -> "Plan":
        return validated(cls, read_document(path), path)

    def text(self) -> str:
        document = self.model_dump(mode="json", exclude_none=True)
        document["files"] = [{k: v for k, v in file.items() if v} for file in document["files"]]
        if self.parts:
            document["parts"] = {"kind": self.parts.kind} | self.parts.model_dump(
                mode="json", exclude_defaults=True
            )
        return _HEADING + yaml_text(document)

    def wanted_files(self) -> list[PlannedFile]:
        """All but the tests that are switched off."""
        return [file for file in self.files if self.tests.model_dump().get(file.role, True)]


def in_order(needs: dict[str, list[str]]) -> list[str]:
    """Each name after those that it needs, and otherwise as given."""
    try:
        graphlib.TopologicalSorter(needs).prepare()
    except graphlib.CycleError as error:
        raise ValueError(f"these depend on each other: {' > '.join(error.args[1])}") from None
    ordered: dict[str, None] = {}
    while len(ordered) < len(needs):
        waiting = (name for name in needs if name not in ordered)
        ordered[next(x for x in waiting if all(each in ordered for each in needs[x]))] = None
    return list(ordered)


def package_name(name: str) -> str:
    """A name that hides no module which the project or its tests might import."""
    package = re.sub("[^a-z0-9_]", "", snake(name))[:40].lstrip("0123456789_").rstrip("_")
    if not package:
        return "project"
    is_taken = package in (*sys.stdlib_module_names, "tests", "tasks") or keyword.iskeyword(package)
    return f"{package}_app" if is_taken or find_spec(package) else package
