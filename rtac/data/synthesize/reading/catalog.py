"""The tools of one list, indexed by what they give and take, so that calls can be chained."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rtac.data.synthesize.reading import prose
from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.reading.kinds import NAME_KINDS
from rtac.data.synthesize.reading.overlap import clear_phrases, might_replace
from rtac.data.synthesize.reading.phrases import Phrase
from rtac.data.synthesize.reading.results import Result
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.words import ANYTHING, USER, entity_of, is_cryptic, word_class
from rtac.tools import Tool


@dataclass(frozen=True, slots=True)
class Source:
    """A tool's result, or a part of it, that a parameter can take."""

    action: Action
    result: Result

    @property
    def is_own(self) -> bool:
        """Whether it is the thing that the tool is about, and not some field of it."""
        return self.result is self.action.result


@dataclass(frozen=True, slots=True)
class Link:
    source: Source
    action: Action
    slot: Slot


@dataclass(eq=False)
class Catalog:
    actions: list[Action]
    # Tools that the list shows under other names, by their own. Requests keep the old words.
    renamed: Mapping[str, Tool] = field(default_factory=dict)
    # The names of the tools that requests are about. The rest only help, or distract.
    focus: Collection[str] = ()

    def __post_init__(self) -> None:
        self._sources: dict[Slot, list[Source]] = {}
        self._phrases: dict[Action, list[Phrase]] = {}
        self._kinds = {
            entity_of(kind.lower()): action.result.entity
            for action in self.actions
            if action.type_slot
            for kind in action.type_slot.schema["enum"]
        }

    def shown(self, action: Action) -> Tool:
        return self.renamed.get(action.tool.name, action.tool)

    def having(self, *roles: str) -> list[Action]:
        return [action for action in self.actions if action.role in roles]

    def phrases(self, action: Action) -> list[Phrase]:
        """The ways to ask for this tool that could not be taken for another."""
        if action not in self._phrases:
            self._phrases[action] = clear_phrases(action, self.actions)
        return self._phrases[action]

    @cached_property
    def subjects(self) -> list[Action]:
        return [a for a in self.actions if not self.focus or a.tool.name in self.focus]

    @cached_property
    def nouns(self) -> frozenset[str]:
        named = (entity for action in self.actions for entity in action.vocabulary)
        taken = (entity_of(slot.label) for slot in self._slots)
        return frozenset((*named, *taken, *self._kinds))

    @cached_property
    def text(self) -> str:
        """Every word of every tool, to tell what none of them can do."""
        return " ".join(action.text for action in self.actions)

    @cached_property
    def links(self) -> list[Link]:
        """Every way to pass something from one tool to another."""
        return [
            Link(source, action, slot)
            for action in self.actions
            for slot in (*action.required, *action.optional)
            for source in self.sources(slot)
            if not self.is_sought_or_new(action, slot)
        ]

    def sources(self, slot: Slot) -> list[Source]:
        if slot not in self._sources:
            self._sources[slot] = [one for one in self._outputs if self._supplies(one, slot)]
        return self._sources[slot]

    def is_sought_or_new(self, action: Action, slot: Slot) -> bool:
        """Whether it is the name that a look-up is given, or that a new thing gets."""
        is_new = slot.label == "name" and not action.verbs.isdisjoint(word_class("creating"))
        return is_new or (slot is action.key and not self.refers(slot))

    def refers(self, slot: Slot) -> bool:
        """Whether the parameter takes an ID, and not simply the name of its thing."""
        if slot.kind == "id" or slot.is_name or not slot.noun:
            return slot.kind == "id"
        is_name = any(other.is_name for other in self._slots if other.label == slot.label)
        return any(
            one.result.value.kind == "id"
            or one.action.role == "finder"
            or (slot.kind == "word" and not is_name)
            for one in self.sources(slot)
            if one.is_own or slot.kind != "number"
            if not one.result.value.is_name
        )

    def shapes(self, slot: Slot) -> tuple[str, ...]:
        """Examples of this thing's IDs, from whichever tool shows any."""
        alike = (other for other in self._slots if other.kind == "id" and other.keys & slot.keys)
        exact = sorted(alike, key=lambda other: other.label != slot.label)
        shown = [one.examples for one in (slot, *exact)]
        # A tool that takes nothing but the ID may show one in its own description.
        sole = (a for a in self.actions if len(a.slots) == 1 and a.slots[0] in exact)
        shown += [prose.examples({}, action.tool.description) for action in sole]
        return next(filter(None, shown), ())

    def takers(self, result: Result) -> list[tuple[Action, Slot]]:
        """Where this thing, or this list, can be passed as a main argument."""
        return [
            (action, slot)
            for action in self.actions
            for slot in action.slots
            if slot.many == result.many and slot.noun and slot is not action.key
            if (slot.required or action.phrases[0].has(slot)) and self.suits(result, slot)
        ]

    def suits(self, result: Result, slot: Slot) -> bool:
        """Whether the parameter takes this value, or a list of such values."""
        value, wanted = result.value, slot.schema.get("type")
        if slot.many and result.many and result.field and wanted not in (None, "object"):
            return False  # no plan can turn a list of records into a list of their IDs
        given = value.schema.get("type", wanted)
        if wanted and given != wanted and (given, wanted) != ("integer", "number"):
            return wanted == "object" and bool(result.field) and self._is_about(result, slot)
        if ("id", True) in ((value.kind, slot.is_name), (slot.kind, value.is_name)):
            return False
        return result.identifies and self._is_about(result, slot)

    def _is_about(self, result: Result, slot: Slot) -> bool:
        keys = result.value.keys
        if slot.entity == ANYTHING:
            return not keys.isdisjoint(self.handled) or (ANYTHING in keys and result.many)
        if ANYTHING in keys:
            # A search for any "object" by name serves for things that have names.
            has_name = slot.entity in word_class("people", "companies", "named")
            return has_name and slot.is_thing and not result.many and not self._is_found(slot)
        if keys & slot.keys or any(self._kinds.get(key) == slot.entity for key in keys):
            return True
        if not (slot.noun and result.value.noun) or slot.kind not in (
            "id",
            "number",
            "code",
            *NAME_KINDS,
        ):
            return False
        is_own = result.value.kind == "id"
        return (is_own and self._are_same_people(keys, slot)) or any(
            is_cryptic(short) and len(short) > 2 and long.startswith(short)
            for key in keys
            for short, long in ((key, slot.entity), (slot.entity, key))
        )

    def _is_found(self, slot: Slot) -> bool:
        """Whether a look-up for just this kind of thing exists."""
        return any(a.result.value.keys & slot.keys for a in self.having("finder"))

    def _are_same_people(self, keys: frozenset[str], slot: Slot) -> bool:
        """Where tools know one kind of person, an "approver" and the speaker are of that kind."""
        one_kind = {USER, *self._people} if len(self._people) == 1 else set()
        return not slot.is_name and slot.entity in one_kind and not keys.isdisjoint(one_kind)

    @cached_property
    def _people(self) -> set[str]:
        known = [slot.entity for slot in self._slots if slot.kind == "id"]
        known += [action.result.entity for action in self.having("finder")]
        return set(word_class("people").intersection(known)) - {USER}

    def _supplies(self, source: Source, slot: Slot) -> bool:
        action, result = source.action, source.result
        is_new_name = slot.label == "name" and not (result.many and source.is_own)
        if (
            is_new_name
            or slot in action.slots
            or slot.is_limit
            or slot.kind in ("text", "title", "topic")
        ):
            return False
        if source.is_own and action.type_slot and self._kinds.get(slot.entity) == result.entity:
            return True  # it lists this kind, given a filter
        # A field is only passed for "objects" if it is a list of them.
        is_fit = source.is_own or slot.entity != ANYTHING
        return is_fit and action.role != "transform" and self.suits(result, slot)

    @cached_property
    def _outputs(self) -> list[Source]:
        results = ((a, result) for a in self.actions for result in (a.result, *a.parts))
        return [Source(action, result) for action, result in results if result.identifies]

    @cached_property
    def _slots(self) -> list[Slot]:
        return [slot for action in self.actions for slot in action.slots]

    @cached_property
    def handled(self) -> list[str]:
        """The entities that a tool for "objects" is sensibly used on."""
        listed = [action.result.entity for action in self.having("lister", "command")]
        wanted = [slot.entity for slot in self._slots if slot.kind == "id"]
        people = word_class("people")
        known = [entity for entity in listed if entity in wanted and entity not in people]
        found = [action.result.entity for action in self.having("lister")]
        entities = dict.fromkeys([*self._kinds, *(known or found)])
        return [entity for entity in entities if entity not in (ANYTHING, USER, "")]

    def kinds_of(self, entity: str) -> list[str]:
        return [kind for kind, family in self._kinds.items() if family == entity]

    def is_shadowed(self, action: Action, slots: list[Slot], kinds: list[str]) -> bool:
        """Whether a tool made for just this listing exists: `fetch_user_tasks` for "my tasks"."""
        filters = [slot for slot in slots if slot is not action.type_slot and not slot.is_limit]
        if len(kinds) != 1 or any("created" in slot.label for slot in filters):
            return False
        entities = {slot.entity for slot in filters}
        return any(
            other.result.entity == kinds[0]
            and {slot.entity for slot in other.required} == entities
            and other.vocabulary <= entities | {kinds[0]}
            for other in self.having("lister")
        )

    def has_equivalent(self, action: Action) -> bool:
        """Whether a tool here might do what `action` does. In doubt, it might."""
        return any(might_replace(other, action) for other in self.actions)
