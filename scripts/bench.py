"""Time rtac and a peer side by side: `python scripts/bench.py NAME [--json]`.

`ratio` above 1 means that rtac is faster. Run it on an idle machine.
"""

import argparse
import json
import logging
import sys
from importlib import import_module

import yaml

NAMES = (
    *("train", "infer", "serve", "retrieval", "compile", "score"),
    *("repair", "prep", "build", "scale"),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    benchmarks = parser.add_subparsers(required=True)
    for name in NAMES:
        subparser = benchmarks.add_parser(name)
        subparser.add_argument("--json", action="store_true", help="print one line of JSON")
        if sys.argv[1:2] == [name]:
            module = import_module(f"benchmarks.{name}")
            module.add_arguments(subparser)
            subparser.set_defaults(run=module.run)
    args = parser.parse_args()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("benchmarks").setLevel(logging.INFO)
    result = args.run(args)
    print(json.dumps(result) if args.json else yaml.safe_dump(result, sort_keys=False))


if __name__ == "__main__":
    main()
