"""Jobs that join the packages below: from tools to a trained and scored model."""

from rtac.workflows.training import Trained, train

__all__ = ["Trained", "train"]
