"""Looking for the likeliest answer that compiles.

Where the checker rejects a line, the model's runner-up tokens on that line are tried, least regret
first, and it writes on from each. An answer that compiles at once costs nothing more.
"""

import re
from bisect import bisect_right

from rtac.errors import RtacError
from rtac.infer.completion import Completion, Rival
from rtac.plan import Note, Plan, PlanError, compile_plan
from rtac.prompts.encoder import Encoder
from rtac.tools import Toolset

_TRIES_A_ROUND = 4
_ROUNDS = 3
# An answer that the model finds some 3,000 times less likely is a guess; an error is better.
_MOST_REGRET = 8.0
# Text that is no program at all is not one token away from a plan.
_HOPELESS = ("syntax", "no plan", "limit")
_NAME = re.compile(r"[\w.-]*")


class Search:
    """Write the completions in `pending`, call `judge`, and repeat until none is pending."""

    def __init__(self, first: Completion, tools: Toolset, encoder: Encoder) -> None:
        self.pending = [first]
        self.tried: list[Completion] = []
        # The completion that gave the plan or, while there is none, the first with its error.
        self.best = first
        self.plan: Plan | None = None
        self.error: RtacError | None = None
        self._tools = tools
        self._encoder = encoder
        self._detours: list[tuple[Rival, Completion]] = []
        self._rounds_left = _ROUNDS

    def judge(self) -> None:
        written, self.pending = self.pending, []
        self.tried += written
        for completion in sorted(written, key=lambda each: -each.log_chance):
            try:
                self.plan = self._compile(completion)
            except RtacError as error:
                self.error = self.error or error
                if isinstance(error, PlanError):
                    rivals = self._rivals_at(error.faults[0], completion)
                    self._detours += [(rival, completion) for rival in rivals]
            else:
                self.best, self.error = completion, None
                return
        if self._rounds_left:
            self._rounds_left -= 1
            self._detours.sort(key=lambda detour: detour[0])
            self.pending = [at.turned_to(rival) for rival, at in self._detours[:_TRIES_A_ROUND]]
            del self._detours[:_TRIES_A_ROUND]

    def _compile(self, completion: Completion) -> Plan:
        if not completion.tokens:
            raise RtacError(
                f"the request and its tools take {completion.prompt_tokens} tokens, "
                "which is more than the model reads"
            )
        if not completion.finished:
            raise RtacError(f"the plan was cut off at {completion.completion_tokens} tokens")
        return compile_plan(completion.text, self._tools)

    def _rivals_at(self, fault: Note, completion: Completion) -> list[Rival]:
        if fault.kind in _HOPELESS or not fault.line:
            return []
        lines = completion.text.split("\n")
        start = sum(len(line) + 1 for line in lines[: fault.line - 1])
        end = start + len(lines[fault.line - 1])
        if fault.kind.startswith("unknown"):  # no later token can mend a name
            end = _NAME.match(completion.text, start + fault.column - 1).end()  # type: ignore[union-attr]

        def token_at(offset: int) -> int:
            tokens = completion.tokens
            return bisect_right(
                range(len(tokens)), offset, key=lambda i: len(self._encoder.decode(tokens[: i + 1]))
            )

        # Not the line's first token, nor a stop: either would drop the step instead of mending it.
        places = range(token_at(start) + 1, token_at(end) + 1)
        return [
            rival
            for rival in completion.rivals
            if rival.place in places
            and rival.regret <= _MOST_REGRET
            and rival.token != self._encoder.stop_token
        ]
