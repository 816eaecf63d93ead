"""The little English that the synthesiser needs, and the word lists in `lexicon/`."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from rtac.files import read_yaml

LEXICON = Path(__file__).with_name("lexicon")
# Entities: any kind of thing, and the users of the system.
ANYTHING = "*"
USER = "user"
SMALL_WORDS = ("prepositions", "linking", "determiners", "pointers")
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


def plain_words(name: str, text: str = "") -> list[str]:
    """The words of a name, with abbreviations spelt out as `text` has them: "tnk" as "tank"."""
    common, told = lexicon("grammar")["abbreviations"], words_in(text)
    return [_in_full(word, told, common) for word in split_name(name)]


def _in_full(word: str, told: list[str], common: dict[str, str]) -> str:
    stem = singular(word)
    if word in common:
        return common[word]
    if len(word) < 2 or not is_cryptic(word) or stem in map(singular, told):
        return word
    # An abbreviation is a word's start, or else has lost vowels.
    gap = "" if len(re.findall("[aeiou]", stem[1:])) > (len(stem) > 3) else r"\w*"
    pattern = re.compile(gap.join(stem))
    full = next((one for one in without(told, *SMALL_WORDS) if pattern.match(one)), None)
    return word if not full else singular(full) if stem == word else plural(full)


def is_cryptic(word: str) -> bool:
    """Whether a word might be an abbreviation: it is short or lacks vowels, and is not known."""
    is_odd = len(singular(word)) < 5 or not re.search("[aeiouy]", word[1:])
    return is_odd and word.isascii() and word.isalpha() and singular(word) not in _short_words()


@cache
def _short_words() -> frozenset[str]:
    lists = (name for name, words in lexicon("grammar").items() if isinstance(words, str))
    return frozenset(map(singular, word_class(*lists)))


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.lower())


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
    """The parts in a row. One that starts with a comma or a colon hangs on the one before it."""
    return "".join(part if part[0] in ",:" else f" {part}" for part in parts if part).lstrip()


@cache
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
