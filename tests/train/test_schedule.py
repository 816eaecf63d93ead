import math

import pytest
from tiny_tokenizers import byte_level

from rtac.prompts import Example, PromptForm
from rtac.prompts.encoder import Encoder
from rtac.tools import Tool, Toolset
from rtac.train import spool
from rtac.train.schedule import RowMaker, StreamedSteps, make_schedules
from rtac.train.settings import resolve_settings
from rtac.train.spool import Stage

TOOLS = Toolset([Tool("first"), Tool("second")])
STAGES = [
    Stage([Example(f"request {n}", "first()", kind="dynamic" if n < 4 else "") for n in range(40)]),
    Stage([Example(f"request {n}", "second()") for n in range(8)]),
]


@pytest.fixture(scope="module")
def encoder():
    return Encoder(byte_level())


def schedules(encoder, **flags):
    make_row = RowMaker(encoder, PromptForm(), TOOLS, max_length=300)
    return make_schedules(STAGES, resolve_settings(batch_size=4, **flags), make_row)


@pytest.mark.parametrize(
    ("flags", "steps"),
    [
        ({}, [40, 40]),
        ({"n_1": 1.5, "n_2": 2, "replay": 0}, [15, 4]),
        ({"n_1": 1, "n_2": 1, "replay": 1, "dynamic_repeats": 3}, [12, 4]),
        ({"max_steps": 3}, [3, 3]),
    ],
)
def test_steps_follow_the_settings(encoder, flags, steps):
    assert [len(schedule.train) for schedule in schedules(encoder, **flags)] == steps


def test_stage_2_replays_stage_1_and_labels_are_the_answer_and_stop_token(encoder):
    _, second = schedules(encoder, n_2=1, replay=0.5)
    labels = sorted(encoder.decode(row.labels) for step in second.train for row in step)
    assert labels == ["first()<|end|>"] * 4 + ["second()<|end|>"] * 8


def test_a_large_stage_streams_each_row_once_an_epoch_and_can_be_resumed(encoder, monkeypatch):
    monkeypatch.setattr(spool, "ROWS_IN_MEMORY", 100)
    more = Toolset([*TOOLS.values(), Tool("third")])
    rows = [Example(f"é {n}", "first()", more if n % 2 else None, source="f:1") for n in range(300)]
    stored = spool.Spool(TOOLS, rows)
    assert list(stored) == rows
    assert stored[-1].source == "f:1"

    make_row = RowMaker(encoder, PromptForm(), TOOLS, max_length=300)
    (schedule,) = make_schedules([Stage(stored)], resolve_settings(n_1=2), make_row)
    assert isinstance(schedule.train, StreamedSteps)
    steps = list(schedule.train)
    assert sorted(row for step in steps for row in step) == sorted(map(make_row, rows * 2))
    assert schedule.train[7] == steps[7]
    schedule.shorten(0.5)
    assert list(schedule.train) == steps[: math.ceil(len(steps) / 2)]
