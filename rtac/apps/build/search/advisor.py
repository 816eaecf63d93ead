"""A configured model proposes nodes, as typed plans."""

import json
import logging
from typing import TYPE_CHECKING

from rtac.apps.build.search.insights import Insights
from rtac.apps.build.search.journal import Idea, Journal, Move, Node
from rtac.apps.build.search.problem import Problem, Typed
from rtac.errors import RtacError

if TYPE_CHECKING:
    from rtac.agent.model import Model

logger = logging.getLogger(__name__)

_MOST_FAILURES = 2
_SHOWN_NODES = 8
_SHOWN_INSIGHTS = 20
_REQUESTS = {
    "debug": "This node failed. Propose a plan that avoids its fault:",
    "improve": "Propose one new plan that should beat this node, with your hypothesis:",
}


class Advisor:
    def __init__(self, model: "Model", problem: Problem) -> None:
        self.name = model.name
        self._model, self._problem = model, problem
        self._failures = 0

    def propose(self, move: Move, parent: Node, journal: Journal) -> Idea | None:
        """None leaves this node to the rules, and so all nodes after two failures in a row."""
        if self._failures >= _MOST_FAILURES:
            return None

        def check(plan: Typed) -> None:
            idea = Idea(**plan.model_dump())
            self._problem.check(idea)
            if journal.has_tried(idea):
                raise RtacError("that plan was tried already; change a setting")

        prompt = self._prompt(move, parent, journal)
        outcome = self._model.fill(prompt, self._problem.plan_type, check, cycles=1)
        if outcome.error:
            self._failures += 1
            logger.warning(
                "%s proposed no usable plan, so the rules do: %s", self.name, outcome.error
            )
            return None
        self._failures = 0
        return Idea(**outcome.result().model_dump())

    def _prompt(self, move: Move, parent: Node, journal: Journal) -> str:
        sections = [
            ["You are searching for the best solution to this task.", self._problem.describe()],
            ["The best nodes so far:", *map(_shown, journal.ranked()[:_SHOWN_NODES])],
            ["Insights:", *Insights(journal).sentences()[:_SHOWN_INSIGHTS]],
            [_REQUESTS[move], _shown(parent)],
        ]
        return "\n\n".join(map("\n".join, sections))


def open_model(source: str | None) -> "Model | None":
    if source is None:
        return None
    from rtac.agent.model import Model  # brings in the whole planner

    return Model(source)


def _shown(node: Node) -> str:
    result = {"error": node.error} if node.error else {"score": node.score}
    return json.dumps({**vars(node.idea), **result}, ensure_ascii=False)
