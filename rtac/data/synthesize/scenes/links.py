"""Requests that are made to use one link between two tools, so that every link is taught."""

from rtac.data.synthesize.caller import Caller
from rtac.data.synthesize.chance import Unusable
from rtac.data.synthesize.reading.catalog import Link
from rtac.data.synthesize.scenes.chains import in_sequence, pronoun
from rtac.data.synthesize.scenes.request import Request
from rtac.data.synthesize.scenes.singles import asked
from rtac.data.synthesize.things import Mention, Thing


def linked(caller: Caller) -> Request:
    """A look-up is only implied. A step that changes something has to be asked for."""
    # There are many ways to pass an amount or a date, but requests seldom take them.
    is_amount = caller.chance.maybe(0.12)
    link = choose_link(caller, [k for k in caller.catalog.links if k.slot.is_amount == is_amount])
    if not link.source.action.reads:
        return _after_command(caller, link)
    argument = caller.through(link.source, link.action, link.slot)
    return asked(caller, caller.call(link.action, {link.slot: argument}, brief=True))


def choose_link(caller: Caller, links: list[Link]) -> Link:
    if not links:
        raise Unusable
    return caller.chance.choices(links, [_weight(link) for link in links])[0]


def _weight(link: Link) -> float:
    """Most of all, the look-up of an ID that a tool cannot do without."""
    giver = link.source.action
    weight = 1.0 if link.slot.required else 0.7
    if not link.source.is_own:
        weight *= 0.2 if giver.result.many else 0.6
    if link.source.result.many and not link.slot.many and not giver.key:
        weight *= 0.6 if giver.best else 0.3  # loops cover these
    if not giver.reads:
        weight *= 0.1 if link.action.ends or link.action.reads else 0.6
    return weight


def _after_command(caller: Caller, link: Link) -> Request:
    """As in "draft a campaign and send it"."""
    source = link.source
    first = caller.call(source.action, brief=True)
    thing = Thing.within(first.whole, source.result)
    mention = pronoun(caller, thing) if source.is_own else Mention(f"its {source.result.label}")
    second = caller.call(link.action, {link.slot: thing.argument(link.slot, mention)}, brief=True)
    return in_sequence([caller.command(first), caller.command(second)], caller.chance)
