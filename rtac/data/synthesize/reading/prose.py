"""What a description tells in prose: examples, formats, and other words for a value."""

import re
from collections.abc import Iterable
from itertools import takewhile
from typing import Any

from rtac.data.synthesize.words import singular, without, word_class, words_in
from rtac.tools import Schema

ID_WORDS = r"ids?|identifiers?"
# After a noun, these mean its ID too: "order number".
NUMBER_WORDS = r"numbers?|codes?|references?"
_EXAMPLES = re.compile(
    r"\b(?:e\.?g\b\.?|for (?:example|instance)|such as|ex:|(?:like(?: this)?|as in|say)"
    r"(?=[,:]? ['\"`]?\S*(?:\d|[-_/]\w)))[,:]? ([^)]+)",
    re.IGNORECASE,
)
_TEMPLATE = re.compile(r"\b([A-Za-z]{1,5}[-_])(?:(n{2,}|N{2,}|X{3,}|#{2,})|number\b)")
_PREFIX = re.compile(r"\b(?:(?:begin|start)s? with|prefixed (?:with|by)) ['\"`]?([\w-]{1,6})\b")
_FIELD = "YYYY|YY|MM|DD|HH|SS"
_LAYOUT = re.compile(rf"\b(?:{_FIELD})(?:[-/.: T]?(?:{_FIELD}))+Z?\b", re.IGNORECASE)
_DAY = r"(?:1[3-9]|[23]\d)"  # cannot be a month
_SHOWN_LAYOUTS = (
    (rf"{_DAY}([-/.])\d\d.\d{{4}}", r"DD\1MM\1YYYY"),
    (rf"\d\d([-/.]){_DAY}.\d{{4}}", r"MM\1DD\1YYYY"),
    (r"\d\d?:\d\d( ?)[AP]M", r"h:MM\1AM"),
    (r"\d{4}-\d\d-\d\d([T ])\d\d:\d\d:\d\d(Z?)", r"YYYY-MM-DD\1HH:MM:SS\2"),
    (r"\d{4}-\d\d-\d\d([T ])\d\d:\d\d", r"YYYY-MM-DD\1HH:MM"),
)
_OPENING = re.compile(
    r"^(this is|these are|give|pass|supply|enter|provide|use|choose|specify) (?=(the|an?) )"
)
_RETURNED = re.compile(r"(?:\breturns?|\breturning|(?:^|\. )gives) (.*)", re.IGNORECASE)
_CONDITIONS = (
    r"(?:(?:this )?(?:says?|tells?|sets?|choose) )?whether (?:to )?(.+)",
    r"(?:(?:set|use|give|pass) (?:this|true)|(?:this must be )?true) "
    r"(?:to true )?(?:to|if|when|so that|for) (.+)",
    r"(?:if|when) (?:true|set), (.+)",
    r"(.+) (?:when|if) (?:this is )?(?:true|set)",
)


def first_sentence(text: str) -> str:
    one_line = " ".join(text.replace("\u2019", "'").split())
    return re.split(r"(?<!\be\.g)(?<!\bi\.e)\.(?: |$)", one_line, maxsplit=1)[0]


def examples(schema: Schema, description: str) -> tuple[str, ...]:
    """The values that are given as examples, or that show a form such as "IT-nnn"."""
    if schema.get("examples"):
        return tuple(str(one) for one in schema["examples"] if one and isinstance(one, str | float))
    if found := _EXAMPLES.search(description):
        quoted = re.findall(r"""(?<!\w)['"`]([^'"`]+)['"`]""", found[1])
        text = re.split(r"\. |;| (?:for|if|is|means|which|to|when) ", found[1])[0].rstrip(".,")
        listed = re.split(r",? (?:or|and) |, ", text)
        return tuple(one for one in quoted or listed if not re.match("$|etc|(an?|the) ", one))
    if found := _TEMPLATE.search(description):
        return (found[1] + "1" * len(found[2] or "nnn"),)
    if found := _PREFIX.search(description):
        return (f"{found[1]}100", f"{found[1].rstrip('-_')}-100")
    return ()


def layout(description: str, shown: tuple[str, ...] = ()) -> str:
    """A form of a date or a time, such as DD/MM/YYYY, that is prescribed or that examples show."""
    if found := _LAYOUT.search(description):
        return found[0].upper()
    matches = ((re.fullmatch(form, one), said) for one in shown for form, said in _SHOWN_LAYOUTS)
    return next((match.expand(said) for match, said in matches if match), "")


def identified_noun(description: str, marks: str = f"{ID_WORDS}|{NUMBER_WORDS}") -> str:
    """What a description says that an ID belongs to: "work item IDs", "ID of the sprint"."""
    text = re.sub(r"'s\b", "", first_sentence(description).lower())
    noun = ""
    if before := re.search(rf"((?:[a-z]+ ){{1,2}})(?:{marks})\b", text):
        noun = _noun(reversed(list(_phrase(before[1].split()[::-1]))))
    after = rf"\b(?:(?:{marks}) (?:of|for|on) (?=the |an? )|(?:{ID_WORDS}) of |identifies )([\w ]+)"
    if not noun and (found := re.search(after, text)):
        noun = _noun(_phrase(found[1].split()))
    return noun


def returned(description: str) -> str:
    """What a tool's description says that it returns, as a noun phrase and what follows."""
    found = _RETURNED.search(description)
    return found[1] if found else ""


def _phrase(words: list[str]) -> Iterable[str]:
    """The words up to the first that ends a noun phrase."""
    kept = takewhile(lambda word: word not in word_class("prepositions", "linking"), words)
    return takewhile(lambda word: word not in word_class("after_nouns"), kept)


def _noun(words: Iterable[str]) -> str:
    kept = without(list(words), "determiners", "pointers", "id_adjectives")
    kept = [word for word in kept if not re.search(r"\w{3}ed$|^matching$", word)]
    return singular(" ".join(kept[-2:]))


def gist(description: str) -> str:
    """The noun phrase that a description opens with: "launch speed" in "The launch speed, ..."."""
    sentence = first_sentence(description).lower()
    text = _OPENING.sub("", sentence)
    is_fragment = not description.rstrip().endswith(".")
    if not (is_fragment or re.match("(the|an?) ", text)):
        return ""
    text = re.sub(r"^(the|an?) |\b(?<!of )(the|an?) (?=\w)", "", re.split("[,;:(]", text)[0])
    text = re.sub(
        rf"^(name|{ID_WORDS}) of (the |an? )?|'s (full )?name\b|^[\w ]+('s|s') ", "", text
    )
    head, _, rest = text.partition(" of ")
    words = list(_phrase(head.split()))
    if rest and words == head.split() and re.fullmatch(r"(the )?\w+( \w+)?", rest):
        words += ["of", *_phrase(rest.split())]
    # A word in "s" that is not the last is mostly a verb: "the period begins here".
    is_clause = any(word != singular(word) for word in words[:-1] if "of" not in words)
    is_plain = all(re.fullmatch("[a-z-]+", word) for word in words)
    if not words or len(words) > 4 or is_clause or not is_plain or words[-1] in ("of", "the"):
        return ""
    return "" if word_class("no_gist") & set(words) else " ".join(words)


def condition(description: str) -> str:
    """What a flag's description says is so, or is done, when the flag is set."""
    sentence = first_sentence(description)
    sentence = sentence[:1].lower() + sentence[1:]
    matches = (re.fullmatch(pattern, sentence) for pattern in _CONDITIONS)
    is_fragment = not description.rstrip().endswith(".")
    text = next((found[1] for found in matches if found), sentence if is_fragment else "")
    text = re.split("[,;:(]", text)[0].strip()
    words = words_in(text)
    is_vague = not {"false", "true", "default", "or", "whether", "if"}.isdisjoint(words)
    return "" if is_vague or len(words) > 10 else text


def meanings(allowed: list[Any], description: str) -> dict[str, str]:
    """What allowed values stand for, as in "A is for IPv4, MX for mail" or "HAD haddock, ..."."""
    found = {}
    for value in filter(lambda one: isinstance(one, str | int), allowed):
        # Only a code can be told from its meaning with no word between them.
        joint = r"(?: is for | for | ?= ?|: | means | \(| is "
        joint += ")" if str(value).islower() else "| )"
        pattern = rf"(?<![\w-]){re.escape(str(value))}{joint}(?:the |an? )?([\w' -]+?)"
        if told := re.search(rf"{pattern}(?=[,;.)]| and | or |$)", description):
            words = words_in(told[1])
            is_other = any(str(other) in told[1].split() for other in allowed)
            if 0 < len(words) < 5 and not is_other and word_class("no_gist").isdisjoint(words):
                found[str(value)] = told[1]
    return found if 1 < len(found) == len(set(found.values())) else {}
