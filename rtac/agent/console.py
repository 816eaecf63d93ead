"""Talking to a person in a terminal, or on a pipe. All but replies goes to standard error."""

import re
import sys

from rtac.agent.supervisor import Proposal

# With these, a tool's result or a model's code could redraw the screen above a question.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
YES, ALL, NO = ("y", "yes"), ("a", "all"), ("n", "no", "")


def read(prompt: str) -> str:
    return input(prompt if sys.stdin.isatty() and sys.stdout.isatty() else "").lstrip("\ufeff")


def tell(text: str) -> None:
    print(printable(text), file=sys.stderr)


def printable(text: str) -> str:
    return _CONTROLS.sub(lambda control: repr(control[0])[1:-1], text)


def ask_to_run(proposal: Proposal, all_of: str) -> str:
    """The answer as it was typed. The end of the input is a no."""
    caution = "" if proposal.call else " It can reach your files and the network."
    tell(f"Run {proposal}?{caution} [y]es, [N]o, [a]ll of {all_of}")
    try:
        return read("? ").strip()
    except EOFError:
        return ""
