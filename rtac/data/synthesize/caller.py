"""Fills in one call: where each of its arguments comes from, and the words for each."""

from dataclasses import replace

from rtac.data.synthesize.chance import Chance, Unusable
from rtac.data.synthesize.draft import Draft, part_of
from rtac.data.synthesize.naming import Naming
from rtac.data.synthesize.options import choose_kinds, choose_slots, kinds_in
from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.reading.catalog import Catalog, Source
from rtac.data.synthesize.reading.kinds import name_kind
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.things import UNSAID, Argument, Arguments, Called, Mention, Thing
from rtac.data.synthesize.values.numbers import say_number
from rtac.data.synthesize.values.row import Values
from rtac.data.synthesize.wording import Wording
from rtac.data.synthesize.words import ANYTHING, enumerate_all, lexicon, word_class
from rtac.plan.tree import Index

TOP_COUNTS = (2, 3, 3, 4, 5, 5, 10)
# How likely each kind of tool is to supply an argument, where stating the value weighs 6.
_WAYS = {"self": 4, "current": 14, "finder": 7, "lister": 0.7, "getter": 1}
_STATED = 6
_MAX_HOPS = 2


class Caller:
    """Builds the plan of one row. In a `brief` call, no argument needs more than a look-up."""

    def __init__(self, catalog: Catalog, chance: Chance) -> None:
        self.catalog = catalog
        self.chance = chance
        self.values = Values(chance)
        self.wording = Wording(catalog, chance)
        self.naming = Naming(self.wording)
        self.draft = Draft(catalog)
        self._hops = 0

    def pick(self, actions: list[Action]) -> Action:
        if not actions:
            raise Unusable
        return self.chance.choices(actions, [self.weight(action) for action in actions])[0]

    def weight(self, action: Action) -> float:
        """A tool with many parameters has more to teach, and a mere look-up less."""
        share = 0.3 if action.is_look_up else 1 + len(action.optional) / 4
        return share * (4 if action.tool.name in self.catalog.focus else 1)

    def call(
        self, action: Action, given: Arguments | None = None, brief: bool = False, of: str = ""
    ) -> Called:
        """Adds a call, after whatever its arguments need. `of` is the entity to list."""
        return self.emit(action, self.fill(action, given or {}, brief, of))

    def fill(self, action: Action, given: Arguments, brief: bool, of: str = "") -> Arguments:
        arguments = {**choose_kinds(action, _scope(given) or of, self.chance), **given}
        slots = choose_slots(action, arguments, brief, self.catalog, self.chance)
        supplied = [slot for slot in slots if slot.noun and self.catalog.sources(slot)]
        # Look-ups come first, since they may settle other arguments.
        for group in (supplied, slots):
            self.values.next_call(action.looks_back)
            for slot in group:
                if slot not in arguments:
                    arguments[slot] = self._settled(slot) or self.argument(action, slot, brief)
        things = [str(one.value) for one in arguments.values() if one.mention.noun]
        if len(set(things)) < len(things):
            raise Unusable  # "merge the current sprint into the current sprint"
        return {slot: arguments[slot] for slot in slots}

    def _settled(self, slot: Slot) -> Argument | None:
        """The pull requests that were listed in a repository are merged in the same one."""
        earlier = self.draft.settled(slot)
        is_clear = slot.required and not slot.many and len(earlier) == 1 and not self._hops
        return Argument(earlier[0], UNSAID) if is_clear else None

    def emit(self, action: Action, arguments: Arguments, is_look_up: bool = False) -> Called:
        values = {slot: one.value for slot, one in arguments.items()}
        whole = (self.draft.look_up if is_look_up else self.draft.call)(action, values)
        result, is_short = action.result, False
        if action.role == "transform":
            items = next(one for slot, one in arguments.items() if slot.many and slot.required)
            result = result.of_kind(items.mention.noun or result.noun)
            is_short = isinstance(items.value, list)
        elif len(kinds := kinds_in(action, arguments)) == 1:
            result = result.of_kind(kinds[0])
        thing = replace(Thing.within(whole, result), is_short=is_short)
        return Called(action, arguments, thing, whole)

    def command(self, called: Called) -> str:
        return self.wording.command(called.action, called.mentions)

    def noun_phrase(self, called: Called, determiner: str | None = None) -> str:
        return self.wording.noun_phrase(called.action, called.mentions, determiner)

    def argument(self, action: Action, slot: Slot, brief: bool) -> Argument:
        filters = action.role == "lister" and not slot.required
        if not slot.many or not self.catalog.refers(slot):
            return self._one(action, slot, brief)
        lists = [one for one in self._readers(action, slot) if one.result.many]
        often = 0.35 if slot.entity in word_class("people") else 0.7
        if lists and not brief and not filters and self.chance.maybe(often):
            return self.through(self.chance.choice(lists), action, slot)
        alone = 0 if action.role == "transform" else 2
        count = self.chance.weighted({1: 20, 2: 1} if filters else {1: alone, 2: 4, 3: 2})
        if not slot.holds(count):
            raise Unusable
        return self._several(action, slot, count, "or" if filters else "and")

    def _readers(self, action: Action, slot: Slot) -> list[Source]:
        """The sources that a request can imply, since calling them changes nothing."""
        if self._hops >= _MAX_HOPS or self.catalog.is_sought_or_new(action, slot):
            return []
        sources = self.catalog.sources(slot)
        return [one for one in sources if one.action.role in _WAYS]

    def _one(self, action: Action, slot: Slot, brief: bool) -> Argument:
        """A value as it is stated, or by words that imply a look-up."""
        ways: dict[Source | None, float] = {None: _STATED}
        for source in self._readers(action, slot):
            role = "finder" if source.action.key and source.is_own else source.action.role
            weight = _WAYS[role] * (0.05 if slot.is_amount else 1 if source.is_own else 0.3)
            if not brief or (weight > 1 and not slot.many):
                ways[source] = weight
        chosen = self.chance.weighted(ways)
        return self.through(chosen, action, slot) if chosen else self.stated(action, slot)

    def stated(self, action: Action, slot: Slot) -> Argument:
        if self.catalog.refers(slot):
            return self.identified(action, slot, 1)
        sample = self.values.argument(slot, any_of=action.role == "lister" and not slot.required)
        return Argument(sample.literal, self.naming.stated(action, slot, sample))

    def identified(self, action: Action, slot: Slot, count: int, joint: str = "and") -> Argument:
        """One thing by its ID, or several as a list."""
        shapes, concrete = self.catalog.shapes(slot), replace(slot, noun=self._concrete(slot))
        ids = self.values.identifiers(concrete, shapes, count)
        mention = self.naming.identified(action, slot, concrete.noun, ids, joint)
        return Argument(mention.literal, mention)

    def _concrete(self, slot: Slot) -> str:
        """A real kind of thing for a parameter that takes "objects" or "work items"."""
        is_vague = slot.entity == ANYTHING
        kinds = self.catalog.handled if is_vague else self.catalog.kinds_of(slot.entity)
        if not kinds or self.chance.maybe(0.1 if is_vague else 0.4):
            return slot.noun or slot.label
        kind = self.chance.choice(kinds)
        return "work item" if kind == "work" else kind

    def _several(self, action: Action, slot: Slot, count: int, joint: str) -> Argument:
        is_named = any(not one.result.many for one in self._readers(action, slot))
        if count > 1 and not (is_named and self.chance.maybe(0.7)):
            return self.identified(action, slot, count, joint)
        single = replace(slot, many=False)
        ones = [self._one(action, single, brief=True) for _ in range(count)]
        values = [one.value for one in ones]
        if any(values.count(value) > 1 for value in values):
            raise Unusable
        if count == 1:
            return Argument(values, replace(ones[0].mention, literal=None))
        text = enumerate_all([one.mention.text for one in ones], joint)
        return Argument(values, Mention(text, noun=ones[0].mention.noun))

    def through(self, source: Source, action: Action, slot: Slot) -> Argument:
        """What a source gives, in words that only imply its call. Of a list, the first will do."""
        giver, result = source.action, source.result
        if giver.role == "self" and not slot.required and "if " in slot.description.lower():
            raise Unusable  # "The user if left out": "me" might need no argument
        is_whole_list = result.many and slot.many and source.is_own
        is_sought = bool(giver.key) and not is_whole_list and result.inside == giver.result.inside
        called = self.supply(source, slot, is_sought or giver.role == "finder")
        thing = called.thing if source.is_own else Thing.within(called.whole, result)
        if is_whole_list:
            return self._listed(called, action, slot)
        if result.many and not slot.many:
            if called.is_limited:
                raise Unusable
            thing = thing.one(Index(thing.value, 0))
        if ANYTHING in result.value.keys:
            thing = replace(thing, result=result.of_kind(slot.noun))
        return thing.argument(slot, self.naming.implied(source, called, action, slot, is_sought))

    def supply(self, source: Source, slot: Slot, is_sought: bool = False) -> Called:
        """The call of a source. If a thing `is_sought`, the source is given its name."""
        giver, given = source.action, {}
        self._hops += 1
        if is_sought and giver.key:
            given[giver.key] = self._key(giver, giver.key, slot)
        is_bare = giver.role in ("self", "current")
        arguments = {} if is_bare else self.fill(giver, given, brief=True, of=slot.entity)
        self._hops -= 1
        return self.emit(giver, arguments, is_look_up=not source.result.many or is_sought)

    def _key(self, finder: Action, key: Slot, slot: Slot) -> Argument:
        if ANYTHING not in finder.result.value.keys:
            return self.argument(finder, key, brief=True)
        if key.schema.get("type", "string") != "string":
            raise Unusable  # it cannot be given a name
        if any(other.kind == "enum" for other in finder.required):
            raise Unusable  # it may ask for the kind of thing, which nothing here tells
        return self.stated(finder, replace(key, kind=name_kind(slot.noun, "project"), noun=""))

    def _listed(self, called: Called, action: Action, slot: Slot) -> Argument:
        """A list as a noun phrase. "The 3 most urgent issues" implies the tool that orders it."""
        superlatives = lexicon("synonyms")["superlatives"]
        ranker = next((a for a in self.catalog.having("transform") if a.verb in superlatives), None)
        if not ranker or ranker is action or called.is_limited or self.chance.maybe(0.88):
            return called.thing.argument(slot, Mention(self.noun_phrase(called)))
        items = next(other for other in ranker.required if other.many)
        if len(ranker.slots) > 1 or not self.catalog.suits(called.thing.result, items):
            raise Unusable
        ranked = self.call(ranker, {items: called.thing.argument(items, Mention(""))})
        count = self.chance.choice(TOP_COUNTS)
        best = (
            f"the {say_number(count, self.chance)} {self.chance.choice(superlatives[ranker.verb])}"
        )
        of_all = f"{best} of {self.noun_phrase(called)}"
        text = of_all if self.chance.maybe(0.4) else self.noun_phrase(called, best)
        top = Thing(part_of(ranked.thing.value, 0, count), called.thing.result)
        return top.argument(slot, Mention(text))


def _scope(given: Arguments) -> str:
    """`issue.priority` goes only with issues."""
    return next((slot.scope for slot in given if slot.scope), "")
