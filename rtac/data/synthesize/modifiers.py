"""The words for an argument that the tool's own phrase has no place for: "owned by Ana"."""

import re
from functools import lru_cache
from typing import Any

from rtac.data.synthesize.chance import Chance
from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.things import Mention
from rtac.data.synthesize.words import (
    USER,
    indefinite,
    is_plural,
    lexicon,
    singular,
    word_class,
)

Rule = dict[str, Any]
# Kinds whose values look alike, so that only a label tells them apart.
_FAMILIES = {"datetime": "date", "title": "text", "reason": "text", "topic": "text"}
_FAMILIES |= dict.fromkeys(("name", "project", "site", "work", "team", "company"), "word")


def modifier(action: Action, slot: Slot, mention: Mention, chance: Chance, label: str) -> str:
    """`label` is the parameter's words, or other words for it."""
    first, _, rest = label.partition(" ")
    words = {"label": label, "a label": indefinite(label), "first": first, "rest": rest}
    words["last"] = label.rpartition(" ")[2]
    if slot.kind == "boolean" and not slot.many:
        return _flag(action, slot, mention.literal, chance).format_map(
            words | {"core": re.sub("^(is|only) | only$", "", label), "gist": slot.gist}
        )
    if slot.is_limit and action.result.many:
        return str(chance.choice(lexicon("parameters")["limit"]["after"])).format(v=mention.text)
    rule = rule_for(action, slot)
    if mention.possessive == "my" and "mine" in rule:
        return str(chance.choice(rule["mine"]))
    frame = _frame(action, slot, mention, chance, label)
    names_it = "label}" in frame and slot.noun in label
    return frame.format_map(
        words | {"v": mention.bare if names_it and mention.bare else mention.text}
    )


def _flag(action: Action, slot: Slot, is_set: bool, chance: Chance) -> str:
    if is_set and slot.gist and (slot.is_cryptic or chance.maybe(0.5)):
        return ", {gist}"
    rule = _flag_rule(action, slot)
    return str(chance.choice(rule["when_true" if is_set else "when_false"]))


def _frame(action: Action, slot: Slot, mention: Mention, chance: Chance, label: str) -> str:
    frames = lexicon("parameters")
    is_computed = mention.literal is None and not mention.noun
    rule = rule_for(action, slot)
    # "From" and "paid by" are no nouns, and so say it all themselves.
    leads_in = label.split()[-1] in word_class("prepositions", "times")
    if slot.kind == "object" and not slot.noun:
        return "with {label} {v}"
    if label in ("min", "minimum", "max", "maximum"):
        return ", {label} {v}"
    if rule and (slot.noun or leads_in or chance.maybe(0.9)):
        return _towards(action, slot, chance.choice(rule["say"]))
    if leads_in:
        return "{label} {v}"
    is_role = bool(mention.noun) and singular(slot.label) != slot.noun and not slot.is_cryptic
    has_rival = bool(mention.noun) and not is_evident(action, slot)
    if is_computed or has_rival or (is_role and chance.maybe(0.4)):
        return str(chance.choice(frames["labelled"]["reference"]))
    group = _group(slot, mention)
    # An amount in a unit that is all of its label has said its label.
    is_told = bool(slot.unit and label == slot.unit.name)
    if group in frames["evident"] and is_evident(action, slot):
        is_brief = (
            mention.noun or is_told or chance.maybe(0.75 if slot.required or not slot.unit else 0)
        )
        if is_brief and not (group == "number" and (slot.noun or is_plural(slot.label))):
            return _towards(action, slot, chance.choice(frames["evident"][group]))
    if group == "number" and is_plural(label):
        group = "counted"
    return str(chance.choice(frames["labelled"].get(group, frames["labelled"]["other"])))


def _group(slot: Slot, mention: Mention) -> str:
    if mention.noun or slot.is_thing:
        return "thing"
    if slot.unit:
        return "duration" if slot.unit.measures == "time" else "measure"
    if slot.many and slot.kind == "number":
        return "word"
    family = _FAMILIES.get(slot.kind, slot.kind)
    own = ("enum", "number", "date", "time", "text", "word", "variety", "code", "number text")
    return family if family in own else "other"


def _towards(action: Action, slot: Slot, frame: str) -> str:
    """As in "share with" and "assign to", for the person or thing that it is done for."""
    preposition = lexicon("parameters")["towards"].get(action.verb) if slot.is_thing else None
    return f"{preposition} {{v}}" if preposition and frame in ("for {v}", "in {v}") else frame


@lru_cache(maxsize=4096)
def is_evident(action: Action, slot: Slot) -> bool:
    """Whether a value shows by itself which parameter it is for."""
    others = [other for other in action.slots if other is not slot and other.scope == slot.scope]
    if slot.kind == "enum":
        allowed = [str(value).lower() for value in slot.schema.get("enum", ())]
        taken = {str(value).lower() for other in others for value in other.schema.get("enum", ())}
        is_wordy = all(re.search("[a-z].", one) for one in allowed) or bool(slot.meanings)
        return is_wordy and (taken | word_class("degrees")).isdisjoint(allowed)
    if slot.kind == "number" and not slot.unit and not slot.noun:
        return slot.required and all(other.kind != "number" for other in others)
    rivals = [o for o in others if _family(o) == _family(slot) or (o.noun and o.keys & slot.keys)]
    # Of two dates, the one that a request gives with no label is the one that is required.
    return not rivals or (slot.required and not any(other.required for other in rivals))


def _family(slot: Slot) -> str:
    if slot.unit:
        return slot.unit.measures
    return (
        slot.entity
        if slot.is_thing or (slot.noun and slot.kind == "number")
        else _FAMILIES.get(slot.kind, slot.kind)
    )


def label_of(action: Action, slot: Slot, chance: Chance) -> str:
    """The parameter's own words without their unit, or its description's."""
    label = slot.label.removeprefix("new ") if slot.kind != "number" else slot.label
    if slot.kind == "stage":
        return label.removesuffix(" name")
    if slot.unit:
        label = re.sub(rf"\b(in )?(?:{slot.unit.named})( of\b)?", _before_unit, label).strip()
        label = label if label and label != "number" else slot.unit.name
    if slot.kind == "boolean" or not slot.gist or _is_shared(action, slot):
        return label
    is_fuller = " " in slot.gist and not rule_for(action, slot) and chance.maybe(0.4)
    is_unit = bool(slot.unit and label == slot.unit.name) and slot.gist not in slot.label
    is_short = slot.is_cryptic or (len(label) == 1 and label.isascii())
    return slot.gist if is_short or is_unit or (is_fuller and not slot.is_thing) else label


def _before_unit(found: re.Match[str]) -> str:
    """A unit of one letter is only known by the word before it, which has to stay."""
    return found[0].removeprefix("in ").removesuffix(" of").rpartition(" ")[0]


def _is_shared(action: Action, slot: Slot) -> bool:
    return any(slot.gist in (one.gist, one.label) for one in action.slots if one is not slot)


def in_order(modifiers: list[str], is_nested: bool) -> str:
    """Short phrases go first and clauses last, so that each is read as belonging to the noun."""
    ordered = sorted(modifiers, key=_rank)
    asides = [text[2:] for text in ordered if text.startswith(", ")]
    if is_nested and asides:
        # After a comma, they would seem to belong to the command around this noun phrase.
        ordered = [text for text in ordered if not text.startswith(", ")]
        ordered.append(f"({', '.join(asides)})")
    for place in range(len(ordered) - 1, 0, -1):
        for shared in ("with ", "that ", "whose "):
            if ordered[place].startswith(shared) and ordered[place - 1].startswith(shared):
                kept = ordered[place] if shared == "whose " else ordered[place].removeprefix(shared)
                ordered[place] = f"and {kept}"
    return "".join(text if text.startswith(",") else f" {text}" for text in ordered).lstrip()


def _rank(text: str) -> int:
    if text.startswith(("I ", "I'", "we ")):
        return 0
    if text.startswith(("(", ",", "and ", "but ", "sorted", "ordered")):
        return 6
    if text.startswith(("that ", "whose ", "where ", "saying", "with this")):
        return 5
    ranks = {"from": 1, "starting": 1, "to": 2, "with": 4, "at": 4}
    return ranks.get(text.partition(" ")[0], 3)


@lru_cache(maxsize=4096)
def rule_for(action: Action, slot: Slot) -> Rule:
    """The parameter's rule in `parameters.yaml`, unless that would also fit another parameter."""
    rule = _first_rule(action, slot)
    rivals = [
        other
        for other in action.slots
        if other is not slot and other.scope == slot.scope and _first_rule(action, other) is rule
        if not all(phrase.has(other) for phrase in action.phrases)
    ]
    # Frames that name the parameter, or a value that names its thing, leave no doubt.
    if rivals and any("{label}" not in frame for frame in rule.get("say", ())):
        distinct = slot.is_thing and all(other.entity != slot.entity for other in rivals)
        return rule if distinct else {}
    return rule


def _first_rule(action: Action, slot: Slot) -> Rule:
    thing = "user" if slot.entity == USER else "reference"
    kinds = {"measure" if slot.unit else slot.kind, thing if slot.is_thing else ""}
    listing = action.role == "lister"
    rules: list[Rule] = lexicon("parameters")["rules"]
    for rule in rules:
        if (
            rule.get("listing", listing) == listing
            and ("kind" not in rule or kinds & set(rule["kind"].split("|")))
            and re.search(rule["match"], slot.label)
        ):
            return rule
    return {}


@lru_cache(maxsize=1024)
def _flag_rule(action: Action, slot: Slot) -> Rule:
    rules: list[Rule] = lexicon("parameters")["flags"]
    usable = [rule for rule in rules if action.role == "lister" or not rule.get("listing")]
    return next(rule for rule in usable if re.search(rule["match"], slot.label))
