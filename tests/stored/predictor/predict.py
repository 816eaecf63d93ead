"""Prints a table with a prediction for each row: python predict.py TABLE"""

import sys
from pathlib import Path

from rtac.cli import main

if __name__ == "__main__":
    sys.exit(main(["predict", str(Path(__file__).parent), *sys.argv[1:]]))
