"""Every step of a stage, as tokens, fixed before training starts."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, islice
from random import Random

from rtac.data import Splits
from rtac.errors import RtacError
from rtac.prompts import Example, PromptForm
from rtac.prompts.encoder import Encoder
from rtac.prompts.form import turns
from rtac.tools import Toolset
from rtac.train.batches import Batch, make_batches
from rtac.train.packing import Row
from rtac.train.settings import Settings

Step = list[Row]

# Enough for a steady validation loss, at the cost of about one training step.
_VALIDATION_ROWS = 96


@dataclass
class Schedule:
    train: list[Step]
    validation: list[Step]


@dataclass
class RowMaker:
    encoder: Encoder
    form: PromptForm
    tools: Toolset
    max_length: int
    _made: dict[tuple[str, str, str], Row] = field(default_factory=dict)

    def __call__(self, example: Example) -> Row:
        key = (example.toolset(self.tools).fingerprint, str(turns(example)), example.code)
        if key not in self._made:
            prompt = self.encoder.prompt(self.form.messages(example, self.tools))
            self._made[key] = Row.of(prompt, self.encoder.answer(example.code))
        row = self._made[key]
        if len(row.inputs) >= self.max_length:
            raise RtacError(
                f"{example.source or repr(example.query[:60])}: with its tools and answer this row "
                f"has {len(row.inputs) + 1} tokens, and the model reads at most {self.max_length}; "
                "shorten or remove it, or list fewer tools"
            )
        return row


def make_schedules(
    stages: Sequence[Splits], settings: Settings, make_row: RowMaker
) -> list[Schedule]:
    # Also the rows that a shortened run never reaches, so that a trial run finds every long row.
    for stage in stages:
        for example in (*stage.train, *stage.validation):
            make_row(example)

    schedules = []
    for number, stage in enumerate(stages, 1):
        random = Random(f"{settings.seed} {number}")
        earlier = stages[0] if number > 1 else Splits()
        epochs = _epochs(stage, earlier, settings.stage(number).n, settings, make_row.tools, random)
        held = [*stage.validation, *earlier.validation]
        checks = make_batches(held, make_row.tools, settings.batch_size, random)
        del checks[math.ceil(_VALIDATION_ROWS / settings.batch_size) :]
        schedules.append(
            Schedule(
                train=[list(map(make_row, batch)) for batch in islice(epochs, settings.max_steps)],
                validation=[list(map(make_row, batch)) for batch in checks[: settings.max_steps]],
            )
        )
    return schedules


def _epochs(
    stage: Splits,
    earlier: Splits,
    epochs: float,
    settings: Settings,
    tools: Toolset,
    random: Random,
) -> Iterator[Batch]:
    own, known = (_repeated(part.train, settings.dynamic_repeats) for part in (stage, earlier))
    steps = 0
    for epoch in count():
        if epoch >= epochs and steps >= settings.min_steps:
            return
        replayed = _replay(known, round(settings.replay * len(own)), tools, random)
        batches = make_batches([*own, *replayed], tools, settings.batch_size, random)
        taken = batches[
            : max(math.ceil(len(batches) * (epochs - epoch)), settings.min_steps - steps)
        ]
        steps += len(taken)
        yield from taken


def _repeated(examples: Sequence[Example], dynamic_repeats: int) -> Batch:
    """Rows with added tools teach the model to read the list, and some datasets have few."""
    return [*examples, *[row for row in examples if row.kind == "dynamic"] * (dynamic_repeats - 1)]


def _replay(examples: Sequence[Example], size: int, tools: Toolset, random: Random) -> Batch:
    """A fresh sample, drawn in small batches so that its rows still share their tool lists."""
    return [row for batch in make_batches(examples, tools, 8, random) for row in batch][:size]
