import math
from random import Random

import pytest

from rtac.infer.confidence import Calibration, Evidence, coverage


def test_by_default_the_confidence_is_the_models_own_chance():
    assert Calibration().confidence(Evidence.of(math.log(0.8), (), False)) == pytest.approx(0.8)


def test_an_overconfident_model_is_corrected_and_the_fit_is_kept(tmp_path):
    random = Random(0)
    sure, invented = (Evidence.of(math.log(0.99), values, False) for values in ((), ("X-1",)))
    right = [random.random() < chance for chance in (0.7, 0.2) for _ in range(300)]
    Calibration.fit([sure] * 300 + [invented] * 300, right).save(tmp_path)
    fitted = Calibration.load(tmp_path)
    assert fitted.confidence(sure) == pytest.approx(0.7, abs=0.06)
    assert fitted.confidence(invented) == pytest.approx(0.2, abs=0.06)


def test_coverage_counts_rows_that_got_no_plan():
    table = {x["min_confidence"]: x for x in coverage([0.2, 0.6, 0.99], [False, False, True], 4)}
    assert (table[0.5]["coverage"], table[0.5]["precision"]) == (0.5, 0.5)
    assert (table[0.9]["coverage"], table[0.9]["precision"]) == (0.25, 1.0)
