"""Requests that need `if` or `for`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from rtac.data.synthesize.actions import Action
from rtac.data.synthesize.caller import Argument, Called, Caller, Thing
from rtac.data.synthesize.draft import compare, count_of, field, part_of
from rtac.data.synthesize.modifiers import Mention
from rtac.data.synthesize.slots import Slot, read_slot
from rtac.data.synthesize.steps import (
    NothingFollows,
    Request,
    follow,
    pronoun,
    several_values,
    taker,
    together,
    topic,
)
from rtac.data.synthesize.style import as_request
from rtac.data.synthesize.values import Unusable
from rtac.data.synthesize.words import lexicon, word_class
from rtac.plan.tree import Function, Operation, Value
from rtac.tools import Parameter

# A clause with one of these has to come after the clause that it points to.
_PRONOUN = re.compile(r"\b(its?|that|them|their|those|these|each|one|results|list)\b")


@dataclass(frozen=True, slots=True)
class Test:
    value: Value
    # "there are more than 3 open tickets", or after `lead` just "there are more than 3".
    text: str
    called: Called
    lead: str = ""
    # False where the test holds when there is nothing for "them" to mean.
    keeps_topic: bool = True
    # The same, for where it does not hold.
    else_keeps_topic: bool = True


def condition(caller: Caller) -> Request:
    chance = caller.chance
    test = _test(caller, caller.pick([a for a in caller.catalog.actions if _testable(a)]))
    with caller.draft.when(test.value):
        then, action = _consequence(caller, test, [])
    if test.lead:
        text = chance.frame("if_after", test.lead, test.text, then)
    elif _PRONOUN.search(then) or chance.maybe(0.6):
        text = chance.frame("if", test.text, then)
    else:
        text = chance.frame("if_last", test.text, then)
    if chance.maybe(0.4):
        with caller.draft.otherwise():
            other, _ = _consequence(
                caller, replace(test, keeps_topic=test.else_keeps_topic), [action]
            )
        text = chance.frame("else", text, other)
    return Request(text)


def _consequence(caller: Caller, test: Test, used: list[Action]) -> tuple[str, Action]:
    """Mostly something done with the thing that was tested, or else anything."""
    if test.keeps_topic and caller.chance.maybe(0.9):
        try:
            thing, mention = topic(caller, test.called)
            if thing.result.many and caller.chance.maybe(0.25):
                action, text = _each(caller, thing, Mention(caller.chance.word("each")), used)
                return text, action
            action, slot = taker(caller, thing, [test.called.action, *used])
        except NothingFollows:
            if not caller.chance.maybe(0.15):
                raise
        else:
            given = {slot: thing.argument(slot, mention)}
            return caller.command(caller.call(action, given, nested=True)), action
    others = [a for a in caller.catalog.actions if a.role in ("command", "lister")]
    action = caller.pick([a for a in others if a is not test.called.action and a not in used])
    return caller.command(caller.call(action, nested=True)), action


def _testable(action: Action) -> bool:
    result = action.result
    if action.role in ("self", "current", "finder", "transform"):
        return False
    if action.role == "command":
        return result.type == "boolean" or result.many
    return bool(
        result.type in ("array", "boolean", "integer", "number")
        or result.fields
        or "enum" in result.schema
    ) and (not result.identifies or result.many or bool(result.fields))


def _test(caller: Caller, action: Action, given: dict[Slot, Argument] | None = None) -> Test:
    chance = caller.chance
    called = caller.call(action, given, nested=True)
    value, result = called.thing.value, called.thing.result
    if result.many:
        return _test_count(caller, called)
    if action.statement:
        text = caller.wording.statement(action, called.mentions)
        denied = re.sub(r" (is|are|can) ", r" \1 not ", text, count=1)
        if denied != text and chance.maybe(0.3):
            return Test(Operation("not", (value,)), denied, called)
        return Test(value, text, called)
    if result.type == "boolean":
        holds = chance.maybe(0.55)
        outcomes = ("worked", "failed") if action.role == "command" else ("yes", "no")
        text = chance.word(outcomes[not holds])
        ends = action.verb in ("delete", "remove", "destroy")
        return Test(
            value if holds else Operation("not", (value,)),
            text,
            called,
            caller.command(called),
            not (ends and holds),
            not ends or holds,
        )
    if result.fields:
        part = _comparable(caller, result.fields)
        test, words = _comparison(caller, field(value, part.name), part)
        return Test(test, f"{caller.field_of(called, part)} is {words}", called)
    test, words = _comparison(
        caller, value, read_slot(Parameter(action.phrases[0].head, result.schema))
    )
    if action.fetches and chance.maybe(0.65):
        return Test(test, f"{caller.noun_phrase(called)} is {words}", called)
    return Test(test, f"{chance.word('result')} {words}", called, caller.command(called))


def _test_count(caller: Caller, called: Called) -> Test:
    chance = caller.chance
    if any(slot.is_limit for slot in called.arguments):
        raise Unusable
    size = count_of(called.thing.value)
    operator = chance.weighted({">": 6, "<": 2, ">=": 2, "<=": 1, "==": 0.3, "any": 3, "no": 1})
    if operator in ("any", "no"):
        value, amount = compare(size, ">" if operator == "any" else "==", 0), operator
    else:
        number = chance.choice((2, 3, 3, 4, 5, 5, 6, 8, 10, 10, 12, 15, 20, 25))
        value = compare(size, operator, number)
        amount = f"{chance.choice(lexicon('frames')['count'][operator])} {caller.values.say_number(number)}"
    if called.action.fetches and chance.maybe(0.5):
        text = f"{chance.word('there_are')} {amount} {caller.noun_phrase(called, '')}"
        return Test(value, text, called, "", operator != "no", operator != "any")
    text = (
        chance.word({"any": "some", "no": "none"}[amount])
        if amount in ("any", "no")
        else f"{chance.word('there_are')} {amount}"
    )
    return Test(value, text, called, caller.command(called), operator != "no", operator != "any")


def _comparable(caller: Caller, fields: list[Slot]) -> Slot:
    parts = [
        part for part in fields if part.kind in ("enum", "number", "status", "role", "priority")
    ]
    if not parts:
        raise Unusable
    return caller.chance.choice(parts)


def _comparison(caller: Caller, value: Value, slot: Slot) -> tuple[Value, str]:
    """A test of one value, and what follows "is" in its words."""
    chance = caller.chance
    if slot.kind == "number":
        operator = chance.weighted({">": 5, "<": 4, ">=": 2, "<=": 1, "==": 0.3})
        number = caller.values.number(slot.label, slot.schema | {"type": "integer"})
        words = chance.choice(lexicon("frames")["compare"][operator])
        return compare(value, operator, number.literal), f"{words} {number.text}"
    other = caller.values.one(slot)
    if chance.maybe(0.25):
        return compare(value, "!=", other.literal), f"not {other.text}"
    return compare(value, "==", other.literal), other.text


def _listing(caller: Caller) -> Called:
    """A list whose items some tool takes one at a time."""
    catalog = caller.catalog
    actions = [a for a in catalog.actions if a.result.many and a.result.identifies]
    wanted = [
        slot.entity for action in catalog.subjects for slot in action.required if not slot.many
    ]
    return caller.call(caller.pick(actions), nested=True, of=caller.chance.choice(wanted or [""]))


def _each(
    caller: Caller, things: Thing, mention: Mention, used: list[Action]
) -> tuple[Action, str]:
    """A loop with one call in it."""
    action, slot = taker(caller, things.one(things.value), used)
    with caller.draft.each(things.value) as one:
        called = caller.call(action, {slot: things.one(one).argument(slot, mention)}, nested=True)
    return action, caller.command(called)


def loop(caller: Caller) -> Request:
    """The request may only imply the loop: "close my tickets", where the tool closes one."""
    chance = caller.chance
    listed = _listing(caller)
    things, used = listed.thing, [listed.action]
    if listed.action.fetches and chance.maybe(0.5):
        phrase = caller.noun_phrase(listed)
        whole = (
            phrase if phrase.startswith(("all", "up to", "at most")) or chance.maybe(0.6) else None
        )
        mention = Mention(whole or chance.frame("each_of", caller.noun_phrase(listed, "the")))
        action, text = _each(caller, things, mention, used)
        if action.reads and whole:
            raise Unusable  # "items similar to my issues" does not say one by one
        return Request(as_request(text, chance))
    clauses = [caller.command(listed)]
    if chance.maybe(0.25):
        ordered = follow(caller, [listed])
        if not ordered.thing.result.many or not ordered.thing.result.identifies:
            raise Unusable
        things, used = ordered.thing, [*used, ordered.action]
        clauses.append(caller.command(ordered))
    mention = Mention(chance.word("each"))
    if chance.maybe(0.5 if len(clauses) > 1 else 0.12):
        count = chance.choice((2, 3, 3, 4, 5, 5, 10))
        things = Thing(part_of(things.value, 0, count), things.result)
        mention = Mention(
            f"{chance.choice(('each of ', ''))}{chance.word('top', caller.values.say_number(count))}"
        )
    clauses.append(_each(caller, things, mention, used)[1])
    return Request(
        as_request(chance.frame("then" if len(clauses) == 2 else "last", *clauses), chance)
    )


def long_loop(caller: Caller) -> Request:
    """ "For each of ...", with two calls or a condition in the body."""
    chance = caller.chance
    listed = _listing(caller)
    if not listed.action.fetches:
        raise Unusable
    with caller.draft.each(listed.thing.value) as value:
        one = listed.thing.one(value)
        bodies: dict[Callable[[Caller, Thing, Action], str], int] = {_in_turn: 2, _if_in_loop: 3}
        body = chance.weighted(bodies)(caller, one, listed.action)
    return Request(chance.frame("for_each", caller.noun_phrase(listed, "the"), body))


def _on(caller: Caller, one: Thing, used: list[Action]) -> Called:
    action, slot = taker(caller, one, used)
    return caller.call(action, {slot: one.argument(slot, pronoun(caller, one))}, nested=True)


def _in_turn(caller: Caller, one: Thing, lister: Action) -> str:
    first = _on(caller, one, [lister])
    if first.action.verb in word_class("ending") or caller.chance.maybe(0.3):
        return caller.command(first)
    second = (
        follow(caller, [first])
        if first.thing.result.many
        else _on(caller, one, [lister, first.action])
    )
    return f"{caller.command(first)} {caller.chance.choice(('and', 'and then'))} {caller.command(second)}"


def _if_in_loop(caller: Caller, one: Thing, lister: Action) -> str:
    if one.result.fields and caller.chance.maybe(0.7):
        part = _comparable(caller, one.result.fields)
        value, words = _comparison(caller, field(one.value, part.name), part)
        text, used = f"its {part.label} is {words}", [lister]
    else:
        action, slot = taker(caller, one, [lister])
        if not _testable(action) or action.role == "command" or action.result.many:
            raise Unusable
        test = _test(caller, action, {slot: one.argument(slot, pronoun(caller, one))})
        if test.lead:
            raise Unusable
        value, text, used = test.value, test.text, [lister, action]
    with caller.draft.when(value):
        then = _on(caller, one, used)
    if then.action.reads:
        raise Unusable
    return caller.chance.word("if_inside", text, caller.command(then))


def loop_over_values(caller: Caller) -> Request:
    """Values listed after "for each of" make a loop, where a plain list makes one call each."""
    action, slot, values = several_values(caller, caller.chance.randint(3, 4))
    items = [value.mention.literal for value in values]
    with caller.draft.each(items) as value:
        it = Mention("it") if values[0].noun else Mention(f"that {slot.label}")
        called = caller.call(action, {slot: Argument(value, it)}, nested=True)
    return Request(caller.chance.frame("for_each", together(values).text, caller.command(called)))


def loop_times(caller: Caller) -> Request:
    actions = [a for a in caller.catalog.subjects if a.verb in word_class("repeatable")]
    times = caller.chance.randint(2, 6)
    with caller.draft.each(Function("range", (0, times))):
        called = caller.call(caller.pick(actions or _only_if_idle(caller)), nested=True)
    text = caller.chance.frame("times", caller.command(called), caller.values.say_number(times))
    return Request(text)


def _only_if_idle(caller: Caller) -> list[Action]:
    """Repeating anything is odd, but it is the only loop for tools that take no value."""
    subjects = caller.catalog.subjects
    return [] if any(action.required for action in subjects) and len(subjects) > 1 else subjects
