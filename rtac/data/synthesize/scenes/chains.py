"""Requests in which each step works on what an earlier one gave, or was about."""

import re
from contextlib import suppress

from rtac.data.synthesize.caller import TOP_COUNTS, Caller
from rtac.data.synthesize.chance import Chance, Unusable
from rtac.data.synthesize.draft import part_of
from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.reading.results import Result
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.scenes.request import Request
from rtac.data.synthesize.style import as_request
from rtac.data.synthesize.things import Argument, Called, Mention, Thing
from rtac.data.synthesize.values.numbers import say_number
from rtac.data.synthesize.words import ANYTHING, plural, word_class
from rtac.plan.tree import Index

_WRITTEN = re.compile(r"summar|text|notes|transcript|translat")


class NothingFollows(Unusable):
    """No tool takes what the steps so far have given."""


def chain(caller: Caller) -> Request:
    starts = [a for a in caller.catalog.actions if a.role not in ("self", "current", "question")]
    done = [caller.call(caller.pick([a for a in starts if a.reads or a.result.identifies]))]
    done.append(follow(caller, done))
    if caller.chance.maybe(0.2):
        with suppress(NothingFollows):
            done.append(follow(caller, done))
    clauses = [caller.command(called) for called in done]
    if caller.chance.maybe(0.35) and (both := _two_verbs(caller, done[0], done[1])):
        clauses[:2] = [both]
    return in_sequence(clauses, caller.chance)


def in_sequence(clauses: list[str], chance: Chance) -> Request:
    if len(clauses) > 1:
        clauses = [chance.frame("then" if len(clauses) == 2 else "last", *clauses)]
    return Request(as_request(clauses[0], chance))


def _two_verbs(caller: Caller, first: Called, second: Called) -> str:
    """Two calls on the same list, as in "prioritize and summarize my issues"."""
    taken = next(iter(second.arguments.values())).value
    if len(second.arguments) > 1 or len(second.action.phrases[0].chunks) > 1:
        return ""
    if second.action.fetches or not second.action.phrases[0].chunks[0].slot:
        return ""
    if first.action.role == "lister" and taken == first.thing.value:
        return f"{caller.chance.frame('find')} and {second.action.verb} {caller.noun_phrase(first)}"
    chunks = first.action.phrases[0].chunks
    if len(first.arguments) != 1 or len(chunks) != 1 or not chunks[0].slot or first.action.fetches:
        return ""
    (given,) = first.arguments.values()
    whole = first.thing.value if first.action.role == "transform" else given.value
    both = f"{first.action.verb} and {second.action.verb} {given.mention.text}"
    return both if taken == whole else ""


def follow(caller: Caller, done: list[Called]) -> Called:
    """One more call, on "them", "the top 3", "it" or "the summary"."""
    last, chance = done[-1], caller.chance
    if last.action.ends or not (last.action.reads or last.thing.result.identifies):
        raise NothingFollows
    used = [called.action for called in done]
    if _gives_text(last) and (takers := _text_takers(caller, used)) and chance.maybe(0.4):
        action, slot = chance.choice(takers)
        text = "the summary" if last.action.verb.startswith("summar") else "the result"
        return caller.call(action, {slot: Argument(last.thing.value, Mention(text))}, brief=True)
    thing, mention = topic(caller, last)
    is_ordered = last.action.role == "transform"
    is_long = thing.result.many and not thing.is_short and not last.is_limited
    if is_long and chance.maybe(0.45 if is_ordered else 0.15):
        thing, mention = _some_of(caller, thing, last.action)
    return apply(caller, thing, mention, used)


def apply(caller: Caller, thing: Thing, mention: Mention, used: list[Action]) -> Called:
    """Passes the thing to a tool that takes it, and that is not among those `used`."""
    action, slot = taker(caller, thing, used)
    return caller.call(action, {slot: thing.argument(slot, mention)}, brief=True)


def taker(caller: Caller, thing: Thing, used: list[Action]) -> tuple[Action, Slot]:
    is_new = any(not action.reads for action in used)
    weights = {
        # What has just been made is seldom looked into, and not cancelled at once.
        (action, slot): caller.weight(action) * (0.1 if is_new and action.reads else 1)
        for action, slot in caller.catalog.takers(thing.result)
        if action not in used and not (is_new and action.ends)
    }
    if not weights:
        raise NothingFollows
    return caller.chance.weighted(weights)


def topic(caller: Caller, last: Called) -> tuple[Thing, Mention]:
    """What a pronoun would be taken to mean after this call, and that pronoun."""
    result = last.thing.result
    given = [(s, one) for s, one in last.arguments.items() if s.required and one.mention.noun]
    if result.identifies and (result.value.noun or result.many):
        return last.thing, pronoun(caller, last.thing)
    if not given:
        raise NothingFollows
    slot, argument = given[0]
    kind = Result(slot, argument.mention.noun, slot.many)
    if slot.entity == ANYTHING or caller.catalog.kinds_of(slot.entity):
        kind = kind.of_kind(kind.noun)
    thing = Thing(argument.value, kind, is_short=isinstance(argument.value, list))
    if argument.mention.possessive == "my" or (thing.is_short and argument.mention.literal is None):
        return thing, argument.mention  # "me" has no pronoun, and a list of one is not "them"
    return thing, pronoun(caller, thing)


def pronoun(caller: Caller, thing: Thing) -> Mention:
    chance, noun = caller.chance, thing.result.noun
    if thing.result.many:
        return Mention(f"those {plural(noun)}" if chance.maybe(0.15) else chance.frame("them"))
    if thing.result.entity in word_class("people"):
        return Mention("them", possessive="their")
    return Mention(f"that {noun}") if chance.maybe(0.15) else Mention("it", possessive="its")


def can_slice(giver: Action) -> bool:
    """Where a tool has a limit, "the first 3" might mean that as well as a slice."""
    return not any(slot.is_limit for slot in giver.slots)


def top_of(caller: Caller, things: Thing) -> tuple[Thing, Mention]:
    count = caller.chance.choice(TOP_COUNTS)
    text = caller.chance.frame("top", say_number(count, caller.chance))
    return Thing(part_of(things.value, 0, count), things.result, is_short=True), Mention(text)


def _some_of(caller: Caller, things: Thing, giver: Action) -> tuple[Thing, Mention]:
    chance = caller.chance
    which = chance.weighted({"top": 6 * can_slice(giver), "bottom": 1, "first": 3, "final": 0.5})
    if which == "top":
        return top_of(caller, things)
    if which == "bottom":
        count = chance.choice(TOP_COUNTS)
        text = chance.frame(which, say_number(count, caller.chance))
        return Thing(part_of(things.value, -count, None), things.result, True), Mention(text)
    one = things.one(Index(things.value, 0 if which == "first" else -1))
    return one, Mention(chance.frame(which))


def _gives_text(called: Called) -> bool:
    result = called.thing.result
    said = f"{called.action.verb} {called.action.tool.returns.get('description', '')}"
    return result.type == "string" and result.value.kind != "id" and bool(_WRITTEN.search(said))


def _text_takers(caller: Caller, used: list[Action]) -> list[tuple[Action, Slot]]:
    return [
        (action, slot)
        for action in caller.catalog.actions
        for slot in action.required
        if slot.kind == "text" and not slot.many and action not in used
    ]
