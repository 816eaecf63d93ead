"""Requests that none of the listed tools can answer."""

import re

from rtac.data.synthesize.caller import Caller
from rtac.data.synthesize.chance import Unusable
from rtac.data.synthesize.draft import Draft
from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.reading.catalog import Catalog
from rtac.data.synthesize.scenes.request import Request
from rtac.data.synthesize.scenes.singles import single
from rtac.data.synthesize.style import as_request, verbatim
from rtac.data.synthesize.values import strings
from rtac.data.synthesize.words import lexicon, word_class


def off_topic(caller: Caller) -> Request:
    return Request(_stock(caller, "off_topic"))


def near_miss(caller: Caller) -> Request:
    """Something that no tool does, to a thing that the tools know well."""
    catalog, chance = caller.catalog, caller.chance
    people = word_class("people")
    pairs = [(a, s) for a in catalog.actions for s in a.required if catalog.refers(s)]
    pairs = [(action, slot) for action, slot in pairs if slot.entity not in people]
    listers = [a for a in catalog.having("lister") if a.result.entity not in people]
    if listers and chance.maybe(0.3):
        called = caller.call(caller.pick(listers), brief=True)
        text = _stock(caller, "near_miss", caller.noun_phrase(called))
    elif pairs:
        thing = caller.argument(*chance.choice(pairs), brief=True)
        text = _stock(caller, "near_miss", thing.mention.text)
    else:
        raise Unusable
    caller.draft = Draft(catalog)
    return Request(as_request(text, chance))


def needs_tool(caller: Caller, absent: tuple[Action, ...]) -> Request:
    """What a user would ask of a tool that is not in the list."""
    action = caller.pick([a for a in absent if not a.is_look_up])
    catalog = Catalog([*caller.catalog.actions, action], focus=[action.tool.name])
    fuller = Caller(catalog, caller.chance)
    fuller.values = caller.values
    return single(fuller)


def _acts_on_one(action: Action) -> bool:
    """Whether "delete it" might be a loose way to ask for it, as for "take it out of service"."""
    return (
        len(action.required) == 1 and bool(action.required[0].noun) and not action.result.identifies
    )


def _stock(caller: Caller, group: str, thing: str = "") -> str:
    entry = caller.chance.own(lexicon("frames")[group])
    if any(word in caller.catalog.text for word in entry["words"].split()):
        raise Unusable
    if entry.get("loose") and any(map(_acts_on_one, caller.catalog.having("command"))):
        raise Unusable
    text: str = caller.chance.choice(entry["say"])
    text = re.sub(r"\{\w+\}", lambda kind: verbatim(strings.filled(kind[0], caller.chance)), text)
    return text.replace("{}", thing)
