"""From a template with choices to one phrase."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from random import Random
from string import Template
from typing import Any

from rtac.files import read_yaml

_INNERMOST_CHOICE = re.compile(r"\{([^{}]*)\}")


@cache
def source(name: str) -> dict[str, Any]:
    """One of the YAML files beside this one."""
    content: dict[str, Any] = read_yaml(Path(__file__).with_name(f"{name}.yaml"))
    return content


def phrase(chance: Random, templates: str, slots: Mapping[str, str]) -> str:
    """One of the lines, with each `{a|b}` chosen. Raises `KeyError` if it needs a missing slot."""
    text = chance.choice(templates.splitlines() or [""])
    while "{" in text:
        # The mark keeps a slot's name from running into the text that follows a choice.
        text = _INNERMOST_CHOICE.sub(lambda m: f"\0{chance.choice(m[1].split('|'))}\0", text)
    return re.sub("  +", " ", Template(text).substitute(slots).replace("\0", ""))


def plural(noun: str) -> str:
    if re.search("[^aeiou]y$", noun):
        return f"{noun[:-1]}ies"
    if noun.endswith(("ch", "us", "x")):
        return f"{noun}es"
    return noun if noun.endswith(("s", "ed")) else f"{noun}s"
