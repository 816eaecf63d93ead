"""Jobs that join the packages below: from tools to a trained and scored model."""

from rtac.workflows.training import Trained, train
from rtac.workflows.training_seeds import train_seeds

__all__ = ["Trained", "train", "train_seeds"]
