"""Which node to try next: draft, sometimes debug, and otherwise improve the best."""

from random import Random

from rtac.apps.build.search.advisor import Advisor
from rtac.apps.build.search.insights import Insights
from rtac.apps.build.search.journal import Journal, Move, Node
from rtac.apps.build.search.problem import Problem

MAX_DEBUG_DEPTH = 2
_DEBUG_CHANCE = 0.5
# Each family's best is this much less likely to be improved than that of the family ahead of it.
_RUNNER_UP_ODDS = 0.5
# With this many nodes since the best, more would only fit the validation rows' noise.
_PATIENCE = 40


class Policy:
    def __init__(self, problem: Problem, journal: Journal, advisor: Advisor | None, seed: int):
        self._problem, self._journal, self._advisor, self._seed = problem, journal, advisor, seed

    def add_essential(self) -> Node | None:
        """The baselines and the first draft, which run however short the time."""
        journal, baselines = self._journal, self._problem.baselines()
        count = len(journal.nodes)
        if count < len(baselines):
            return journal.add("baseline", None, baselines[count])
        return self._draft() if count == len(baselines) else None

    def add_next(self, seconds_left: float) -> Node | None:
        # Seeded by the node's number, so that a resumed search goes the same way.
        random = Random(f"{self._seed} {len(self._journal.nodes)}")
        if random.random() < _DEBUG_CHANCE and (node := self._debug()):
            return node
        return self._draft() or self._improve(random, seconds_left) or self._debug()

    def _draft(self) -> Node | None:
        untried = (idea for idea in self._problem.drafts() if not self._journal.has_tried(idea))
        idea = next(untried, None)
        return self._journal.add("draft", None, idea) if idea else None

    def _debug(self) -> Node | None:
        journal = self._journal
        for node in journal.nodes:
            is_open = node.error and not journal.children(node.number)
            if is_open and journal.debug_depth(node) < MAX_DEBUG_DEPTH:
                if advised := self._advised("debug", node):
                    return advised
                for idea in self._problem.repairs(node):
                    if not journal.has_tried(idea):
                        return journal.add("debug", node, idea)
        return None

    def _improve(self, random: Random, seconds_left: float) -> Node | None:
        journal = self._journal
        ranked = journal.ranked()
        if not ranked or len(journal.nodes) - ranked[0].number > _PATIENCE:
            return None
        insights = Insights(journal)
        for parent in self._parents(random):
            if parent.result and parent.result.seconds > seconds_left:
                continue
            # The rules keep every other turn: their small steps cost nothing to think of.
            if journal.nodes[-1].author == "rules" and (node := self._advised("improve", parent)):
                return node
            if ideas := [x for x in self._problem.variations(parent) if not journal.has_tried(x)]:
                weights = [insights.promise(parent.idea, idea) for idea in ideas]
                return journal.add("improve", parent, random.choices(ideas, weights)[0])
        return None

    def _parents(self, random: Random) -> list[Node]:
        """The leader of one family, mostly the best; then the others, should it be exhausted."""
        leaders = self._journal.leaders()
        odds = [_RUNNER_UP_ODDS**place for place in range(len(leaders))]
        return [*random.choices(leaders, odds), *leaders, *self._journal.ranked()]

    def _advised(self, move: Move, parent: Node) -> Node | None:
        if self._advisor and (idea := self._advisor.propose(move, parent, self._journal)):
            return self._journal.add(move, parent, idea, self._advisor.name)
        return None
