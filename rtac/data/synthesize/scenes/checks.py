"""What an `if` can test about a result, and the words for that."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rtac.data.synthesize.caller import Caller
from rtac.data.synthesize.chance import Unusable
from rtac.data.synthesize.draft import compare, count_of, field, negation
from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.things import Called
from rtac.data.synthesize.values.numbers import say_number
from rtac.data.synthesize.words import lexicon
from rtac.plan.tree import Value

_COUNTS = (2, 3, 3, 4, 5, 5, 6, 8, 10, 10, 12, 15, 20, 25)
_COMPARABLE = ("enum", "number", "status", "role", "priority", "boolean")


@dataclass(frozen=True, slots=True)
class Check:
    value: Value
    # "there are more than 3 open tickets", or after `lead` just "there are more than 3".
    text: str
    # The command that comes before the "if", where there is one.
    lead: str = ""
    # The outcome, if any, after which there is nothing for "it" or "them" to mean.
    leaves_nothing: bool | None = None


def can_check(action: Action) -> bool:
    result = action.result
    if action.is_look_up or action.role == "transform":
        return False
    if result.many or result.type == "boolean":
        return True
    is_plain = result.value.kind in ("number", "enum") and action.role == "getter"
    return action.reads and (is_plain or bool(result.fields))


def check(caller: Caller, called: Called) -> Check:
    action, value, result = called.action, called.thing.value, called.thing.result
    if result.many:
        return _of_count(caller, called)
    if result.type == "boolean":
        return _of_statement(caller, called) if action.statement else _of_outcome(caller, called)
    if result.fields:
        part, test, words = field_comparison(caller, value, result.fields)
        if part.kind != "boolean":
            return Check(test, f"{caller.naming.field(called, part.label)} {words}")
        return Check(test, f"{caller.naming.subject(called)} {words}")
    test, words = _comparison(caller, value, result.value)
    if action.fetches and caller.chance.maybe(0.65):
        return Check(test, f"{caller.noun_phrase(called)} {words}")
    return Check(test, f"{caller.chance.frame('result')} {words}", caller.command(called))


def field_comparison(
    caller: Caller, record: Value, fields: Sequence[Slot]
) -> tuple[Slot, Value, str]:
    parts = [part for part in fields if part.kind in _COMPARABLE and not part.is_cryptic]
    if not parts:
        raise Unusable
    part = caller.chance.choice(parts)
    return part, *_comparison(caller, field(record, part.name), part)


def _of_statement(caller: Caller, called: Called) -> Check:
    text = caller.wording.statement(called.action, called.mentions)
    plain = "".join(part for part in called.action.statement if isinstance(part, str))
    denied = re.sub(r" (is|are|can) ", r" \1 not ", text)
    can_deny = re.search(r" (is|are|can) ", plain) and len(denied) == len(text) + len(" not")
    if can_deny and caller.chance.maybe(0.3):
        return Check(negation(called.thing.value), denied)
    return Check(called.thing.value, text)


def _of_outcome(caller: Caller, called: Called) -> Check:
    holds = caller.chance.maybe(0.55)
    if_true, if_false = ("yes", "no") if called.action.reads else ("worked", "failed")
    return Check(
        called.thing.value if holds else negation(called.thing.value),
        caller.chance.frame(if_true if holds else if_false),
        caller.command(called),
        holds if called.action.ends else None,
    )


def _of_count(caller: Caller, called: Called) -> Check:
    chance = caller.chance
    if called.is_limited:
        raise Unusable
    size = count_of(called.thing.value)
    operator = chance.weighted({">": 6, "<": 2, ">=": 2, "<=": 1, "==": 0.3, "any": 6, "no": 5})
    if operator in ("any", "no"):
        value, amount = compare(size, ">" if operator == "any" else "==", 0), operator
        alone, leaves_nothing = chance.frame(f"{operator}_found"), operator == "no"
    else:
        number = chance.choice(_COUNTS)
        value, words = compare(size, operator, number), lexicon("frames")["count"][operator]
        amount = f"{chance.choice(words)} {say_number(number, caller.chance)}"
        alone, leaves_nothing = f"{chance.frame('there_are')} {amount}", None
    if called.action.fetches and chance.maybe(0.5):
        text = f"{chance.frame('there_are')} {amount} {caller.noun_phrase(called, '')}"
        return Check(value, text, "", leaves_nothing)
    return Check(value, alone, caller.command(called), leaves_nothing)


def _comparison(caller: Caller, value: Value, slot: Slot) -> tuple[Value, str]:
    """A test of one value, and its words from the verb on: "is over 5"."""
    chance = caller.chance
    if slot.kind == "boolean":
        holds = chance.maybe(0.65)
        return value if holds else negation(value), _flag_words(slot.label, holds)
    if slot.kind == "number":
        operator = chance.weighted({">": 5, "<": 4, ">=": 2, "<=": 1, "==": 0.3})
        number = caller.values.one(slot)
        words = chance.choice(lexicon("frames")["compare"][operator])
        bound = int(number.literal) if number.literal % 1 == 0 else number.literal
        return compare(value, operator, bound), f"is {words} {number.text}"
    other = caller.values.one(slot)
    if chance.maybe(0.15):
        return compare(value, "!=", other.literal), f"is not {other.text}"
    return compare(value, "==", other.literal), f"is {other.text}"


def _flag_words(label: str, holds: bool) -> str:
    verb, _, rest = label.partition(" ")
    if verb in ("has", "needs") and rest:
        return f"{verb} {rest}" if holds else f"{verb} no {rest}"
    return f"{'is' if holds else 'is not'} {label.removeprefix('is ')}"
