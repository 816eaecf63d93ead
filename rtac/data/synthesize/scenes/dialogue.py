"""Requests that lack a value, or that lean on an earlier turn."""

from rtac.data.synthesize.caller import Caller
from rtac.data.synthesize.chance import Unusable
from rtac.data.synthesize.draft import Draft
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.scenes.chains import follow
from rtac.data.synthesize.scenes.request import Request
from rtac.data.synthesize.style import as_request, finish
from rtac.data.synthesize.things import Argument, Called, Mention
from rtac.data.synthesize.words import USER, indefinite, singular
from rtac.plan import ASK_USER
from rtac.prompts import Message

# A bare value of one of these kinds would not show which argument it replaces.
_SHAPELESS = ("boolean", "number", "number text", "object", "array", "word", "variety", "text")


def missing_value(caller: Caller) -> Request:
    """The plan asks for the required value that the request leaves out."""
    _, _, request = _incomplete(caller)
    return Request(request)


def supplied_value(caller: Caller) -> Request:
    """The next turn gives the value that the plan asked for."""
    called, slot, request = _incomplete(caller)
    if len(caller.draft.steps) > 2:
        raise Unusable  # the other arguments point into the plan that is dropped here
    earlier = _turn(caller, request)
    caller.draft = Draft(caller.catalog)
    argument = caller.argument(called.action, slot, brief=True)
    caller.emit(called.action, {**called.arguments, slot: argument})
    mention = argument.mention
    text = mention.bare if mention.literal and mention.noun else mention.text
    return Request(caller.chance.frame("answer", text), earlier)


def _incomplete(caller: Caller) -> tuple[Called, Slot, str]:
    action = caller.pick([a for a in caller.catalog.subjects if a.required and a.role != "finder"])
    slot = caller.chance.choice(action.required)
    is_thing = caller.catalog.refers(slot)
    placed = {phrase.has(slot) or slot in action.statement for phrase in action.phrases}
    if slot.many or slot is action.type_slot or slot.kind in ("object", "boolean", "array"):
        raise Unusable
    if not is_thing and len(placed) > 1:
        raise Unusable
    if any(other.tool.name == ASK_USER.name for other in caller.catalog.actions):
        raise Unusable  # the user's own tool hides the built-in one
    answer = caller.draft.ask(f"What is the {_asked(slot, is_thing)}?")
    called = caller.call(action, {slot: Argument(answer, Mention(_vague(slot)))}, brief=True)
    mentions = called.mentions
    if not is_thing and placed == {False}:
        del mentions[slot]
    return called, slot, as_request(caller.wording.command(action, mentions), caller.chance)


def _asked(slot: Slot, is_thing: bool) -> str:
    if not is_thing:
        return slot.label
    says_more = slot.label.endswith(f" {slot.noun}")  # "source ticket"
    return f"{singular(slot.label) if says_more else slot.noun} ID"


def _vague(slot: Slot) -> str:
    if slot.entity == USER:
        return "someone"
    noun = slot.noun or slot.label
    return f"some {noun}" if indefinite(noun) == noun else indefinite(noun)


def follow_up(caller: Caller) -> Request:
    """A turn such as "now close them". The plan fetches again: it cannot read the earlier one."""
    first = caller.call(caller.pick(caller.catalog.having("lister", "getter", "transform")))
    earlier = _turn(caller, as_request(caller.command(first), caller.chance))
    second = follow(caller, [first])
    caller.draft.drop_unused()
    return Request(caller.chance.frame("follow_up", caller.command(second)), earlier)


def correction(caller: Caller) -> Request:
    """A turn such as "what about p1?": the same call, with one value replaced."""
    action = caller.pick([a for a in caller.catalog.subjects if a.reads and a.role != "finder"])
    first = caller.call(action, brief=True)
    kinds = [slot.kind for slot in first.arguments]
    slots = [
        slot
        for slot, mention in first.mentions.items()
        if mention.literal is not None and slot is not action.type_slot
        if slot.kind not in _SHAPELESS and kinds.count(slot.kind) == 1
    ]
    if not slots:
        raise Unusable
    earlier = _turn(caller, as_request(caller.command(first), caller.chance))
    slot = caller.chance.choice(slots)
    argument = caller.argument(action, slot, brief=True)
    if argument.value == first.arguments[slot].value:
        raise Unusable
    caller.emit(action, {**first.arguments, slot: argument})
    caller.draft.drop_unused()
    return Request(caller.chance.frame("instead", argument.mention.text), earlier)


def _turn(caller: Caller, request: str) -> tuple[Message, ...]:
    if caller.values.calendar.is_needed:
        raise Unusable  # an earlier turn carries no date
    return (
        Message(role="user", content=finish(request, caller.chance, chatty=False)),
        Message(role="assistant", content=caller.draft.code()),
    )
