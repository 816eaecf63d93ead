"""The first sentence of a tool's description, read as a command."""

import re

from rtac.data.synthesize.reading import prose
from rtac.data.synthesize.reading.phrases import (
    READING_VERBS,
    TELL,
    VERB_CLASSES,
    Phrase,
    chunks_of,
    with_particle,
)
from rtac.data.synthesize.words import (
    plural,
    singular,
    split_name,
    word_class,
)
from rtac.tools import Tool

_MAX_WORDS = 16
# Where a description stops saying what the tool does, and starts saying how.
_ASIDE = re.compile(
    r"[,;:(]| [-\u2013\u2014] |\s(based on|matching|using|given its|and|or|but|optionally|unless|"
    r"(in|from) the system|(by|from) (its|their|the name)|according to|so that|filtered|such as|if|"
    r"that (best )?(match|pass|satisf|meet|fit)\w*|with th(is|e given) name)\b"
)
_IDS_OF = re.compile(
    rf"\b(an? |the )?list (of|with) |"
    rf"\b(the )?({prose.ID_WORDS}|names) of (?=\w)(?!an? )| on or off\b",
    re.IGNORECASE,
)
_QUESTION_WORDS = ("how", "what", "when", "where", "which", "who", "whether")


def description_phrase(tool: Tool, acts: bool) -> Phrase | None:
    """The start of a description as a command."""
    text = _IDS_OF.sub("", prose.first_sentence(tool.description))
    if tool.returns.get("type") == "array":
        text = re.sub(r"(\w+) (?:IDs|numbers|codes|names)\b", lambda m: plural(m[1].lower()), text)
    text = _ASIDE.split(text, maxsplit=1)[0]
    words = [word if word[1:2].isupper() else word.lower() for word in text.split()]
    if len(words) < 2 or not re.fullmatch(r"[A-Za-z]([\w '-]|\b/)+", text):
        return None
    verb, rest = _opening_verb(words[0], words[1], tool, acts), words[1:]
    if not verb and not tool.read_only and (acts or not _is_noun_phrase(words, tool)):
        return None
    verb, rest = with_particle(verb, rest) if verb else ("get", words)
    if verb in (*word_class(*READING_VERBS), "tell") and rest and rest[0] in _QUESTION_WORDS:
        verb = TELL
    while rest and rest[-1] in word_class("linking", "determiners") and verb != TELL:
        rest.pop()
    is_usable = 0 < len(rest) <= _MAX_WORDS and rest[0].lower() not in ("true", "false")
    return Phrase(verb, chunks_of(rest, articles=True)) if is_usable else None


def _is_noun_phrase(words: list[str], tool: Tool) -> bool:
    """Whether a description with no verb tells what the tool gives, and not what it does."""
    acts = word_class("creating", "setting", "ending", "acting").intersection(split_name(tool.name))
    return not acts and (bool(tool.returns) or "of" in words or words[0] in _QUESTION_WORDS)


def _opening_verb(first: str, second: str, tool: Tool, acts: bool) -> str:
    """The plain form of a description's first word, if that is a verb."""
    stem = {"has": "have", "does": "do"}.get(first, singular(first))
    if (
        stem in word_class("handing_back")
        and not acts
        and (tool.read_only or stem != "give" or tool.returns)
    ):
        # "Returns the order" fetches, but `return_book` and "Gives a delegate a place" act.
        is_named = stem in split_name(tool.name)
        return "get" if tool.read_only or (stem != "give" and not is_named) else stem
    if first in word_class("determiners") or first in _QUESTION_WORDS or second == "of":
        return ""
    # A word that the lists lack shows itself by what follows it: "Prune the tree".
    if second in (*word_class("determiners"), *_QUESTION_WORDS[:2]):
        return stem
    if f"{stem} {second}" in word_class(*VERB_CLASSES):  # "Works out"
        return stem
    if tool.read_only:
        is_noun = stem in word_class("also_nouns") and second in word_class("prepositions")
        # "Order objects by urgency" has a verb, since `prioritize_objects` gives no orders.
        reworks = word_class("examining").intersection(split_name(tool.name)[:1])
        verbs = word_class(*VERB_CLASSES) if reworks else word_class(*READING_VERBS)
        return stem if stem in verbs and not is_noun else ""
    is_inflected = stem != first and second not in word_class("prepositions", "linking")
    return stem if is_inflected or stem in word_class(*VERB_CLASSES) else ""
