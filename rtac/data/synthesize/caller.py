"""Fills in one call: where each of its arguments comes from, and the words for each."""

from collections.abc import Callable
from dataclasses import replace

from rtac.data.synthesize.chance import Chance, Unusable
from rtac.data.synthesize.draft import Draft, field, part_of
from rtac.data.synthesize.options import choose_kinds, choose_slots, kinds_in
from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.reading.catalog import Catalog
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.style import unmarked
from rtac.data.synthesize.things import Argument, Arguments, Called, Mention, Thing
from rtac.data.synthesize.values import strings
from rtac.data.synthesize.values.numbers import say_number
from rtac.data.synthesize.values.row import Values
from rtac.data.synthesize.wording import Wording
from rtac.data.synthesize.words import (
    ANYTHING,
    USER,
    entity_of,
    enumerate_all,
    lexicon,
    plural,
    word_class,
)
from rtac.plan.tree import Index

TOP_COUNTS = (2, 3, 3, 4, 5, 5, 10)


class Caller:
    """Builds the plan of one row. In a `brief` call, no argument needs more than a look-up."""

    def __init__(self, catalog: Catalog, chance: Chance) -> None:
        self.catalog = catalog
        self.chance = chance
        self.values = Values(chance)
        self.wording = Wording(catalog, chance)
        self.draft = Draft(catalog)

    def pick(self, actions: list[Action]) -> Action:
        if not actions:
            raise Unusable
        return self.chance.choices(actions, [self.weight(action) for action in actions])[0]

    def weight(self, action: Action) -> float:
        """A tool with many parameters has more to teach, and a mere look-up less."""
        share = 0.25 if action.is_look_up else 1 + len(action.optional) / 4
        return share * (4 if action.tool.name in self.catalog.focus else 1)

    def call(
        self, action: Action, given: Arguments | None = None, brief: bool = False, of: str = ""
    ) -> Called:
        """Adds a call, after whatever its arguments need. `of` is the entity to list."""
        return self.emit(action, self.fill(action, given or {}, brief, of))

    def fill(self, action: Action, given: Arguments, brief: bool, of: str = "") -> Arguments:
        given = {**choose_kinds(action, of, self.chance), **given}
        slots = choose_slots(action, given, brief, self.catalog, self.chance)
        self.values.next_call()
        arguments = {slot: given.get(slot) or self.argument(action, slot, brief) for slot in slots}
        things = [one.mention.text for one in arguments.values() if one.mention.noun]
        if len(set(things)) < len(things):
            raise Unusable  # "merge the current sprint into the current sprint"
        return arguments

    def emit(self, action: Action, arguments: Arguments) -> Called:
        called = self.draft.call(action, {slot: one.value for slot, one in arguments.items()})
        result, is_short = action.result, False
        if action.role == "transform":
            items = next(one for slot, one in arguments.items() if slot.many and slot.required)
            result = replace(result, noun=items.mention.noun or result.noun)
            is_short = isinstance(items.value, list)
        elif len(kinds := kinds_in(action, arguments)) == 1:
            result = replace(result, noun=kinds[0])
        value = field(called, result.inside) if result.inside else called
        return Called(action, arguments, Thing(value, result, is_short))

    def command(self, called: Called) -> str:
        return self.wording.command(called.action, called.mentions)

    def noun_phrase(self, called: Called, determiner: str | None = None) -> str:
        return self.wording.noun_phrase(called.action, called.mentions, determiner)

    def argument(self, action: Action, slot: Slot, brief: bool) -> Argument:
        filters = action.role == "lister" and not slot.required
        if not self.catalog.refers(slot):
            return self._plain(slot, brief, filters)
        if not slot.many:
            return self.reference(slot, brief)
        listable = not brief and not filters and self.catalog.listers(slot.entity)
        if listable and self.chance.maybe(0.3 if slot.entity in word_class("people") else 0.85):
            return self._listed(action, slot)
        alone = 0 if action.role == "transform" else 2
        count = self.chance.weighted({1: 20, 2: 1} if filters else {1: alone, 2: 4, 3: 2})
        if not slot.holds(count):
            raise Unusable
        return self._references(slot, count, "or" if filters else "and")

    def reference(self, slot: Slot, brief: bool = True) -> Argument:
        """One thing: by its ID, by words that imply a look-up, or by way of another thing."""
        slot = replace(slot, many=False)
        noun = self.concrete(slot)
        entity = entity_of(noun)
        ways: dict[Callable[[], Argument], float] = {lambda: self._identified(slot, noun): 4}
        if entity == USER and (speaker := self.catalog.speaker):
            ways[lambda: self._implied(speaker, slot, Mention("me", possessive="my"))] = 7
        if current := self.catalog.current(entity):
            ways[lambda: self._implied(current, slot, Mention(self.wording.current(current)))] = 18
        if finder := self.catalog.finder(entity):
            ways[lambda: self.named(finder, slot, noun)] = 6
        if not brief and self.catalog.sources(slot):
            ways[lambda: self._derived(slot)] = 1.5
        if not brief and entity != USER and self.catalog.listers(entity):
            ways[lambda: self._first_of(slot, entity)] = 0.4
        return self.chance.weighted(ways)()

    def concrete(self, slot: Slot) -> str:
        """A real kind of thing for a parameter that takes "objects" or "work items"."""
        is_vague = slot.entity == ANYTHING
        kinds = self.catalog.handled if is_vague else self.catalog.kinds_of(slot.entity)
        if not kinds or self.chance.maybe(0.1 if is_vague else 0.4):
            return slot.noun
        kind = self.chance.choice(kinds)
        return "work item" if kind == "work" else kind

    def named(self, finder: Action, slot: Slot, noun: str) -> Argument:
        """A thing given by its name, which a look-up turns into its ID."""
        key, entity = finder.required[0], entity_of(noun)
        by_name = key.kind not in ("email", "login", "title")
        name = strings.name(entity, key.schema, self.chance) if by_name else self.values.one(key)
        said = self.wording.synonym(noun)
        if key.kind == "title":
            text = self.chance.frame("titled", noun=said, name=name.text)
        elif entity not in word_class("people", "companies"):
            text = self.chance.frame("named", noun=said, name=name.text)
        elif self.chance.maybe(0.9 if entity == USER else 0.6):
            text = name.text
        else:
            text = f"{said} {name.text}"
        owns = by_name and text == name.text and unmarked(text)[-1].isalpha()
        found = Thing(self.draft.look_up(finder, {key: name.literal}), finder.result)
        argument = found.argument(slot, Mention(text, name.text, f"{text}'s" if owns else ""))
        return Argument(argument.value, replace(argument.mention, noun=noun))

    def _identified(self, slot: Slot, noun: str) -> Argument:
        (one,) = strings.identifiers(noun, slot.schema, 1, self.chance)
        text = self.chance.frame("identified", noun=self.wording.synonym(noun), id=one.text)
        # The noun can go where the ID hints at it, or where the tool's verb does.
        hints = str(one.literal).lower().startswith(noun[:3]) and slot.entity != ANYTHING
        if (hints or (slot.required and "-" in one.text)) and self.chance.maybe(0.4):
            text = one.text
        return Argument(one.literal, Mention(text, one.text, literal=one.literal, noun=noun))

    def _implied(self, action: Action, slot: Slot, mention: Mention) -> Argument:
        return Thing(self.draft.look_up(action, {}), action.result).argument(slot, mention)

    def _derived(self, slot: Slot) -> Argument:
        """Another tool's whole result, or one field of it: "the owner of part P-1"."""
        source, part = self.chance.choice(self.catalog.sources(slot))
        called = self.call(source, brief=True)
        if part is None:
            return called.thing.argument(slot, Mention(self.noun_phrase(called)))
        text = self.wording.field(source, called.mentions, part)
        return Argument(field(called.thing.value, part.name), Mention(text, noun=slot.noun))

    def _some(self, entity: str) -> Called:
        return self.call(self.pick(self.catalog.listers(entity)), brief=True, of=entity)

    def _first_of(self, slot: Slot, entity: str) -> Argument:
        called = self._some(entity)
        first = called.thing.one(Index(called.thing.value, 0))
        return first.argument(slot, Mention(f"the first of {self.noun_phrase(called, 'the')}"))

    def _listed(self, action: Action, slot: Slot) -> Argument:
        """A list as a noun phrase. "The 3 most urgent issues" implies the tool that orders it."""
        called = self._some(slot.entity)
        superlatives = lexicon("synonyms")["superlatives"]
        ranker = next((a for a in self.catalog.having("transform") if a.verb in superlatives), None)
        if not ranker or ranker is action or called.is_limited or self.chance.maybe(0.88):
            return called.thing.argument(slot, Mention(self.noun_phrase(called)))
        items = next(other for other in ranker.required if other.many)
        ranked = self.call(ranker, {items: called.thing.argument(items, Mention(""))}, brief=True)
        if len(ranked.arguments) > 1:
            raise Unusable  # the words below have no place for another argument
        count = self.chance.choice(TOP_COUNTS)
        best = (
            f"the {say_number(count, self.chance)} {self.chance.choice(superlatives[ranker.verb])}"
        )
        of_all = f"{best} of {self.noun_phrase(called)}"
        text = of_all if self.chance.maybe(0.4) else self.noun_phrase(called, best)
        top = Thing(part_of(ranked.thing.value, 0, count), ranked.thing.result)
        return top.argument(slot, Mention(text))

    def _references(self, slot: Slot, count: int, conjunction: str) -> Argument:
        noun = self.concrete(slot)
        if count > 1 and not self.catalog.finder(entity_of(noun)):
            ids = strings.identifiers(noun, slot.schema, count, self.chance)
            bare = enumerate_all([one.text for one in ids], conjunction)
            values = [one.literal for one in ids]
            return Argument(values, Mention(f"{plural(noun)} {bare}", bare, "", values, noun))
        ones = [self.reference(slot) for _ in range(count)]
        values = [one.value for one in ones]
        if any(values.count(value) > 1 for value in values):
            raise Unusable
        if count == 1:
            return Argument(values, replace(ones[0].mention, literal=None))
        text = enumerate_all([one.mention.text for one in ones], conjunction)
        return Argument(values, Mention(text, noun=ones[0].mention.noun))

    def _plain(self, slot: Slot, brief: bool, filters: bool) -> Argument:
        if not brief and self.catalog.sources(slot) and self.chance.maybe(0.25):
            return self._derived(slot)
        if slot.entity and not slot.many and slot.kind != "object":
            # No tool turns a name into an ID, so the name itself is passed.
            name = strings.name(slot.entity, slot.schema, self.chance)
            text = name.text
            if slot.entity not in word_class("people", "companies"):
                text = self.chance.frame("named", noun=slot.noun, name=text)
            return Argument(name.literal, Mention(text, name.text, literal=name.literal))
        sample = self.values.argument(slot, any_of=filters)
        return Argument(sample.literal, Mention(sample.text, literal=sample.literal))
