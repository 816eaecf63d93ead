"""Answering requests with a local model, or through an endpoint."""

from rtac.infer.answer import Answer
from rtac.infer.planner import Planner

__all__ = ["Answer", "Planner"]
