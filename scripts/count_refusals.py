"""Compile the original RTaC's training answers, and count the refused ones by cause.

python scripts/count_refusals.py PATH/TO/Pre-Generated [--show]
"""

import argparse
from collections import Counter

from rtac.data import read_original
from rtac.plan import PlanError, compile_plan
from rtac.tools import Toolset


def main() -> None:
    parser = argparse.ArgumentParser(description="Count the original's refused training answers.")
    parser.add_argument("folder", help="the original's Pre-Generated or raw_data folder")
    parser.add_argument("--show", action="store_true", help="print each refusal too")
    args = parser.parse_args()

    devrev = Toolset.load("devrev")
    outcomes: Counter[str] = Counter()
    for example in read_original(args.folder).train:
        try:
            plan = compile_plan(example.code, example.toolset(devrev))
        except PlanError as error:
            outcomes[f"refused: {error.faults[0].kind}"] += 1  # an answer counts once
            if args.show:
                print(f"{example.source}\n{error}\n")
        else:
            outcomes["compiled with repairs" if plan.repairs else "compiled as written"] += 1
    for outcome, count in [*outcomes.most_common(), ("in all", outcomes.total())]:
        print(f"{count:6,}  {outcome}")


if __name__ == "__main__":
    main()
