"""The parts that a spec chose, as the plan keeps them and the templates read them."""

import graphlib
from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BaseModel, Field, FiniteFloat, model_validator

from rtac.apps.new.wording import capital, identifier, plural

MAX_RECORDS, MAX_FIELDS, MAX_ITEMS = 50, 100, 200
# Names that the generated modules and routes use themselves.
_TAKEN_BY_MODELS = frozenset(
    {*dir(BaseModel), "id", "dt", "pydantic", "typing", "str", "int", "float", "bool", "self"}
    | {"models", "records", "q", "sort", "page"}
)
_TAKEN_BY_ROUTES = frozenset({"api", "static"})
_TAKEN_BY_TOOLS = _TAKEN_BY_MODELS | {"list", "dict", "len", "read_only"}

FieldType = Literal[
    "text", "long_text", "integer", "number", "yes_no", "date", "datetime", "time", "email", "url",
    "choice", "link",
]  # fmt: skip
Action = Literal["list", "add", "edit", "delete"]
ToolAction = Literal["add", "get", "find", "search", "count", "update", "set", "delete", "declared"]
ColumnType = Literal["number", "text", "date"]
Scalar = str | bool | int | FiniteFloat


class RecordField(BaseModel, extra="forbid"):
    label: str
    type: FieldType = "text"
    required: bool = False
    unique: bool = False
    choices: list[str] = []
    # The name of the record that it points to.
    link: str = ""
    least: int | FiniteFloat | None = None
    most: int | FiniteFloat | None = None
    default: Scalar | None = None

    @property
    def name(self) -> str:
        return identifier(self.label, _TAKEN_BY_MODELS)

    @model_validator(mode="after")
    def _has_choices(self) -> Self:
        if self.type == "choice" and not self.choices:
            raise ValueError(f"{self.label} needs its choices")
        return self


class Record(BaseModel, extra="forbid"):
    name: str
    fields: list[RecordField] = Field(min_length=1, max_length=MAX_FIELDS)
    actions: list[Action] = list(get_args(Action))
    search: bool = False
    export: bool = False
    # Names of fields. A `-` before the one to sort by puts the largest first.
    filters: list[str] = []
    sort: str = ""

    @property
    def key(self) -> str:
        return identifier(self.name)

    @property
    def table(self) -> str:
        return identifier(plural(self.name), _TAKEN_BY_ROUTES)

    @property
    def title(self) -> str:
        return capital(plural(self.name))

    @property
    def class_name(self) -> str:
        name = "".join(map(capital, self.key.split("_")))
        return f"{name}Record" if name in ("Record", "Kind", "None", "True", "False") else name

    def require_fields(self, names: Iterable[str]) -> None:
        if unknown := set(names) - {"", "id", *(each.name for each in self.fields)}:
            raise ValueError(f"{self.name} has no field {min(unknown)!r}")

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        _require_distinct(each.name for each in self.fields)
        self.require_fields([*self.filters, self.sort.removeprefix("-")])
        return self


class _WithRecords(BaseModel, extra="forbid"):
    records: list[Record] = Field([], max_length=MAX_RECORDS)

    def record(self, name: str) -> Record:
        for each in self.records:
            if each.name == name:
                return each
        raise ValueError(f"there is no record {name!r}")

    @model_validator(mode="after")
    def _links_lead_somewhere(self) -> Self:
        _require_distinct(each.table for each in self.records)
        for field in (x for each in self.records for x in each.fields if x.type == "link"):
            self.record(field.link)
        if has_circular_links(self.records):
            raise ValueError("required links form a circle, so no first record could be added")
        return self


class Page(BaseModel, extra="forbid"):
    title: str
    text: str = ""
    # The records that it lists, if any, and the values that they must have.
    record: str = ""
    where: dict[str, Scalar] = {}

    @property
    def slug(self) -> str:
        return identifier(self.title, _TAKEN_BY_ROUTES).replace("_", "-")


class Site(_WithRecords):
    kind: Literal["site"] = "site"
    pages: list[Page] = Field([], max_length=MAX_ITEMS)

    @model_validator(mode="after")
    def _pages_are_sound(self) -> Self:
        _require_distinct([*(x.slug for x in self.pages), *(x.table for x in self.records)])
        for page in self.pages:
            if page.record:
                self.record(page.record).require_fields(page.where)
        return self


class ToolPart(BaseModel, extra="forbid"):
    label: str
    description: str
    # A tool that is only `declared` can be planned with, and fails when it is called.
    action: ToolAction
    record: str = ""
    # What `set` writes.
    values: dict[str, Scalar] = {}
    parameters: list[RecordField] = []

    @property
    def name(self) -> str:
        return identifier(self.label, _TAKEN_BY_TOOLS)


class Assistant(_WithRecords):
    kind: Literal["assistant"] = "assistant"
    tools: list[ToolPart] = Field([], max_length=MAX_ITEMS)
    # Those that the user's own files, in the config's `tools`, held when the plan was made.
    outside_tools: list[str] = []

    @model_validator(mode="after")
    def _tools_are_sound(self) -> Self:
        _require_distinct([*(each.name for each in self.tools), *self.outside_tools])
        for tool in self.tools:
            if tool.action != "declared":
                self.record(tool.record).require_fields(tool.values)
        return self


class Column(BaseModel, extra="forbid"):
    name: str
    type: ColumnType = "text"
    # Values that the steps name, which the tests' table must hold too.
    values: list[Scalar] = []


class Step(BaseModel, extra="forbid"):
    asked: str
    # One of `rtac prep`.
    operator: str
    arguments: dict[str, Any] = {}
    # Applies it to every column of a type.
    each: ColumnType | None = None


class Pipeline(BaseModel, extra="forbid"):
    kind: Literal["pipeline"] = "pipeline"
    columns: list[Column] = []
    steps: list[Step] = Field([], max_length=MAX_ITEMS)
    predicts: Literal["label", "number"] | None = None


Blueprint = Annotated[Site | Pipeline | Assistant, Field(discriminator="kind")]


def has_circular_links(records: list[Record]) -> bool:
    needs = {x.name: [f.link for f in x.fields if f.link and f.required] for x in records}
    try:
        graphlib.TopologicalSorter(needs).prepare()
    except graphlib.CycleError:
        return True
    return False


def _require_distinct(names: Iterable[str]) -> None:
    if repeated := [name for name, count in Counter(names).items() if count > 1]:
        raise ValueError(f"two things are named {repeated[0]!r}")
