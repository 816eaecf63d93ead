"""The words for an argument that the tool's own phrase has no place for: "owned by Ana"."""

import re
from functools import lru_cache
from typing import Any

from rtac.data.synthesize.chance import Chance
from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.things import Mention
from rtac.data.synthesize.words import USER, indefinite, is_plural, lexicon, singular, word_class

Rule = dict[str, Any]


def modifier(action: Action, slot: Slot, mention: Mention, chance: Chance, label: str) -> str:
    """`label` is the parameter's words, or a synonym of them."""
    first, _, rest = label.partition(" ")
    words = {"label": label, "a label": indefinite(label), "first": first, "rest": rest}
    words["last"] = label.rpartition(" ")[2]
    if slot.kind == "boolean" and not slot.many:
        frames = _flag_rule(action, slot)["when_true" if mention.literal else "when_false"]
        core = re.sub("^(is|only) | only$", "", label)
        return str(chance.choice(frames)).format_map(words | {"core": core})
    if slot.is_limit and action.result.many:
        return str(chance.choice(lexicon("parameters")["limit"]["after"])).format(v=mention.text)
    rule = rule_for(action, slot)
    if mention.possessive == "my" and "mine" in rule:
        return str(chance.choice(rule["mine"]))
    frame = _frame(action, slot, mention, chance)
    names_it = "label}" in frame and slot.noun in label
    return frame.format_map(
        words | {"v": mention.bare if names_it and mention.bare else mention.text}
    )


def _frame(action: Action, slot: Slot, mention: Mention, chance: Chance) -> str:
    labelled = lexicon("parameters")["labelled"]
    if slot.kind == "object" and not slot.entity:
        return "with {label} {v}"
    if slot.kind == "text" and mention.literal is None:
        return str(chance.choice(labelled["reference"]))
    rule = rule_for(action, slot)
    # Only its own rule can word a label that is no noun, such as "to" or "created by".
    is_noun = " " not in slot.label and slot.label not in word_class("prepositions", "times")
    if rule and (slot.entity or not is_noun or chance.maybe(0.9)):
        frame: str = chance.choice(rule["say"])
        towards = lexicon("parameters")["towards"].get(action.verb) if slot.entity else None
        return f"{towards} {{v}}" if towards and frame in ("for {v}", "in {v}") else frame
    if slot.entity and singular(slot.label) != slot.noun:
        group = "reference"
    elif slot.kind == "number" and not slot.many:
        group = "counted" if is_plural(slot.label) else "number"
    else:
        group = "listing" if action.role == "lister" else "text"
    return str(chance.choice(labelled[group]))


def in_order(modifiers: list[str]) -> str:
    """Short phrases go first and clauses last, so that each is read as belonging to the noun."""
    ordered = sorted(modifiers, key=_rank)
    for place in range(len(ordered) - 1, 0, -1):
        for shared in ("with ", "that ", "whose "):
            if ordered[place].startswith(shared) and ordered[place - 1].startswith(shared):
                kept = ordered[place] if shared == "whose " else ordered[place].removeprefix(shared)
                ordered[place] = f"and {kept}"
    return " ".join(ordered)


def _rank(text: str) -> int:
    if text.startswith(("I ", "I'", "we ")):
        return 0
    if text.startswith(("(", "and ", "but ", "sorted", "ordered")):
        return 6
    if text.startswith(("that ", "whose ", "where ", "saying", "with this")):
        return 5
    return {"from": 1, "to": 2, "with": 4}.get(text.partition(" ")[0], 3)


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
        distinct = slot.entity and all(other.entity != slot.entity for other in rivals)
        return rule if distinct else {}
    return rule


def _first_rule(action: Action, slot: Slot) -> Rule:
    kinds = {slot.kind, "user" if slot.entity == USER else "reference" if slot.entity else ""}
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
