"""How a request names a thing: by its ID, by its name, or by way of another thing."""

import re

from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.reading.catalog import Source
from rtac.data.synthesize.reading.kinds import NAME_KINDS
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.style import unmarked
from rtac.data.synthesize.things import Called, Mention
from rtac.data.synthesize.values.sample import Sample
from rtac.data.synthesize.wording import Wording
from rtac.data.synthesize.words import (
    ANYTHING,
    entity_of,
    enumerate_all,
    plural,
    spaced,
    word_class,
)


class Naming:
    """`slot` is always the parameter of `action` that the thing is named for."""

    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._chance = wording.chance

    def stated(self, action: Action, slot: Slot, sample: Sample) -> Mention:
        """A literal. A name is passed as it is, where no tool turns it into an ID."""
        text = sample.text
        if not slot.is_thing or slot.many or slot is action.key:
            return Mention(text, literal=sample.literal)
        if not self._goes_bare(action, slot, slot.noun):
            text = self._named(slot.noun, slot.noun, text)
        return Mention(text, sample.text, _possessive(text, slot.noun), sample.literal)

    def identified(
        self, action: Action, slot: Slot, noun: str, ids: list[Sample], joint: str
    ) -> Mention:
        bare = enumerate_all([one.text for one in ids], joint)
        # The noun can go where the ID looks like one, and could be of nothing else.
        is_shaped = not str(ids[0].literal).isdigit() and slot.kind != "number"
        is_clear = _is_alone(action, slot) or bool(self._wording.catalog.shapes(slot))
        if is_shaped and is_clear and self._chance.maybe(0.3 if slot.entity == ANYTHING else 0.65):
            text = bare
        elif len(ids) > 1:
            text = f"{plural(noun)} {bare}"
        else:
            text = self._chance.frame("identified", noun=self._wording.synonym(noun), id=bare)
        literals = [one.literal for one in ids]
        return Mention(text, bare, "", literals if len(ids) > 1 else literals[0], noun)

    def implied(
        self, source: Source, called: Called, action: Action, slot: Slot, is_sought: bool
    ) -> Mention:
        """One value of a call's result: "me", "Ana's unit", "the cheapest empty room"."""
        giver, result = source.action, source.result
        is_item = result.many and result.inside == giver.result.inside
        if giver.role == "self" and (source.is_own or result.value.kind == "login"):
            return Mention("me", possessive="my")
        if source.is_own and giver.role == "current":
            return Mention(self._wording.current(giver))
        if not (is_sought or is_item):
            text = self.part(source, called)
            return Mention(f"the first of {text}" if result.many and not slot.many else text)
        noun = slot.noun if ANYTHING in result.value.keys else giver.result.noun
        if is_sought:
            owner = self.sought(called, noun, self._goes_bare(action, slot, noun))
        else:
            owner = Mention(self._wording.first_of(giver, called.mentions))
        return owner if source.is_own else Mention(_owned(result.label, owner))

    def part(self, source: Source, called: Called) -> str:
        """All that a source gives, as a noun phrase."""
        giver = source.action
        if source.is_own:
            return self._wording.noun_phrase(giver, called.mentions)
        return self.field(called, source.result.label)

    def field(self, called: Called, label: str) -> str:
        """One field of a call's result, as in "the status of order 12"."""
        return _owned(label, self._owner(called))

    def subject(self, called: Called) -> str:
        """What a call's record is about."""
        return self._owner(called).text

    def _owner(self, called: Called) -> Mention:
        action, left = called.action, called.mentions
        if action.role == "self":
            return Mention("my account", possessive="my")
        if action.role == "finder" and action.key in left:
            return self.sought(called, action.result.noun, self._chance.maybe(0.6))
        slot = next((one for one in left if one.required and (one.noun or left[one].noun)), None)
        if not slot:
            return Mention(self._wording.noun_phrase(action, left))
        owner = left.pop(slot)
        rest = self._wording.modifiers(action, left, is_nested=True)
        return Mention(spaced(owner.text, rest)) if rest else owner

    def sought(self, called: Called, noun: str, is_bare: bool) -> Mention:
        """A thing by what a look-up is given: its name, an e-mail address, another thing."""
        chance, action, left = self._chance, called.action, called.mentions
        key = action.key
        assert key
        name, said = left.pop(key), self._wording.synonym(noun)
        is_party = _is_party(noun)
        if name.noun:
            text = _owned(said, name)
        elif is_bare and key.kind != "number":
            text = name.text
        elif key.kind in ("person", "last") and not is_party:
            text = f"{name.text}'s {said}"
        elif key.kind in (*NAME_KINDS, "title", "topic", "last") and _names(key, noun):
            text = self._named(noun, said, name.text)
        else:
            label = self._wording.label(action, key)
            text = chance.frame("keyed", noun=said, label=label, key=name.text)
        whole = spaced(text, self._wording.modifiers(action, left, is_nested=True))
        bare = name.text if is_party and not name.noun and not left else ""
        owns = whole == name.text and key.kind in ("person", "company")
        return Mention(whole, bare, _possessive(whole, key.kind) if owns else "")

    def _named(self, noun: str, said: str, name: str) -> str:
        return self._chance.frame("called" if _is_party(noun) else "named", noun=said, name=name)

    def _goes_bare(self, action: Action, slot: Slot, noun: str) -> bool:
        """Whether a name will do with no noun beside it."""
        often = 0.85 if _is_party(noun) else 0.5
        return _is_alone(action, slot) and self._chance.maybe(often)


def _is_party(noun: str) -> bool:
    return entity_of(noun) in word_class("people", "companies")


def _is_alone(action: Action, slot: Slot) -> bool:
    """Whether no other parameter takes another kind of thing that is named in the same way."""
    people = word_class("people")
    return not any(
        other.entity != slot.entity and (other.entity in people) == (slot.entity in people)
        for other in action.slots
        if other.is_thing and (other.required or not slot.required)
    )


def _names(key: Slot, noun: str) -> bool:
    """Whether a look-up takes the thing's own name, and not that of something else."""
    return not key.noun or key.label in ("name", "query") or entity_of(noun) == key.entity


def _possessive(name: str, noun: str) -> str:
    return f"{name}'s" if _is_party(noun) and re.fullmatch(r"[^@]*[^\W\d]", unmarked(name)) else ""


def _owned(label: str, owner: Mention) -> str:
    return f"{owner.possessive} {label}" if owner.possessive else f"the {label} of {owner.text}"
