"""The words before a noun: "all my" and "p0" in "all my p0 issues"."""

import re

from rtac.data.synthesize.chance import Chance
from rtac.data.synthesize.modifiers import is_evident, rule_for
from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.style import unmarked
from rtac.data.synthesize.things import Mention, Mentions, listed
from rtac.data.synthesize.words import lexicon, spaced

_GRADES = ("priority", "severity", "urgency", "level", "tier", "class")


def take_adjectives(action: Action, left: Mentions, chance: Chance) -> list[str]:
    """Takes the arguments that it words out of `left`."""
    adjectives = {slot: _adjective(action, slot, left[slot], chance) for slot in left}
    for slot in filter(adjectives.get, adjectives):
        del left[slot]
    return list(filter(None, adjectives.values()))


def _adjective(action: Action, slot: Slot, mention: Mention, chance: Chance) -> str:
    lists = action.role == "lister"
    if mention.literal is None or not re.fullmatch(
        r"[^\W\d][\w,-]*( \w+){0,2}", unmarked(mention.text)
    ):
        return ""
    if slot.kind == "channel":
        return mention.text if lists and chance.maybe(0.25) else ""
    found = re.search(lexicon("grammar")["adjectives"], slot.label)
    if not found and slot.kind == "enum" and is_evident(action, slot) and chance.maybe(0.3):
        return mention.text
    if not found or slot.is_thing or slot.kind in ("number", "boolean") or chance.maybe(0.3):
        return ""
    values = listed(mention.literal)
    rivals = [other for other in action.slots if other is not slot and other.scope == slot.scope]
    is_shared = any(value in other.schema.get("enum", ()) for other in rivals for value in values)
    # "p0 issues" is clear without its label, but "high tickets" is odd.
    is_degree = re.search("high|low|medium", mention.text, re.IGNORECASE)
    if found[1] in _GRADES and (is_shared or chance.maybe(0.9 if is_degree else 0.2)):
        return mention.text + (chance.choice(" -") if len(values) == 1 else " ") + found[1]
    return mention.text if not is_shared and (slot.kind == "enum" or not lists) else ""


def take_determiner(action: Action, left: Mentions, chance: Chance) -> str:
    """Such as "my" or "up to 5". Takes the arguments that it words out of `left`."""
    owner = next((s for s in left if left[s].possessive and rule_for(action, s).get("owns")), None)
    limit = next((slot for slot in left if slot.is_limit), None)
    possessive = ""
    if owner and chance.maybe(0.75 if left[owner].possessive in ("my", "their") else 0.35):
        possessive = left.pop(owner).possessive
    if limit and chance.maybe(0.55):
        amount = chance.choice(lexicon("parameters")["limit"]["before"])
        return spaced(amount.format(v=left.pop(limit).text), possessive and f"of {possessive}")
    if possessive:
        return spaced("all" if not limit and chance.maybe(0.2) else "", possessive)
    if not left and not action.required:
        return chance.choice(("all", "all the", "the"))
    return chance.choice(("the", "") if limit else ("the", "the", "all", "all the", ""))
