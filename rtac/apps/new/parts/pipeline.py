"""A data pipeline: load, clean with `rtac prep` and, if asked, learn with `rtac build`."""

import copy
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rtac.apps.new.parts.blueprints import Column, ColumnType, Pipeline, Step
from rtac.apps.new.parts.fields import named_items, read_fields
from rtac.apps.new.parts.ledger import (
    NEGATION,
    Ability,
    Design,
    Ledger,
    description_and_requests,
    messages,
)
from rtac.apps.new.spec import Spec
from rtac.apps.new.wording import as_text, clauses, has, mentions, statements, stems
from rtac.errors import RtacError

if TYPE_CHECKING:
    from rtac.apps.new.parts.steps import Columns

_KEYS = ("input", "columns", "output", "steps", "target")
_TABLE_FILE = re.compile(r"[^\s,'\"()]+\.(?:csv|tsv|xlsx|parquet)\b", re.IGNORECASE)
_LISTED_COLUMNS = re.compile(
    r"(?:\bwith (?:the )?)?\b(?:columns|fields)(?: are)?:? \(?([^)]+)\)?|\((.+,.+)\)", re.I
)
_LEAD_IN = re.compile(r"^(?:(?:first|then|next|also|finally|please|and|it should|it|to),? )+", re.I)
_PREDICTS = re.compile(r"\b(?:predict|forecast|classif|estimat)\w* (.+)", re.IGNORECASE)
_AMOUNTS = r"price|cost|amount|sales|revenue|value|how (?:much|many|long)|demand|regress\w*"
_TABLES = (
    "data dataset table file rows records raw input output result cleaned clean format path type"
)
_LEARNING = [
    Ability(r"train\w*|fit|learn\w*|classifi\w+|regress\w+", "`train` searches for a model", "model best build machine task binary"),
    Ability(r"evaluat\w+|scores?|metrics?|report|accuracy|performance", "`evaluate` gives the score on held-out rows", "model test held out set print show"),
    Ability(r"split\w*|hold[ -]?out|test", "`train` holds rows out", f"{_TABLES} train validation set"),
    Ability(r"predict\w*", "`predict` writes predictions", f"{_TABLES} csv model column"),
    Ability(r"encod\w+|one[ -]hot", "the model's own preparation", "categorical category features columns variables"),
    Ability(r"model|scikit[ -]learn|sklearn", "the model is saved", "save trained"),
]  # fmt: skip
_ALWAYS = [
    Ability(r"load\w*|read\w*|import|ingest", "`clean` reads CSV, Excel and Parquet", _TABLES),
    Ability(r"sav\w+|writ\w+|export\w*|output", "the result is written to a file", _TABLES),
    Ability(r"csvs?|tsv|excel|xlsx|parquet|spreadsheets?|tables?", "CSV, Excel and Parquet tables", _TABLES),
    Ability(r"(?:remove|drop) (?:empty|blank) (?:rows|lines)", "the reader skips empty rows"),
    Ability(r"command[ -]line|cli|python|pandas|local\w*", "commands that run on this computer", "tool interface"),
]  # fmt: skip
_CLEANING = r"(?:clean|tidy)\w*(?: up)?(?: (?:it|them|the data|data))?(?: up)?"
_SEQUENCE = [
    ("User", "main", "clean, with a file"),
    ("main", "load", "read the tables"),
    ("main", "clean", "apply each step"),
    ("clean", "User", "the cleaned table"),
]
_LEARNING_SEQUENCE = [
    ("main", "model", "train on the cleaned table"),
    ("model", "User", "the score on held-out rows"),
    ("User", "model", "predict, with new rows"),
    ("model", "User", "the predictions"),
]


def design_pipeline(spec: Spec, _: str, ledger: Ledger) -> Design:
    from rtac.apps.new.parts.sample import without_failing_steps  # pandas is slow to import
    from rtac.apps.new.parts.steps import Columns

    reader = _Reader(spec, ledger, Columns())
    reader.read_input()
    description, requests = description_and_requests(spec.purpose)
    steps = list(_step_texts(spec.get("steps")))
    reader.read_target([spec.purpose, *steps, as_text(spec.get("output"))])
    ledger.check_description(description)
    for each in [*steps, *requests, *statements(spec.besides(*_KEYS))]:
        reader.read_request(each, is_step=each in steps or not steps)
    reader.read_output()
    parts = without_failing_steps(reader.parts(), reader.config.get("target"), ledger)
    if not (parts.steps or parts.predicts):
        ledger.refuse(description or "steps", "no step was understood; the table is only copied")
    overview = [
        "Load the tables.",
        *dict.fromkeys(step.asked for step in parts.steps),
        "Write the result.",
    ]
    if parts.predicts:
        overview.append("Search for a model, score it on held-out rows, and predict for new rows.")
    packages = ["rtac[build,prep]" if parts.predicts else "rtac[prep]"]
    sequence = messages(*_SEQUENCE, *(_LEARNING_SEQUENCE if parts.predicts else ()))
    return Design(parts, reader.config, packages, overview, sequence)


def _step_texts(steps: list[Any]) -> Iterator[str]:
    for step in steps:
        if isinstance(step, dict) and "description" in step:
            step = {key: each for key, each in step.items() if key not in ("name", "step")}
            yield from statements(step.pop("description"))
        if not isinstance(step, dict):
            yield from statements(step)
            continue
        for key, value in step.items():
            is_names = isinstance(value, list) and all(" " not in as_text(x) for x in value)
            yield from statements(as_text(value) if is_names else value, key)


@dataclass
class _Reader:
    spec: Spec
    ledger: Ledger
    columns: "Columns"
    steps: list[Step] = field(default_factory=list)
    config: dict[str, Any] = field(
        default_factory=lambda: {"input": [], "output": "output/clean.csv"}
    )

    def parts(self) -> Pipeline:
        target = self.columns.given.get(self.config.get("target", ""))
        is_amount = target.type == "number" and len(target.values) != 2 if target else False
        return Pipeline(
            columns=list(self.columns.given.values()),
            steps=self.steps,
            predicts=None if "intent" not in self.config else "number" if is_amount else "label",
        )

    def read_input(self) -> None:
        said = []
        for given in self.spec.get("input"):
            if isinstance(given, dict):
                given = dict(given)
                self._declare(given.pop("columns", None) or given.pop("fields", None))
            said += statements(given)
        self._declare(self.spec.get("columns"))
        for path in _TABLE_FILE.findall(" ".join(said) or self.spec.purpose):
            self._open(path)
        for each in said:
            if listed := _LISTED_COLUMNS.search(each):
                self._declare(listed[1] or listed[2])
            # What the rows are about needs no part; where they come from does.
            if has(
                r"json|xml|pdfs?|sql\w*|database|api|https?|s3|logs?|images?|sheets",
                _TABLE_FILE.sub("", each.replace(listed[0], "") if listed else each),
            ):
                self.ledger.refuse(each, "only CSV, Excel and Parquet files are read")
            else:
                self.ledger.check_description(each)
                self.ledger.build(each, "read as a table")

    def read_target(self, texts: list[str]) -> None:
        named = as_text(self.spec.get("target"))
        wished = [found for text in texts for x in clauses(text) if (found := _PREDICTS.search(x))]
        if not (named or wished or any(has(r"train\w*", text) for text in texts)):
            return
        intent = f"predict {named}" if named else wished[0][0] if wished else self.spec.purpose
        fitting = [x for x in self.columns.given if any(mentions(each[1], x) for each in wished)]
        target = fitting[0] if len(fitting) == 1 else None
        if named:
            kind: ColumnType = "number" if has(_AMOUNTS, named.replace("_", " ")) else "text"
            target = self.columns.find(named, kind)
        if target is None:
            self.ledger.assumed.append(
                "`train` finds the target from `intent`; or set `target` in config.yaml"
            )
        self.ledger.names |= stems(intent)
        self.config |= {"intent": intent, "target": target, "minutes": 2, "model": "output/model"}

    def read_output(self) -> None:
        for each in statements(self.spec.get("output")):
            self.read_request(each, is_step=False)

    def read_request(self, text: str, is_step: bool) -> None:
        if is_step and self._take_steps(text, quietly=len(clauses(text)) > 1):
            return
        rest = [x for x in clauses(text) if not (is_step and self._take_steps(x))]
        for each in [text] if rest == clauses(text) else rest:
            self.ledger.weigh(each, self._match)

    def _take_steps(self, text: str, quietly: bool = False) -> bool:
        from rtac.apps.new.parts.steps import read_steps

        bare, columns = _LEAD_IN.sub("", text), copy.deepcopy(self.columns)
        if any(re.fullmatch(each.trigger, bare, re.IGNORECASE) for each in _ALWAYS):
            return False
        if re.fullmatch(_CLEANING, bare, re.IGNORECASE):
            self.ledger.assumed.append(f"“{bare}” means: trim spaces, remove duplicates")
            return self._take_steps("trim spaces") and self._take_steps("remove duplicates")
        try:
            steps = read_steps(bare, columns)
        except RtacError as error:
            if not quietly:
                self.ledger.refuse(text, str(error))
            return not quietly
        if steps:
            self.columns = columns
            self.steps += steps
        return bool(steps)

    def _match(self, clause: str) -> list[Ability]:
        if has(NEGATION, clause):
            return []
        self.ledger.names |= stems(" ".join(self.columns.given))
        known = [*_ALWAYS, *(_LEARNING if "intent" in self.config else ())]
        found = [each for each in known if each.is_asked(clause)]
        if path := _TABLE_FILE.search(clause):
            is_input = any(Path(each).name == Path(path[0]).name for each in self.config["input"])
            if not is_input and not has(r"join\w*|merg\w+|load|read|combine|look ?up", clause):
                key = (
                    "predictions"
                    if "intent" in self.config and has(r"predict\w*", clause)
                    else "output"
                )
                self.config[key] = f"output/{Path(path[0]).name}"
                found.append(
                    Ability(path[0], f"written to {self.config[key]}", f"{_TABLES} {path[0]}")
                )
            self.ledger.names |= stems(path[0]) if is_input else set()
        elif kind := re.search(r"(?i)\b(parquet|excel|xlsx|tsv)\b", clause):
            if not has(r"load\w*|read\w*", clause):
                self.config["output"] = f"output/clean.{kind[0].lower().replace('excel', 'xlsx')}"
        if "intent" in self.config and (
            minutes := re.search(r"(?i)\b(\d{1,4}) min\w*|minutes: (\d{1,4})", clause)
        ):
            self.config["minutes"] = int(minutes[1] or minutes[2])
            found.append(
                Ability(minutes[0], "the search's time limit", "most search budget time up")
            )
        return found

    def _declare(self, given: Any) -> None:
        if isinstance(given, list) and len(given) == 1:
            given = given[0]
        for name, detail in named_items(given):
            fields = read_fields({name: detail}, "", [], Ledger())
            kind = _COLUMN_TYPES.get(fields[0].type, "text") if fields else "text"
            if name and name not in self.columns.given:
                self.columns.given[name] = Column(name=name, type=kind)
                self.columns.typed |= {name} if detail else set()
                self.columns.is_open = False

    def _open(self, name: str) -> None:
        from rtac.apps.new.parts.sample import columns_of

        path = self.spec.folder / Path(name).expanduser()
        self.config["input"].append(str(path.resolve()) if path.is_file() else name)
        if not path.is_file():
            self.ledger.assumed.append(f"{name} was not found; put it in the project's folder")
        elif len(self.config["input"]) == 1:
            self.columns.given = {each.name: each for each in columns_of(path)}
            self.columns.typed, self.columns.is_open = set(self.columns.given), False


_COLUMN_TYPES: dict[str, ColumnType] = {"integer": "number", "number": "number", "date": "date"}
