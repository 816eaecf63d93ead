"""A conversation with a model that runs its answers, and repairs those that fail."""

import asyncio
import copy
import sys
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Self

from rtac.agent import transcript
from rtac.agent.history import History
from rtac.agent.loop import CYCLES, Attempt, Outcome, repair
from rtac.agent.model import Model, correction
from rtac.agent.objects import describe, source_of
from rtac.agent.plan_mode import PlanMode
from rtac.agent.process import Limits
from rtac.agent.python_mode import RULES, check_python
from rtac.agent.scrub import hide_keys, scrub
from rtac.agent.supervisor import Confirm, Supervisor
from rtac.agent.templates import fill_template
from rtac.agent.turn import MODES, Mode, Turn
from rtac.agent.usage import Usage
from rtac.errors import RtacError, UsageError, needs_extra
from rtac.files import BUNDLED_ADAPTER
from rtac.infer import Planner
from rtac.prompts import Message
from rtac.prompts.feedback import error_line
from rtac.tools import Toolset

MAX_ATTACHED_CHARACTERS = 100_000


class Chat:
    """`tools` and `model` are a planner's; `model` may also be a `Planner`, to share it.

    Python code, and tools that are not read-only, run only with `yes` or when `confirm` returns
    True. Without `run`, answers are checked and nothing is run. `cycles` bounds a turn's repairs.
    """

    def __init__(
        self,
        tools: Toolset | None = None,
        model: str | Path | Planner | None = None,
        *,
        mode: Mode = "plan",
        prompt: str = "",
        cycles: int = CYCLES,
        run: bool = True,
        yes: bool = False,
        confirm: Confirm | None = None,
        limits: Limits | None = None,
    ) -> None:
        planner = model if isinstance(model, Planner) else Planner(tools, model)
        self.tools = planner.tools if tools is None else tools
        self.set_model(planner)
        self.history = History(prompt=prompt)
        self.cycles, self.run, self.yes, self.confirm = cycles, run, yes, confirm
        self.limits = limits or Limits()
        self.set_mode(mode)
        self._one_at_a_time = threading.Lock()

    @property
    def turns(self) -> list[Turn]:
        return self.history.turns

    @property
    def usage(self) -> Usage:
        return sum((turn.usage for turn in self.turns), Usage())

    def ask(self, request: str) -> Turn:
        """A failure is in the turn's `status` and `error`, beside the calls that did run."""
        return self._take(Turn(request, self.history.mode), self._supervisor())

    async def aask(self, request: str) -> Turn:
        """`ask`, with async tools on the caller's loop. Once cancelled, it starts no more steps."""
        supervisor = replace(self._supervisor(), loop=asyncio.get_running_loop())
        # The loop's own pool has few threads, and a turn mostly waits.
        thread = ThreadPoolExecutor(1, "rtac-chat")
        try:
            taken = thread.submit(self._take, Turn(request, self.history.mode), supervisor)
            return await asyncio.wrap_future(taken)
        finally:
            supervisor.cancelled = True
            thread.shutdown(wait=False)

    def fix(self, error: str | BaseException | None = None) -> Turn:
        """Sends an error that an answer led to: by default the last one that nothing caught."""
        error = error or getattr(sys, "last_value", None)
        if error is None:
            raise UsageError("there is no error to fix; give its text")
        mode = self.history.mode
        if isinstance(error, BaseException):
            brief = mode == "plan"
            write = traceback.format_exception_only if brief else traceback.format_exception
            error = "".join(write(error))
        told = scrub(error, keep=self.turns[-1].text if self.turns else "").strip()
        request = error_line(told) if mode == "plan" else correction(told)
        return self._take(Turn(request, mode, is_fix=True), self._supervisor())

    def set_model(self, model: str | Path | Planner | None) -> None:
        self.planner = model if isinstance(model, Planner) else Planner(self.tools, model)
        self._model = Model(self.planner)

    def set_mode(self, mode: Mode) -> None:
        if mode not in MODES:
            raise UsageError(f"the mode is one of {', '.join(MODES)}, not {mode!r}")
        if mode != "plan" and self.planner.model == str(BUNDLED_ADAPTER):
            raise UsageError(
                f"the bundled adapter writes only plans; {mode} mode needs an endpoint or a "
                "general model, such as --model HuggingFaceTB/SmolLM2-1.7B-Instruct"
            )
        if mode == "python":
            with needs_extra("chat"):
                import pytest  # noqa: F401  # or the model would be asked to repair its absence
        self.history.mode = mode

    def use_template(self, name: str | Path, /, **values: str) -> None:
        """Makes a named template, or a file, the prompt."""
        self.history.prompt = fill_template(name, values)

    def attach(self, code: Any) -> None:
        """Shows the model a file, module, class or function, less any keys in it."""
        name, text = source_of(code)
        attachments = self.history.attachments | {name: text}
        if sum(map(len, attachments.values())) > MAX_ATTACHED_CHARACTERS:
            raise RtacError(f"{name}: attachments may total {MAX_ATTACHED_CHARACTERS:,} characters")
        self.history.attachments[name] = hide_keys(text)

    def describe(self, /, **objects: object) -> None:
        """Tells the model about objects as they are now: `chat.describe(orders=table)`."""
        self.history.descriptions |= {k: hide_keys(describe(v)) for k, v in objects.items()}

    def reset(self) -> None:
        """Forgets the turns. The prompt, attachments and descriptions stay."""
        self.history.turns = []

    def branch(self, turns: int | None = None) -> Self:
        """A separate conversation on the same loaded model, with all turns or the first `turns`."""
        if turns is not None and not 0 <= turns <= len(self.turns):
            raise UsageError(f"a branch keeps from 0 to {len(self.turns)} turns, not {turns}")
        other = copy.copy(self)
        other.history = copy.deepcopy(replace(self.history, turns=[]))
        other.history.turns = self.turns[:turns]
        other._one_at_a_time = threading.Lock()
        return other

    def save(self, path: str | Path | None = None) -> Path:
        """Writes a new JSON file, by default named after the time."""
        return self.history.save(path)

    def load(self, path: str | Path) -> Self:
        """A saved conversation, as a branch with this one's model, tools and settings."""
        other = self.branch()
        other.history = History.load(path)
        other.set_mode(other.history.mode)
        return other

    def export(self, path: str | Path) -> Path:
        """Writes a new file: a transcript (.md), the Python (.py) or training rows (.jsonl)."""
        return self.history.export(path, self.tools)

    def _supervisor(self) -> Supervisor:
        return Supervisor((lambda _: True) if self.yes else self.confirm)

    def _take(self, turn: Turn, supervisor: Supervisor) -> Turn:
        if not turn.request.strip():
            raise UsageError("the request is empty")
        with self._one_at_a_time:
            start = time.perf_counter()
            try:
                turn.error = self._answer(turn, supervisor).error
            except RtacError as error:
                turn.error = str(error)
            finally:
                # Also after an interrupt, so that the next turn knows which calls have run.
                seconds = time.perf_counter() - start - supervisor.seconds_waited
                turn.usage = replace(Outcome(turn.attempts).usage, seconds=seconds)
                self.turns.append(turn)
            if turn.error and turn.status != "declined" and not supervisor.cancelled:
                turn.status = "failed"
        return turn

    def _answer(self, turn: Turn, supervisor: Supervisor) -> Outcome[None]:
        def note(attempt: Attempt) -> None:
            turn.attempts.append(attempt)
            if attempt.error:
                supervisor.go_on()

        history, consent = self.history, supervisor if self.run else None
        if turn.mode == "plan":
            mode = PlanMode(turn, self.turns, history.notes, self.planner, self.tools, consent)
            return repair(mode.write, mode.check, self.cycles, note)
        if turn.mode == "text":
            messages = self._messages(turn, history.notes)
            return self._model.solve(messages, partial(_accept, turn), self.cycles, note)

        def check(text: str) -> None:
            check_python(text, turn, history.attachments, self.limits, consent)

        messages = self._messages(turn, f"{history.notes}\n\n{RULES}".strip())
        return self._model.solve(messages, check, self.cycles, note)

    def _messages(self, turn: Turn, system: str) -> list[Message]:
        opening = [Message(role="system", content=system)] if system else []
        request = Message(role="user", content=turn.request)
        return [*opening, *transcript.text_messages(self.turns), request]


def _accept(turn: Turn, text: str) -> None:
    turn.status, turn.result = "done", text
