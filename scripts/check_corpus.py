"""Check corpus files: python scripts/check_corpus.py FILE...

Every plan must compile with no repair. Values that the request does not seem to give are listed
for a second look.
"""

import sys
from collections.abc import Iterator
from typing import Any

from rtac import RtacError, Toolset, compile_plan
from rtac.data import read_examples
from rtac.data.grounding import ungrounded_values
from rtac.files import read_yaml
from rtac.prompts import Example

BASE = Toolset.load("devrev")  # a file may list these tools by name alone


def check(example: Example) -> bool:
    tools = example.toolset(BASE)
    try:
        plan = compile_plan(example.code, tools)
    except RtacError as error:
        print(f"FAULT {example.source}: {error}")
        return False
    for repair in plan.repairs:
        print(f"FAULT {example.source}: needs a repair: {repair.message}")
    if values := ungrounded_values(plan, tools, example.said, example.context):
        print(f"look  {example.source}: not in the request: {values}")
    return not plan.repairs


def stray_keys(value: Any) -> Iterator[str]:
    """A comma in unquoted text ends it, and YAML reads the rest as a key with no value."""
    if isinstance(value, dict):
        yield from (str(key) for key, item in value.items() if item is None and key != "default")
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from stray_keys(item)


def main(paths: list[str]) -> int:
    verdicts: list[bool] = []
    for path in paths:
        try:
            if strays := list(stray_keys(read_yaml(path))):
                raise RtacError(f"{path}: quote the text that holds {strays}")
            verdicts += map(check, read_examples(path, BASE))
        except RtacError as error:
            print(f"FAULT {error}")
            verdicts.append(False)
    print(f"{sum(verdicts)} of {len(verdicts)} requests pass")
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
