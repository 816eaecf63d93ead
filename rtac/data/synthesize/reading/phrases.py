"""What a tool does, as a verb and the noun phrases after it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.words import (
    entity_of,
    singular,
    without,
    word_class,
    words_in,
)

READING_VERBS = ("fetching", "computing", "examining")
VERB_CLASSES = (*READING_VERBS, "creating", "setting", "ending", "acting")
# The verb of a description such as "How full a disk is".
TELL = "tell me"


@dataclass(frozen=True)
class Chunk:
    """A noun phrase with what leads up to it. It is either fixed words, or a parameter."""

    preposition: str
    words: str
    article: str | None = None  # None where a name leaves it open
    slot: Slot | None = None
    # What follows the parameter: "again" in "set a trap again".
    tail: str = ""


@dataclass(frozen=True)
class Phrase:
    verb: str
    chunks: tuple[Chunk, ...]

    def has(self, slot: Slot) -> bool:
        return any(chunk.slot is slot for chunk in self.chunks)

    def ends_with(self, slot: Slot) -> bool:
        return bool(self.chunks) and self.chunks[-1].slot is slot

    @property
    def fetches(self) -> bool:
        """Whether the words after the verb name the result."""
        return self.verb in word_class("fetching", "computing") and bool(self.head)

    @property
    def subject(self) -> str:
        """The noun that it is about: "comments" in "get ticket comments"."""
        words = words_in(head_noun(self.head).split("'s ")[-1])
        words = without(words, "identifiers", "numberings", "padding", "roles")
        is_compound = entity_of(" ".join(words)) in ("work", "request")
        return " ".join(words[-2:] if is_compound else words[-1:]) if self.verb != TELL else ""

    @property
    def fixed_words(self) -> list[str]:
        texts = (chunk.tail if chunk.slot else chunk.words for chunk in self.chunks)
        return " ".join(texts).lower().split()

    @property
    def is_about_likeness(self) -> bool:
        return any(chunk.preposition in ("similar to", "related to") for chunk in self.chunks)

    @property
    def head(self) -> str:
        return self.chunks[0].words if self.chunks and not self.chunks[0].preposition else ""


def head_noun(words: str) -> str:
    """The words up to the noun: "open traps" in "open traps placed" or "open traps that ..."."""
    first, *rest = words.split() or [""]
    kept = [first]
    for word in rest:
        follows_noun = kept[-1] != singular(kept[-1]) and kept[-1] not in word_class("attributive")
        is_after = word in word_class("linking", "adverbs") or re.search(r"\w{3}ed$", word)
        if (is_after and word == rest[-1]) or word in word_class("linking") or follows_noun:
            break
        kept.append(word)
    return " ".join(kept)


def with_particle(verb: str, rest: list[str]) -> tuple[str, list[str]]:
    """Reads "turn", "off" as one verb."""
    particles = ("off", "up", "out", "down", "back")
    takes_more = verb in ("turn", "switch", "check", "log", "sign", "clock", "weigh")
    if rest and rest[0] in (*particles, *("on", "in") * takes_more):
        return f"{verb} {rest[0]}", rest[1:]
    return verb, rest[1:] if verb in ("search", "look") and rest[:1] == ["for"] else rest


def chunks_of(words: Sequence[str], articles: bool = False) -> tuple[Chunk, ...]:
    blank = Chunk("", "", "" if articles else None)
    chunks = [blank]
    for word in words:
        last = chunks[-1]
        if word in word_class("prepositions"):
            leading = "" if last.words else last.preposition  # "out of"
            chunks[len(chunks) - bool(leading) :] = [
                replace(blank, preposition=f"{leading} {word}".strip())
            ]
        elif word not in word_class("determiners"):
            chunks[-1] = replace(last, words=f"{last.words} {word}".strip())
        elif last.words:
            chunks.append(replace(blank, article=word))
        else:
            chunks[-1] = replace(last, article=word)
    if len(chunks) > 1 and not chunks[-1].words:  # "where a word comes from"
        chunks[-2] = replace(
            chunks[-2], words=f"{chunks[-2].words} {chunks[-1].preposition}".strip()
        )
    return tuple(part for chunk in chunks if chunk.words for part in _without_possessive(chunk))


def _without_possessive(chunk: Chunk) -> list[Chunk]:
    """Reads "a student's card" as "the card of a student", and "the user's cards" as "my cards"."""
    owner, mark, owned = chunk.words.partition("'s ")
    if not mark or not chunk.article or not owned:
        return [chunk]
    if chunk.article == "the" and owner in ("user", "current user", "caller"):
        return [Chunk(chunk.preposition, owned, "my")]
    noun = head_noun(owned)
    after = owned.removeprefix(noun)
    return [Chunk(chunk.preposition, noun, "the"), Chunk("of", owner + after, chunk.article)]
