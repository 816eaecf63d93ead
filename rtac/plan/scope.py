"""What each variable name stands for at a point in a program."""

from collections import ChainMap
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import Enum, auto

from rtac.plan.tree import Expression, Variable


class Unsettled(Enum):
    SEVERAL_STEPS = auto()  # surely set, but which step set it depends on the run
    MAYBE_UNSET = auto()


Bindings = dict[str, Expression | Unsettled]


class Scope:
    """Most names lead to one step. A name that may lead to several is collected in `shared`,
    and a second reading of the program, given those names, makes each a numbered `Variable`."""

    def __init__(self, shared: Iterable[str] = ()) -> None:
        self.shared = set(shared)
        self._numbers: dict[str, int] = {}
        self._blocks: list[Bindings] = [{}]

    def assign(self, name: str, value: Expression) -> int | None:
        """Returns the variable's number, if it is a shared one."""
        self._blocks[-1][name] = value
        return self._number(name) if name in self.shared else None

    def read(self, name: str) -> Expression | None:
        """None if the name is not sure to be set."""
        found = self._find(name)
        if found is None or found is Unsettled.MAYBE_UNSET:
            return None
        if isinstance(found, Unsettled) or name in self.shared:
            self.shared.add(name)
            return Variable(self._number(name))
        return found

    def is_known(self, name: str) -> bool:
        return self._find(name) is not None

    def names(self) -> list[str]:
        return [name for name in ChainMap(*self._blocks) if self._is_set(name)]

    @contextmanager
    def block(self, repeated: Iterable[str] = ()) -> Iterator[Bindings]:
        """`repeated` are the names that a loop's body sets, which its next turn may read."""
        bindings: Bindings = {n: Unsettled.SEVERAL_STEPS for n in repeated if self._is_set(n)}
        self._blocks.append(bindings)
        yield bindings
        self._blocks.pop()

    def join(self, one: Bindings, other: Bindings) -> None:
        """Go on after two blocks of which exactly one has run."""
        for name in one | other:
            in_both = all(
                branch.get(name, Unsettled.MAYBE_UNSET) is not Unsettled.MAYBE_UNSET
                for branch in (one, other)
            )
            is_set = in_both or self._is_set(name)
            self._blocks[-1][name] = Unsettled.SEVERAL_STEPS if is_set else Unsettled.MAYBE_UNSET

    def _number(self, name: str) -> int:
        return self._numbers.setdefault(name, len(self._numbers))

    def _is_set(self, name: str) -> bool:
        return self._find(name) not in (None, Unsettled.MAYBE_UNSET)

    def _find(self, name: str) -> Expression | Unsettled | None:
        for bindings in reversed(self._blocks):
            if name in bindings:
                return bindings[name]
        return None
