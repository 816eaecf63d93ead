"""The first two phases: understanding a table, and cutting it into parts."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from rtac.apps.build.tabular.columns import (
    Column,
    find_columns,
    model_input,
    profile,
    why_useless,
    with_numbers,
)
from rtac.apps.build.tabular.leaks import screen
from rtac.apps.build.tabular.source import Source
from rtac.apps.build.tabular.split import (
    Fold,
    Splitter,
    find_group,
    find_time,
    moments,
    tied_rows,
)
from rtac.apps.build.tabular.target import Array, Target, Task, read_target
from rtac.apps.tables.cells import NO_VALUE
from rtac.errors import RtacError, UsageError
from rtac.plan.names import listing

_FEW_TEST_ROWS = 100


@dataclass(frozen=True)
class Choices:
    """What the user says, instead of leaving it to be found out."""

    task: Task | None = None
    group: str | None = None
    time: str | None = None
    # Rules out looking for a group or a time.
    shuffle: bool = False
    keep: Sequence[str] = ()
    drop: Sequence[str] = ()


@dataclass
class Study:
    target: Target
    truth: Array
    columns: list[Column]
    frame: pd.DataFrame
    # Each row's place in the source, from 0.
    places: Array
    left_out: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def leave_out(self, reasons: dict[str, str], keep: Sequence[str]) -> None:
        self.left_out |= {name: reason for name, reason in reasons.items() if name not in keep}
        self.columns = [each for each in self.columns if each.name not in self.left_out]
        if not self.columns:
            told = "".join(f"\n  {name}: {reason}" for name, reason in self.left_out.items())
            raise RtacError(f"no column is left to predict from; --keep NAME keeps one{told}")

    @property
    def inputs(self) -> pd.DataFrame:
        return self.frame[[column.name for column in self.columns]]


@dataclass(frozen=True)
class Parts:
    test: Fold
    validation: list[Fold]
    # Rows with the same number are not independent.
    units: Array
    method: str
    # The share of the target that each column explains alone, strongest first.
    strength: dict[str, float]


def resolved(choices: Choices, table: pd.DataFrame, target: str) -> Choices:
    """With each column under the table's own name for it."""
    group, time = (x and find_columns([x], table)[0] for x in (choices.group, choices.time))
    keep, drop = find_columns(choices.keep, table), find_columns(choices.drop, table)
    if target in (group, time, *keep, *drop):
        raise UsageError(
            f"{target!r} is the target; --group, --time, --keep and --drop take others"
        )
    if choices.shuffle and (group or time):
        raise UsageError("--shuffle contradicts --group and --time")
    return Choices(choices.task, group, time, choices.shuffle, keep, drop)


def understand(source: Source, name: str, intent: str, choices: Choices) -> Study:
    table = with_numbers(source.table)
    target, truth = read_target(table[name], source.table[name], intent, choices.task)
    places = np.flatnonzero(~np.isnan(truth))
    unread = set(choices.drop) - {choices.group, choices.time}
    table = table.iloc[places].drop(columns=[name, *unread])
    columns = [profile(cells) for _, cells in table.items()]
    truth = truth[places].astype(int if target.labels else float)
    study = Study(target, truth, columns, model_input(table, columns), places)
    if len(source.table) < source.total_rows:
        study.notes.append(
            f"A random {len(source.table):,} of {source.total_rows:,} rows were used."
        )
    if unlabelled := len(source.table) - len(places):
        study.notes.append(f"{unlabelled:,} rows have no usable {name}, and were left out.")
    for column in (each for each in columns if each.blank_words):
        study.notes.append(
            f"In {column.name}, these count as blank: {listing(column.blank_words)}."
        )
    if blank := [label for label in target.labels if label.lower() in NO_VALUE]:
        study.notes.append(f"{listing(blank)} counts as a class; empty it if it means unknown.")
    study.leave_out(dict.fromkeys(choices.drop, "you asked for that"), ())
    reasons = {each.name: why_useless(each, study.frame[each.name]) for each in study.columns}
    study.leave_out({column: why for column, why in reasons.items() if why}, choices.keep)
    return study


def prepare(study: Study, intent: str, choices: Choices, seed: int) -> Parts:
    """Also leaves out leaks, which only now can be looked for without the test rows."""
    group, time = _structure(study, intent, choices)
    if group:
        study.leave_out({group: "it names the groups, and new rows will have others"}, choices.keep)
    groups = study.frame[group] if group else None
    units = moments(study.frame[time], groups) if time else tied_rows(study.inputs, groups)
    splitter = Splitter(units, study.truth, study.target, in_order=bool(time), seed=seed)
    test = splitter.test()

    train = study.inputs.iloc[test.train]
    found = screen(train, study.truth[test.train], study.columns, study.target)
    # A trend is no leak.
    leaks = {
        name: f"it leaks the target: {why}" for name, why in found.leaks.items() if name != time
    }
    study.leave_out(leaks, choices.keep)
    if suspects := [name for name in found.suspects if name != time]:
        study.notes.append(
            f"{listing(suspects)} alone nearly gives the target. It was kept; "
            "--drop it if it is not known at the time of a prediction."
        )
    _note_weaknesses(study, splitter, test)

    method = "stratified"
    if time:
        method = f"by time: the latest {time} is held out"
    elif group:
        method = f"by group: no {group} is in two parts"
    elif copies := len(units) - len(np.unique(units)):
        method += f"; {copies:,} repeated rows stay with their originals"
    strength = {name: x for name, x in found.strength.items() if name not in study.left_out}
    return Parts(test, splitter.validation(test.train, len(study.columns)), units, method, strength)


def _structure(study: Study, intent: str, choices: Choices) -> tuple[str | None, str | None]:
    """The group and the time."""
    if choices.time and study.frame[choices.time].dtype.kind != "f":
        raise RtacError(f"--time {choices.time}: the column holds neither dates nor numbers")
    if choices.group or choices.time or choices.shuffle:
        return choices.group, choices.time
    group = find_group(study.frame, study.columns, study.truth)
    # Where each has one outcome, an earlier row of someone's gives away the later ones.
    if group and (pd.Series(study.truth).groupby(study.frame[group]).nunique() == 1).all():
        return group, None
    time = find_time(study.frame, study.columns, intent)
    return (None, time) if time else (group, None)


def _note_weaknesses(study: Study, splitter: Splitter, test: Fold) -> None:
    if splitter.is_rare.any():
        rare = [study.target.labels[each] for each in np.unique(study.truth[splitter.is_rare])]
        study.notes.append(f"Too rare to test, so only learnt from: {listing(rare)}.")
    if len(test.held_out) < _FEW_TEST_ROWS:
        study.notes.append(f"With {len(test.held_out)} test rows, the score is rough.")
