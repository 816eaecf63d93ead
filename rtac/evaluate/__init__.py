"""Metrics, suites, baselines and the leaderboard.

`scoring` grades answers. `evaluation.evaluate` asks one of `models` the rows of one of `suites`
and saves a run, and `leaderboard` compares saved runs.
"""

from rtac.evaluate.predictions import read_predictions
from rtac.evaluate.records import Prediction
from rtac.evaluate.report import Report
from rtac.evaluate.scoring import score_answers

__all__ = ["Prediction", "Report", "read_predictions", "score_answers"]
