"""A chain of recipes on one scene: the table that it makes, and the words that ask for it."""

import re
from random import Random
from string import Template
from typing import Any

from rtac.apps.tables.expressions import column_reference
from rtac.apps.tables.table import Table
from rtac.apps.tables.target import ColumnSpec
from rtac.apps.tables.toolset import compile_pipeline, run_pipeline
from rtac.apps.tables.training.scenes import Scene
from rtac.apps.tables.training.slots import make_slots
from rtac.apps.tables.training.wording import phrase, plural, source

Recipe = dict[str, Any]


def pick(chance: Random, recipes: list[Recipe]) -> Recipe:
    return chance.choices(recipes, [recipe.get("weight", 1) for recipe in recipes])[0]


class Chain:
    def __init__(self, scene: Scene, links: list[tuple[str, str, str]]) -> None:
        """The `links` are joined without a word: the request only names their columns."""
        self.scene, self.chance, self.inputs = scene, scene.chance, scene.inputs()
        self.table = next(iter(self.inputs.values()))
        self.phrases: list[str] = []
        self.schema: dict[str, ColumnSpec] = {}  # of the last step, where it has one
        self.named: set[str] = set()  # the columns that the steps use
        self._fixed = scene.slots
        self._favoured: list[str] = []
        self._those = ""  # the rows of a filter that the next phrase is to name
        for name, key, own_key in links:
            other_on = {} if key == own_key else {"other_on": [own_key]}
            self.table = self.table.apply("join", other=self.inputs[name], on=[key], **other_on)
            self._favoured += self.chance.sample(self.inputs[name].columns[1:] or [key], 1)

    def follow(self, recipe: Recipe, is_last: bool) -> None:
        """Raises `KeyError` or `RunError`, and changes nothing, if the recipe does not suit."""
        slots = make_slots(self.scene, self.table, self._fixed, self._favoured)
        written = slots | {f"{slot}_": column_reference(text) for slot, text in slots.items()}
        spoken = self._spoken(slots)
        self._add_parts(recipe, written, spoken)
        calls = Template(recipe["do"]).substitute(written)
        is_folded = "those" in recipe and not is_last and not self._those
        is_folded = is_folded and self.chance.random() < 0.6
        words = (
            phrase(self.chance, recipe["those"], spoken) if is_folded else self._say(recipe, spoken)
        )
        schema = self._schema(recipe, written, spoken)
        before, self.table = self.table, self._run(calls)
        used = [c for c in before.columns if re.search(rf"\b{re.escape(c)}\b", calls)]
        made = [name for name in self.table.columns if name not in before.columns]
        self.named.update(used)
        unused = [name for name in self._favoured if name not in self.named]
        self._favoured = made or unused or (used if self.chance.random() < 0.4 else [])
        self._fixed, self.schema = {}, schema
        self._those = words if is_folded else ""
        self.phrases += [] if is_folded else [words]

    def request(self) -> str:
        words, chance = source("vocabulary"), self.chance
        if self._those:
            self.phrases.append(phrase(chance, words["keeping"], {"those": self._those}))
            self._those = ""
        first, *others = self.phrases
        return first + "".join(phrase(chance, words["link"], {}) + each for each in others)

    def _run(self, calls: str) -> Table:
        table = self.table
        for call in calls.splitlines():
            plan = compile_pipeline(call.replace("(T", '("T"', 1), {**self.inputs, "T": table})
            table = run_pipeline(plan)
        return table

    def _spoken(self, slots: dict[str, str]) -> dict[str, str]:
        chance, spoken = self.chance, dict(slots)
        for slot, text in slots.items():
            if text in self.table.columns and slot not in ("table", "unit", "one", "val", "val2"):
                spoken[slot] = chance.choice([text, *self.scene.synonyms[text]])
        is_summary = any(step.operator in ("aggregate", "count") for step in self.table.steps())
        nouns = [self.scene.theme["one"]] * 4 + ["row", "record"]
        spoken["row"] = "row" if is_summary else chance.choice(nouns)
        spoken |= {f"{slot}s": plural(text) for slot, text in spoken.items()}
        return spoken | {"rows": self._those or spoken["rows"]}

    def _add_parts(self, recipe: Recipe, written: dict[str, str], spoken: dict[str, str]) -> None:
        """Fills the slots of the columns that the recipe makes."""
        chance = self.chance
        for suffix in ("", "2") if "$expr2" in recipe["do"] else ("",):
            part = recipe
            if "parts" in recipe:
                part = pick(chance, source("recipes")[recipe["parts"]])
                written[f"expr{suffix}"] = Template(part["do"]).substitute(written)
                spoken[f"what{suffix}"] = phrase(chance, part["say"], spoken)
            if "names" in part:
                template = chance.choice(part["names"])
                name = re.sub(r"\$([a-z]+)", lambda slot: written[slot[1]], template)
                written[f"name{suffix}"] = spoken[f"name{suffix}"] = name
        if "expr2" in written and (
            written["expr"] == written["expr2"] or written["name"] == written["name2"]
        ):
            raise KeyError("expr2")
        if "name" in spoken:
            spoken["as"] = phrase(chance, source("vocabulary")["naming"], spoken)

    def _say(self, recipe: Recipe, spoken: dict[str, str]) -> str:
        chance, words = self.chance, source("vocabulary")
        if "those" in recipe and ("say" not in recipe or chance.random() < 0.5):
            those = phrase(chance, recipe["those"], spoken)
            text = phrase(chance, words["keeping"], {"those": those})
        else:
            text = phrase(chance, recipe["say"], spoken)
        if self._those not in text:
            text += phrase(chance, words["scope"], {"those": self._those})
        return text

    def _schema(
        self, recipe: Recipe, written: dict[str, str], spoken: dict[str, str]
    ) -> dict[str, ColumnSpec]:
        columns = {
            written[slot[1:]]: phrase(self.chance, description, spoken)
            for slot, description in recipe.get("columns", {}).items()
            if slot[1:] in written
        }
        return {name: ColumnSpec(description) for name, description in columns.items()}
