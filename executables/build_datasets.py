"""The same as `rtac data build`."""

import sys

from rtac.cli import main

if __name__ == "__main__":
    sys.exit(main(["data", "build", *sys.argv[1:]]))
