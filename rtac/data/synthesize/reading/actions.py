"""What a tool does, takes and gives, as far as its name, description and types tell."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from rtac.data.synthesize.reading import prose
from rtac.data.synthesize.reading.kinds import MOMENTS, NAME_KINDS, name_kind
from rtac.data.synthesize.reading.names import Habits, read_phrases
from rtac.data.synthesize.reading.phrases import (
    READING_VERBS,
    TELL,
    VERB_CLASSES,
    Chunk,
    Phrase,
)
from rtac.data.synthesize.reading.places import place_slots, read_statement
from rtac.data.synthesize.reading.results import Result, read_results
from rtac.data.synthesize.reading.slots import Slot, is_anyones, read_slot
from rtac.data.synthesize.words import (
    ANYTHING,
    USER,
    entity_of,
    lexicon,
    plural,
    singular,
    split_name,
    without,
    word_class,
    words_in,
)
from rtac.tools import Tool

# self: who is speaking. current: "the current sprint". finder: a name to an ID.
# lister: things that fit filters. transform: a list to a list. question: yes or no.
# getter: anything else that only reads. command: the rest.
Role = Literal["self", "current", "finder", "lister", "transform", "question", "getter", "command"]
_SELF = re.compile(
    r"who ?am ?i|\b(current|authenticated|(logged|signed).in) (user|person)\b(?!')|\b(me|self)\b|"
    r"\bmy (\w+ )?(id|profile|account)$"
)
_SPEAKER = re.compile(r"(logged|signed).in|\bcurrent user|authenticated|person asking|making the")
_OWN = re.compile(r"\b(the user|caller)'s|^your ")
# What a thing is sought by.
_KEY_KINDS = (*NAME_KINDS, "topic", "title", "email", "login", "phone", "last", "address")
_NO_KEYS = ("id", "enum", "number", "boolean", *MOMENTS)
_SEARCH_LABELS = ("name", "full name", "surname", "query", "text", "title", "keyword", "term")
_NO_HABITS = Habits()
_ORDER = re.compile(r"[,;] (?:and )?(?:with )?(?:the )?((?:[\w-]+ ){1,3})first\b")


@dataclass(frozen=True, eq=False)
class Action:
    tool: Tool
    role: Role
    slots: tuple[Slot, ...]
    result: Result
    # The other parts of its result, such as the fields of a record.
    parts: tuple[Result, ...]
    # The name's phrase first, then the description's where that can be used.
    phrases: tuple[Phrase, ...]
    # For a question: what is true when it answers yes.
    statement: tuple[str | Slot, ...]
    habits: Habits

    @property
    def verb(self) -> str:
        return self.phrases[0].verb

    @property
    def reads(self) -> bool:
        return self.role != "command"

    @property
    def is_look_up(self) -> bool:
        """Whether it mostly serves other calls."""
        return self.role in ("self", "current", "finder") and not self.result.fields

    @property
    def fetches(self) -> bool:
        """Whether there are words that name its result."""
        return self.reads and any(phrase.fetches for phrase in self.phrases)

    @cached_property
    def verbs(self) -> frozenset[str]:
        return frozenset(phrase.verb for phrase in self.phrases)

    @cached_property
    def ends(self) -> bool:
        """Whether its object is gone or done with afterwards."""
        return not self.reads and not self.verbs.isdisjoint(word_class("ending"))

    @cached_property
    def looks_back(self) -> bool:
        """Whether its dates are mostly in the past."""
        words = {*split_name(self.tool.name), *words_in(self.tool.description)[:1], *self.verbs}
        return not words.isdisjoint(("log", "record", "history", "report", "past"))

    @cached_property
    def key(self) -> Slot | None:
        """The parameter by which it seeks one thing. A search that lists its matches has one."""
        if self.role == "finder":
            slots = self.required or self.slots
            words = (slot for slot in slots if slot.kind not in _NO_KEYS)
            return next(words, slots[0])
        if self.role == "lister" and len(self.required) == 1 and self.result.identifies:
            (slot,) = self.required
            return slot if slot.label in _SEARCH_LABELS and slot.kind in _KEY_KINDS else None
        return None

    @cached_property
    def best(self) -> str:
        """What the first of its list is: "cheapest", for "Empty rooms, cheapest first"."""
        found = _ORDER.search(self.tool.description.lower())
        words = found[1].strip() if found else ""
        return (
            words
            if re.fullmatch(r"\w+est|(most|least|best|highest) \w+(ed|ent|ar|y)", words)
            else ""
        )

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
        """The nouns and adjectives of its first phrase, by which two tools are told apart."""
        words = [word for chunk in self.phrases[0].chunks for word in words_in(chunk.words)]
        kept = without(words, "identifiers", "padding", "linking")
        return frozenset(entity_of(word) for word in kept)

    @cached_property
    def entities(self) -> frozenset[str]:
        """All that it is about: by its name, its parameters and the kinds that it lists."""
        kinds = self.type_slot.schema["enum"] if self.type_slot else ()
        taken = (slot.entity for slot in self.slots if slot.is_thing)
        return self.vocabulary.union(taken, (entity_of(kind.lower()) for kind in kinds))

    @cached_property
    def text(self) -> str:
        """Every word that the tool shows, in lower case."""
        slots = (*self.slots, *(part.value for part in self.parts))
        words = [*split_name(self.tool.name), *(f"{s.label} {s.description}" for s in slots)]
        allowed = (str(value) for slot in slots for value in slot.schema.get("enum", ()))
        return " ".join([*words, self.tool.description, *allowed]).lower()


def read_actions(tools: Iterable[Tool]) -> list[Action]:
    tools = list(tools)
    prefix = _shared_prefix([split_name(tool.name) for tool in tools])
    habits = Habits(prefix, marks_reads=any(tool.read_only for tool in tools))
    actions = [read_action(tool, habits) for tool in tools]
    # A bare `id` is best understood once it is known what the tools give IDs of.
    things = frozenset(action.result.entity for action in actions if action.result.identifies)
    habits = replace(habits, things=things)
    return [
        read_action(action.tool, habits) if any(map(is_anyones, action.tool.parameters)) else action
        for action in actions
    ]


def _shared_prefix(names: list[list[str]]) -> tuple[str, ...]:
    """The words of a vendor or a product, as in `mcp__acme__list_users`."""
    for length in (3, 2, 1):
        starts = Counter(tuple(name[:length]) for name in names if len(name) > length)
        for start, count in starts.most_common(1):
            if count == len(names) > 2 and word_class(*VERB_CLASSES).isdisjoint(start):
                return start
    return ()


def read_action(tool: Tool, habits: Habits = _NO_HABITS) -> Action:
    phrases = read_phrases(tool, habits)
    subject = _subject(tool, phrases, habits)
    # In `find_by_code`, the code is not the thing's ID but the way to it.
    keys = set(split_name(tool.name)) - {"name", *word_class("identifiers")}
    slots = tuple(
        read_slot(one, "" if one.name.lower() in keys else subject, tool.description)
        for one in tool.parameters
    )
    result, *parts = read_results(tool, phrases, slots)
    role = "command" if habits.acts(tool) else _role(tool, phrases, slots, result)
    if role == "self":
        result = _speaker(result, tool)
    if role == "finder" and not result.field and not result.value.is_name:
        result = _found(result, slots)
    if role in ("finder", "lister"):
        slots = tuple(_as_key(slot, result, tool) for slot in slots)
    placed = [place_slots(p, slots, _makes_head(p, slots, role, result)) for p in phrases]
    placed = [_with_object(phrase, slots, role, result) for phrase in placed]
    placed = [_naming_result(phrase, result) if role == "lister" else phrase for phrase in placed]
    statement = read_statement(tool, slots) if role == "question" else ()
    return Action(tool, role, slots, result, tuple(parts), tuple(placed), statement, habits)


def _subject(tool: Tool, phrases: list[Phrase], habits: Habits) -> str:
    """The noun that a bare `id` or `name` belongs to."""
    subjects = [phrase.subject for phrase in phrases if phrase.subject]
    others = {entity_of(word) for one in tool.parameters for word in split_name(one.name)}
    told = without(words_in(tool.description)[1:], "people", "users")
    nouns = [*subjects, *split_name(tool.name), *told]
    known = [noun for noun in nouns if entity_of(noun) in habits.things - others]
    takes_id = any(singular(one.name.lower()) in ("id", "ref") for one in tool.parameters)
    only = [*habits.things - {USER}] if takes_id and len(habits.things - {USER}) == 1 else []
    return next(iter(known + only + subjects), "")


def _speaker(result: Result, tool: Tool) -> Result:
    """The result of `who_am_i`, which is a user whatever else the tools call it."""
    if result.value.kind == "object" and result.fields:
        return result
    nouns = filter(None, [prose.identified_noun(tool.description), USER])
    value = replace(result.value, keys=result.value.keys.union(map(entity_of, nouns)), noun=USER)
    return replace(result, noun=USER, value=value if result.field else replace(value, kind="id"))


def _found(result: Result, slots: tuple[Slot, ...]) -> Result:
    """The one value that a look-up gives is an ID, of the thing whose name it is given."""
    named = (slot.entity for slot in slots if slot.label == "name" and slot.description)
    value = replace(result.value, kind="id", keys=result.value.keys.union(named))
    return replace(result, value=value)


def _as_key(slot: Slot, result: Result, tool: Tool) -> Slot:
    """A bare `name` or `query` of a search takes the kind of name that the sought thing has."""
    if not result.many and slot.kind != "id" and slot.keys & result.value.keys:
        slot = replace(slot, keys=frozenset())  # `find_dish(dish)` is given no dish's ID
    if slot.label not in _SEARCH_LABELS or slot.kind not in ("name", "topic", "text", "title"):
        return slot
    people = word_class("people").intersection(map(entity_of, split_name(tool.name)))
    kind = name_kind(result.noun, "person" if people and not result.many else "")
    if result.many and slot.label in ("query", "text", "keyword", "term") and kind == "project":
        return slot
    is_titled = slot.label == "title" and kind in ("project", "")
    return replace(slot, kind="work" if is_titled else kind or slot.kind)


def _makes_head(phrase: Phrase, slots: tuple[Slot, ...], role: Role, result: Result) -> bool:
    """True for `create_ticket`, but not for `add_ticket_to_sprint` or `book_room(room_id)`."""
    if role in ("lister", "finder"):
        return phrase.verb != TELL and (
            role == "lister" or entity_of(phrase.subject) == result.entity
        )
    entity = entity_of(phrase.subject)
    exists = any(s.required and not s.is_name and s.noun and entity in s.keys for s in slots)
    is_text = any(s.kind == "text" and entity == entity_of(s.label) for s in slots)
    moves = any(chunk.preposition in ("to", "into", "on") for chunk in phrase.chunks)
    if role == "getter" and phrase.fetches:
        return not any(slot.is_thing and entity in slot.keys for slot in slots)
    return phrase.verb in word_class("creating") and not exists and not (moves and is_text)


def _with_object(phrase: Phrase, slots: tuple[Slot, ...], role: Role, result: Result) -> Phrase:
    """Gives a bare verb such as `refund` its first parameter as the object."""
    if phrase.head:
        return phrase
    if role == "lister" or (phrase.verb in word_class("fetching") and role != "finder"):
        noun = plural(result.noun) if result.many else "result"
        return Phrase(phrase.verb, (Chunk("", noun), *phrase.chunks))
    has_object = bool(phrase.chunks) and phrase.chunks[0].slot is not None
    for slot in slots:
        # With "to a plan" after it, a verb needs no object, so only a likely one is taken.
        is_likely = not phrase.chunks or (not has_object and slot.is_thing) or slot.kind == "text"
        is_free = slot.required and not phrase.has(slot)
        if is_free and is_likely and slot.kind not in ("boolean", "object"):
            return Phrase(phrase.verb, (Chunk("", slot.label, slot=slot), *phrase.chunks))
    return phrase


def _naming_result(phrase: Phrase, result: Result) -> Phrase:
    """Mends "search the catalogue", which does not name what is found."""
    searches = phrase.verb in ("search", "browse", "query")
    if not searches or entity_of(phrase.subject) == result.entity or result.noun == "record":
        return phrase
    return Phrase(phrase.verb, (Chunk("", plural(result.noun)), *phrase.chunks[1:]))


def _role(tool: Tool, phrases: list[Phrase], slots: tuple[Slot, ...], result: Result) -> Role:
    verbs = {phrase.verb for phrase in phrases}
    required = [slot for slot in slots if slot.required]
    if not required and not result.many and _is_about_speaker(tool, result):
        return "self"
    if not (tool.read_only or verbs <= word_class(*READING_VERBS) | {TELL}):
        return "command"
    if result.type == "boolean":
        return "question"
    if result.many:
        reworks = any(s.many and s.keys & {result.entity, ANYTHING} for s in required)
        fetches = phrases[0].verb in word_class("fetching", "computing") | {TELL}
        return "lister" if fetches else "transform" if reworks else "getter"
    is_amount = result.value.schema.get("type") == "number" or bool(result.value.unit)
    is_thing = result.value.kind == "id" or (bool(result.value.noun) and not is_amount)
    if not (is_thing and result.identifies) or any(slot.many for slot in required):
        return "getter"
    return "finder" if required or any(slot.kind in _KEY_KINDS for slot in slots) else "current"


def _is_about_speaker(tool: Tool, result: Result) -> bool:
    if _SELF.search(" ".join(split_name(tool.name))):
        return True
    told = f"{tool.description} {tool.returns.get('description', '')}".lower().strip()
    is_person = result.entity in word_class("people")
    if _SPEAKER.search(told):
        return is_person or (result.value.kind == "id" and "user's" not in told)
    return is_person and bool(_OWN.search(told))
