"""Rounds of attempts, until each set has its rows."""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from rtac.data.teacher.agents import Agents
from rtac.data.teacher.attempt import SETS, Attempt, Brief, tool_groups
from rtac.data.teacher.briefs import Round
from rtac.data.teacher.journal import Journal
from rtac.data.teacher.pool import Pool
from rtac.errors import RtacError
from rtac.llm import Client
from rtac.prompts import Example
from rtac.tools import Toolset

logger = logging.getLogger(__name__)

DEFAULT_MIX = {"static": 60, "dynamic": 20, "bonus": 10, "unanswerable": 10}
_MIN_ROUND = 24
# These say nothing of the teacher's skill, and each may have taken minutes.
_ENDPOINT_FAULTS = ("timeout", "server error", "bad request")
_MAX_ENDPOINT_FAULTS = 5


@dataclass(frozen=True)
class Goal:
    count: int
    mix: Mapping[str, int] = field(default_factory=lambda: DEFAULT_MIX)
    max_attempts: int | None = None
    # A set is given up after so many rejects in a row.
    patience: int = 50

    def targets(self) -> Counter[str]:
        """`count` rows, shared out by largest remainder."""
        total = sum(self.mix.values())
        targets = Counter({name: self.count * share // total for name, share in self.mix.items()})
        by_remainder = sorted(self.mix, key=lambda name: -(self.count * self.mix[name] % total))
        targets.update(by_remainder[: self.count - targets.total()])
        return targets


class Generator:
    """Goes on from wherever `journal` stands."""

    def __init__(
        self,
        tools: Toolset,
        client: Client,
        journal: Journal,
        *,
        seeds: Sequence[Example] = (),
        seed: int = 0,
        judge: bool = False,
    ) -> None:
        if not tools:
            raise RtacError("there are no tools to write requests for")
        self._groups = tool_groups(tools)
        self._client = client
        self._journal = journal
        self._seed = seed
        self._pool = Pool(self._groups, seeds)
        self._agents = Agents(client, self._groups, self._pool.requests, judge)
        self._kept: Counter[str] = Counter()
        self._attempts = self._rounds = 0
        # Rejects in a row, by reason. These start from nothing, so a new run tries again.
        self._streaks: dict[str, Counter[str]] = {name: Counter() for name in SETS}
        self._endpoint_faults = 0
        for attempt in journal.attempts():
            self._count(attempt)

    def run(self, goal: Goal) -> None:
        """Raises RtacError if it stops short of the goal; the journal holds what was made."""
        briefs = self._journal.unfinished() or self._plan_round(goal)
        while briefs:
            for attempt in self._client.map(self._agents.attempt, briefs):
                self._finish(attempt)
            logger.info(
                "kept %d of %d rows in %d attempts; %s",
                *(self._kept.total(), goal.count, self._attempts, self._client.usage),
            )
            briefs = self._plan_round(goal)
        if missing := goal.targets() - self._kept:
            raise RtacError(self._why_short(missing, goal))

    def _plan_round(self, goal: Goal) -> list[Brief]:
        """No more attempts than rows are missing, so that none is paid for and then left over."""
        size = max(_MIN_ROUND, 4 * self._client.endpoint.concurrency)
        if goal.max_attempts is not None:
            size = min(size, max(0, goal.max_attempts - self._attempts))
        room = Counter({name: goal.patience - self._streaks[name].total() for name in SETS})
        missing = {name: n for name, n in (goal.targets() - self._kept).items() if room[name] > 0}
        size = min(size, sum(missing.values()))
        if not size:
            return []
        rng = Random(f"{self._seed} {self._attempts}")
        drawn = Counter(rng.sample(list(missing), size, counts=missing.values())) & room
        # Shuffled, so that a run which stops within a round still has its mix.
        set_names = rng.sample(list(drawn.elements()), drawn.total())
        planned = Round(self._rounds, self._attempts, set_names)
        briefs = planned.briefs(self._groups, self._pool, self._seed)
        self._journal.plan(briefs)
        return briefs

    def _finish(self, attempt: Attempt) -> None:
        # Its twin may have been in the making at the same time.
        if not attempt.reason and self._pool.requests.seen(attempt.query):
            attempt.reason = "near-duplicate"
        self._journal.record(attempt)
        self._count(attempt)
        streak = self._streaks[attempt.brief.set_name]
        if attempt.reason:
            streak[attempt.reason] += 1
        else:
            streak.clear()
        failed = attempt.reason in _ENDPOINT_FAULTS
        self._endpoint_faults = self._endpoint_faults + 1 if failed else 0
        if self._endpoint_faults == _MAX_ENDPOINT_FAULTS:
            raise RtacError(f"{_MAX_ENDPOINT_FAULTS} attempts in a row failed: {attempt.detail}")

    def _count(self, attempt: Attempt) -> None:
        self._attempts += 1
        self._rounds = attempt.brief.round + 1
        if not attempt.reason:
            self._kept[attempt.brief.set_name] += 1
            self._pool.add(attempt)
        elif attempt.reviewed:
            # A person has dropped this request, and should not be shown it again.
            self._pool.requests.add(attempt.query)

    def _why_short(self, missing: Counter[str], goal: Goal) -> str:
        barren = [
            f"{name} (mostly: {self._streaks[name].most_common(1)[0][0]})"
            for name in missing
            if self._streaks[name].total() >= goal.patience
        ]
        if len(barren) < len(missing):
            return f"stopped at the limit of {goal.max_attempts} attempts"
        return (
            f"gave up after {goal.patience} rejects in a row in {', '.join(barren)}; read the "
            "rejects, then try a stronger teacher, --examples, or a --mix without that set"
        )
