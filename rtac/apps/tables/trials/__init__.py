"""Trials: input tables, a target and the operators applied so far, kept across restarts."""

from rtac.apps.tables.trials.store import TrialStore, UnknownTrialError
from rtac.apps.tables.trials.trial import Trial

__all__ = ["Trial", "TrialStore", "UnknownTrialError"]
