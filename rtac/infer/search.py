"""Looking for the likeliest plan, which the likeliest tokens do not always spell.

The model writes on from its runner-up tokens, likeliest first, for as long as one of them could
still lead to a better plan than the best so far. So an answer that it is sure of costs nothing
more. Where the checker rejects a line, for a fault that the grammar cannot see, the runners-up on
that line are tried in the same way.
"""

import math
import re
from bisect import bisect_right
from collections.abc import Callable, Iterator

from rtac.errors import RtacError
from rtac.infer.completion import Completion, Rival
from rtac.plan import Note, Plan, PlanError, compile_plan
from rtac.prompts.encoder import Encoder
from rtac.tools import Toolset

_MOST_TRIES_TO_MEND = 12
_MOST_TRIES_TO_IMPROVE = 4
# In nats. A mended answer that the model finds 3,000 times less likely is a guess.
_MOST_REGRET = 8.0
# In nats. Each doubt counts as if the plan were 4.5 times less likely.
_DOUBT = 1.5
# A refusal has one spelling and a plan has many, so an unsure model's refusal outscores them all.
_LEAST_FOR_REFUSAL = math.log(0.2)
# Text that is no program at all is not one token away from a plan.
_HOPELESS = ("syntax", "no plan", "limit")
# As far as the fault's own value or name goes: no later token can mend it.
_CULPRIT = re.compile(r'(?:"(?:[^"\\]|\\.)*"|[^,)"\n])*')


class Search:
    """Without `doubts`, it ends at the first plan."""

    def __init__(
        self,
        first: Completion,
        tools: Toolset,
        encoder: Encoder,
        doubts: Callable[[Plan], int] | None = None,
    ) -> None:
        self.tried: list[Completion] = []
        # The completion that gave the plan or, while there is none, the first with its error.
        self.best = first
        self.plan: Plan | None = None
        self.error: RtacError | None = None
        self._score = -math.inf
        self._tools = tools
        self._encoder = encoder
        self._doubts = doubts

    def completions(self) -> Iterator[Completion]:
        """Each must be written to its end before the next is asked for."""
        completion = self.best
        detours: list[tuple[Rival, Completion]] = []
        while True:
            yield completion
            self.tried.append(completion)
            detours += [(rival, completion) for rival in self._judge(completion)]
            detours.sort(key=lambda detour: detour[0].log_chance)
            if not (detours and self._is_worth_trying(detours[-1][0])):
                return
            rival, origin = detours.pop()
            completion = origin.turned_to(rival)

    def _is_worth_trying(self, rival: Rival) -> bool:
        """Writing on only lowers a chance, so a rival below the best score cannot beat it."""
        if self.plan is None:
            is_near = rival.log_chance >= self.best.log_chance - _MOST_REGRET
            return is_near and len(self.tried) <= _MOST_TRIES_TO_MEND
        may_win = self._doubts is not None and rival.log_chance > self._score
        return may_win and len(self.tried) <= _MOST_TRIES_TO_IMPROVE

    def _judge(self, completion: Completion) -> list[Rival]:
        """Keeps it if it is the best so far, and gives the rivals that are worth a thought."""
        try:
            plan = self._compile(completion)
        except RtacError as error:
            if self.plan is None:
                self.error = self.error or error
            if isinstance(error, PlanError):
                return self._menders(error.faults[0], completion)
            return []
        if self.plan and not plan.steps and completion.log_chance < _LEAST_FOR_REFUSAL:
            return []
        score = completion.log_chance - _DOUBT * (self._doubts(plan) if self._doubts else 0)
        if score > self._score:
            self.plan, self.best, self.error, self._score = plan, completion, None, score
        return completion.rivals

    def _compile(self, completion: Completion) -> Plan:
        if completion.grammar_error:
            cause = completion.grammar_error.partition("\n")[0][:200]
            raise RtacError(f"these tools' grammar cannot be followed: {cause}")
        if not completion.finished:
            raise RtacError(f"the plan was cut off at {completion.completion_tokens} tokens")
        return compile_plan(completion.text, self._tools)

    def _menders(self, fault: Note, completion: Completion) -> list[Rival]:
        if fault.kind in _HOPELESS or not fault.line:
            return []
        lines = completion.text.split("\n")
        start = sum(len(line) + 1 for line in lines[: fault.line - 1])
        end = _CULPRIT.match(completion.text, start + fault.column - 1).end()  # type: ignore[union-attr]

        def token_at(offset: int) -> int:
            tokens = completion.tokens
            return bisect_right(
                range(len(tokens)), offset, key=lambda i: len(self._encoder.decode(tokens[: i + 1]))
            )

        # Not the line's first token, nor a stop: either would drop the step instead of mending it.
        places = range(token_at(start) + 1, token_at(end) + 1)
        stop = self._encoder.stop_token
        return [x for x in completion.rivals if x.place in places and x.token != stop]
