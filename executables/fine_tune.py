"""The same as `rtac train`."""

import sys

from rtac.cli import main

if __name__ == "__main__":
    sys.exit(main(["train", *sys.argv[1:]]))
