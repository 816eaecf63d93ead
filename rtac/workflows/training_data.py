"""Finding a run's examples: the project's own, the user's, or synthesised ones."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from random import Random

from rtac.data import read_examples
from rtac.data.leaks import drop_leaks
from rtac.data.manifest import PIPELINE_FOLDERS
from rtac.data.read import read_parts
from rtac.data.sources import source_parts
from rtac.data.synthesize import synthesize
from rtac.errors import RtacError
from rtac.files import resource
from rtac.plan import PlanError, compile_plan, parse_plan
from rtac.prompts import Example
from rtac.tools import Toolset
from rtac.train.batches import may_rest_on_a_missing_tool
from rtac.train.settings import Settings
from rtac.train.spool import Spool, Stage, chunks, fits_in_memory

logger = logging.getLogger(__name__)

SYNTHETIC = "synthetic requests, which flatter the model"
_SYNTHETIC_HELD_OUT = 120
_VALIDATION_SHARE = 0.04
_LARGE_STAGE_VALIDATION_ROWS = 1000


@dataclass(frozen=True)
class TrainingData:
    stages: list[Stage]
    # Held-out rows, by a title that says how far their score can be trusted.
    tests: dict[str, list[Example]]


@dataclass(frozen=True)
class _Dataset:
    train: Spool
    validation: list[Example]
    test: list[Example]


def gather(tools: Toolset, settings: Settings) -> TrainingData:
    seeds, tests = _own_examples(tools, settings)
    if settings.dataset_1:
        names = [name for name in (settings.dataset_1, settings.dataset_2) if name]
        parts = [_read(name, tools, hub=settings.repo_dir == 1) for name in names]
        held_out = [row for part in parts for row in part.test] or _test_beside(names[0], tools)
        tests = {"the dataset's test rows": held_out, **tests}
    elif not seeds and tools.fingerprint == Toolset.load("devrev").fingerprint:
        parts = [_read(resource("datasets"), tools)]
        free = read_examples(resource("datasets") / "free_requests.jsonl", tools)
        tests = {SYNTHETIC: parts[0].test, "freely written requests": free, **tests}
    else:
        parts = [_synthesize(tools, settings, seeds)]
        tests = {SYNTHETIC: parts[0].test, **tests}
    parts[0].train.extend(seeds)

    all_tests = [row for rows in tests.values() for row in rows]
    stages = _into_stages([_clean(part, all_tests, tools) for part in parts], tools, settings)
    return TrainingData(stages, {title: rows for title, rows in tests.items() if rows})


def _read(source: str | Path, tools: Toolset, hub: bool = False) -> _Dataset:
    dataset = _Dataset(Spool(tools), [], [])
    for record in read_parts(source_parts(source, hub), tools):
        getattr(dataset, record.split or "train").append(record.example)
    if not (dataset.train or dataset.validation or dataset.test):
        raise RtacError(f"{source}: the dataset has no rows")
    return dataset


def _own_examples(
    tools: Toolset, settings: Settings
) -> tuple[list[Example], dict[str, list[Example]]]:
    """Half of the user's real requests seed the generator; no training sees the other half."""
    seeds: list[Example] = []
    tests = {}
    if settings.test:
        tests[settings.test] = read_examples(settings.test, tools)
    if settings.examples:
        rows = read_examples(settings.examples, tools)
        Random(settings.seed).shuffle(rows)
        seeds, held_out = rows[: len(rows) // 2], rows[len(rows) // 2 :]
        seeds = _compiled(drop_leaks(seeds, held_out, tools)[0], tools)
        tests["your own held-out requests: the score that counts"] = held_out
    return seeds, tests


def _test_beside(dataset: str, tools: Toolset) -> list[Example]:
    """`P3_datasets/train_val/Stage-1` has its test rows in `P3_datasets/test`."""
    for parent in Path(dataset).resolve().parents:
        if parent.name in PIPELINE_FOLDERS and (parent / "test").is_dir():
            return read_examples(parent / "test", tools)
    return []


def _synthesize(tools: Toolset, settings: Settings, seeds: list[Example]) -> _Dataset:
    logger.info("No dataset given: synthesising %d examples.", settings.count)
    return _Dataset(
        train=Spool(tools, synthesize(tools, settings.count, settings.seed, seeds=seeds)),
        validation=[],
        test=list(synthesize(tools, _SYNTHETIC_HELD_OUT, settings.seed, part="test")),
    )


def _clean(part: _Dataset, tests: list[Example], tools: Toolset) -> Stage:
    train = Spool(tools)
    for chunk in chunks(part.train):
        kept, report = drop_leaks(chunk, tests, tools)
        logger.info("%s", report)
        train.extend(_compiled(kept, tools))
    validation, _ = drop_leaks(part.validation, tests, tools)
    return Stage(train, _compiled(validation, tools))


def _compiled(examples: list[Example], tools: Toolset) -> list[Example]:
    """Each answer in canonical form. One that does not compile would only teach its fault."""
    kept, refused = [], []
    for example in examples:
        try:
            plan = compile_plan(example.code, example.toolset(tools))
            kept.append(replace(example, code=plan.code))
        except PlanError as error:
            refused.append((example.source, error.faults[0]))
    if refused:
        causes = Counter(fault.kind for _, fault in refused).most_common()
        place, fault = refused[0]
        summary = (
            f"{len(refused)} of {len(examples)} answers do not compile "
            f"({', '.join(f'{kind}: {count}' for kind, count in causes)}). "
            f"The first is {place}: {fault.message}"
        )
        if len(refused) > len(kept):
            raise RtacError(f"{summary}. Do the rows belong to other --tools?")
        logger.warning("%s. They are left out; `rtac data audit` lists them.", summary)
    return kept


def _into_stages(parts: list[Stage], tools: Toolset, settings: Settings) -> list[Stage]:
    if settings.pipeline == 2 or settings.method == "grpo" or settings.n_2 == 0:
        rows = chain.from_iterable(part.train for part in parts)
        train = (row for row in rows if settings.pipeline == 3 or _suits_pipeline_2(row, tools))
        parts = [Stage(Spool(tools, train), [row for part in parts for row in part.validation])]
    elif len(parts) == 1:
        parts = _by_control_flow(parts[0], tools)
    for number, part in enumerate(parts, 1):
        if not part.train:
            raise RtacError(f"the dataset leaves no row to train stage {number} on")
    return [_with_validation(part, tools, settings.seed) for part in parts]


def _suits_pipeline_2(example: Example, tools: Toolset) -> bool:
    """Its prompt cannot say that a learnt tool is gone."""
    has_all = tools.keys() <= example.toolset(tools).keys()
    return has_all or not may_rest_on_a_missing_tool(example)


def _by_control_flow(part: Stage, tools: Toolset) -> list[Stage]:
    def apart(rows: Sequence[Example]) -> tuple[Spool, Spool]:
        straight, branching = Spool(tools), Spool(tools)
        for row in rows:
            (branching if parse_plan(row.code).has_control_flow else straight).append(row)
        return straight, branching

    stages = list(map(Stage, apart(part.train), apart(part.validation)))
    if all(stage.train for stage in stages):
        return stages
    logger.info("The answers are all of one kind, straight or with if and for: one stage it is.")
    return [part]


def _with_validation(part: Stage, tools: Toolset, seed: int) -> Stage:
    if part.validation:
        return part
    size = len(part.train)
    count = max(round(size * _VALIDATION_SHARE), 1 if size > 3 else 0)
    if fits_in_memory(part.train):
        rows = Random(seed).sample(part.train, size)
        return Stage(rows[count:], rows[:count])
    held = set(Random(seed).sample(range(size), min(count, _LARGE_STAGE_VALIDATION_ROWS)))
    others = (row for index, row in enumerate(part.train) if index not in held)
    return Stage(Spool(tools, others), [part.train[index] for index in sorted(held)])
