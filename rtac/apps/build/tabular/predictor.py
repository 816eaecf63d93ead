"""A packaged model, ready for new rows."""

import logging
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

import numpy as np
import pandas as pd

from rtac.apps.build.locations import label, local_folder
from rtac.apps.build.record import predictor_record
from rtac.apps.build.tabular.columns import Column, model_input
from rtac.apps.build.tabular.ensemble import Ensemble
from rtac.apps.build.tabular.storage import load_members
from rtac.apps.build.tabular.target import Target
from rtac.apps.tables.cells import Series

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Predictor:
    target: Target
    ensemble: Ensemble
    # Favour some classes when one is chosen.
    class_weights: list[float] | float

    @classmethod
    def load(cls, location: str | Path) -> "Predictor":
        with local_folder(location) as folder:
            record = predictor_record(folder, label(location))
            built_with = record["versions"]["scikit-learn"]
            if built_with != metadata.version("scikit-learn"):
                logger.warning("%s was built with scikit-learn %s", label(location), built_with)
            members = load_members(folder, label(location))
        target = Target(**record["predicts"])
        columns = [Column(**column) for column in record["columns"]]
        ensemble = Ensemble(members, record["shares"], columns, len(target.labels))
        return cls(target, ensemble, record["class_weights"])

    def predict(self, table: pd.DataFrame) -> Series:
        """A number, or a label spelt as in the training data, for each row."""
        return self.answers(table)[self.target.prediction_name]

    def answers(self, table: pd.DataFrame) -> pd.DataFrame:
        """Each class's probability, if there are classes, and last the prediction."""
        predicted = self.ensemble.predict(
            model_input(table.rename(columns=str), self.ensemble.columns)
        )
        labels, name = self.target.labels, self.target.prediction_name
        if not labels:
            return pd.DataFrame({name: predicted}, table.index)
        answers = pd.DataFrame(predicted, table.index, [f"probability_{x}" for x in labels])
        chosen = (predicted * np.array(self.class_weights)).argmax(axis=1)
        answers[name] = pd.array(labels, dtype="str").take(chosen)
        return answers
