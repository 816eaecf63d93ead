"""The same as `rtac eval`."""

import sys

from rtac.cli import main

if __name__ == "__main__":
    sys.exit(main(["eval", *sys.argv[1:]]))
