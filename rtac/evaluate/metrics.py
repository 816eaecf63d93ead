"""The published metrics of one row. docs/evaluation.md defines every metric."""

import json
from collections import Counter
from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple

from rapidfuzz.distance import OSA, DamerauLevenshtein


class Overlap(NamedTuple):
    precision: float
    recall: float
    f1: float


def overlap(predicted: Iterable[Hashable], gold: Iterable[Hashable]) -> Overlap:
    """Of two multisets. Two empty ones agree fully; one empty one does not agree at all."""
    ours, theirs = Counter(predicted), Counter(gold)
    if ours == theirs:
        return Overlap(1.0, 1.0, 1.0)
    shared = (ours & theirs).total()
    if not shared:
        return Overlap(0.0, 0.0, 0.0)
    f1 = 2 * shared / (ours.total() + theirs.total())
    return Overlap(shared / ours.total(), shared / theirs.total(), f1)


def json_similarity(predicted: Any, gold: Any) -> float:
    """1 minus the normalised, unrestricted Damerau-Levenshtein distance of the two dumps."""
    if predicted == gold:
        return 1.0
    ours, theirs = (json.dumps(v, sort_keys=True, separators=(",", ":")) for v in (predicted, gold))
    # The restricted distance is never the smaller one and is far cheaper. As a cutoff it
    # confines the quadratic search to a band, and cannot change the result.
    distance = DamerauLevenshtein.distance(ours, theirs, score_cutoff=OSA.distance(ours, theirs))
    return 1 - distance / max(len(ours), len(theirs))
