"""Every step of a stage, as tokens, fixed before training starts."""

import math
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field
from itertools import chain, count, islice
from random import Random
from typing import Any

from jinja2 import TemplateError

from rtac.errors import RtacError
from rtac.prompts import Example, PromptForm
from rtac.prompts.encoder import Encoder
from rtac.prompts.form import turns
from rtac.tools import Toolset
from rtac.train import spool
from rtac.train.batches import Batch, make_batches
from rtac.train.packing import Row
from rtac.train.settings import Settings
from rtac.train.spool import Stage

Step = list[Row]

# Enough for a steady validation loss, at the cost of about one training step.
_VALIDATION_ROWS = 96
# A large stage is shuffled in runs of this many rows, as neighbours tend to share their tools.
_RUN_ROWS = 64


class StreamedSteps(Sequence[Step]):
    """Steps that are made when they are needed. `batches` gives the same ones each time."""

    def __init__(self, batches: Callable[[], Iterator[Batch]], make_row: "RowMaker") -> None:
        self.sizes = [len(batch) for batch in batches()]
        self._batches, self._make_row = batches, make_row
        self._remaining, self._next = batches(), 0

    def __len__(self) -> int:
        return len(self.sizes)

    def __getitem__(self, index: Any) -> Any:
        index = range(len(self))[index]
        if index < self._next:
            self._remaining, self._next = self._batches(), 0
        batch = next(islice(self._remaining, index - self._next, None))
        self._next = index + 1
        return list(map(self._make_row, batch))


@dataclass
class Schedule:
    train: list[Step] | StreamedSteps
    validation: list[Step]

    @property
    def examples(self) -> int:
        steps = self.train
        return sum(steps.sizes if isinstance(steps, StreamedSteps) else map(len, steps))

    def shorten(self, share: float) -> None:
        train = self.train.sizes if isinstance(self.train, StreamedSteps) else self.train
        for steps in (train, self.validation):
            del steps[math.ceil(len(steps) * share) :]


@dataclass
class RowMaker:
    encoder: Encoder
    form: PromptForm
    tools: Toolset
    max_length: int
    longest: int = 0
    _made: dict[tuple[str, str, str], Row] = field(default_factory=dict)

    def __call__(self, example: Example) -> Row:
        place = example.source or repr(example.query[:60])
        key = (example.toolset(self.tools).fingerprint, str(turns(example)), example.code)
        if (row := self._made.get(key)) is None:
            try:
                prompt = self.encoder.prompt(self.form.messages(example, self.tools))
            except TemplateError as error:
                raise RtacError(
                    f"{place}: the model's chat template refuses it: {error}"
                ) from error
            row = Row.of(prompt, self.encoder.answer(example.code))
            if len(self._made) < spool.ROWS_IN_MEMORY:
                self._made[key] = row
        self.longest = max(self.longest, len(row.inputs))
        if len(row.inputs) >= self.max_length:
            raise RtacError(
                f"{place}: with its tools and answer this row "
                f"has {len(row.inputs) + 1} tokens, and the model reads at most {self.max_length}; "
                "shorten or remove it, or list fewer tools"
            )
        return row


def check_lengths(stages: Sequence[Stage], make_row: RowMaker) -> None:
    """Also of the rows that a shortened run never reaches, so that a trial finds every long row."""
    for stage in stages:
        for example in chain(stage.train, stage.validation):
            make_row(example)


def make_schedules(
    stages: Sequence[Stage], settings: Settings, make_row: RowMaker
) -> list[Schedule]:
    return [
        _schedule(number, stage, stages[0] if number > 1 else Stage(), settings, make_row)
        for number, stage in enumerate(stages, 1)
    ]


def _schedule(
    number: int, stage: Stage, earlier: Stage, settings: Settings, make_row: RowMaker
) -> Schedule:
    random, tools = Random(f"{settings.seed} {number}"), make_row.tools
    held = [*stage.validation, *earlier.validation]
    checks = make_batches(held, tools, settings.batch_size, random)
    del checks[math.ceil(_VALIDATION_ROWS / settings.batch_size) :]
    validation = [list(map(make_row, batch)) for batch in checks[: settings.max_steps]]

    def batches() -> Iterator[Batch]:
        epochs = _epochs(stage, earlier, settings.stage(number).n, settings, tools, copy(random))
        return islice(epochs, settings.max_steps)

    if spool.fits_in_memory(stage.train):
        return Schedule([list(map(make_row, batch)) for batch in batches()], validation)
    return Schedule(StreamedSteps(batches, make_row), validation)


def _epochs(
    stage: Stage,
    earlier: Stage,
    epochs: float,
    settings: Settings,
    tools: Toolset,
    random: Random,
) -> Iterator[Batch]:
    steps = 0
    for epoch in count():
        if epoch >= epochs and steps >= settings.min_steps:
            return
        for window in _windows(stage.train, random):
            own = _repeated(window, settings.dynamic_repeats)
            known = _repeated(next(_windows(earlier.train, random)), settings.dynamic_repeats)
            replayed = _replay(known, round(settings.replay * len(own)), tools, random)
            batches = make_batches([*own, *replayed], tools, settings.batch_size, random)
            taken = batches[
                : max(math.ceil(len(batches) * (epochs - epoch)), settings.min_steps - steps)
            ]
            steps += len(taken)
            yield from taken


def _windows(examples: Sequence[Example], random: Random) -> Iterator[Sequence[Example]]:
    """Every example once, in parts that fit in memory, each drawn from all over the dataset."""
    if spool.fits_in_memory(examples):
        yield examples
        return
    starts = list(range(0, len(examples), _RUN_ROWS))
    random.shuffle(starts)
    parts = math.ceil(len(examples) / spool.ROWS_IN_MEMORY)
    for part in range(parts):
        yield [row for start in starts[part::parts] for row in examples[start : start + _RUN_ROWS]]


def _repeated(examples: Sequence[Example], dynamic_repeats: int) -> Batch:
    """Rows with added tools teach the model to read the list, and some datasets have few."""
    return [*examples, *[row for row in examples if row.kind == "dynamic"] * (dynamic_repeats - 1)]


def _replay(examples: Sequence[Example], size: int, tools: Toolset, random: Random) -> Batch:
    """A fresh sample, drawn in small batches so that its rows still share their tool lists."""
    return [row for batch in make_batches(examples, tools, 8, random) for row in batch][:size]
