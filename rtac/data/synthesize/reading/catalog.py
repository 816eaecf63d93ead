"""The tools of one list, indexed by what they give and take, so that calls can be chained."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.reading.overlap import might_replace
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.words import ANYTHING, USER, entity_of, word_class
from rtac.tools import Tool


@dataclass(eq=False)
class Catalog:
    actions: list[Action]
    # Tools that the list shows under other names, by their own. Requests keep the old words.
    renamed: Mapping[str, Tool] = field(default_factory=dict)
    # The names of the tools that requests are about. The rest only help, or distract.
    focus: Collection[str] = ()

    def __post_init__(self) -> None:
        self._takers: dict[tuple[str, bool], list[tuple[Action, Slot]]] = {}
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

    @cached_property
    def subjects(self) -> list[Action]:
        return [a for a in self.actions if not self.focus or a.tool.name in self.focus]

    @cached_property
    def speaker(self) -> Action | None:
        return next(iter(self.having("self")), None)

    @cached_property
    def verbs(self) -> frozenset[str]:
        return frozenset(action.verb for action in self.actions)

    @cached_property
    def nouns(self) -> frozenset[str]:
        named = (entity for action in self.actions for entity in action.vocabulary)
        taken = (entity_of(slot.label) for action in self.actions for slot in action.slots)
        return frozenset((*named, *taken, *self._kinds))

    @cached_property
    def text(self) -> str:
        """Every word of every tool, to tell what none of them can do."""
        return " ".join(action.text for action in self.actions)

    def current(self, entity: str) -> Action | None:
        return next((a for a in self.having("current") if a.result.entity == entity), None)

    def finder(self, entity: str) -> Action | None:
        """The tool that turns a name into this entity's ID: its own, or else a general one."""
        finders = self.having("finder")
        own = [action for action in finders if action.result.entity == entity]
        named = entity in word_class("people", "companies", "named")
        general = [action for action in finders if named and action.result.entity == ANYTHING]
        return next(iter(own or general), None)

    def refers(self, slot: Slot) -> bool:
        """Whether the parameter takes an ID, and not simply the name of its thing."""
        if slot.kind == "id" or not slot.entity:
            return slot.kind == "id"
        known = self.finder(slot.entity) or self.current(slot.entity)
        return bool(known or (slot.entity == USER and self.speaker))

    def fits(self, entity: str, wanted: str) -> bool:
        """Whether a thing of one entity will do for another: a ticket is a work item."""
        if wanted == ANYTHING:
            return entity != USER and entity in self.handled
        return entity == wanted or self._kinds.get(entity) == wanted

    @cached_property
    def handled(self) -> list[str]:
        """The entities that a tool for "objects" is sensibly used on."""
        listed = [action.result.entity for action in self.having("lister", "command")]
        wanted = [slot.entity for a in self.actions for slot in a.slots if slot.kind == "id"]
        people = word_class("people")
        known = [entity for entity in listed if entity in wanted and entity not in people]
        found = [action.result.entity for action in self.having("lister")]
        entities = dict.fromkeys([*self._kinds, *(known or found)])
        return [entity for entity in entities if entity not in (ANYTHING, USER, "")]

    def kinds_of(self, entity: str) -> list[str]:
        return [kind for kind, family in self._kinds.items() if family == entity]

    def listers(self, wanted: str) -> list[Action]:
        """The tools that can list this entity, if need be by a filter on its kind."""
        return [
            action
            for action in self.having("lister")
            if action.result.identifies
            and (
                self.fits(action.result.entity, wanted)
                or (action.type_slot and self._kinds.get(wanted) == action.result.entity)
            )
        ]

    def takers(self, entity: str, many: bool) -> list[tuple[Action, Slot]]:
        """Where one thing of this entity, or a list of them, can be passed as the main argument."""
        if (entity, many) not in self._takers:
            self._takers[entity, many] = [
                (action, slot)
                for action in self.actions
                for slot in action.slots
                if slot.many == many
                and (slot.required or action.phrases[0].has(slot))
                and self.refers(slot)
                and self.fits(entity, slot.entity)
            ]
        return self._takers[entity, many]

    def sources(self, slot: Slot) -> list[tuple[Action, Slot | None]]:
        """The tools whose result, or one field of it, is what the parameter wants."""
        key = _sort_of(slot)
        return [
            (action, part)
            for action, part in self._parts.get(key, ())
            if not slot.many
            and (part is None or part.schema.get("type") == slot.schema.get("type"))
        ]

    @cached_property
    def _parts(self) -> dict[str, list[tuple[Action, Slot | None]]]:
        parts: dict[str, list[tuple[Action, Slot | None]]] = {}
        for action in self.having("getter", "finder", "self"):
            if not action.fetches and action.role != "self":
                continue
            result = action.result
            if action.role == "getter" and result.identifies and not result.id_field:
                parts.setdefault(result.entity, []).append((action, None))
            taken = [_sort_of(slot) for slot in action.required]
            for part in result.fields:
                if _sort_of(part) and _sort_of(part) not in taken and not result.many:
                    parts.setdefault(_sort_of(part), []).append((action, part))
        return parts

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


def _sort_of(slot: Slot) -> str:
    """What a value is, where that is certain enough to pass it from one tool to another."""
    if slot.kind == "id":
        return slot.entity
    is_certain = slot.kind in ("email", "phone", "url", "timezone", "address")
    return slot.kind if is_certain or slot.kind == slot.label == "city" else ""
