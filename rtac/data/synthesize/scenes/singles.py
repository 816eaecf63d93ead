"""Requests for one thing, which may still need look-ups."""

from contextlib import suppress

from rtac.data.synthesize.caller import Caller
from rtac.data.synthesize.chance import Chance, Unusable
from rtac.data.synthesize.modifiers import modifier
from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.reading.catalog import Source
from rtac.data.synthesize.reading.phrases import head_noun
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.scenes.request import Request
from rtac.data.synthesize.style import as_request, unmarked, verbatim
from rtac.data.synthesize.things import Called, Mention
from rtac.data.synthesize.words import ANYTHING, USER, entity_of, is_plural, word_class


def single(caller: Caller) -> Request:
    chance = caller.chance
    action = caller.pick(caller.catalog.subjects)
    if action.role == "self":
        caller.call(action)
        return Request(chance.frame("who", USER))
    if action.role == "finder":
        return _look_up(caller, action)
    called = caller.call(action)
    if action.role == "current" and not called.arguments:
        thing = caller.wording.current(action)
        return _asked_for(f"the ID of {thing}" if chance.maybe(0.4) else thing, False, chance)
    return asked(caller, called)


def asked(caller: Caller, called: Called) -> Request:
    """The request for one call, in any of the styles that suit it."""
    chance, wording, action = caller.chance, caller.wording, called.action
    with suppress(Unusable):
        if chance.maybe(0.14):
            return Request(wording.shorthand(action, called.mentions))
        if action.role == "lister" and chance.maybe(0.2) and not called.is_limited:
            text = wording.noun_phrase(action, called.mentions, "", nested=False)
            if is_plural(head_noun(unmarked(text)).split()[-1]) or action.type_slot:
                return Request(chance.frame(chance.choice(("ask_any", "ask_count")), text))
        if action.fetches and not action.statement and chance.maybe(0.5):
            text = wording.noun_phrase(action, called.mentions, nested=False)
            return _asked_for(text, action.result.many, chance)
        if chance.maybe(0.15):
            return Request(wording.passive(action, called.mentions))
    return Request(as_request(caller.command(called), chance))


def _asked_for(noun_phrase: str, many: bool, chance: Chance) -> Request:
    if chance.maybe(0.3):
        command = chance.frame("fetch_many" if many else "fetch", noun_phrase)
        return Request(as_request(command, chance))
    return Request(chance.frame("ask_many" if many else "ask", noun_phrase))


def _look_up(caller: Caller, finder: Action) -> Request:
    chance, noun = caller.chance, finder.result.noun
    slots = [link.slot for link in caller.catalog.links if link.source.action is finder]
    if not slots:
        return asked(caller, caller.call(finder))
    slot = chance.choice(slots)
    called = caller.supply(Source(finder, finder.result), slot, is_sought=True)
    noun = slot.noun if ANYTHING in finder.result.value.keys else noun
    text = caller.naming.sought(called, noun, is_bare=False).text
    return Request(as_request(chance.frame("lookup", text), chance))


def one_field(caller: Caller) -> Request:
    """A field of a record, "the status of order 12", needs the tool that gets the record."""
    readers = [a for a in caller.catalog.subjects if a.role in ("getter", "finder", "self")]
    action = caller.pick([a for a in readers if a.parts and not a.result.many])
    label = caller.chance.choice(action.parts).label
    others = [other for other in caller.catalog.actions if other is not action]
    if any(entity_of(label) in a.vocabulary or (a.reads and label in a.text) for a in others):
        raise Unusable
    called = caller.call(action, brief=True)
    return _asked_for(caller.naming.field(called, label), False, caller.chance)


def narrowed(caller: Caller) -> Request:
    """A filter said afterwards, "but only those from Acme", belongs to the same call."""
    chance = caller.chance
    action = caller.pick([a for a in caller.catalog.subjects if a.role == "lister"])
    mentions = caller.call(action, brief=True).mentions
    slots = [s for s in mentions if not (s.required or s.is_limit or s is action.type_slot)]
    if not slots:
        raise Unusable
    slot = chance.choice(slots)
    narrowing = modifier(
        action, slot, mentions.pop(slot), chance, caller.wording.label(action, slot)
    )
    if (
        narrowing.startswith(("(", ",", "and", "but", "sorted", "ordered"))
        or "include" in slot.label
    ):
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
            frame = "about_person" if slot.entity in word_class("people") else "about_company"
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
