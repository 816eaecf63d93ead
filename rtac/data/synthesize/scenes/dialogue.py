"""Requests that lack a value, or that lean on an earlier turn."""

from dataclasses import replace

from rtac.data.synthesize.caller import Caller
from rtac.data.synthesize.chance import Unusable
from rtac.data.synthesize.draft import Draft
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.scenes.chains import follow, pronoun, taker
from rtac.data.synthesize.scenes.request import Request
from rtac.data.synthesize.style import as_request, finish
from rtac.data.synthesize.things import Argument, Called, Mention
from rtac.data.synthesize.words import ANYTHING, USER, indefinite, singular, word_class, words_in
from rtac.plan import ASK_USER
from rtac.prompts import Message
from rtac.prompts.feedback import result_line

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
    catalog, chance = caller.catalog, caller.chance
    if any(other.tool.name == ASK_USER.name for other in catalog.actions):
        raise Unusable  # the user's own tool hides the built-in one
    action = caller.pick([a for a in catalog.subjects if a.required and not a.is_look_up])
    slot = chance.weighted({one: 0.3 if catalog.refers(one) else 1 for one in action.required})
    if slot.many or slot is action.type_slot or slot.kind in ("object", "boolean", "array"):
        raise Unusable
    if any(not source.action.required and source.action.reads for source in catalog.sources(slot)):
        raise Unusable  # a tool could tell it without being told anything
    answer = caller.draft.ask(f"What is the {_asked(slot, catalog.refers(slot))}?")
    called = caller.call(action, {slot: Argument(answer, _vague(slot))}, brief=True)
    mentions = called.mentions
    if not (slot.is_thing or catalog.refers(slot)) or (
        len(action.required) > 1 and chance.maybe(0.5)
    ):
        del mentions[slot]
    command = caller.wording.command(action, mentions)
    allowed = (words_in(str(value)) for value in slot.schema.get("enum", ()))
    if any(set(words) <= set(words_in(command)) for words in allowed):
        raise Unusable
    return called, slot, as_request(command, chance)


def _asked(slot: Slot, is_thing: bool) -> str:
    if is_thing:
        says_more = slot.label.endswith(f" {slot.noun}")  # "source ticket"
        return f"{singular(slot.label) if says_more else slot.noun} ID"
    is_no_noun = slot.is_cryptic or slot.label in word_class("prepositions", "times")
    if is_no_noun and (slot.gist or slot.kind in ("date", "time")):
        return slot.gist or slot.kind
    if slot.unit and slot.label == slot.unit.name and slot.unit.measures != "time":
        return f"amount in {slot.label}"
    return f"number of {slot.label}" if slot.is_count else slot.label


def _vague(slot: Slot) -> Mention:
    noun = slot.noun or slot.label
    if slot.entity in word_class("people"):
        return Mention("someone" if slot.entity == USER else indefinite(noun), noun=noun)
    return Mention(f"some {noun}" if indefinite(noun) == noun else indefinite(noun), noun=noun)


def after_result(caller: Caller) -> Request:
    """A turn such as "now send it", where the context shows the ID that the last plan gave."""
    chance, catalog = caller.chance, caller.catalog
    givers = [a for a in catalog.having("command", "finder") if a.result.value.kind == "id"]
    first = caller.call(caller.pick([a for a in givers if not a.result.many]), brief=True)
    earlier = _turn(caller, as_request(caller.command(first), chance))
    result = first.thing.result
    if not result.identifies or result.inside or ANYTHING in result.value.keys:
        raise Unusable
    action, slot = taker(caller, first.thing, [first.action])
    made = caller.identified(action, slot, 1).value
    shown = {result.field: made} if result.field else made
    caller.draft = Draft(catalog)
    it = replace(pronoun(caller, first.thing), noun=result.noun)
    second = caller.call(action, {slot: Argument(made, it)}, brief=True)
    if caller.values.calendar.is_needed:
        raise Unusable
    context = result_line(catalog.shown(first.action).name, shown)
    return Request(chance.frame("follow_up", caller.command(second)), earlier, context)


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
