"""Conversations, and the loop that writes, checks, runs and repairs."""

from rtac.agent.chat import Chat
from rtac.agent.loop import Attempt, Outcome, Stop, repair
from rtac.agent.model import Model
from rtac.agent.objects import describe
from rtac.agent.process import Limits, Run, run_pytest, run_python
from rtac.agent.supervisor import Proposal
from rtac.agent.turn import Call, Turn
from rtac.agent.usage import Usage

__all__ = [
    "Attempt",
    "Call",
    "Chat",
    "Limits",
    "Model",
    "Outcome",
    "Proposal",
    "Run",
    "Stop",
    "Turn",
    "Usage",
    "describe",
    "repair",
    "run_pytest",
    "run_python",
]
