"""Requests that need `for`."""

from rtac.data.synthesize.caller import Caller
from rtac.data.synthesize.chance import Unusable
from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.scenes.chains import apply, follow, in_sequence, pronoun, taker, top_of
from rtac.data.synthesize.scenes.checks import can_check, check, field_comparison
from rtac.data.synthesize.scenes.parallel import several
from rtac.data.synthesize.scenes.request import Request
from rtac.data.synthesize.style import as_request
from rtac.data.synthesize.things import Argument, Called, Mention, Thing
from rtac.data.synthesize.values.numbers import say_number
from rtac.data.synthesize.words import word_class
from rtac.plan.tree import Function


def for_each(caller: Caller, things: Thing, mention: Mention, used: list[Action]) -> Called:
    """A loop with one call in it."""
    action, slot = taker(caller, things.one(None), used)
    with caller.draft.each(things.value) as item:
        return caller.call(action, {slot: things.one(item).argument(slot, mention)}, brief=True)


def implied_loop(caller: Caller) -> Request:
    """The words need not show the loop: "close my tickets", where the tool closes one."""
    chance = caller.chance
    listed = _listing(caller, caller.catalog.having("lister"))
    is_explicit = chance.maybe(0.35)
    text = caller.noun_phrase(listed, "the" if is_explicit else None)
    mention = Mention(chance.frame("each_of", text) if is_explicit else text)
    called = for_each(caller, listed.thing, mention, [listed.action])
    if called.action.role == "lister" and not is_explicit:
        raise Unusable  # "items similar to my issues" does not say one by one
    return Request(as_request(caller.command(called), chance))


def list_then_loop(caller: Caller) -> Request:
    """The list is a step of its own: "find my tickets, rank them and close the top 3"."""
    chance = caller.chance
    done = [_listing(caller, caller.catalog.actions)]
    if chance.maybe(0.25):
        done.append(follow(caller, done))
    things, mention = done[-1].thing, Mention(chance.frame("each"))
    if not (things.result.many and things.result.identifies):
        raise Unusable
    if not things.is_short and chance.maybe(0.5 if len(done) > 1 else 0.12):
        things, mention = top_of(caller, things)
        mention = Mention(f"each of {mention.text}") if chance.maybe(0.5) else mention
    done.append(for_each(caller, things, mention, [called.action for called in done]))
    return in_sequence([caller.command(called) for called in done], chance)


def long_loop(caller: Caller) -> Request:
    """A loop with two calls or a condition in it, which the words spell out."""
    listed = _listing(caller, caller.catalog.having("lister"))
    with caller.draft.each(listed.thing.value) as item:
        write_body = _in_turn if caller.chance.maybe(0.4) else _if_in_loop
        body = write_body(caller, listed.thing.one(item), listed.action)
    return Request(caller.chance.frame("for_each", caller.noun_phrase(listed, "the"), body))


def loop_over_values(caller: Caller) -> Request:
    """Values listed after "for each of" make a loop, where a plain list makes one call each."""
    some = several(caller, caller.chance.randint(3, 4))
    it = Mention("it" if some.mention.noun else f"that {some.slot.label}")
    with caller.draft.each(some.values) as item:
        called = caller.call(some.action, {some.slot: Argument(item, it)}, brief=True)
    return Request(caller.chance.frame("for_each", some.mention.text, caller.command(called)))


def loop_times(caller: Caller) -> Request:
    """Repeating is odd for most verbs, but it is the only loop that a few tools allow."""
    subjects = caller.catalog.subjects
    actions = [action for action in subjects if action.verb in word_class("repeatable")]
    times = caller.chance.randint(2, 9)
    with caller.draft.each(Function("range", (0, times))):
        called = caller.call(caller.pick(subjects if len(subjects) < 3 else actions), brief=True)
    text = caller.chance.frame("times", caller.command(called), say_number(times, caller.chance))
    return Request(text)


def _listing(caller: Caller, actions: list[Action]) -> Called:
    """A list, if it can be, of a kind that some tool takes one at a time."""
    action = caller.pick([a for a in actions if a.result.many and a.result.identifies])
    wanted = [s.entity for a in caller.catalog.subjects for s in a.required if not s.many]
    return caller.call(action, brief=True, of=caller.chance.choice(wanted or [""]))


def _in_turn(caller: Caller, one: Thing, lister: Action) -> str:
    first = apply(caller, one, pronoun(caller, one), [lister])
    if first.action.verb in word_class("ending") or caller.chance.maybe(0.3):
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
        text = f"its {part.label} is {words}"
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
