"""Answering requests with a local model."""

from rtac.infer.planner import Answer, Planner

__all__ = ["Answer", "Planner"]
