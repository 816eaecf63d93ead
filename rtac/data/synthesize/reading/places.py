"""Where in a phrase each parameter stands.

`add_work_items_to_sprint` gives: add <work_ids> to <sprint_id>.
"Stop a student's card from opening doors" gives: stop the card of <student_no> from opening doors.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from rtac.data.synthesize.reading.kinds import string_kind
from rtac.data.synthesize.reading.phrases import TELL, Chunk, Phrase, head_noun
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.words import (
    USER,
    entity_of,
    is_plural,
    singular,
    split_name,
    without,
    word_class,
    words_in,
)
from rtac.tools import Tool

_INDEFINITE = ("a", "an", "one", "some", "several", "this", "these", "two", "another")


def place_slots(phrase: Phrase, slots: Sequence[Slot], makes_head: bool) -> Phrase:
    """`makes_head` says that the first noun is what the tool lists or creates, so no parameter."""
    free = [s for s in slots if s.kind not in ("boolean", "object") and not s.is_limit]
    chunks: list[Chunk] = []
    for place, chunk in enumerate(phrase.chunks):
        is_head = place == 0 and not chunk.preposition
        placed = _placed(chunk, free, phrase.verb, is_head, is_head and makes_head)
        free = [slot for slot in free if all(slot is not one.slot for one in placed)]
        # "By email" is said better by the parameter's own words.
        chunks += [one for one in placed if one.preposition != "by" or not _is_key(one)]
    return Phrase(phrase.verb, tuple(_without_open_ends(chunks, free)))


def _is_key(chunk: Chunk) -> bool:
    if chunk.slot:
        return chunk.slot.entity != USER
    return chunk.words.split()[-1].lower() in ("name", "title", "id", "number", "code")


def _placed(chunk: Chunk, free: list[Slot], verb: str, is_head: bool, is_made: bool) -> list[Chunk]:
    words = without(chunk.words.lower().split(), "pointers", "identifiers")
    if not words:
        # "A given one" is the one thing that the tool needs.
        things = [slot for slot in free if slot.required and slot.is_thing and chunk.article]
        return [replace(chunk, slot=things[0])] if len(things) == 1 else [chunk] * is_head
    is_prose = chunk.article is not None
    if chunk.preposition == "to" and chunk.article == "" and not is_plural(chunk.words):
        return [chunk]  # "to test", which is no noun
    slot = None if is_made else _mentioned(words, free, is_prose)
    if slot and (
        not is_prose or _is_open(chunk) or slot.required or slot.is_thing or slot.kind == "date"
    ):
        return [replace(chunk, slot=slot)]
    if is_prose and not is_made and (split := _with_tail(chunk, words, free, verb)):
        return [split]
    if is_head and not is_prose and (parts := _compound(words, free, verb)):
        return parts
    return [replace(chunk, words=" ".join(without(chunk.words.split(), "pointers")))]


def _is_open(chunk: Chunk) -> bool:
    """Whether the words stand for something that a request has to name."""
    words = chunk.words.split()
    return chunk.article in _INDEFINITE or words != without(words, "pointers")


def _mentioned(words: list[str], slots: list[Slot], is_prose: bool = False) -> Slot | None:
    """The parameter that these words are a name for. Prose may put adjectives before the noun."""
    noun = singular(" ".join(words))
    if not noun:
        return None
    labels = (noun, f"{noun} name", f"{noun} text")
    named = [slot for slot in slots if singular(slot.label) in labels or slot.noun == noun]
    if words[0] in word_class("amounts"):
        named = [slot for slot in slots if slot.label in ("amount", "value")] + named
    is_noun = head_noun(" ".join(words)) == " ".join(words)
    if len(words) == 1 or noun == "work item" or (is_prose and is_noun):
        named += [slot for slot in slots if slot.noun and entity_of(noun) in slot.keys]
        named += [s for s in slots if s.kind == "id" and noun.split()[-1].startswith(s.noun)]
        named += [slot for slot in slots if is_prose and slot.gist == singular(words[-1])]
    named += [slot for slot in slots if is_prose and string_kind(noun) == slot.kind == "date"]
    # "Between two cities" is not about one of them.
    return next(
        (slot for slot in named if slot.many or not is_prose or noun == " ".join(words)), None
    )


def _with_tail(chunk: Chunk, words: list[str], slots: list[Slot], verb: str) -> Chunk | None:
    """A parameter with words after it: "set <a trap> again", "how full <a disk> is"."""
    for cut in range(1, len(words)) if _is_open(chunk) else ():
        after = words[cut]
        is_clause = verb in (TELL, "make", "let", "keep", "have") or after != singular(after)
        ends_noun = after in word_class("linking", "adverbs") or re.search("(ed|ly)$", after)
        slot = _mentioned(words[:cut], slots, is_prose=True)
        if slot and (is_clause or ends_noun):
            # "An order that has not shipped" only tells which orders the tool takes.
            tail = "" if after in ("that", "who", "which") else " ".join(words[cut:])
            return replace(chunk, words=" ".join(words[:cut]), slot=slot, tail=tail)
    return None


def _compound(words: list[str], slots: list[Slot], verb: str) -> list[Chunk]:
    """Reads "ticket comments" as "comments of <ticket>", and "similar songs" in the same way."""
    if words[:1] in (["similar"], ["related"]) and (slot := _mentioned(words[1:], slots)):
        return [Chunk("", " ".join(words[1:])), Chunk(f"{words[0]} to", slot.label, slot=slot)]
    for cut in range(len(words) - 1, 0, -1):
        slot = _mentioned(words[:cut], slots)
        if slot and (slot.is_thing or slot.required) and slot.kind not in ("enum", "number"):
            preposition = "for" if verb in word_class("creating") else "of"
            owned = Chunk("", " ".join(words[cut:]))
            return [owned, Chunk(preposition, " ".join(words[:cut]), slot=slot)]
    return []


def _without_open_ends(chunks: list[Chunk], free: list[Slot]) -> list[Chunk]:
    """Gives "in a section" the one parameter that it can mean, or else leaves it out."""
    required = [slot for slot in free if slot.required]
    things = [slot for slot in required if slot.noun and slot.kind != "number"] or required
    ends = [c for c in chunks[1:] if c.preposition and not c.slot and _is_open(c)]
    kept = []
    for chunk in chunks:
        if chunk not in ends or not required:
            kept.append(chunk)
            continue
        noun = singular(head_noun(chunk.words).split()[-1])
        meant = [slot for slot in required if slot.label == chunk.preposition]
        meant += [slot for slot in things if noun in words_in(slot.description)]
        is_made = chunk.preposition == "for" or "new" in chunk.words.split()
        if len(ends) == len(things) == 1 and things[0].noun and not is_made:
            meant += things
        is_whole = head_noun(chunk.words) == chunk.words and not is_plural(chunk.words)
        if meant and is_whole and all(one.slot is not meant[0] for one in kept):
            kept.append(replace(chunk, slot=meant[0]))
        elif chunk is not chunks[-1] or chunk.preposition in ("as", "into"):
            kept.append(chunk)
    return kept


def read_statement(tool: Tool, slots: Sequence[Slot]) -> tuple[str | Slot, ...]:
    """What a yes-or-no tool tests, as words and parameters: <part_id> is in stock."""
    things = [slot for slot in slots if slot.required]
    for text in (tool.description, tool.returns.get("description", "")):
        if found := re.search(r"\b(?:whether|if) (?:or not )?([\w' -]+)", text.lower()):
            parts = _with_slots(found[1].strip(), things)
            words = " ".join(part for part in parts if isinstance(part, str)).split()
            if len(parts) > 1 and words == without(words, "pointers") and "or" not in words:
                return parts
    verb, *rest = split_name(tool.name) or [""]
    if verb in ("is", "has", "can") and things:
        rest = [word for word in rest if word not in things[0].label.split()]
        return (things[0], " ".join(["", verb, *rest]))
    return ()


def _with_slots(text: str, slots: list[Slot]) -> tuple[str | Slot, ...]:
    for slot in slots:
        noun = re.escape(slot.noun or ("time" if slot.kind == "datetime" else slot.label))
        if found := re.search(rf"\b(an?|the|this) (\w+ )?{noun}\b", text):
            rest = [other for other in slots if other is not slot]
            before, after = text[: found.start()], text[found.end() :]
            return (*_with_slots(before, rest), slot, *_with_slots(after, rest))
    return (text,)
