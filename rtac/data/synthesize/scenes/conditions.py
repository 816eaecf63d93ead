"""Requests that need `if`."""

import re
from contextlib import suppress

from rtac.data.synthesize.caller import Caller
from rtac.data.synthesize.scenes.chains import NothingFollows, apply, topic
from rtac.data.synthesize.scenes.checks import can_check, check
from rtac.data.synthesize.scenes.loops import for_each
from rtac.data.synthesize.scenes.request import Request
from rtac.data.synthesize.things import Called, Mention

# A clause with one of these has to come after the clause that it points to.
_PRONOUN = re.compile(r"\b(its?|that|them|their|those|these|each|one|results|list)\b")


def condition(caller: Caller) -> Request:
    chance = caller.chance
    tested = caller.call(caller.pick(list(filter(can_check, caller.catalog.actions))), brief=True)
    test = check(caller, tested)
    with caller.draft.when(test.value):
        then = _consequence(caller, [tested], has_topic=test.leaves_nothing is not True)
    clause = caller.command(then)
    if test.lead:
        text = chance.frame("if_after", test.lead, test.text, clause)
    else:
        comes_last = _PRONOUN.search(clause) or chance.maybe(0.6)
        text = chance.frame("if" if comes_last else "if_last", test.text, clause)
    if chance.maybe(0.3):
        with caller.draft.otherwise():
            other = _consequence(caller, [tested, then], has_topic=test.leaves_nothing is not False)
        text = chance.frame("else", text, caller.command(other))
    return Request(text)


def _consequence(caller: Caller, done: list[Called], has_topic: bool) -> Called:
    """Something done with the thing that was tested, or in the same setting."""
    chance, used = caller.chance, [called.action for called in done]
    if has_topic:
        with suppress(NothingFollows):
            thing, mention = topic(caller, done[0])
            if thing.result.many and (
                chance.maybe(0.25) or not caller.catalog.takers(thing.result)
            ):
                return for_each(caller, thing, Mention(chance.frame("each")), used)
            return apply(caller, thing, mention, used)
    others = [action for action in caller.catalog.having("command", "lister") if action not in used]
    related = [a for a in others if any(map(caller.draft.settled, a.required))]
    return caller.call(caller.pick(related), brief=True)
