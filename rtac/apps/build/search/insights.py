"""What the results so far say about each kind of change."""

from dataclasses import dataclass
from typing import NamedTuple

from rtac.apps.build.search.journal import Idea, Journal

_OPPOSITE = {"raising": "lowering", "lowering": "raising"}


class Change(NamedTuple):
    family: str
    verb: str
    subject: str


@dataclass
class Tally:
    helped: int = 0
    hurt: int = 0


def changes(before: Idea, after: Idea) -> list[Change]:
    if before.family != after.family:
        return []
    found = []
    for name, new in after.settings.items():
        old = before.settings[name]
        if new == old:
            continue
        if isinstance(new, list):
            found.append(Change(after.family, "changing", name))
        elif isinstance(new, bool | str):
            found.append(Change(after.family, "setting", f"{name} to {new}"))
        else:
            found.append(Change(after.family, "raising" if new > old else "lowering", name))
    return found


class Insights:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._tallies: dict[Change, Tally] = {}
        for node in journal.nodes:
            if node.move == "improve" and node.result and node.parent is not None:
                parent = journal.nodes[node.parent]
                helped = journal.loss(node) < journal.loss(parent)
                for change in changes(parent.idea, node.idea):
                    tally = self._tallies.setdefault(change, Tally())
                    tally.helped += helped
                    tally.hurt += not helped

    def promise(self, before: Idea, after: Idea) -> float:
        """A weight: above 1 for a change that has helped, or whose opposite has not."""
        weight = 1.0
        for change in changes(before, after):
            same = self._tallies.get(change, Tally())
            reverse = change._replace(verb=_OPPOSITE.get(change.verb, ""))
            opposite = self._tallies.get(reverse, Tally())
            weight *= (1 + 5 * same.helped + min(opposite.hurt, 1)) / (
                1 + 5 * same.hurt + 5 * opposite.helped
            )
        return weight

    def sentences(self) -> list[str]:
        leaders = [f"{node.idea.family} ({node.score:.4g})" for node in self._journal.leaders()]
        lines = [f"Best first: {', '.join(leaders)}."]
        for change, tally in sorted(self._tallies.items(), key=lambda x: x[1].hurt - x[1].helped):
            tries = tally.helped + tally.hurt
            lines.append(
                f"{change.family}: {change.verb} {change.subject} helped in "
                f"{tally.helped} of {tries}."
            )
        return lines
