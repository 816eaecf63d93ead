"""Which of a tool's optional parameters a request asks for."""

from rtac.data.synthesize.chance import Chance, Unusable
from rtac.data.synthesize.modifiers import rule_for
from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.reading.catalog import Catalog
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.things import Argument, Arguments, Mention, listed
from rtac.data.synthesize.words import entity_of, word_class


def choose_kinds(action: Action, wanted: str, chance: Chance) -> Arguments:
    """The filter that makes "work items" into "tickets". It is `wanted`, if that is a kind."""
    slot = action.type_slot
    if not slot:
        return {}
    allowed = slot.schema["enum"]
    kinds = [kind for kind in allowed if entity_of(kind.lower()) == wanted]
    if not kinds:
        # A kind with filters of its own has more to teach.
        scopes = [other.scope for other in action.slots]
        weights = {kind: 2 + scopes.count(kind.lower()) for kind in allowed}
        count = chance.weighted({0: 0 if slot.required else 5, 1: 16, 2: int(slot.many)})
        kinds = list(dict.fromkeys(chance.weighted(weights) for _ in range(count)))
    if not kinds:
        return {}
    value = kinds if slot.many else kinds[0]
    return {slot: Argument(value, Mention("", literal=value))}


def kinds_in(action: Action, arguments: Arguments) -> list[str]:
    if action.type_slot is None or action.type_slot not in arguments:
        return []
    return [kind.lower() for kind in listed(arguments[action.type_slot].value)]


def choose_slots(
    action: Action, given: Arguments, brief: bool, catalog: Catalog, chance: Chance
) -> list[Slot]:
    """The given and required parameters and a few others, in the order that the tool declares."""
    kinds = kinds_in(action, given)
    weights = {
        slot: 0.5 if slot.is_limit else rule_for(action, slot).get("weight", 1)
        for slot in action.optional
        if slot not in given and slot is not action.type_slot
        # `issue.priority` goes only with issues.
        if not (action.type_slot and slot.scope) or kinds == [slot.scope]
    }
    chosen = [*given, *action.required]
    for _ in range(min(chance.weighted(_counts(action, given, brief)), len(weights))):
        chosen.append(chance.weighted(weights))
        del weights[chosen[-1]]
    if catalog.is_shadowed(action, chosen, kinds):
        raise Unusable
    return [slot for slot in action.slots if slot in chosen]


def _counts(action: Action, given: Arguments, brief: bool) -> dict[int, float]:
    """How likely each number of optional arguments is."""
    if action.key in given:
        return {0: 9, 1: 1}
    if action.role == "lister" and not action.required:
        none = 1 if len(action.optional) > 4 else 7
        return {0: none, 1: 8, 2: 5, 3: 1} if brief else {0: none, 1: 8, 2: 6, 3: 3, 4: 1}
    if not action.reads and len(action.required) < 2 and _only_sets(action):
        return {1: 3, 2: 2, 3: 1}  # an update has to change something
    return {0: 9, 1: 4, 2: 1} if brief else {0: 5, 1: 4.5, 2: 3, 3: 1.5, 4: 0.7}


def _only_sets(action: Action) -> bool:
    sets = not action.verbs.isdisjoint(word_class("setting"))
    return not action.required or (sets and bool(action.required[0].noun))
