"""The project's own dataset, and a user's file or dataset folder, as suites."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from rtac.data import dataset_tools, read_examples
from rtac.data.examples import KINDS
from rtac.errors import RtacError
from rtac.evaluate.scoring import any_gold_asks
from rtac.evaluate.suites.suite import Suite
from rtac.files import resource
from rtac.prompts import Example
from rtac.tools import Toolset

OWN_NAMES = ("own", *KINDS)


def load_own(name: str) -> Suite:
    suite = load_path(resource("datasets"), Toolset.load("devrev"))
    return replace(suite, name=name, examples=of_kinds(suite.examples, name))


def load_path(source: str | Path, tools: Toolset) -> Suite:
    """All the rows of a file, or the test rows of a folder, unless that is named `validation`."""
    path = Path(source)
    tools = dataset_tools(path) or tools
    if not path.is_dir():
        examples = read_examples(source, tools)
        return Suite(path.stem, examples, tools, any_gold_asks(examples))
    split = "validation" if path.resolve().name == "validation" else "test"
    examples = read_examples(path, tools, split=split)
    if not examples:
        raise RtacError(f"{source}: no file has `test` in its name; name the file to score")
    return Suite(
        path.resolve().name,
        examples,
        tools,
        any_gold_asks(examples),
        training_rows=partial(read_examples, path, tools, split="train"),
        shots=partial(read_shots, path, tools),
    )


def read_shots(folder: Path, tools: Toolset) -> list[Example]:
    """The worked examples that `rtac data build` chose for pipeline 1."""
    files = sorted(folder.glob("P1_datasets/few_shot.*"))
    return [shot for file in files for shot in read_examples(file, tools)]


def of_kinds(examples: list[Example], wanted: str) -> list[Example]:
    """The set that `wanted` names, or else all three in their usual order."""
    kinds = [wanted] if wanted in KINDS else KINDS
    return [example for kind in kinds for example in examples if example.kind == kind]
