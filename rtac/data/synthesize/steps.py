"""Requests that run straight through: one call, a chain of them, or several side by side."""

import re
from dataclasses import dataclass, replace

from rtac.data.synthesize.actions import Action
from rtac.data.synthesize.caller import Argument, Called, Caller, Thing
from rtac.data.synthesize.draft import count_of, part_of
from rtac.data.synthesize.modifiers import Mention, modifier
from rtac.data.synthesize.slots import Slot
from rtac.data.synthesize.style import as_request, verbatim
from rtac.data.synthesize.values import Unusable
from rtac.data.synthesize.words import (
    USER,
    entity_of,
    enumerate_all,
    plural,
    singular,
    word_class,
)
from rtac.plan.tree import Index
from rtac.prompts import Message

_WRITTEN = re.compile(r"summar|text|notes|transcript|translat")


@dataclass(frozen=True, slots=True)
class Request:
    """The words for the plan that a `Caller` now holds."""

    text: str
    messages: tuple[Message, ...] = ()
    context: str = ""
    # It ends in a value without quotation marks, so nothing may be put after it.
    is_open_ended: bool = False


def single(caller: Caller) -> Request:
    action = caller.pick(caller.catalog.subjects)
    chance = caller.chance
    if action.role == "finder":
        return _look_up(caller, action)
    called = caller.call(action)
    if action.role == "self":
        return Request(chance.frame("who", USER))
    if action.role == "current":
        thing = caller.current(action)
        return asked_for(caller, f"the ID of {thing}" if chance.maybe(0.6) else thing, many=False)
    if action.role == "lister" and not action.result.inside and chance.maybe(0.12):
        return Request(chance.frame("ask_any", caller.noun_phrase(called, "")))
    if action.fetches and not action.statement and chance.maybe(0.35):
        return asked_for(caller, caller.noun_phrase(called), action.result.many)
    return Request(as_request(caller.command(called), chance))


def asked_for(caller: Caller, noun_phrase: str, many: bool) -> Request:
    chance = caller.chance
    if chance.maybe(0.3):
        return Request(
            as_request(chance.frame("fetch_many" if many else "fetch", noun_phrase), chance)
        )
    return Request(chance.frame("ask_many" if many else "ask", noun_phrase))


def _look_up(caller: Caller, finder: Action) -> Request:
    known = [slot for action in caller.catalog.actions for slot in action.slots if slot.entity]
    slots = [slot for slot in known if caller.catalog.finder(slot.entity) is finder]
    if not slots:
        return Request(as_request(caller.command(caller.call(finder)), caller.chance))
    slot = replace(caller.chance.choice(slots), many=False, schema={})
    text = caller.chance.frame("lookup", caller.named(finder, slot, slot.noun).mention.text)
    return Request(text if text.endswith("?") else as_request(text, caller.chance))


def one_field(caller: Caller) -> Request:
    """ "What is the status of order 12?" needs the tool that gets the order."""
    getters = [
        a for a in caller.catalog.subjects if a.role in ("getter", "self") and a.result.fields
    ]
    action = caller.pick(
        [action for action in getters if action.fetches and not action.result.many]
    )
    part = caller.chance.choice(action.result.fields)
    if any(entity_of(part.label) in other.vocabulary for other in caller.catalog.actions):
        raise Unusable
    return asked_for(caller, caller.field_of(caller.call(action, nested=True), part), many=False)


def introduced(caller: Caller) -> Request:
    """ "Acme is on the phone. Pull up their tickets": the value comes first, then the request."""
    chance = caller.chance
    action = caller.pick([a for a in caller.catalog.subjects if a.role != "finder"])
    called = caller.call(action, nested=True)
    mentions = called.mentions
    slots = [
        s for s, m in mentions.items() if (m.noun and m.bare) or (s.kind == "text" and s.required)
    ]
    if (
        not slots
        or " or " in mentions[slots[0]].text
        or isinstance(mentions[slots[0]].literal, list)
    ):
        raise Unusable
    slot = slots[0]
    mention = mentions[slot]
    if slot.kind == "text":
        if not action.phrases[0].chunks or action.phrases[0].chunks[-1].slot is not slot:
            raise Unusable
        if chance.maybe(0.5):
            command = caller.wording.command(
                action, mentions | {slot: Mention(chance.word("following"))}
            )
            return Request(f"{command}: {verbatim(mention.literal)}", is_open_ended=True)
        frame, mentions[slot] = "about_text", Mention("that")
    elif entity_of(mention.noun) in word_class("people", "companies"):
        frame = "about_person" if slot.entity == USER else "about_company"
        mentions[slot] = Mention("them", possessive="their")
    else:
        frame, mentions[slot] = "about_thing", Mention("it")
    request = as_request(caller.wording.command(action, mentions), chance)
    return Request(f"{chance.frame(frame, mention.text)} {request}")


def narrowed(caller: Caller) -> Request:
    """ "List my tickets, but only those from Acme" is still one call."""
    action = caller.pick([a for a in caller.catalog.subjects if a.role == "lister"])
    mentions = caller.call(action, nested=True).mentions
    slots = [s for s in mentions if not (s.required or s.is_limit or s is action.type_slot)]
    if not slots:
        raise Unusable
    slot = caller.chance.choice(slots)
    narrowing = modifier(
        action, slot, mentions.pop(slot), caller.chance, slot.label.removesuffix(" name")
    )
    if narrowing.startswith(
        ("(", "and", "but", "including", "sorted", "ordered")
    ) or slot.label.startswith("include"):
        raise Unusable
    return Request(
        caller.chance.frame("afterthought", caller.wording.command(action, mentions), narrowing)
    )


def how_many(caller: Caller) -> Request:
    if "count" in caller.catalog.verbs:
        raise Unusable
    called = caller.call(caller.pick(caller.catalog.having("lister")), nested=True)
    if any(slot.is_limit for slot in called.arguments):
        raise Unusable
    caller.draft.compute(count_of(called.thing.value))
    return Request(caller.chance.frame("ask_count", caller.noun_phrase(called, "")))


def chain(caller: Caller) -> Request:
    """Each step works on what the steps before it gave, or on the thing that they were about."""
    called = caller.call(caller.pick([a for a in caller.catalog.actions if _leads_on(a)]))
    clauses, done = [caller.command(called)], [called]
    for _ in range(caller.chance.weighted({1: 7, 2: 3})):
        try:
            done.append(follow(caller, done))
        except NothingFollows:
            break
        clauses.append(caller.command(done[-1]))
    if len(clauses) < 2:
        raise Unusable
    if caller.chance.maybe(0.35) and (joined := _two_verbs(caller, *done[:2])):
        clauses[:2] = [joined]
    if len(clauses) == 1:
        return Request(as_request(clauses[0], caller.chance))
    return Request(
        as_request(
            caller.chance.frame("then" if len(clauses) == 2 else "last", *clauses), caller.chance
        )
    )


def _two_verbs(caller: Caller, first: Called, second: Called) -> str:
    """ "prioritize and summarize my issues", where both calls are about the same list."""
    taken = next(iter(second.arguments.values()))
    if len(second.arguments) > 1 or not second.action.phrases[0].chunks[0].slot:
        return ""
    if first.action.role == "lister" and taken.value == first.thing.value:
        return f"{caller.chance.word('find')} and {second.action.verb} {caller.noun_phrase(first)}"
    given = next(iter(first.arguments.values()), None)
    if (
        len(first.arguments) == 1
        and given
        and given.noun
        and first.action.reads
        and not first.action.fetches
    ):
        whole = first.thing.value if first.action.role == "transform" else given.value
        if taken.value == whole:
            return f"{first.action.verb} and {second.action.verb} {given.mention.text}"
    return ""


class NothingFollows(Unusable):
    """No tool takes what the steps so far have given."""


def _leads_on(action: Action) -> bool:
    return action.role not in ("self", "current", "finder", "question") and (
        action.verb not in word_class("ending") or action.verb in ("close", "cancel")
    )


def follow(caller: Caller, done: list[Called]) -> Called:
    """One more call, on "them", "the top 3", "it" or "the summary"."""
    last, chance = done[-1], caller.chance
    if last.action.verb in word_class("ending") and len(done) > 1:
        raise NothingFollows
    used = [called.action for called in done]
    if _is_text(last) and (takers := _text_takers(caller, used)) and chance.maybe(0.4):
        action, slot = chance.choice(takers)
        noun = "summary" if last.action.verb.startswith("summar") else "result"
        return caller.call(action, {slot: Argument(last.thing.value, Mention(f"the {noun}"))}, True)
    thing, mention = topic(caller, last)
    is_fetched = thing.result.many and not isinstance(thing.value, list)
    if is_fetched and chance.maybe(0.45 if last.action.role == "transform" else 0.15):
        thing, mention = _some_of(caller, thing)
    action, slot = taker(caller, thing, used)
    return caller.call(action, {slot: thing.argument(slot, mention)}, nested=True)


def taker(caller: Caller, thing: Thing, used: list[Action]) -> tuple[Action, Slot]:
    takers = caller.catalog.takers(thing.result.entity, thing.result.many)
    weights = {pair: caller.weight(pair[0]) for pair in takers if pair[0] not in used}
    if not weights:
        raise NothingFollows
    return caller.chance.weighted(weights)


def topic(caller: Caller, last: Called) -> tuple[Thing, Mention]:
    """What a pronoun would be taken to mean after this call, and that pronoun."""
    result = last.thing.result
    given = [(slot, a) for slot, a in last.arguments.items() if a.noun and slot.required]
    # The record of order 12 is still order 12, so its ID is passed as it was given.
    is_other = all(slot.entity != result.entity for slot, _ in given)
    is_new = last.action.verb in word_class("creating") or (
        last.action.role == "getter" and is_other
    )
    if result.identifies and (result.many or is_new):
        return last.thing, pronoun(caller, last.thing)
    if not given:
        raise NothingFollows
    slot, argument = given[0]
    schema = {"type": slot.schema["type"]} if "type" in slot.schema else {}
    thing = Thing(
        argument.value,
        replace(
            result, schema=schema, many=slot.many, noun=argument.noun, identifies=True, id_field=""
        ),
    )
    if argument.mention.possessive == "my":
        return thing, argument.mention
    return thing, pronoun(caller, thing)


def pronoun(caller: Caller, thing: Thing) -> Mention:
    chance, noun = caller.chance, thing.result.noun
    if thing.result.many:
        return Mention(f"those {plural(noun)}" if chance.maybe(0.15) else chance.word("them"))
    if thing.result.entity in word_class("people"):
        return Mention("them", possessive="their")
    return Mention(f"that {noun}") if chance.maybe(0.15) else Mention("it", possessive="its")


def _some_of(caller: Caller, things: Thing) -> tuple[Thing, Mention]:
    chance = caller.chance
    which = chance.weighted({"top": 6, "bottom": 1, "first": 3, "final": 0.5})
    if which in ("first", "final"):
        return things.one(Index(things.value, 0 if which == "first" else -1)), Mention(
            chance.word(which)
        )
    count = chance.choice((2, 3, 3, 4, 5, 5, 10))
    value = part_of(things.value, *((0, count) if which == "top" else (-count, None)))
    return Thing(value, things.result), Mention(chance.word(which, caller.values.say_number(count)))


def _is_text(called: Called) -> bool:
    result = called.thing.result
    said = f"{called.action.verb} {result.schema.get('description', '')}"
    return result.type == "string" and not result.identifies and bool(_WRITTEN.search(said))


def _text_takers(caller: Caller, used: list[Action]) -> list[tuple[Action, Slot]]:
    return [
        (action, slot)
        for action in caller.catalog.actions
        for slot in action.required
        if slot.kind == "text"
        and not slot.many
        and action not in used
        and "enum" not in slot.schema
    ]


def repeated(caller: Caller) -> Request:
    """The same call for two or three values: "the weather in Oslo and Rome"."""
    action, slot, values = several_values(caller, caller.chance.weighted({2: 3, 3: 1}))
    arguments = caller.fill(action, {slot: values[0]}, nested=True)
    for value in values:
        caller.emit(action, arguments | {slot: value})
    mentions = {slot: argument.mention for slot, argument in arguments.items()}
    mentions[slot] = together(values)
    return Request(as_request(caller.wording.command(action, mentions), caller.chance))


def several_values(caller: Caller, count: int) -> tuple[Action, Slot, list[Argument]]:
    """A tool, its first required parameter, and different literals for that."""
    action = caller.pick([a for a in caller.catalog.subjects if a.required and not a.statement])
    slot = action.required[0]
    if (
        slot.many
        or slot.kind in ("object", "boolean", "text")
        or action.role in ("finder", "transform")
    ):
        raise Unusable
    if caller.catalog.refers(slot):
        noun = caller.concrete(slot)
        values = caller.values.identifiers(noun, slot.schema, count)
    else:
        noun, values = "", [caller.values.one(slot) for _ in range(count)]
    if len({value.text for value in values}) < count or any("," in value.text for value in values):
        raise Unusable
    return (
        action,
        slot,
        [Argument(v.literal, Mention(v.text, literal=v.literal), noun) for v in values],
    )


def together(values: list[Argument]) -> Mention:
    bare = enumerate_all([value.mention.text for value in values])
    noun = values[0].noun
    return Mention(
        f"{plural(singular(noun))} {bare}" if noun else bare, bare, "", values[0].mention.literal
    )


def side_by_side(caller: Caller) -> Request:
    """Two calls that have nothing to do with each other, sometimes said in the other order."""
    actions = [a for a in caller.catalog.actions if a.role not in ("self", "current", "finder")]
    first, second = caller.pick(actions), caller.pick(actions)
    if first is second:
        raise Unusable
    clauses = [caller.command(caller.call(action, nested=True)) for action in (first, second)]
    frame = "reversed" if caller.chance.maybe(0.3) else "also"
    return Request(as_request(caller.chance.frame(frame, *clauses), caller.chance))
