"""What a tool does, takes and gives, as far as its name, description and types tell."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from rtac.data.synthesize.reading.phrases import (
    Chunk,
    Phrase,
    description_phrase,
    is_definite,
    name_phrase,
    place_slots,
    read_statement,
)
from rtac.data.synthesize.reading.results import Result, read_result
from rtac.data.synthesize.reading.slots import Slot, read_slot
from rtac.data.synthesize.words import (
    ANYTHING,
    USER,
    entity_of,
    is_plural,
    lexicon,
    plural,
    split_name,
    without,
    word_class,
)
from rtac.tools import Tool

# self: who is speaking. current: "the current sprint". finder: a name to an ID.
# lister: things that fit filters. transform: a list to a list. question: yes or no.
# getter: anything else that only reads. command: the rest.
Role = Literal["self", "current", "finder", "lister", "transform", "question", "getter", "command"]
_SELF = re.compile(
    r"who ?am ?i|\b(current|authenticated|(logged|signed).in) user\b(?!')|^(get )?me$"
)
_KEY_KINDS = ("topic", "project", "person", "company", "email", "login", "title", "team", "product")


@dataclass(frozen=True, eq=False)
class Action:
    tool: Tool
    role: Role
    slots: tuple[Slot, ...]
    result: Result
    # The name's phrase first, then the description's where that can be used.
    phrases: tuple[Phrase, ...]
    # For a question: what is true when it answers yes.
    statement: tuple[str | Slot, ...]

    @property
    def verb(self) -> str:
        return self.phrases[0].verb

    @property
    def reads(self) -> bool:
        return self.role != "command"

    @property
    def is_look_up(self) -> bool:
        """Whether it mostly serves other calls."""
        return self.role in ("self", "current", "finder")

    @property
    def fetches(self) -> bool:
        """Whether the words after the verb name the result."""
        return self.verb in word_class("fetching", "computing")

    @cached_property
    def required(self) -> list[Slot]:
        return [slot for slot in self.slots if slot.required]

    @cached_property
    def optional(self) -> list[Slot]:
        technical = lexicon("grammar")["technical"]
        return [s for s in self.slots if not s.required and not re.search(technical, s.label)]

    @cached_property
    def type_slot(self) -> Slot | None:
        """The filter whose values are kinds of what is listed, such as issue, ticket and task."""
        for slot in self.slots:
            if self.role == "lister" and re.search(lexicon("grammar")["types"], slot.label):
                vague = self.result.entity in ("work", ANYTHING)
                if vague and all(isinstance(one, str) for one in slot.schema.get("enum", [0])):
                    return slot
        return None

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """The nouns and adjectives of its name, by which two tools are told apart."""
        words = [word for chunk in self.phrases[0].chunks for word in chunk.words.split()]
        kept = without(words, "identifiers", "padding")
        return frozenset(entity_of(word) for word in kept)

    @cached_property
    def entities(self) -> frozenset[str]:
        """All that it is about: by its name, its parameters and the kinds that it lists."""
        kinds = self.type_slot.schema["enum"] if self.type_slot else ()
        taken = (slot.entity for slot in self.slots if slot.entity)
        return self.vocabulary.union(taken, (entity_of(kind.lower()) for kind in kinds))

    @cached_property
    def text(self) -> str:
        """Every word that the tool shows, in lower case."""
        slots = (*self.slots, *self.result.fields)
        words = [*split_name(self.tool.name), *(slot.label for slot in slots)]
        allowed = (str(value) for slot in slots for value in slot.schema.get("enum", ()))
        return " ".join([*words, self.tool.description, *allowed]).lower()


def read_action(tool: Tool) -> Action:
    named = name_phrase(tool)
    slots = tuple(read_slot(parameter, named.subject) for parameter in tool.parameters)
    result = read_result(tool, named)
    role = _role(tool, named, slots, result)
    if role == "self":
        identifies = result.type != "object" or bool(result.id_field)
        result = replace(result, noun=USER, identifies=identifies)
    makes_head = role == "lister" or _creates_head(named, slots)
    phrases = [_with_object(place_slots(named, slots, makes_head), slots, role, result)]
    if (described := description_phrase(tool)) and described != named and role != "finder":
        makes_head = role == "lister" or _creates_head(described, slots)
        described = place_slots(described, slots, makes_head)
        if is_definite(described) and _says_as_much(described, phrases[0], role):
            phrases.append(described)
    statement = read_statement(tool, slots) if role == "question" else ()
    return Action(tool, role, slots, result, tuple(phrases), statement)


def _creates_head(named: Phrase, slots: tuple[Slot, ...]) -> bool:
    """True for `create_ticket`, but not for `add_ticket_to_sprint` or `book_room(room_id)`."""
    moves = any(chunk.preposition in ("to", "into", "on") for chunk in named.chunks)
    exists = any(s.kind == "id" and s.required and s.noun == named.subject for s in slots)
    return named.verb in word_class("creating") and not moves and not exists


def _with_object(phrase: Phrase, slots: tuple[Slot, ...], role: Role, result: Result) -> Phrase:
    """Gives a bare verb such as `refund` its first parameter as the object."""
    if phrase.head:
        return phrase
    if role == "lister" or (phrase.verb in word_class("fetching") and role != "finder"):
        noun = plural(result.noun or "result") if result.many else "result"
        return Phrase(phrase.verb, (Chunk("", noun), *phrase.chunks))
    for slot in slots:
        # With "to a plan" after it, a verb needs no object, so only a likely one is taken.
        is_likely = not phrase.chunks or slot.entity or slot.kind == "text"
        is_free = slot.required and not phrase.has(slot)
        if is_free and is_likely and slot.kind not in ("boolean", "object"):
            return Phrase(phrase.verb, (Chunk("", slot.label, slot=slot), *phrase.chunks))
    return phrase


def _says_as_much(described: Phrase, named: Phrase, role: Role) -> bool:
    """Turns down "Lists tasks" for `list_overdue_tasks`, and "Cancels the order" with no ID."""
    fetching = word_class("fetching")
    if not described.head or (described.verb in fetching) != (named.verb in fetching):
        return False
    if role == "lister" and not any(map(is_plural, described.head.split())):
        return False  # "Search the catalogue" does not name what is found
    has_slots = all(described.has(chunk.slot) for chunk in named.chunks if chunk.slot)
    return has_slots and len(described.fixed_words) >= len(named.fixed_words)


def _role(tool: Tool, named: Phrase, slots: tuple[Slot, ...], result: Result) -> Role:
    fetches = named.verb in word_class("fetching", "computing")
    if not (tool.read_only or fetches or named.verb in word_class("examining")):
        return "command"
    if result.type == "boolean":
        return "question"
    required = [slot for slot in slots if slot.required]
    if result.many:
        reworks = any(s.many and s.entity in (result.entity, ANYTHING) for s in required)
        return "lister" if fetches else "transform" if reworks else "getter"
    if not slots and _is_about_speaker(tool, named, result):
        return "self"
    if result.identifies and not required:
        return "current"
    if result.identifies and len(required) == 1 and named.verb in word_class("fetching"):
        key = required[0]
        if key.kind in _KEY_KINDS and not key.many and key.entity in ("", result.entity):
            return "finder"
    return "getter"


def _is_about_speaker(tool: Tool, named: Phrase, result: Result) -> bool:
    if _SELF.search(" ".join(split_name(tool.name))):
        return True
    about_user = USER in (entity_of(named.subject), result.entity)
    return about_user and bool(_SELF.search(tool.description.lower()))
