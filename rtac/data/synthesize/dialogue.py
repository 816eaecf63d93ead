"""Requests that lack a value, or that lean on an earlier turn."""

from rtac.data.synthesize.caller import Argument, Called, Caller
from rtac.data.synthesize.draft import Draft
from rtac.data.synthesize.modifiers import Mention
from rtac.data.synthesize.slots import Slot
from rtac.data.synthesize.steps import Request, follow
from rtac.data.synthesize.style import as_request, finish
from rtac.data.synthesize.values import Unusable
from rtac.data.synthesize.words import USER, indefinite
from rtac.prompts import Message


def missing_value(caller: Caller) -> Request:
    """The plan asks for the required value that the request leaves out."""
    return Request(_incomplete(caller)[2])


def supplied_value(caller: Caller) -> Request:
    """The next turn gives the value that the plan asked for."""
    called, slot, request = _incomplete(caller)
    if len(caller.draft.steps) > 2:
        raise Unusable
    earlier = _turn(caller, request)
    caller.draft = Draft(caller.catalog)
    argument = caller.argument(called.action, slot, nested=True)
    caller.emit(called.action, {**called.arguments, slot: argument})
    text = (
        argument.mention.bare
        if argument.mention.literal and argument.noun
        else argument.mention.text
    )
    return Request(caller.chance.frame("answer", text), earlier)


def _incomplete(caller: Caller) -> tuple[Called, Slot, str]:
    action = caller.pick([a for a in caller.catalog.subjects if a.required and a.role != "finder"])
    slot = caller.chance.choice(action.required)
    if slot.many or slot.kind in ("object", "boolean", "array"):
        raise Unusable
    is_thing = caller.catalog.refers(slot)
    label = f"{slot.noun if slot.label.endswith(' by') or slot.label == 'work' else slot.label}{' ID' * is_thing}"
    noun = slot.noun or slot.label
    vague = "someone" if slot.entity == USER else indefinite(noun)
    vague = f"some {noun}" if vague == noun else vague
    answer = Argument(caller.draft.ask(f"What is the {label}?"), Mention(vague))
    called = caller.call(action, {slot: answer}, nested=True)
    mentions = called.mentions
    placed = [any(chunk.slot is slot for chunk in phrase.chunks) for phrase in action.phrases]
    if not is_thing and not all(placed) and slot not in action.statement:
        if any(placed):
            raise Unusable
        del mentions[slot]
    return called, slot, as_request(caller.wording.command(action, mentions), caller.chance)


def follow_up(caller: Caller) -> Request:
    """ "Now add them to the sprint". The plan fetches again, as it cannot read the earlier one."""
    actions = [a for a in caller.catalog.actions if a.role in ("lister", "getter", "transform")]
    first = caller.call(caller.pick(actions))
    earlier = _turn(caller, as_request(caller.command(first), caller.chance))
    second = follow(caller, [first])
    caller.draft.drop_unused()
    return Request(caller.chance.frame("follow_up", caller.command(second)), earlier)


def correction(caller: Caller) -> Request:
    """ "What about p1?": the same call, with one value replaced."""
    action = caller.pick([a for a in caller.catalog.subjects if a.reads and a.role != "finder"])
    first = caller.call(action, nested=True)
    kinds = [slot.kind for slot in first.arguments]
    slots = [
        slot
        for slot, argument in first.arguments.items()
        if argument.mention.literal is not None
        and slot.kind not in ("boolean", "number", "object", "word", "text")
        and slot is not action.type_slot
        and kinds.count(slot.kind) == 1
    ]
    if not slots:
        raise Unusable
    earlier = _turn(caller, as_request(caller.command(first), caller.chance))
    slot = caller.chance.choice(slots)
    argument = caller.argument(action, slot, nested=True)
    if argument.value == first.arguments[slot].value:
        raise Unusable
    caller.emit(action, {**first.arguments, slot: argument})
    caller.draft.drop_unused()
    return Request(caller.chance.frame("instead", argument.mention.text), earlier)


def _turn(caller: Caller, request: str) -> tuple[Message, ...]:
    if caller.values.needs_today:
        raise Unusable  # an earlier turn carries no date
    return (
        Message(role="user", content=finish(request, caller.chance, chatty=False)),
        Message(role="assistant", content=caller.draft.code()),
    )
