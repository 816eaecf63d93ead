"""A person accepts, edits or drops each kept row. Every decision is saved at once."""

import sys
from contextlib import suppress

from rtac.data.teacher.attempt import Attempt, tool_groups
from rtac.data.teacher.journal import Journal
from rtac.plan import PlanError, compile_plan
from rtac.tools import Toolset
from rtac.tools.render import render_tools


def review(journal: Journal, tools: Toolset) -> None:
    groups = tool_groups(tools)
    waiting = [attempt for attempt in journal.kept() if not attempt.reviewed]
    with suppress(EOFError):
        for position, attempt in enumerate(waiting, 1):
            _say(f"\nRow {position} of {len(waiting)} ({attempt.brief.set_name})")
            if not _decide(attempt, attempt.toolset(groups[attempt.brief.group])):
                return
            attempt.reviewed = True
            journal.record(attempt)


def _decide(attempt: Attempt, tools: Toolset) -> bool:
    """False if the person quits."""
    while True:
        added = render_tools(tools[schema["name"]] for schema in attempt.added_tools)
        _say("\n".join(filter(None, [added, attempt.brief.context, attempt.query])))
        _say(f"\n{attempt.code}\n")
        choice = _ask("[a]ccept, [e]dit, [d]rop or [q]uit? ").strip().lower()
        if choice in ("e", "edit"):
            _edit(attempt, tools)
        elif choice in ("d", "drop"):
            attempt.reason = "dropped in review"
            _say("Dropped. The next run makes another row in its place.")
            return True
        elif choice in ("a", "accept", "q", "quit"):
            return choice.startswith("a")


def _edit(attempt: Attempt, tools: Toolset) -> None:
    attempt.query = _ask("New request (empty keeps it): ").strip() or attempt.query
    _say("New plan, then an empty line (empty keeps it):")
    if code := "\n".join(iter(lambda: _ask("").rstrip(), "")):
        try:
            attempt.code = compile_plan(code, tools).code
        except PlanError as error:
            _say(f"The plan was not changed: {error}\n")


def _ask(question: str) -> str:
    print(question, end="", file=sys.stderr, flush=True)
    return input()


def _say(text: str) -> None:
    # A control character from the teacher could hide part of the row from its reader.
    visible = (char if char.isprintable() or char == "\n" else ascii(char)[1:-1] for char in text)
    print("".join(visible), file=sys.stderr)
