"""From an interview to a working project."""

from rtac.apps.new.interview.session import Interview, Prompt
from rtac.apps.new.plan import Plan
from rtac.apps.new.project import Result, build, make_plan, write_plan
from rtac.apps.new.spec import Spec

__all__ = ["Interview", "Plan", "Prompt", "Result", "Spec", "build", "make_plan", "write_plan"]
