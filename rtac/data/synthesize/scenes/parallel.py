"""Requests for several calls, none of which needs another."""

from rtac.data.synthesize.caller import Caller
from rtac.data.synthesize.chance import Unusable
from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.scenes.chains import NothingFollows, apply, topic
from rtac.data.synthesize.scenes.request import Request
from rtac.data.synthesize.style import as_request
from rtac.data.synthesize.things import Argument, Mention
from rtac.data.synthesize.words import enumerate_all, word_class


def repeated(caller: Caller) -> Request:
    """The same call for two or three values: "the weather in Oslo and Rome"."""
    action, slot = _varying(caller)
    count = caller.chance.weighted({2: 3, 3: 1})
    if caller.catalog.refers(slot) and caller.chance.maybe(0.6):
        every = caller.identified(action, slot, count)
        values, mention = every.mention.literal, every.mention
    else:
        ones = [caller.argument(action, slot, brief=True) for _ in range(count)]
        values, texts = [one.value for one in ones], [one.mention.text for one in ones]
        if len(set(map(str, values))) < count or "," in "".join(texts):
            raise Unusable
        first = ones[0].mention
        mention = Mention(enumerate_all(texts), literal=first.literal, noun=first.noun)
    caller.draft.settings.clear()
    shared = caller.fill(action, {slot: Argument(None, mention)}, brief=True)
    for value in values:
        called = caller.emit(action, {**shared, slot: Argument(value, mention)})
    return Request(as_request(caller.command(called), caller.chance))


def _varying(caller: Caller) -> tuple[Action, Slot]:
    usable = [a for a in caller.catalog.subjects if a.required and not a.statement]
    action = caller.pick([a for a in usable if not a.is_look_up and a.role != "transform"])
    slot = action.required[0]
    if slot.many or slot.kind in ("object", "array", "boolean", "text", "title"):
        raise Unusable
    if action.verbs & word_class("creating") and not caller.catalog.refers(slot):
        raise Unusable  # "a list named A and B" may be one list
    if slot.kind == "number" and not action.reads and not caller.catalog.refers(slot):
        raise Unusable
    return action, slot


def twice(caller: Caller) -> Request:
    """The same tool twice, each time with values of its own."""
    action = caller.pick([a for a in caller.catalog.subjects if len(a.required) > 1])
    clauses = []
    for _ in range(2):
        clauses.append(caller.command(caller.call(action, brief=True)))
        caller.draft.settings.clear()
    return Request(as_request(caller.chance.frame("also", *clauses), caller.chance))


def on_one_thing(caller: Caller) -> Request:
    """Two calls for the same thing, which is named and looked up once."""
    usable = [a for a in caller.catalog.subjects if not a.ends and not a.result.identifies]
    first = caller.call(caller.pick(usable), brief=True)
    second = apply(caller, *topic(caller, first), [first.action])
    if second.action.ends or second.action.vocabulary == first.action.vocabulary:
        raise NothingFollows  # the second would undo the first
    clauses = caller.command(first), caller.command(second)
    return Request(as_request(caller.chance.frame("then", *clauses), caller.chance))


def side_by_side(caller: Caller) -> Request:
    """Two calls that have nothing to do with each other, sometimes said in the other order."""
    actions = [action for action in caller.catalog.actions if not action.is_look_up]
    first = caller.pick(actions)
    second = caller.pick([action for action in actions if action is not first])
    clauses = [caller.command(caller.call(first, brief=True))]
    caller.draft.settings.clear()
    clauses.append(caller.command(caller.call(second, brief=True)))
    frame = "reversed" if caller.chance.maybe(0.15) else "also"
    return Request(as_request(caller.chance.frame(frame, *clauses), caller.chance))
