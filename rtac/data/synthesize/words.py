"""The little English that the synthesiser needs, and the word lists in `lexicon/`."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any

from rtac.files import read_yaml

LEXICON = Path(__file__).with_name("lexicon")
# Entities: any kind of thing, and the users of the system.
ANYTHING = "*"
USER = "user"
_WORD = re.compile(r"[A-Z]{2,}s?(?![a-z])|[A-Z]?[^\W_A-Z]+|[A-Z]")


@cache
def lexicon(name: str) -> Any:
    return read_yaml(LEXICON / f"{name}.yaml")


@cache
def word_class(*names: str) -> frozenset[str]:
    """The words of some of the lists in `grammar.yaml`."""
    words = (word for name in names for word in lexicon("grammar")[name].split())
    return frozenset(word.replace("_", " ") for word in words)


def split_name(name: str) -> list[str]:
    """The lower-case words of a name in snake_case, camelCase, kebab-case or with dots."""
    spelt_out = lexicon("grammar")["spelt_out"]
    return [spelt_out.get(word.lower(), word.lower()) for word in _WORD.findall(name)]


@cache
def singular(noun: str) -> str:
    start, space, word = noun.rpartition(" ")
    irregular = {many: one for one, many in lexicon("grammar")["irregular"].items()}
    if word in irregular:
        word = irregular[word]
    elif word in word_class("uncountable") or word.endswith(("ss", "us", "is", "ics", "sms")):
        pass
    elif word.endswith("ies"):
        word = word[:-3] + "y"
    elif word.endswith(("sses", "ches", "shes", "xes", "tuses")):
        word = word[:-2]
    elif len(word) > 2:
        word = word.removesuffix("s")
    return start + space + word


@cache
def plural(noun: str) -> str:
    start, space, word = singular(noun).rpartition(" ")
    if word in lexicon("grammar")["irregular"]:
        word = lexicon("grammar")["irregular"][word]
    elif word in word_class("uncountable") or word.endswith("ics"):
        pass
    elif re.search("[^aeiou]y$", word):
        word = word[:-1] + "ies"
    else:
        word += "es" if word.endswith(("s", "x", "ch", "sh")) else "s"
    return start + space + word


def is_plural(noun: str) -> bool:
    return singular(noun) != noun


def indefinite(phrase: str) -> str:
    """The phrase with "a" or "an" where English wants one."""
    if is_plural(phrase) or phrase.rpartition(" ")[2] in word_class("uncountable"):
        return phrase
    vowel = re.match(r"\W*(?!us[eau]|uni|eu|one)([aeiou]|hour)", phrase, re.IGNORECASE)
    return f"{'an' if vowel else 'a'} {phrase}"


def participle(verb: str) -> str:
    first, space, particle = verb.partition(" ")
    regular = first[:-1] + "ied" if re.search("[^aeiou]y$", first) else first.rstrip("e") + "ed"
    return f"{lexicon('grammar')['participles'].get(first, regular)}{space}{particle}"


def enumerate_all(items: Sequence[str], conjunction: str = "and") -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def spaced(*parts: str) -> str:
    return " ".join(filter(None, parts))


def entity_of(noun: str) -> str:
    """One key for the ways to name a kind of thing: "work items" and "work" give "work"."""
    words = singular(noun).split()
    if not words:
        return ""
    if words[-2:] == ["work", "item"]:
        return "work"
    if words[-1] in word_class("anything"):
        return ANYTHING
    if words[-1] in word_class("users"):
        return USER
    return str(lexicon("grammar")["same"].get(words[-1], words[-1]))


def without(words: Sequence[str], *classes: str) -> list[str]:
    dropped = word_class(*classes)
    return [word for word in words if word not in dropped]


def identified_noun(description: str) -> str:
    """What a description says that an ID belongs to: "work item IDs", "ID of the sprint"."""
    text = re.sub("['\u2019]s\\b", "", description.lower())
    stop = word_class("prepositions", "linking")
    noun: list[str] = []
    if before := re.search(r"((?:\w+ ){1,2})(?:ids?|identifiers?)\b", text):
        noun = _noun(list(takewhile(lambda word: word not in stop, before[1].split()[::-1]))[::-1])
    if not noun and (after := re.search(r"\b(?:ids?|identifiers?) (?:of|for) ([\w ]+)", text)):
        noun = _noun(list(takewhile(lambda word: word not in stop, after[1].split())))
    return singular(" ".join(noun[-2:]))


def _noun(words: list[str]) -> list[str]:
    kept = without(words, "determiners", "pointers", "id_adjectives")
    return [word for word in kept if not re.search(r"\w{3}ed$|^matching$", word)]
