"""Conversations, and the loop that writes, checks, runs and repairs."""

from rtac.agent.loop import Attempt, Outcome, Stop, repair
from rtac.agent.model import Model
from rtac.agent.process import Limits, Run, run_pytest, run_python
from rtac.agent.usage import Usage

__all__ = [
    "Attempt",
    "Limits",
    "Model",
    "Outcome",
    "Run",
    "Stop",
    "Usage",
    "repair",
    "run_pytest",
    "run_python",
]
