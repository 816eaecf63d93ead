import pytest

from rtac.train.packing import Row, make_packs
from rtac.train.parallel import in_step, split_rows

ROWS = [Row.of((*[n % 3] * 70 * (n % 3), 100 + n), (200 + n, 0)) for n in range(11)]


def outline(packs):
    return [outline(pack.branches) for pack in packs]


def labels(packs):
    return [label for pack in packs for label in (*pack.labels.tolist(), *labels(pack.branches))]


@pytest.mark.parametrize("count", [2, 3, 16])
def test_all_processes_make_the_same_passes_and_each_row_is_in_one(count):
    shares = [make_packs(rows, 4, "cpu") if rows else [] for rows in split_rows(ROWS, count)]
    padded = [in_step(shares, own, "cpu") for own in range(count)]
    assert all(outline(packs) == outline(padded[0]) for packs in padded)
    found = [label for packs in padded for label in labels(packs)]
    assert sorted(found) == sorted(label for row in ROWS for label in row.labels)
