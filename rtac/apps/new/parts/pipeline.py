"""A data pipeline: load, clean with `rtac prep` and, if asked, learn with `rtac build`."""

import copy
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rtac.apps.new.parts.blueprints import Pipeline, Step
from rtac.apps.new.parts.columns import Columns
from rtac.apps.new.parts.ledger import (
    NEGATION,
    Ability,
    Design,
    Ledger,
    description_and_requests,
    messages,
)
from rtac.apps.new.parts.sample import without_failing_steps
from rtac.apps.new.parts.steps import is_step, read_steps
from rtac.apps.new.spec import Spec
from rtac.apps.new.wording import as_text, clause_spans, clauses, has, mentions, statements, stems
from rtac.errors import RtacError

_KEYS = ("input", "columns", "output", "steps", "target")
_LONGEST_STEP = 12  # clauses
_TABLE_FILE = re.compile(r"[^\s,'\"()]+\.(?:csv|tsv|xlsx|parquet)\b", re.IGNORECASE)
_FORMAT = re.compile(r"\b(?:parquet|excel|xlsx|tsv)\b", re.IGNORECASE)
_OTHER_INPUTS = r"jsonl?|xml|pdfs?|\w*sql\w*|database|api|https?|s3|log files?|images?|google"
_LISTED_COLUMNS = re.compile(r"\b(?:columns|fields)(?: are)?:? \(?([^)]+)\)?|\((.+,.+)\)", re.I)
_LEAD_IN = re.compile(r"^(?:(?:first|then|next|also|finally|please|it should|it|to),? )+", re.I)
_CLEANING = re.compile(
    r"(?:clean|tidy)(?:ing|s)?(?: up)?(?: it| them| the data| data)?(?: up)?", re.I
)
# As a purpose, this names no step, and the steps serve it.
_CLEANS = r"^(?:cleans?|tid(?:y|ies)) (?:up|an?|my|our|the)"
_PREDICTS = re.compile(r"\b(?:predict|forecast|classif(?:y|ie)|estimate)(?:s|ing)? (.+)", re.I)
_MINUTES = re.compile(r"\b([1-9]\d{0,3}) min\w*|minutes: ([1-9]\d{0,3})", re.IGNORECASE)
_AMOUNTS = r"price|cost|amount|sales|revenue|value|demand|total|salary"
_METRICS = {
    "log_loss": "log loss", "balanced_accuracy": "balanced accuracy", "accuracy": "accuracy",
    "f1": "f1", "roc_auc": "roc auc, auc", "rmse": "rmse", "mae": "mae", "r2": "r2",
}  # fmt: skip
_TABLES = "data dataset table file rows records raw input output result clean format path type"
_LEARNING = [
    Ability(
        "train, fit, learn, classifier, classification, regression, regressor",
        "`train` searches for a model",
        "model best build machine task binary",
    ),
    Ability(
        "evaluate, score, metric, report, performance",
        "`evaluate` gives the score on held-out rows",
        "model test held out set print show",
    ),
    Ability("split, hold out, holdout", "`train` holds rows out", f"{_TABLES} test validation set"),
    Ability("predict", "`predict` writes predictions", f"{_TABLES} model column"),
    Ability("encode, one hot", "the model's own preparation", "categorical features columns"),
    Ability("model, scikit learn, sklearn", "the model is saved", "save trained"),
]
_EMPTY_ROWS = Ability("remove empty rows, drop empty rows", "the reader skips empty rows")
_ALWAYS = [
    Ability("load, read, import, ingest", "the input is read", _TABLES),
    Ability("save, write, export, output", "the result is written to a file", _TABLES),
    Ability("csv, tsv, excel, xlsx, parquet, spreadsheet, table", "table files", _TABLES),
    Ability("command line, cli, python, pandas, local", "commands on this computer", "tool"),
    _EMPTY_ROWS,
]
_SEQUENCE = [
    ("User", "main", "a command, with a file"),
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


def design_pipeline(spec: Spec, ledger: Ledger) -> Design:
    reader = _Reader(spec, ledger)
    reader.read_input()
    description, requests = description_and_requests(spec.purpose)
    steps = list(_step_texts(spec.get("steps")))
    reader.read_target([spec.purpose, *steps, as_text(spec.get("output"))])
    aims = [each for each in requests if has(_CLEANS, each) and len(clauses(each)) == 1]
    requests = [each for each in requests if each not in aims]
    if not steps:
        steps, requests = [description] * is_step(description) + requests, []
    if not steps and (aims or has(_CLEANS, description)):
        steps = ["clean up"]
    ledger.check_description(description)
    for each in [*steps, *statements(spec.besides(*_KEYS))]:
        reader.read_steps(each)
    for each in [*requests, *statements(spec.get("output"))]:
        ledger.weigh(each, reader.match)
    parts = without_failing_steps(reader.parts(), reader.config.get("target"), ledger)
    if reader.columns.is_open and parts.columns:
        ledger.assumed.append(f"the input has the columns {', '.join(reader.columns.given)}")
    if not (parts.steps or parts.predicts):
        ledger.refuse(description or "steps", "no step was understood; the table is only copied")
    overview = ["Load the tables", *dict.fromkeys(x.asked for x in parts.steps), "Write the result"]
    if parts.predicts:
        overview.append("Search for a model, score it on held-out rows, and predict for new rows")
    packages = ["rtac[build,prep]" if parts.predicts else "rtac[prep]"]
    sequence = messages(*_SEQUENCE, *(_LEARNING_SEQUENCE if parts.predicts else ()))
    return Design(parts, reader.config, packages, overview, sequence)


def _step_texts(steps: list[Any]) -> Iterator[str]:
    for step in steps:
        if not isinstance(step, dict):
            yield from statements(step)
            continue
        for key, value in step.items():
            is_names = isinstance(value, list) and all(" " not in as_text(x) for x in value)
            if key in ("description", "step", "do"):
                yield from statements(value)
            elif key != "name" or "description" not in step:
                yield from statements(as_text(value) if is_names else value, key)


@dataclass
class _Reader:
    spec: Spec
    ledger: Ledger
    columns: Columns = field(default_factory=Columns)
    steps: list[Step] = field(default_factory=list)
    config: dict[str, Any] = field(
        default_factory=lambda: {"input": [], "output": "output/clean.csv"}
    )

    @property
    def _learns(self) -> bool:
        return "intent" in self.config

    def parts(self) -> Pipeline:
        parts = Pipeline(columns=list(self.columns.given.values()), steps=self.steps)
        if self._learns:
            target = self.columns.given.get(self.config["target"])
            is_amount = target and target.type == "number" and target.values != [0, 1]
            is_scored_so = self.config.get("metric") in ("rmse", "mae", "r2")
            parts.predicts = "number" if is_amount or is_scored_so else "label"
        return parts

    def read_input(self) -> None:
        said: list[str] = []
        for given in self.spec.get("input"):
            if isinstance(given, dict):
                self.columns.declare(given.get("columns") or given.get("fields"))
                given = {key: x for key, x in given.items() if key not in ("columns", "fields")}
            said += statements(given)
        self.columns.declare(self.spec.get("columns"))
        for each in said:
            if listed := _LISTED_COLUMNS.search(each):
                self.columns.declare(listed[1] or listed[2])
            # What the rows are about needs no part; where they come from does.
            if has(_OTHER_INPUTS, _TABLE_FILE.sub("", _LISTED_COLUMNS.sub("", each))):
                self.ledger.refuse(each, "only CSV, Excel and Parquet files are read")
            else:
                self.ledger.check_description(each)
        for path in (
            _TABLE_FILE.findall(" ".join(said)) or _TABLE_FILE.findall(self.spec.purpose)[:1]
        ):
            self._open(path)

    def read_target(self, texts: list[str]) -> None:
        named = as_text(self.spec.get("target"))
        wished = [found for text in texts for x in clauses(text) if (found := _PREDICTS.search(x))]
        if not (named or wished or any(has("train|training", text) for text in texts)):
            return
        if named:
            is_amount = has(_AMOUNTS, named.replace("_", " "))
            target = self.columns.find(named, "number" if is_amount else None)
        else:
            fitting = [x for x in self.columns.given if any(mentions(w[1], x) for w in wished)]
            target = fitting[0] if len(fitting) == 1 else ""
        if not target:
            self.ledger.assumed.append(
                "`train` finds the target from `intent`; or set `target` in config.yaml"
            )
        intent = f"predict {named}" if named else wished[0][0] if wished else self.spec.purpose
        for each in wished:  # what is predicted needs no part of its own, unlike how
            self.ledger.names |= stems(re.split(r" (?:with|using|via|every|in real) ", each[1])[0])
        self.config |= {"intent": intent, "target": target or None}
        self.config |= {"minutes": 2, "model": "output/model"}

    def read_steps(self, text: str) -> None:
        """A step may run over several clauses, up to the next that is a step by itself."""
        spans = clause_spans(text)
        while spans:
            later = [text[start:end] for start, end in spans[1:_LONGEST_STEP]]
            reach = next((n for n, x in enumerate(later, 1) if is_step(x)), len(later) + 1)
            for count in range(reach, 0, -1):
                said = text[spans[0][0] : spans[count - 1][1]]
                if self._take(said, is_last_try=count == 1):
                    break
            else:
                self.ledger.weigh(said, self.match)
            del spans[:count]

    def _take(self, text: str, is_last_try: bool) -> bool:
        bare, columns = _LEAD_IN.sub("", text), copy.deepcopy(self.columns)
        if _CLEANING.fullmatch(bare):
            self.ledger.assumed.append(f"“{bare}” means: trim spaces, remove duplicates")
            self.read_steps("trim spaces, remove duplicates")
            return True
        try:
            steps = [] if _EMPTY_ROWS.is_asked(bare) else read_steps(bare, columns)
        except RtacError as error:
            if is_last_try:
                self.ledger.refuse(text, str(error))
            return is_last_try
        if steps:
            self.columns, self.steps = columns, self.steps + steps
        return bool(steps)

    def match(self, clause: str) -> list[Ability]:
        if has(NEGATION, clause):
            return []
        found = [each for each in _ALWAYS if each.is_asked(clause)] + self._output(clause)
        if not self._learns:
            return found
        found += [each for each in _LEARNING if each.is_asked(clause)]
        if minutes := _MINUTES.search(clause):
            self.config["minutes"] = int(minutes[1] or minutes[2])
            found.append(Ability(minutes[0], "the search's time limit", "most search budget time"))
        for name, phrases in _METRICS.items():
            metric = Ability(phrases, f"the metric {name}")
            if metric.is_asked(clause) and self.config.setdefault("metric", name) == name:
                found.append(metric)
        return found

    def _output(self, clause: str) -> list[Ability]:
        """Results go into the project's own `output` folder, wherever the spec would put them."""
        path, kind = _TABLE_FILE.search(clause), _FORMAT.search(clause)
        if has("join|merge|combine|load|read|look ?up", clause) or not (path or kind):
            return []
        suffix = kind[0].lower().replace("excel", "xlsx") if kind else ""
        name = Path(path[0]).name if path else f"clean.{suffix}"
        key = "predictions" if self._learns and has(r"predict\w*", clause) else "output"
        self.config[key] = f"output/{name}"
        return [Ability(path[0] if path else suffix, f"written to {self.config[key]}", _TABLES)]

    def _open(self, name: str) -> None:
        path = self.spec.folder / Path(name).expanduser()
        self.config["input"].append(str(path.resolve()) if path.is_file() else name)
        self.ledger.names |= stems(name)
        if not path.is_file():
            self.ledger.assumed.append(f"{name} was not found; put it in the project's folder")
        elif len(self.config["input"]) == 1:
            self.columns = Columns.of_file(path)
