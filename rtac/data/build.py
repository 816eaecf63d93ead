"""Examples as P1, P2 and P3 datasets, in the original's folder layout."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from rtac.data.examples import KINDS, example_to_row
from rtac.data.manifest import MANIFEST, PIPELINE_FOLDERS, TOOL_LISTS, write_manifest
from rtac.data.original import prompt_text
from rtac.data.read import Splits
from rtac.data.refusals import Refusals
from rtac.data.split import Item, Shares, split_items
from rtac.data.toolsets import tool_cells
from rtac.errors import RtacError
from rtac.files import refuse_overwrite
from rtac.plan import UNANSWERABLE, compile_plan, parse_plan
from rtac.prompts import Example, PromptForm
from rtac.records import sole_writer
from rtac.rows import Row, write_rows
from rtac.staging import is_half_moved, staged
from rtac.tools import Toolset

FILE_FORMATS = ("jsonl", "parquet", "csv")
_DETAILS = ("kind", "messages", "context", "added_tools", "tools")
_SHOT_CANDIDATES = 500
_OWN_ENTRIES = (*PIPELINE_FOLDERS, TOOL_LISTS, MANIFEST)


@dataclass(frozen=True)
class Layout:
    """What a dataset folder holds."""

    file_format: str = "jsonl"
    pipelines: tuple[int, ...] = (1, 2, 3)
    shots: int = 8
    # Without prompts, and with each list of tools stored once. rtac reads it back the same.
    compact: bool = False


def build_splits(
    examples: Iterable[Example],
    tools: Toolset,
    seed: int = 0,
    *,
    validation: Iterable[Example] = (),
    test: Iterable[Example] = (),
    shares: Shares | None = None,
    drop_invalid: bool = False,
    share_tools: bool = False,
) -> Splits:
    """Checks every answer, writes it in canonical form, gives each row a kind, and splits.

    A ready-made `validation` or `test` part is used instead of drawing one. With `share_tools`,
    training keeps the added tools of the dynamic test set, as the original's data does.
    """
    refusals = Refusals(drop_invalid)
    pool, *given = (
        list(refusals.apply(partial(_item, tools=tools), part))
        for part in (examples, validation, test)
    )
    if not pool:
        raise RtacError("there are no rows to build a dataset from")
    return split_items(pool, given[0], given[1], tools, shares or Shares(), seed, share_tools)


def refuse_existing(folder: Path, overwrite: bool) -> None:
    for name in _OWN_ENTRIES:
        refuse_overwrite(folder / name, overwrite or is_half_moved(folder))


def write_dataset(
    folder: Path,
    splits: Splits,
    tools: Toolset,
    seed: int = 0,
    layout: Layout | None = None,
    overwrite: bool = False,
) -> dict[str, int]:
    """Returns the rows of each file. Other files in `folder` are left alone."""
    layout = layout or Layout()
    counts = {}
    tool_lists: dict[str, Row] = {}
    with sole_writer(folder), staged(folder, _OWN_ENTRIES, last=MANIFEST) as new:
        refuse_existing(folder, overwrite)
        for stem, examples, form in _files(splits, tools, layout, seed):
            if examples and form.pipeline in layout.pipelines:
                name = f"P{form.pipeline}_datasets/{stem}.{layout.file_format}"
                # Test rows keep their tools, so that they can be given to `rtac plan` as they are.
                lists = tool_lists if stem.startswith("train_val") else None
                _write_file(new / name, examples, tools, form, layout, lists)
                counts[name] = len(examples)
        if tool_lists:
            write_rows(new / TOOL_LISTS, tool_lists.values())
            counts[TOOL_LISTS] = len(tool_lists)
        sizes = {split: len(examples) for split, examples in splits.named().items()}
        write_manifest(new, tools, counts, {"seed": seed, "rows": sizes})
    return counts


def choose_shots(splits: Splits, count: int, seed: int = 0) -> tuple[Example, ...]:
    """Training rows that between them show the most tools and features, and no test answer."""
    plain = [row for row in splits.train if row.tools is None and not row.messages] or splits.train
    answers = {row.code for row in splits.test} - {UNANSWERABLE}
    sample = random.Random(seed).sample(plain, min(len(plain), _SHOT_CANDIDATES))
    candidates = [(row, _features(row)) for row in sample if answers.isdisjoint(_starts(row.code))]
    shots: list[Example] = []
    shown: set[str] = set()
    while candidates and len(shots) < count:
        best = max(range(len(candidates)), key=lambda index: len(candidates[index][1] - shown))
        row, features = candidates.pop(best)
        shots.append(row)
        shown |= features
    return tuple(shots)


def _item(example: Example, tools: Toolset) -> Item:
    toolset = example.toolset(tools)
    plan = compile_plan(example.code, toolset)
    added = frozenset(c.tool for c in plan.calls() if c.tool in toolset and c.tool not in tools)
    kind = example.kind or ("bonus" if plan.has_control_flow else "dynamic" if added else "static")
    return Item(replace(example, code=plan.code, kind=kind), added)


def _files(
    splits: Splits, tools: Toolset, layout: Layout, seed: int
) -> Iterator[tuple[str, Sequence[Example], PromptForm]]:
    shots = choose_shots(splits, layout.shots, seed)
    p1, p2, p3 = PromptForm(1, shots=shots), PromptForm(2, memorised=tools), PromptForm(3)
    yield "few_shot", shots, PromptForm(1)
    for name, examples in (("train", splits.train), ("val", splits.validation)):
        stages: tuple[list[Example], list[Example]] = [], []
        for example in examples:
            stages[parse_plan(example.code).has_control_flow].append(example)
        yield f"train_val/P2prompt_{name}", examples, p2
        for stage, rows in enumerate(stages, 1):
            yield f"train_val/Stage-{stage}/P3prompt_stage_{stage}_{name}", rows, p3
    for kind in KINDS:
        rows = [example for example in splits.test if example.kind == kind]
        for form, label in ((p1, "P1dataset"), (p2, "P2prompt"), (p3, "P3prompt")):
            yield f"test/{kind.title()}{label}_test", rows, form


def _write_file(
    path: Path,
    examples: Sequence[Example],
    tools: Toolset,
    form: PromptForm,
    layout: Layout,
    tool_lists: dict[str, Row] | None,
) -> None:
    if layout.file_format == "csv":
        prompt = "Query" if form.pipeline == 1 else "Prompt"
        columns = [prompt, "Output", "Request", *(name.title() for name in _DETAILS)]
        rows = (_csv_row(example, tools, form, prompt) for example in examples)
    elif layout.compact:
        columns = ["query", "code", *_DETAILS, "tool_list"]
        rows = (_compact_row(example, tools, tool_lists) for example in examples)
    else:
        columns = ["query", "code", *_DETAILS, "prompt"]
        rows = (example_to_row(e, tools) | {"prompt": form.messages(e, tools)} for e in examples)
    write_rows(path, rows, columns)


def _compact_row(example: Example, tools: Toolset, tool_lists: dict[str, Row] | None) -> Row:
    """With `tool_lists`, the row's tools go there and the row holds their key."""
    if tool_lists is None or example.tools is None:
        return example_to_row(example, tools, compact=True)
    key = example.tools.fingerprint[:16]
    if key not in tool_lists:
        tool_lists[key] = {"key": key, **tool_cells(example.tools, tools, compact=True)}
    return example_to_row(replace(example, tools=None), tools) | {"tool_list": key}


def _csv_row(example: Example, tools: Toolset, form: PromptForm, prompt_column: str) -> Row:
    """The original's two columns, then the parts of the prompt, which read back without loss."""
    row = example_to_row(example, tools, compact=True)
    return {
        prompt_column: prompt_text(form.messages(example, tools)),
        "Output": example.code,
        "Request": example.query,
        **{name.title(): row.get(name) for name in _DETAILS},
    }


def _features(example: Example) -> set[str]:
    first_words = {line.split()[0] for line in example.code.splitlines()}
    called = {call.tool for call in parse_plan(example.code).calls()}
    return called | (first_words & {"if", "else:", "for", UNANSWERABLE})


def _starts(code: str) -> list[str]:
    lines = code.splitlines()
    return ["\n".join(lines[:length]) for length in range(1, len(lines) + 1)]
