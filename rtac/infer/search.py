"""Looking for the likeliest answer that compiles.

The grammar leaves some faults to the checker: the type of a result, its fields, a bound. Where that
rejects a line, the model's runner-up tokens on the line are tried, least regret first, and it
writes on from each. An answer that compiles at once costs nothing more.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator

from rtac.errors import RtacError
from rtac.infer.completion import Completion, Rival
from rtac.plan import Note, Plan, PlanError, compile_plan
from rtac.prompts.encoder import Encoder
from rtac.tools import Toolset

_RETRIES = 12
# An answer that the model finds some 3,000 times less likely is a guess; an error is better.
_MOST_REGRET = 8.0
# Text that is no program at all is not one token away from a plan.
_HOPELESS = ("syntax", "no plan", "limit")
# As far as the fault's own value or name goes: no later token can mend it.
_CULPRIT = re.compile(r'(?:"(?:[^"\\]|\\.)*"|[^,)"\n])*')


class Search:
    def __init__(self, first: Completion, tools: Toolset, encoder: Encoder) -> None:
        self.tried: list[Completion] = []
        # The completion that gave the plan or, while there is none, the first with its error.
        self.best = first
        self.plan: Plan | None = None
        self.error: RtacError | None = None
        self._tools = tools
        self._encoder = encoder

    def completions(self) -> Iterator[Completion]:
        """Each must be written to its end before the next is asked for."""
        completion = self.best
        detours: list[tuple[Rival, Completion]] = []
        while True:
            yield completion
            self.tried.append(completion)
            try:
                self.plan, self.best, self.error = self._compile(completion), completion, None
                return
            except RtacError as error:
                self.error = self.error or error
                if isinstance(error, PlanError):
                    detours += [(x, completion) for x in self._rivals(error.faults[0], completion)]
            if not detours or len(self.tried) > _RETRIES:
                return
            detours.sort(key=lambda detour: detour[0])
            rival, origin = detours.pop(0)
            completion = origin.turned_to(rival)

    def _compile(self, completion: Completion) -> Plan:
        if completion.grammar_error:
            cause = completion.grammar_error.partition("\n")[0][:200]
            raise RtacError(f"these tools' grammar cannot be followed: {cause}")
        if not completion.finished:
            raise RtacError(f"the plan was cut off at {completion.completion_tokens} tokens")
        return compile_plan(completion.text, self._tools)

    def _rivals(self, fault: Note, completion: Completion) -> list[Rival]:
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
        return [
            rival
            for rival in completion.rivals
            if rival.place in places
            and rival.regret <= _MOST_REGRET
            and rival.token != self._encoder.stop_token
        ]
