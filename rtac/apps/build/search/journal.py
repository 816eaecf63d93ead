"""The tree of solutions, and the file that keeps it."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal

from rtac.files import write_json
from rtac.records import load_record

FORMAT_VERSION = 1

Move = Literal["baseline", "draft", "debug", "improve"]


@dataclass(frozen=True)
class Idea:
    """What to try and why. The two plans are the JSON of a problem's own types."""

    hypothesis: str
    features: dict[str, Any]
    model: dict[str, Any]

    @property
    def family(self) -> str:
        return str(self.model["family"])

    @property
    def settings(self) -> dict[str, Any]:
        return self.features | self.model


@dataclass(frozen=True)
class Result:
    # On validation rows. None if the node failed.
    score: float | None = None
    error: str | None = None
    seconds: float = 0.0
    # What a refit needs to know, such as the round at which boosting stopped.
    learnt: dict[str, Any] = field(default_factory=dict)


@dataclass
class Node:
    number: int
    parent: int | None
    move: Move
    idea: Idea
    author: str = "rules"
    # None while it runs.
    result: Result | None = None
    starts: int = 0

    @property
    def score(self) -> float | None:
        return self.result.score if self.result else None

    @property
    def error(self) -> str | None:
        return self.result.error if self.result else None


class Journal:
    def __init__(self, path: Path, higher_is_better: bool, on_save: Callable[[Path], None]):
        self.path, self._on_save = path, on_save
        self._sign = -1 if higher_is_better else 1
        self.nodes: list[Node] = []
        self.seconds = 0.0
        # Once the test rows may have been seen, the search never goes on.
        self.closed = False
        if path.exists():
            record = load_record(path, FORMAT_VERSION, ["nodes", "seconds", "closed"])
            self.nodes = list(map(_read_node, record["nodes"]))
            self.seconds, self.closed = record["seconds"], record["closed"]

    def save(self) -> None:
        state = {"seconds": self.seconds, "closed": self.closed}
        nodes = list(map(asdict, self.nodes))
        write_json(self.path, {"format_version": FORMAT_VERSION, **state, "nodes": nodes})
        self._on_save(self.path)

    def add(self, move: Move, parent: Node | None, idea: Idea, author: str = "rules") -> Node:
        node = Node(len(self.nodes), parent.number if parent else None, move, idea, author)
        self.nodes.append(node)
        return node

    def loss(self, node: Node) -> float:
        """The score, turned so that lower is better."""
        return float("inf") if node.score is None else self._sign * node.score

    def ranked(self) -> list[Node]:
        """The nodes that worked, best first."""
        return sorted((node for node in self.nodes if node.score is not None), key=self.loss)

    def leaders(self) -> list[Node]:
        """The best node of each family, best first."""
        leaders: dict[str, Node] = {}
        for node in self.ranked():
            leaders.setdefault(node.idea.family, node)
        return list(leaders.values())

    def children(self, parent: int | None) -> list[Node]:
        return [node for node in self.nodes if node.parent == parent]

    def debug_depth(self, node: Node) -> int:
        if node.move != "debug" or node.parent is None:
            return 0
        return 1 + self.debug_depth(self.nodes[node.parent])

    def has_tried(self, idea: Idea) -> bool:
        plans = idea.features, idea.model
        return any((node.idea.features, node.idea.model) == plans for node in self.nodes)


def _read_node(row: dict[str, Any]) -> Node:
    result = Result(**row["result"]) if row["result"] else None
    return Node(**{**row, "idea": Idea(**row["idea"]), "result": result})
