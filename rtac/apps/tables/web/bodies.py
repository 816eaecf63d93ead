"""The requests and responses of the table routes."""

import base64
import binascii
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pandas as pd
from pydantic import BaseModel, Field

from rtac.apps.tables.cells import as_text, is_number
from rtac.apps.tables.read import read_tables
from rtac.apps.tables.table import Table
from rtac.errors import RtacError
from rtac.serve.routing import OwnBody

MAX_TABLES = 64
PREVIEW_ROWS = 20
_CHAIN = Field(
    description='Operators in the plan language. An earlier request\'s result is `"step_1"`.',
    examples=['filter_rows(table="orders", condition="qty > 2")'],
)


class Upload(OwnBody):
    name: str = Field(pattern=r"^[^/\\\x00]*[^/\\\x00.]$", max_length=200, examples=["orders.csv"])
    text: str | None = Field(None, description="A CSV file.", examples=["item,qty\npen,3\n"])
    base64: str | None = Field(None, description="Any file, in place of `text`.")

    def content(self) -> bytes:
        if (self.text is None) == (self.base64 is None):
            raise RtacError(f"{self.name}: give either text or base64")
        try:
            return (
                base64.b64decode(self.base64, validate=True)
                if self.base64
                else (self.text or "").encode()
            )
        except (binascii.Error, ValueError) as error:
            raise RtacError(f"{self.name}: not valid base64") from error


class _WithTarget(OwnBody):
    task: str = Field("", max_length=100_000)
    target_schema: dict[str, Any] | None = Field(None, alias="schema")


class NewTrial(_WithTarget):
    tables: list[Upload] = Field(min_length=1, max_length=MAX_TABLES)
    target: Upload | None = Field(None, description="The whole table that is wanted.")


class SolveRequest(_WithTarget):
    trial_id: str
    example: Upload | None = None
    model: str | None = None
    follow_up: bool = Field(False, description="Go on from the trial's result.")


class FromCase(OwnBody):
    task_id: str = Field(description="A case folder's name, or its path under `RTAC_CASES`.")


class Chain(OwnBody):
    code: str = _CHAIN


class Validation(Chain):
    trial_id: str | None = Field(None, description="Checks tables, columns and cells too.")


class RewardRequest(OwnBody):
    trial_id: str
    code: str | None = Field(None, description="Scored as if it were applied.")


class Preview(BaseModel):
    name: str
    columns: list[str]
    numeric: list[bool]
    row_count: int
    rows: list[list[str | None]] = Field(description="The first rows, as text.")
    note: str | None = None

    @classmethod
    def of(cls, name: str, table: Table, rows: int = PREVIEW_ROWS) -> "Preview":
        head = [cells for _, cells in table.frame.head(rows).items()]
        texts = ([c if isinstance(c, str) else None for c in as_text(cells)] for cells in head)
        return cls(
            name=name,
            columns=table.columns,
            numeric=list(map(is_number, head)),
            row_count=len(table),
            rows=list(map(list, zip(*texts, strict=True))),
            note=table.facts.get("note"),
        )


class Tables(BaseModel):
    tables: list[Preview]


class TrialSummary(BaseModel):
    id: str
    task: str
    inputs: list[str]
    steps: list[dict[str, Any]]


class TrialDetail(TrialSummary):
    target_schema: dict[str, Any] | None = Field(serialization_alias="schema")
    target_columns: list[str] | None
    code: str = Field(description="The plan that makes the latest table.")


class Verdict(BaseModel):
    equal: bool
    reason: str | None


class Reward(BaseModel):
    reward: float
    columns: float
    rows: float


class Validated(BaseModel):
    valid: bool
    error: str | None = None
    code: str | None = Field(default=None, description="The canonical program.")


def read_uploads(uploads: Iterable[Upload]) -> dict[str, pd.DataFrame]:
    with tempfile.TemporaryDirectory() as folder:
        paths = []
        for upload in uploads:
            if len(upload.name.encode()) > 255:
                raise RtacError(f"{upload.name}: the name is too long")
            if (path := Path(folder, upload.name)) in paths:
                raise RtacError(f"two files are named {upload.name!r}")
            path.write_bytes(upload.content())
            paths.append(path)
        try:
            tables = read_tables(paths)
        except RtacError as error:
            raise RtacError(str(error).replace(f"{folder}/", "")) from None
    for table in tables.values():
        table.attrs["path"] = Path(table.attrs["path"]).name
    return tables


def read_upload(upload: Upload | None) -> pd.DataFrame | None:
    tables = read_uploads([upload] if upload else [])
    if len(tables) > 1:
        raise RtacError(f"the target has several sheets: {', '.join(tables)}")
    return next(iter(tables.values()), None)
