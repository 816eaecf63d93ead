"""Requests for one thing, which may still need look-ups."""

from dataclasses import replace

from rtac.data.synthesize.caller import Caller
from rtac.data.synthesize.chance import Chance, Unusable
from rtac.data.synthesize.draft import count_of
from rtac.data.synthesize.modifiers import modifier
from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.scenes.request import Request
from rtac.data.synthesize.style import as_request, verbatim
from rtac.data.synthesize.things import Called, Mention
from rtac.data.synthesize.words import USER, entity_of, word_class


def single(caller: Caller) -> Request:
    chance = caller.chance
    action = caller.pick(caller.catalog.subjects)
    if action.role == "finder":
        return _look_up(caller, action)
    called = caller.call(action)
    if action.role == "self":
        return Request(chance.frame("who", USER))
    if action.role == "current" and not called.arguments:
        thing = caller.wording.current(action)
        return _asked_for(f"the ID of {thing}" if chance.maybe(0.6) else thing, False, chance)
    if action.role == "lister" and chance.maybe(0.12):
        return Request(chance.frame("ask_any", caller.noun_phrase(called, "")))
    if action.fetches and not action.statement and chance.maybe(0.35):
        return _asked_for(caller.noun_phrase(called), action.result.many, chance)
    if chance.maybe(0.12) and (passive := caller.wording.passive(action, called.mentions)):
        return Request(passive)
    return Request(as_request(caller.command(called), chance))


def _asked_for(noun_phrase: str, many: bool, chance: Chance) -> Request:
    if chance.maybe(0.3):
        command = chance.frame("fetch_many" if many else "fetch", noun_phrase)
        return Request(as_request(command, chance))
    return Request(chance.frame("ask_many" if many else "ask", noun_phrase))


def _look_up(caller: Caller, finder: Action) -> Request:
    catalog, chance = caller.catalog, caller.chance
    slots = [slot for action in catalog.actions for slot in action.slots if slot.entity]
    found = [slot for slot in slots if catalog.finder(slot.entity) is finder]
    if not found:
        return Request(as_request(caller.command(caller.call(finder)), chance))
    slot = replace(chance.choice(found), many=False, schema={})
    text = chance.frame("lookup", caller.named(finder, slot, slot.noun).mention.text)
    return Request(as_request(text, chance))


def one_field(caller: Caller) -> Request:
    """A field of a record, "the status of order 12", needs the tool that gets the record."""
    getters = [a for a in caller.catalog.subjects if a.role in ("getter", "self") and a.fetches]
    action = caller.pick([a for a in getters if a.result.fields and not a.result.many])
    part = caller.chance.choice(action.result.fields)
    if any(entity_of(part.label) in other.vocabulary for other in caller.catalog.actions):
        raise Unusable
    called = caller.call(action, brief=True)
    return _asked_for(caller.wording.field(action, called.mentions, part), False, caller.chance)


def how_many(caller: Caller) -> Request:
    called = caller.call(caller.pick(caller.catalog.having("lister")), brief=True)
    if called.is_limited or "count" in caller.catalog.verbs:
        raise Unusable
    caller.draft.compute(count_of(called.thing.value))
    return Request(caller.chance.frame("ask_count", caller.noun_phrase(called, "")))


def narrowed(caller: Caller) -> Request:
    """A filter said afterwards, "but only those from Acme", belongs to the same call."""
    chance = caller.chance
    action = caller.pick([a for a in caller.catalog.subjects if a.role == "lister"])
    mentions = caller.call(action, brief=True).mentions
    slots = [s for s in mentions if not (s.required or s.is_limit or s is action.type_slot)]
    if not slots:
        raise Unusable
    slot = chance.choice(slots)
    narrowing = modifier(action, slot, mentions.pop(slot), chance, caller.wording.label(slot))
    if narrowing.startswith(("(", "and", "but", "sorted", "ordered")) or "include" in slot.label:
        raise Unusable
    command = caller.wording.command(action, mentions)
    return Request(chance.frame("afterthought", command, narrowing))


def introduced(caller: Caller) -> Request:
    """The value comes first: "Acme is on the phone. Pull up their tickets"."""
    action = caller.pick([a for a in caller.catalog.subjects if a.role != "finder"])
    called = caller.call(action, brief=True)
    for slot, mention in called.mentions.items():
        if mention.noun and mention.bare and not isinstance(mention.literal, list):
            if entity_of(mention.noun) not in word_class("people", "companies"):
                return _after(caller, called, slot, "about_thing", Mention("it"))
            frame = "about_person" if slot.entity == USER else "about_company"
            return _after(caller, called, slot, frame, Mention("them", possessive="their"))
        if slot.kind == "text" and not slot.many and action.phrases[0].ends_with(slot):
            if caller.chance.maybe(0.5):
                return _after(caller, called, slot, "about_text", Mention("that"))
            following = Mention(caller.chance.frame("following"))
            command = caller.wording.command(action, called.mentions | {slot: following})
            return Request(f"{command}: {verbatim(mention.literal)}", is_open_ended=True)
    raise Unusable


def _after(caller: Caller, called: Called, slot: Slot, frame: str, pronoun: Mention) -> Request:
    opening = caller.chance.frame(frame, called.mentions[slot].text)
    command = caller.wording.command(called.action, called.mentions | {slot: pronoun})
    return Request(f"{opening} {as_request(command, caller.chance)}")
