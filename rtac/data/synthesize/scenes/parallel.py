"""Requests for several calls, none of which needs another."""

from dataclasses import dataclass

from rtac.data.synthesize.caller import Caller
from rtac.data.synthesize.chance import Unusable
from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.scenes.request import Request
from rtac.data.synthesize.style import as_request
from rtac.data.synthesize.things import Argument, Mention
from rtac.data.synthesize.values import strings
from rtac.data.synthesize.words import enumerate_all, plural, word_class
from rtac.plan.tree import Value


@dataclass(frozen=True, slots=True)
class Several:
    """Different literals for a tool's first required parameter, and the words for them all."""

    action: Action
    slot: Slot
    values: list[Value]
    mention: Mention


def several(caller: Caller, count: int) -> Several:
    usable = [a for a in caller.catalog.subjects if a.required and not a.statement]
    action = caller.pick([a for a in usable if a.role not in ("finder", "transform")])
    slot = action.required[0]
    if slot.many or slot.kind in ("object", "array", "boolean", "text", "number"):
        raise Unusable
    if caller.catalog.refers(slot):
        noun = caller.concrete(slot)
        samples = strings.identifiers(noun, slot.schema, count, caller.chance)
    else:
        if action.verb in word_class("creating"):
            raise Unusable  # "a list named A and B" may be one list
        noun, samples = "", [caller.values.one(slot) for _ in range(count)]
    values = [sample.literal for sample in samples]
    if len(set(map(str, values))) < count or any("," in sample.text for sample in samples):
        raise Unusable
    bare = enumerate_all([sample.text for sample in samples])
    text = f"{plural(noun)} {bare}" if noun else bare
    return Several(action, slot, values, Mention(text, bare, literal=values[0], noun=noun))


def repeated(caller: Caller) -> Request:
    """The same call for two or three values: "the weather in Oslo and Rome"."""
    some = several(caller, caller.chance.weighted({2: 3, 3: 1}))
    shared = caller.fill(some.action, {some.slot: Argument(None, some.mention)}, brief=True)
    for value in some.values:
        called = caller.emit(some.action, {**shared, some.slot: Argument(value, some.mention)})
    return Request(as_request(caller.command(called), caller.chance))


def side_by_side(caller: Caller) -> Request:
    """Two calls that have nothing to do with each other, sometimes said in the other order."""
    actions = [action for action in caller.catalog.actions if not action.is_look_up]
    first = caller.pick(actions)
    second = caller.pick([action for action in actions if action is not first])
    clauses = [caller.command(caller.call(action, brief=True)) for action in (first, second)]
    frame = "reversed" if caller.chance.maybe(0.3) else "also"
    return Request(as_request(caller.chance.frame(frame, *clauses), caller.chance))
