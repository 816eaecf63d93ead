"""What a search or an agent tells its caller: each thing tried, and the solution."""

from typing import NamedTuple

from rtac.apps.tables.table import Table


class Solution(NamedTuple):
    table: Table
    # What was assumed beyond the target, for the user to check.
    guesses: tuple[str, ...] = ()

    def notes(self) -> list[str]:
        return [*self.table.notes(), *self.guesses]


class Progress:
    """Hears nothing; the playground's tree is a subclass."""

    def tried(self, table: Table) -> None:
        """A chain of operators ran, and made this table."""

    def failed(self, after: Table | None, call: str, error: str) -> None:
        """An operator failed on that table."""

    def said(self, role: str, text: str) -> None:
        """A turn of the conversation with a model."""

    def check(self) -> None:
        """Called between pieces of work; it raises to end them."""


SILENT = Progress()
