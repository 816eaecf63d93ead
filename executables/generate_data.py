"""The same as `rtac data generate`."""

import sys

from rtac.cli import main

if __name__ == "__main__":
    sys.exit(main(["data", "generate", *sys.argv[1:]]))
