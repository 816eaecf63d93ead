"""A pipeline's columns, from its input file, from the spec's list, or from the steps' words."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rtac.apps.new.parts.blueprints import Column, ColumnType, Scalar
from rtac.apps.new.parts.fields import named_items, read_fields
from rtac.apps.new.parts.ledger import Ledger
from rtac.apps.new.wording import clauses, has, words
from rtac.apps.tables.cells import Series, is_number
from rtac.apps.tables.read import read_table
from rtac.errors import RtacError
from rtac.plan.names import respell, suggest

_TYPES: dict[str, ColumnType] = {"integer": "number", "number": "number", "date": "date"}
_EVERY = re.compile(
    r"(?:all |the |every )*(?:text|strings?|columns?|everything|fields?|values?|cells|data)"
    r"(?: columns| fields| values)?",
    re.IGNORECASE,
)
_NO_NAME = "with|by|in|of|to|and|or|is|that|using|the|missing|blanks?|unused|irrelevant|unnecessary"
_AROUND_A_NAME = re.compile(r"^(?:the|an?|columns?) | (?:columns?|fields?|values)$", re.IGNORECASE)


@dataclass
class Columns:
    """Without a file or a list to go by (`is_open`), any short name is taken for a column."""

    given: dict[str, Column] = field(default_factory=dict)
    is_open: bool = True
    # Those whose type a file or the spec states.
    typed: set[str] = field(default_factory=set)
    # Those that steps make, each with the name that it had before, if any.
    made: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of_file(cls, path: Path) -> "Columns":
        """Only names and types are taken, so the user's data never gets into a project."""
        given = {
            str(name): Column(name=str(name), type=column_type(x), values=[0, 1] * _is_flag(x))
            for name, x in read_table(path).items()
        }
        return cls(given, is_open=False, typed=set(given))

    def declare(self, listed: Any) -> None:
        is_one_line = isinstance(listed, list) and len(listed) == 1
        for name, detail in named_items(listed[0] if is_one_line else listed):
            read = read_fields({name: detail}, "", [], Ledger())
            kind = _TYPES.get(read[0].type, "text") if read else "text"
            self.given[name] = Column(name=name, type=kind)
            self.typed |= {name} if detail else set()
            self.is_open = False

    def find(self, text: str, kind: ColumnType | None = None, value: Scalar | None = None) -> str:
        """Notes that the column holds values of a `kind`, such as `value`."""
        bare = _AROUND_A_NAME.sub("", text).strip("`'\" ")
        name = self._known(text) or self._known(bare) or self._new(bare)
        if column := self.given.get(self.made.get(name, name)):
            if kind and column.name not in self.typed:
                column.type = kind
            if value is not None:
                column.values.append(value)
        return name

    def find_all(self, text: str | None, kind: ColumnType | None = None) -> list[str]:
        """None of them stands for all."""
        if not text or _EVERY.fullmatch(text):
            return []
        names = [each for part in clauses(text) for each in part.split(" or ")]
        for name in names[1:]:  # or "lowercase city and geocode it" would name two columns
            if " " in _AROUND_A_NAME.sub("", name) and not self._known(name):
                raise RtacError(f"{name!r} is not the name of a column")
        return [self.find(name, kind) for name in names]

    def make(self, text: str, before: str = "") -> str:
        name = text.strip("`'\" ")
        self.made[name] = before or name
        return name

    def _known(self, text: str) -> str | None:
        return respell(text, ((name, name) for name in (*self.made, *self.given)))

    def _new(self, name: str) -> str:
        if not self.is_open:
            advice = suggest(name, [*self.given, *self.made], "columns")
            raise RtacError(f"there is no column {name!r}; {advice}")
        if not 0 < len(words(name)) <= 3 or has(_NO_NAME, name):
            raise RtacError(f"{name!r} is not the name of a column")
        self.given[name] = Column(name=name)
        return name


def column_type(cells: Series) -> ColumnType:
    return "number" if is_number(cells) else "date" if "date" in str(cells.name).lower() else "text"


def _is_flag(cells: Series) -> bool:
    return is_number(cells) and set(cells.dropna()) == {0, 1}
