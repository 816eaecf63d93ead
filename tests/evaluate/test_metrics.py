import json
import random

import pytest

from rtac.evaluate.metrics import json_similarity, overlap
from rtac.evaluate.statistics import Bootstrap, paired_test


def test_overlap_agrees_with_scikit_learn():
    from sklearn.metrics import precision_recall_fscore_support
    from sklearn.preprocessing import MultiLabelBinarizer

    chance, names = random.Random(0), list("abcdefg")
    binarizer = MultiLabelBinarizer().fit([names])
    for _ in range(100):
        gold = chance.sample(names, chance.randint(1, 5))
        predicted = chance.sample(names, chance.randint(0, 5))
        expected = precision_recall_fscore_support(
            binarizer.transform([gold]),
            binarizer.transform([predicted]),
            average="samples",
            zero_division=0,
        )
        assert overlap(predicted, gold) == pytest.approx(expected[:3])


def test_json_similarity_agrees_with_langchain():
    from langchain_classic.evaluation.parsing.json_distance import JsonEditDistanceEvaluator

    evaluator, chance = JsonEditDistanceEvaluator(), random.Random(0)

    def plan():
        # A small alphabet makes transpositions common.
        words = ("".join(chance.choices("abcé", k=chance.randint(0, 30))) for _ in range(2))
        return [{"tool_name": word, "arguments": [word[::-1]]} for word in words]

    for _ in range(1000):
        predicted, gold = plan(), plan()[: chance.randint(1, 2)]
        verdict = evaluator.evaluate_strings(
            prediction=json.dumps(predicted), reference=json.dumps(gold)
        )
        assert json_similarity(predicted, gold) == pytest.approx(1 - verdict["score"])


def test_the_distance_is_the_unrestricted_one():
    # Swap, then insert between the two: the restricted distance would need three edits.
    assert json_similarity("ca", "abc") == 1 - 2 / len('"abc"')


def test_an_interval_is_as_wide_as_the_binomial_one():
    rows = [{"hit": float(n < 300)} for n in range(1000)]
    estimate = Bootstrap({"all": rows}).of_all_rows()["hit"]
    margin = 1.96 * (0.3 * 0.7 / 1000) ** 0.5
    assert estimate.value == 0.3
    assert (estimate.low, estimate.high) == pytest.approx((0.3 - margin, 0.3 + margin), abs=0.005)


def test_the_paired_test_agrees_with_the_exact_sign_test():
    lead, p = paired_test([1] * 9 + [0] + [1] * 90, [0] * 9 + [1] + [1] * 90)
    assert lead.value == pytest.approx(0.08)
    assert p == pytest.approx(2 * 11 / 2**10, abs=0.005)


def test_equal_runs_do_not_differ():
    lead, p = paired_test([0.5, 1, 0], [0.5, 1, 0])
    assert (lead.value, lead.low, lead.high, p) == (0, 0, 0, 1)
