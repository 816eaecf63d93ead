"""Makes the project's own data in `datasets/` anew: python scripts/make_datasets.py"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from rtac.data import Splits
from rtac.data.build import Layout, build_splits, write_dataset
from rtac.data.duplicates import NearDuplicates, request_text
from rtac.data.synthesize import synthesize
from rtac.data.synthesize.chance import Part
from rtac.data.synthesize.rows import BLOCK_ROWS
from rtac.prompts import Example
from rtac.tools import Toolset

DATASETS = Path(__file__).parents[1] / "datasets"
SEED = 0
# Rows are drawn to spare, since those too like an earlier one are passed over.
_SPARE = 4


@dataclass(frozen=True)
class Recipe:
    """One split: its rows of each kind, and how many dynamic rows share a list of added tools."""

    name: str
    part: Part
    static: int
    dynamic: int
    bonus: int
    block: int


TEST = Recipe("test", "test", static=120, dynamic=70, bonus=50, block=10)
VALIDATION = Recipe("validation", "train", static=75, dynamic=45, bonus=30, block=15)
TRAIN = Recipe("train", "train", static=1920, dynamic=1440, bonus=640, block=BLOCK_ROWS)


class Maker:
    """Makes splits in turn. No request is a near-duplicate of one made before it."""

    def __init__(self) -> None:
        self.devrev = Toolset.load("devrev")
        self._extended = Toolset.load("devrev", "devrev-extra")
        self._made = NearDuplicates()
        self._random = Random(SEED)

    def split(self, recipe: Recipe) -> list[Example]:
        pool = Toolset.load(DATASETS / "tools" / f"{recipe.name}.yaml")
        # Held-out rows keep to the lists that their kind names; training rows vary them.
        trains = recipe is TRAIN

        def rows(kind: str, tools: Toolset, count: int, control_flow: float) -> list[Example]:
            drawn = synthesize(
                tools,
                count * _SPARE,
                self._random.getrandbits(32),
                part=recipe.part,
                control_flow=control_flow,
                vary_tools=trains and kind != "dynamic",
                focus=[name for name in tools if name in pool],
                unlisted=[tool for tool in pool.values() if tool.name not in tools],
            )
            return self._new(drawn, count, kind, None if tools is self.devrev else tools)

        on_devrev = recipe.bonus // 4
        examples = rows("static", self.devrev, recipe.static, 0)
        for tools in self._dynamic_lists(pool, recipe.dynamic // recipe.block):
            examples += rows("dynamic", tools, recipe.block, 0.13 if trains else 0)
        examples += rows("bonus", self.devrev, on_devrev, 1)
        return examples + rows("bonus", self._extended, recipe.bonus - on_devrev, 1)

    def _dynamic_lists(self, pool: Toolset, count: int) -> Iterator[Toolset]:
        """devrev and four to six more tools, dealt out so that each comes up equally often."""
        deck: list[str] = []
        for _ in range(count):
            size = self._random.randint(4, 6)
            if len(deck) < size:
                deck += self._random.sample(
                    [n for n in pool if n not in deck], len(pool) - len(deck)
                )
            added, deck = deck[:size], deck[size:]
            yield Toolset([*self.devrev.values(), *(pool[name] for name in added)])

    def _new(
        self, drawn: Iterator[Example], count: int, kind: str, tools: Toolset | None
    ) -> list[Example]:
        kept = []
        for example in drawn:
            if not self._made.seen(text := request_text(example)):
                self._made.add(text)
                kept.append(replace(example, kind=kind, tools=example.tools or tools))
            if len(kept) == count:
                break
        return kept


def make_splits() -> tuple[Splits, Toolset]:
    maker = Maker()
    test, validation, train = map(maker.split, (TEST, VALIDATION, TRAIN))
    return build_splits(train, maker.devrev, SEED, validation=validation, test=test), maker.devrev


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=DATASETS, help="default: datasets/")
    folder = parser.parse_args().output
    splits, tools = make_splits()
    counts = write_dataset(folder, splits, tools, SEED, Layout(compact=True), overwrite=True)
    for name, count in counts.items():
        print(f"{count:>6,}  {name}")


if __name__ == "__main__":
    main()
