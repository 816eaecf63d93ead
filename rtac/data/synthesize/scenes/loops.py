"""Requests that need `for`."""

from rtac.data.synthesize.caller import Caller
from rtac.data.synthesize.chance import Unusable
from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.reading.catalog import Link
from rtac.data.synthesize.scenes.chains import (
    apply,
    can_slice,
    follow,
    in_sequence,
    pronoun,
    taker,
    top_of,
)
from rtac.data.synthesize.scenes.checks import can_check, check, field_comparison
from rtac.data.synthesize.scenes.links import choose_link
from rtac.data.synthesize.scenes.request import Request
from rtac.data.synthesize.style import as_request
from rtac.data.synthesize.things import Called, Mention, Thing
from rtac.data.synthesize.values.numbers import say_number
from rtac.data.synthesize.words import word_class
from rtac.plan.tree import Function


def for_each(caller: Caller, things: Thing, mention: Mention, used: list[Action]) -> Called:
    """A loop with one call in it."""
    action, slot = taker(caller, things.one(None), used)
    if _has_bulk_twin(caller, action, things):
        raise Unusable
    with caller.draft.each(things.value) as item:
        return caller.call(action, {slot: things.one(item).argument(slot, mention)}, brief=True)


def implied_loop(caller: Caller) -> Request:
    """The words need not show the loop: "close my tickets", where the tool closes one."""
    chance, catalog = caller.chance, caller.catalog
    links = [k for k in catalog.links if k.source.result.many and k.source.action.reads]
    link = choose_link(caller, [k for k in links if not k.slot.many and _is_worth_a_loop(k)])
    source, slot = link.source, link.slot
    if (
        slot.required
        and slot is not link.action.required[0]
        and source.action.best
        and chance.maybe(0.85)
    ):
        raise Unusable  # one gives a parcel to the best driver, and not to each
    listed = caller.supply(source, slot)
    things = listed.thing if source.is_own else Thing.within(listed.whole, source.result)
    if _has_bulk_twin(caller, link.action, things):
        raise Unusable
    # "Items similar to my issues" does not say one by one.
    is_explicit = link.action.role == "lister" or chance.maybe(0.3)
    if source.result.inside != source.action.result.inside or not source.action.result.many:
        text = f"{'each of' if is_explicit else 'all'} {caller.naming.part(source, listed)}"
    elif is_explicit or not source.is_own:
        text = chance.frame("each_of", caller.noun_phrase(listed, "the"))
        text = text if source.is_own else f"the {source.result.label} of {text}"
    else:
        text = caller.noun_phrase(listed, chance.choice((None, "all", "all the")))
    with caller.draft.each(things.value) as item:
        argument = things.one(item).argument(slot, Mention(text))
        called = caller.call(link.action, {slot: argument}, brief=True)
    return Request(as_request(caller.command(called), chance))


def _is_worth_a_loop(link: Link) -> bool:
    """Not for an optional parameter of a command: "book a room for all guests" is one booking."""
    slot = link.slot
    is_thing = bool(slot.noun) or slot.kind in word_class("certain_kinds", "kinds_of_name")
    is_item = link.source.is_own and not slot.is_amount
    return (is_thing or is_item) and (slot.required or link.action.reads)


def _has_bulk_twin(caller: Caller, action: Action, things: Thing) -> bool:
    """Whether another tool does the same to a whole list at once."""
    return any(other.verbs & action.verbs for other, _ in caller.catalog.takers(things.result))


def list_then_loop(caller: Caller) -> Request:
    """The list is a step of its own: "find my tickets, rank them and close the top 3"."""
    chance = caller.chance
    done = [_listing(caller, caller.catalog.actions)]
    if chance.maybe(0.25):
        done.append(follow(caller, done))
    things, mention = done[-1].thing, Mention(chance.frame("each"))
    if not (things.result.many and things.result.identifies):
        raise Unusable
    if (
        not things.is_short
        and can_slice(done[-1].action)
        and chance.maybe(0.5 if len(done) > 1 else 0.12)
    ):
        things, mention = top_of(caller, things)
        mention = Mention(f"each of {mention.text}") if chance.maybe(0.5) else mention
    done.append(for_each(caller, things, mention, [called.action for called in done]))
    return in_sequence([caller.command(called) for called in done], chance)


def long_loop(caller: Caller) -> Request:
    """A loop with two calls or a condition in it, which the words spell out."""
    listed = _listing(caller, caller.catalog.having("lister"))
    with caller.draft.each(listed.thing.value) as item:
        write_body = _in_turn if caller.chance.maybe(0.25) else _if_in_loop
        body = write_body(caller, listed.thing.one(item), listed.action)
    return Request(caller.chance.frame("for_each", caller.noun_phrase(listed, "the"), body))


def loop_times(caller: Caller) -> Request:
    """As in "ping it 3 times", for the few verbs that are worth repeating."""
    subjects = caller.catalog.subjects
    actions = [action for action in subjects if action.verb in word_class("repeatable")]
    actions = [action for action in actions if all(s.kind != "number" for s in action.slots)]
    times = caller.chance.randint(2, 9)
    with caller.draft.each(Function("range", (0, times))):
        called = caller.call(caller.pick(actions), brief=True)
    text = caller.chance.frame("times", caller.command(called), say_number(times, caller.chance))
    return Request(text)


def _listing(caller: Caller, actions: list[Action]) -> Called:
    """A list, if it can be, of a kind that some tool takes one at a time."""
    action = caller.pick([a for a in actions if a.result.many and a.result.identifies])
    wanted = [s.entity for a in caller.catalog.subjects for s in a.required if not s.many]
    return caller.call(action, brief=True, of=caller.chance.choice(wanted or [""]))


def _in_turn(caller: Caller, one: Thing, lister: Action) -> str:
    first = apply(caller, one, pronoun(caller, one), [lister])
    if first.action.ends or caller.chance.maybe(0.6):
        return caller.command(first)
    if first.thing.result.many:
        second = follow(caller, [first])
    else:
        second = apply(caller, one, Mention(f"that {one.result.noun}"), [lister, first.action])
    return caller.chance.frame("and_then", caller.command(first), caller.command(second))


def _if_in_loop(caller: Caller, one: Thing, lister: Action) -> str:
    used = [lister]
    if one.result.fields and caller.chance.maybe(0.7):
        part, value, words = field_comparison(caller, one.value, one.result.fields)
        text = f"it {words}" if part.kind == "boolean" else f"its {part.label} {words}"
    else:
        tested = apply(caller, one, pronoun(caller, one), used)
        if not can_check(tested.action) or tested.action.result.many:
            raise Unusable
        test = check(caller, tested)
        if test.lead:
            raise Unusable
        value, text, used = test.value, test.text, [lister, tested.action]
    with caller.draft.when(value):
        then = apply(caller, one, pronoun(caller, one), used)
    if then.action.reads:
        raise Unusable
    return caller.chance.frame("if_inside", text, caller.command(then))
