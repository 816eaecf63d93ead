"""The plan language: compile a program or JSON to one tree, check it, write it out, run it."""

from rtac.plan.checker import ASK_USER
from rtac.plan.execution import Execution, RunError, ToolCall
from rtac.plan.faults import Note, PlanError
from rtac.plan.plan import Plan, compile_plan, parse_plan
from rtac.plan.printer import UNANSWERABLE
from rtac.plan.to_json import FORMATS

__all__ = [
    "ASK_USER",
    "FORMATS",
    "UNANSWERABLE",
    "Execution",
    "Note",
    "Plan",
    "PlanError",
    "RunError",
    "ToolCall",
    "compile_plan",
    "parse_plan",
]
