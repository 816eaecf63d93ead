"""A move of the search: one or a few operators, at a cost. An ordinary operator costs about 1."""

from typing import Any, NamedTuple

from rtac.apps.tables.table import Table

Step = tuple[str, dict[str, Any]]


class Move(NamedTuple):
    cost: float
    steps: tuple[Step, ...] = ()
    # What the move assumes beyond the example, for the user to check.
    guess: str = ""

    def then(self, other: "Move") -> "Move":
        return Move(self.cost + other.cost, self.steps + other.steps, self.guess or other.guess)

    def apply(self, table: Table) -> Table:
        for operator, arguments in self.steps:
            table = table.apply(operator, **arguments)
        return table


STAY = Move(0)


def move(cost: float, operator: str, /, **arguments: Any) -> Move:
    """Arguments that are None are left out."""
    return Move(cost, ((operator, {k: v for k, v in arguments.items() if v is not None}),))
