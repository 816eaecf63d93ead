"""A tool's name and description, parsed into phrases with places for its parameters.

`add_work_items_to_sprint` gives: add <work_ids> to <sprint_id>.
`get_ticket_comments` gives: get the comments of <ticket_id>.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.words import (
    entity_of,
    singular,
    split_name,
    without,
    word_class,
)
from rtac.tools import Tool

VERB_CLASSES = ("fetching", "computing", "examining", "creating", "setting", "ending", "acting")
_MAX_WORDS = 12
# Where a description stops saying what the tool does, and starts saying how.
_ASIDE = re.compile(
    r"[.,;:(]| - |\b(based on|matching|using|given its|and returns?|optionally|in the system|"
    r"from the system|by (its|their)|according to|so that|filtered|that match|such as)\b"
)


@dataclass(frozen=True)
class Chunk:
    """A noun phrase with what leads up to it. It is either fixed words, or a parameter."""

    preposition: str
    words: str
    article: str | None = None  # None where a name leaves it open
    slot: Slot | None = None


@dataclass(frozen=True)
class Phrase:
    verb: str
    chunks: tuple[Chunk, ...]

    def has(self, slot: Slot) -> bool:
        return any(chunk.slot is slot for chunk in self.chunks)

    def ends_with(self, slot: Slot) -> bool:
        return bool(self.chunks) and self.chunks[-1].slot is slot

    @property
    def subject(self) -> str:
        """The noun that it is about: "comments" in "get ticket comments"."""
        words = without(self.head.split(), "identifiers", "padding", "roles")
        is_compound = entity_of(" ".join(words)) in ("work", "request")
        return " ".join(words[-2:] if is_compound else words[-1:])

    @property
    def fixed_words(self) -> list[str]:
        return [word for chunk in self.chunks if not chunk.slot for word in chunk.words.split()]

    @property
    def is_about_likeness(self) -> bool:
        return any(chunk.preposition in ("similar to", "related to") for chunk in self.chunks)

    @property
    def head(self) -> str:
        return self.chunks[0].words if self.chunks and not self.chunks[0].preposition else ""


def name_phrase(tool: Tool) -> Phrase:
    """The verb and noun phrases of a name, whose verb may come anywhere or not at all."""
    segments = [words for part in re.split("[./:]|__", tool.name) if (words := split_name(part))]
    words = segments[-1] if segments else []
    described = description_phrase(tool)
    place = _verb_place(words, described)
    if place is None:
        says_little = len(words) < 2 or any(map(str.isdigit, "".join(words)))
        if described and (says_little or described.verb not in word_class("fetching")):
            return described
        return Phrase("get", _chunks(words))
    verb, rest = _with_particle(words[place], words[place + 1 :])
    if not rest or rest[0] in word_class("prepositions"):
        # The object stands before the verb: `works_list`, `tickets.create`.
        before = " ".join(words[:place] or (segments[-2] if len(segments) > 1 else []))
        rest = (before if verb in word_class("fetching") else singular(before)).split() + rest
    return Phrase(verb, _chunks(rest))


def _verb_place(words: list[str], described: Phrase | None) -> int | None:
    verbs = word_class(*VERB_CLASSES, "handing_back") | ({described.verb} if described else set())
    places = [place for place, word in enumerate(words) if word in verbs]
    if not places:
        return None
    if words[-1] in ("list", "get", "create", "delete") and words[0] not in word_class("leading"):
        return len(words) - 1  # `order_list`
    # A description that only fetches shows that "log" in `audit_log` is a noun.
    is_noun = described and described.verb in word_class("fetching")
    return None if is_noun and words[places[0]] in word_class("also_nouns") else places[0]


def _with_particle(verb: str, rest: list[str]) -> tuple[str, list[str]]:
    """Reads "turn", "off" as one verb."""
    particles = ("off", "up", "out", "down", "back")
    particles_too = ("on", "in") if verb in ("turn", "switch", "check", "log", "sign") else ()
    if rest and rest[0] in (*particles, *particles_too):
        return f"{verb} {rest[0]}", rest[1:]
    return verb, rest


def description_phrase(tool: Tool) -> Phrase | None:
    """The start of a description as a command, if it begins with a verb and is short."""
    text = " ".join(tool.description.split())
    text = re.sub(r"\b(an? |the )?list of |'s\b", "", _ASIDE.split(text, maxsplit=1)[0])
    first, *rest = [word if word[1:2].isupper() else word.lower() for word in text.split()] or [""]
    verb = _opening_verb(first, rest, tool.name)
    if not verb or not rest or len(rest) > _MAX_WORDS or not re.fullmatch(r"[\w '/-]+", text):
        return None
    verb, rest = _with_particle(verb, rest)
    if not rest or rest[-1] in word_class("prepositions", "linking", "determiners"):
        return None
    return Phrase(verb, _chunks(rest, articles=True))


def _opening_verb(first: str, rest: list[str], name: str) -> str | None:
    """The plain form of a description's first word, if that is a verb."""
    stems = (first, first[:-1], first[:-2], first[:-3] + "y") if first.endswith("s") else (first,)
    for stem in stems:
        if stem in word_class("handing_back"):
            return "get"
        # A word that the lists lack shows itself by its ending or by what follows it:
        # "Prunes trees", "Prune the tree", but not "Opening hours".
        acts = stem != first or (bool(rest) and rest[0] in word_class("determiners"))
        if stem in word_class(*VERB_CLASSES) or (acts and split_name(name)[:1] == [stem]):
            return stem
    return None


def _chunks(words: Sequence[str], articles: bool = False) -> tuple[Chunk, ...]:
    blank = Chunk("", "", "" if articles else None)
    chunks = [blank]
    for word in words:
        last = chunks[-1]
        if word in word_class("prepositions"):
            leading = "" if last.words else last.preposition  # "out of"
            chunks.append(replace(blank, preposition=f"{leading} {word}".strip()))
        elif word not in word_class("determiners"):
            chunks[-1] = replace(last, words=f"{last.words} {word}".strip())
        elif last.words:
            chunks.append(replace(blank, article=word))
        else:
            chunks[-1] = replace(last, article=word)
    return tuple(chunk for chunk in chunks if chunk.words)


def place_slots(phrase: Phrase, slots: Sequence[Slot], makes_head: bool) -> Phrase:
    """Puts each parameter where the phrase mentions it.

    `makes_head` says that the first noun is what the tool lists or creates, so no parameter.
    """
    free = list(slots)
    chunks: list[Chunk] = []
    for place, chunk in enumerate(phrase.chunks):
        words = without(chunk.words.lower().split(), "pointers", "identifiers")
        is_head = place == 0 and not chunk.preposition
        slot = None if is_head and makes_head else _mentioned(words, free)
        if slot and chunk.preposition == "by" and not slot.entity:
            continue  # "by email": the parameter's own words say that better
        if slot:
            free.remove(slot)
            if not (chunk.preposition == "by" and slot.kind == "id" and slot.entity != "user"):
                chunks.append(replace(chunk, slot=slot))
        elif is_head and chunk.article is None and (split := _compound(words, free, phrase.verb)):
            chunks += split
            free = [slot for slot in free if all(slot is not one.slot for one in split)]
        elif words and not (chunk.preposition == "by" and words == ["name"]):
            chunks.append(chunk)
    return Phrase(phrase.verb, tuple(chunks))


def _mentioned(words: list[str], slots: list[Slot]) -> Slot | None:
    """The parameter that these words are a name for."""
    noun = singular(" ".join(words))
    if not noun:
        return None
    named = [slot for slot in slots if noun in (singular(slot.label), slot.noun)]
    named += [slot for slot in slots if slot.label in (f"{noun} name", f"{noun} text")]
    if words[0] in word_class("amounts"):
        named = [slot for slot in slots if slot.label in ("amount", "value")] + named
    if len(words) == 1 or noun == "work item":
        named += [slot for slot in slots if slot.entity and slot.entity == entity_of(noun)]
    usable = [slot for slot in named if slot.kind not in ("boolean", "object") or slot.entity]
    return next((slot for slot in usable if not slot.is_limit), None)


def _compound(words: list[str], slots: list[Slot], verb: str) -> list[Chunk]:
    """Reads "ticket comments" as "comments of <ticket>", and "similar songs" in the same way."""
    if words[:1] in (["similar"], ["related"]) and (slot := _mentioned(words[1:], slots)):
        return [Chunk("", " ".join(words[1:])), Chunk(f"{words[0]} to", slot.label, slot=slot)]
    for cut in range(len(words) - 1, 0, -1):
        slot = _mentioned(words[:cut], slots)
        if slot and (slot.entity or slot.required) and slot.kind != "enum":
            preposition = "for" if verb in word_class("creating") else "of"
            owned = Chunk("", " ".join(words[cut:]))
            return [owned, Chunk(preposition, " ".join(words[:cut]), slot=slot)]
    return []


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
    pointers = "|".join(sorted(word_class("pointers")))
    for slot in slots:
        noun = re.escape(slot.noun or slot.label)
        if found := re.search(rf"\b(an?|the|this) (({pointers}) )?{noun}\b", text):
            rest = [other for other in slots if other is not slot]
            before, after = text[: found.start()], text[found.end() :]
            return (*_with_slots(before, rest), slot, *_with_slots(after, rest))
    return (text,)


def is_definite(phrase: Phrase) -> bool:
    """Whether a description's phrase can be said as it is, with nothing left hanging."""
    for place, chunk in enumerate(phrase.chunks):
        if chunk.preposition == "between":
            return False
        if chunk.slot:
            continue
        words = chunk.words.split()
        if words != without(words, "pointers", "identifiers") or chunk.article in ("its", "their"):
            return False
        if place > 0 and chunk.article not in ("", "the"):
            return False
        if {"and", "or", "whether", "if", "it", "them", "another", "that"} & set(words):
            return False
    return bool(phrase.chunks)
