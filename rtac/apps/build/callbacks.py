"""How other systems follow a build."""

import logging
from collections.abc import Sequence
from pathlib import Path

from rtac.apps.build.search.journal import Node
from rtac.apps.build.summary import Summary

logger = logging.getLogger(__name__)


class Callback:
    """Override any of these. All are called in the process that called `build`."""

    def on_phase(self, name: str) -> None:
        """At the start of understand, prepare, baseline, search, evaluate and package."""

    def on_node(self, node: Node) -> None:
        """When a node has its result, and is saved."""

    def on_artifact(self, path: Path) -> None:
        """For each file of the package. With a remote output, `path` lasts only for this call."""

    def on_finish(self, summary: Summary) -> None:
        """When the package is whole."""


class Broadcast(Callback):
    """Logs the progress and tells each callback, none of which can end the build."""

    def __init__(self, callbacks: Sequence[Callback]) -> None:
        self._callbacks = callbacks

    def on_phase(self, name: str) -> None:
        logger.info("== %s", name.capitalize())
        self._tell("on_phase", name)

    def on_node(self, node: Node) -> None:
        result = f"failed ({node.error})" if node.error else f"{node.score:<9.5g}"
        origin = node.move if node.parent is None else f"{node.move} {node.parent}"
        logger.info("%3d %-11s %s %s", node.number, origin, result, node.idea.hypothesis)
        self._tell("on_node", node)

    def on_artifact(self, path: Path) -> None:
        self._tell("on_artifact", path)

    def on_finish(self, summary: Summary) -> None:
        self._tell("on_finish", summary)

    def _tell(self, event: str, value: object) -> None:
        for callback in self._callbacks:
            try:
                getattr(callback, event)(value)
            except Exception as error:
                logger.warning("%s.%s failed: %r", type(callback).__name__, event, error)
