"""The operators tried, as a tree in which chains share the nodes that they begin with."""

import threading
from collections.abc import Callable
from typing import Any

from rtac.apps.tables.progress import Progress
from rtac.apps.tables.table import Table, step_label

Event = dict[str, Any]
# Past this, only the solution's nodes are added.
MAX_NODES = 300


class Cancelled(Exception):
    """Nobody is waiting for the result."""


class Tree(Progress):
    def __init__(self, send: Callable[[Event], None]) -> None:
        self.cancelled = threading.Event()
        self._send = send
        self._ids: dict[tuple[int | None, str], int] = {}

    def tried(self, table: Table) -> None:
        if len(self._ids) < MAX_NODES:
            self._add_chain(table)

    def failed(self, after: Table | None, call: str, error: str) -> None:
        self._add(None if after is None else self._add_chain(after)[after], call, error=error)

    def said(self, role: str, text: str) -> None:
        self._send({"type": "message", "role": role, "text": text})

    def check(self) -> None:
        if self.cancelled.is_set():
            raise Cancelled

    def path_to(self, solution: Table) -> dict[int, int]:
        """The solution's nodes, with their rows: the search may have counted a sample's."""
        return {node: len(table) for table, node in self._add_chain(solution).items()}

    def _add_chain(self, last: Table) -> dict[Table, int]:
        nodes: dict[Table, int] = {}
        for table in last.history():
            parent = nodes[table.arguments["table"]] if table.operator else None
            label = table.name or step_label(table.operator, table.arguments)
            nodes[table] = self._add(parent, label, rows=len(table), columns=len(table.columns))
        return nodes

    def _add(self, parent: int | None, label: str, **facts: Any) -> int:
        if (parent, label) not in self._ids:
            node = self._ids[parent, label] = len(self._ids)
            self._send({"type": "node", "id": node, "parent": parent, "label": label, **facts})
        return self._ids[parent, label]
