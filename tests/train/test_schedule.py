import pytest
from tiny import BASE

from rtac.prompts import Example, PromptForm
from rtac.prompts.encoder import Encoder
from rtac.tools import Tool, Toolset
from rtac.train.base import load_tokenizer
from rtac.train.schedule import RowMaker, make_schedules
from rtac.train.settings import resolve_settings
from rtac.train.spool import Stage

TOOLS = Toolset([Tool("first"), Tool("second")])
STAGES = [
    Stage([Example(f"request {n}", "first()", kind="dynamic" if n < 4 else "") for n in range(40)]),
    Stage([Example(f"request {n}", "second()") for n in range(8)]),
]


@pytest.fixture(scope="module")
def encoder():
    return Encoder(load_tokenizer(BASE))


def schedules(encoder, **flags):
    make_row = RowMaker(encoder, PromptForm(), TOOLS, max_length=100)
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
    assert labels == ["first()<|im_end|>"] * 4 + ["second()<|im_end|>"] * 8
