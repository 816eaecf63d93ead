"""Examples: reading and writing them, making them, splitting them and checking them."""

from rtac.data.examples import example_from_row, write_examples
from rtac.data.manifest import dataset_tools
from rtac.data.read import Splits, read_examples, read_original, read_splits

__all__ = [
    "Splits",
    "dataset_tools",
    "example_from_row",
    "read_examples",
    "read_original",
    "read_splits",
    "write_examples",
]
