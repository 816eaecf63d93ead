"""Self-instruct: a teacher model writes requests, their plans and new tools."""

from rtac.data.teacher.generate import Generator, Goal
from rtac.data.teacher.job import Job
from rtac.data.teacher.review import review

__all__ = ["Generator", "Goal", "Job", "review"]
