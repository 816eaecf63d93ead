"""Fills in one call: which arguments it has, where each comes from, and the words for each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from rtac.data.synthesize.actions import Action, Result
from rtac.data.synthesize.catalog import Catalog, passable
from rtac.data.synthesize.chance import Chance
from rtac.data.synthesize.draft import Draft, field, part_of
from rtac.data.synthesize.modifiers import Mention, rule_for
from rtac.data.synthesize.slots import Slot
from rtac.data.synthesize.style import unmarked
from rtac.data.synthesize.values import Sample, Unusable, Values
from rtac.data.synthesize.wording import Mentions, Wording
from rtac.data.synthesize.words import (
    ANYTHING,
    USER,
    entity_of,
    enumerate_all,
    lexicon,
    plural,
    word_class,
)
from rtac.plan.tree import Index, Value


@dataclass(frozen=True, slots=True)
class Argument:
    value: Value
    mention: Mention
    # The kind of thing that it stands for, if any.
    noun: str = ""


Arguments = Mapping[Slot, Argument]


@dataclass(frozen=True, slots=True)
class Thing:
    """A result, or a part of one, that a later call can take."""

    value: Value
    result: Result

    def one(self, value: Value) -> "Thing":
        return Thing(value, replace(self.result, many=False))

    def argument(self, slot: Slot, mention: Mention) -> Argument:
        if not passable(self.result, slot):
            raise Unusable
        value = self.value
        if self.result.id_field and not self.result.many:
            value = field(value, self.result.id_field)
        wrap = slot.many and not self.result.many
        return Argument([value] if wrap else value, mention, self.result.noun)


@dataclass(frozen=True, slots=True)
class Called:
    action: Action
    arguments: Arguments
    thing: Thing

    @property
    def mentions(self) -> Mentions:
        return {slot: replace(a.mention, noun=a.noun) for slot, a in self.arguments.items()}


class Caller:
    """Builds the plan of one row. With `nested`, an argument needs no more than a look-up."""

    def __init__(self, catalog: Catalog, chance: Chance) -> None:
        self.catalog = catalog
        self.chance = chance
        self.values = Values(chance)
        self.wording = Wording(catalog, chance)
        self.draft = Draft(catalog)

    def call(
        self, action: Action, given: Arguments | None = None, nested: bool = False, of: str = ""
    ) -> Called:
        """Adds a call, after whatever its arguments need. `of` is the entity to list."""
        return self.emit(action, self.fill(action, given or {}, nested, of))

    def fill(
        self, action: Action, given: Arguments, nested: bool, of: str = ""
    ) -> dict[Slot, Argument]:
        given = {**self._kinds(action, of), **given}
        slots = self._slots(action, given, nested)
        self.values.next_call()
        arguments = {slot: given.get(slot) or self.argument(action, slot, nested) for slot in slots}
        singles = [(a.mention.text, a.noun) for a in arguments.values() if a.noun]
        if len(set(singles)) < len(singles):
            raise Unusable  # "merge the current sprint into the current sprint"
        return arguments

    def emit(self, action: Action, arguments: Arguments) -> Called:
        value = self.draft.call(action, {slot: given.value for slot, given in arguments.items()})
        result = action.result
        if result.inside:
            value = field(value, result.inside)
        if action.role == "transform":
            noun = next((a.noun for slot, a in arguments.items() if slot.many and a.noun), "")
            result = replace(result, noun=noun or result.noun)
        elif len(kinds := _kinds_in(action, arguments)) == 1:
            result = replace(result, noun=kinds[0])
        return Called(action, arguments, Thing(value, result))

    def command(self, called: Called) -> str:
        return self.wording.command(called.action, called.mentions)

    def noun_phrase(self, called: Called, determiner: str | None = None) -> str:
        return self.wording.noun_phrase(called.action, called.mentions, determiner)

    def some(self, entity: str, nested: bool = True) -> Called:
        """A list of things of this entity."""
        listers = self.catalog.listers(entity)
        if not listers:
            raise Unusable
        return self.call(self.pick(listers), nested=nested, of=entity)

    def pick(self, actions: list[Action]) -> Action:
        """A tool with many parameters has more to teach, and a mere look-up less."""
        if not actions:
            raise Unusable
        return self.chance.choices(actions, [self.weight(action) for action in actions])[0]

    def weight(self, action: Action) -> float:
        share = (
            0.25 if action.role in ("self", "current", "finder") else 1 + len(action.optional) / 4
        )
        return share * (4 if action.tool.name in self.catalog.focus else 1)

    def argument(self, action: Action, slot: Slot, nested: bool) -> Argument:
        filters = action.role == "lister" and not slot.required
        if not self.catalog.refers(slot):
            return self._plain(action, slot, nested, filters)
        if not slot.many:
            return self.reference(slot, nested)
        is_person = slot.entity in word_class("people")
        listable = not nested and not filters and self.catalog.listers(slot.entity)
        if listable and self.chance.maybe(0.3 if is_person else 0.85):
            return self._listed(action, slot)
        alone = 0 if action.role == "transform" else 2
        count = self.chance.weighted({1: 20, 2: 1} if filters else {1: alone, 2: 4, 3: 2})
        return self._references(slot, max(count, slot.whole.get("minItems", 0)), filters)

    def reference(self, slot: Slot, nested: bool = True) -> Argument:
        """One thing: by its ID, by a word that implies a look-up, or by way of another thing."""
        single = replace(slot, many=False) if slot.many else slot
        noun = self.concrete(slot)
        entity = entity_of(noun)
        ways: dict[Callable[[], Argument], float] = {lambda: self.identified(single, noun): 4}
        if entity == USER and (speaker := self.catalog.speaker):
            ways[lambda: self._implied(speaker, single, Mention("me", possessive="my"))] = 7
        if current := self.catalog.current(entity):
            ways[lambda: self._implied(current, single, Mention(self.current(current)))] = 12
        if finder := self.catalog.finder(entity):
            ways[lambda: self.named(finder, single, noun)] = 6
        if not nested and (sources := self.catalog.sources(single)):
            ways[lambda: self._derived(single, *self.chance.choice(sources))] = 1.5
        if not nested and entity != USER and self.catalog.listers(entity):
            ways[lambda: self._first_of(single, entity)] = 0.4
        return self.chance.weighted(ways)()

    def identified(self, slot: Slot, noun: str) -> Argument:
        value = self.values.identifier(noun, slot.schema)
        text = self.chance.frame("identified", noun=self.wording.synonym(noun), id=value.text)
        speaks_for_itself = (
            str(value.literal).lower().startswith(noun[:3]) and slot.entity != ANYTHING
        )
        if (speaks_for_itself or (slot.required and "-" in value.text)) and self.chance.maybe(0.4):
            text = value.text
        return Argument(value.literal, Mention(text, value.text, "", value.literal), noun)

    def current(self, action: Action) -> str:
        words = action.phrases[0].head.removesuffix(" id")
        if words.removeprefix("current ").removeprefix("active ") != action.result.noun:
            return f"the {words}"
        return self.chance.word("current", action.result.noun)

    def named(self, finder: Action, slot: Slot, noun: str) -> Argument:
        """A thing given by its name, which a look-up turns into its ID."""
        key, entity = finder.required[0], entity_of(noun)
        by_name = key.kind not in ("email", "login", "title")
        value = self.values.name(entity) if by_name else self.values.one(key)
        noun_said = self.wording.synonym(noun)
        is_person = entity in word_class("people")
        if key.kind == "title":
            text = self.chance.frame("titled", noun=noun_said, name=value.text)
        elif is_person or entity in word_class("companies"):
            plain = self.chance.maybe(0.9 if entity == USER else 0.6)
            text = value.text if plain else f"{noun_said} {value.text}"
        else:
            text = self.chance.frame("named", noun=noun_said, name=value.text)
        owns = by_name and text == value.text and unmarked(text)[-1].isalpha()
        possessive = f"{text}'s" if owns else ""
        found = self.draft.look_up(finder, {key: value.literal})
        thing = Thing(found, replace(finder.result, noun=noun))
        return thing.argument(slot, Mention(text, value.text, possessive))

    def _listed(self, action: Action, slot: Slot) -> Argument:
        """A list as a noun phrase. "The 3 most urgent of ..." implies the tool that orders it."""
        called = self.some(slot.entity)
        superlatives = lexicon("synonyms")["superlatives"]
        rankers = [a for a in self.catalog.having("transform") if a.verb in superlatives]
        limited = any(other.is_limit for other in called.arguments)
        if not rankers or action in rankers or limited or not self.chance.maybe(0.12):
            return called.thing.argument(slot, Mention(self.noun_phrase(called)))
        ranker, count = rankers[0], self.chance.choice((2, 3, 3, 4, 5, 5, 10))
        items = ranker.required[0]
        ranked = self.call(ranker, {items: called.thing.argument(items, Mention(""))}, nested=True)
        best = f"{self.values.say_number(count)} {self.chance.choice(superlatives[ranker.verb])}"
        text = f"the {best} of {self.noun_phrase(called)}"
        if self.chance.maybe(0.6):
            text = self.noun_phrase(called, f"the {best}")
        top = Thing(part_of(ranked.thing.value, 0, count), ranked.thing.result)
        return top.argument(slot, Mention(text))

    def _implied(self, action: Action, slot: Slot, mention: Mention) -> Argument:
        return Thing(self.draft.look_up(action, {}), action.result).argument(slot, mention)

    def _derived(self, slot: Slot, source: Action, part: Slot | None) -> Argument:
        """ "the owner of part P-1", from a tool's whole result or from one field of it."""
        called = self.call(source, nested=True)
        if part is None:
            return called.thing.argument(slot, Mention(self.noun_phrase(called)))
        text = self.field_of(called, part)
        return Argument(field(called.thing.value, part.name), Mention(text), slot.noun)

    def field_of(self, called: Called, part: Slot) -> str:
        if called.action.role == "self":
            return f"my {part.label}"
        if len(called.arguments) != 1:
            return f"the {part.label} of {self.noun_phrase(called)}"
        (owner,) = called.mentions.values()
        if owner.possessive:
            return f"{owner.possessive} {part.label}"
        return f"the {part.label} {'in' if next(iter(called.arguments)).kind == 'city' else 'of'} {owner.text}"

    def _first_of(self, slot: Slot, entity: str) -> Argument:
        called = self.some(entity)
        first = called.thing.one(Index(called.thing.value, 0))
        return first.argument(slot, Mention(f"the first of {self.noun_phrase(called, 'the')}"))

    def _references(self, slot: Slot, count: int, filters: bool) -> Argument:
        noun = self.concrete(slot)
        conjunction = "or" if filters else "and"
        if count > 1 and not self.catalog.finder(entity_of(noun)):
            ids = self.values.identifiers(noun, slot.schema, count)
            bare = enumerate_all([one.text for one in ids], conjunction)
            values = [one.literal for one in ids]
            return Argument(values, Mention(f"{plural(noun)} {bare}", bare, "", values), noun)
        ones = [self.reference(slot) for _ in range(count)]
        texts = [one.mention.text for one in ones]
        if len(set(texts)) < count:
            raise Unusable
        mention = ones[0].mention if count == 1 else Mention(enumerate_all(texts, conjunction))
        return Argument([one.value for one in ones], replace(mention, literal=None), ones[0].noun)

    def concrete(self, slot: Slot) -> str:
        """A real kind of thing for a parameter that takes "objects" or "work items"."""
        kinds = (
            self.catalog.handled if slot.entity == ANYTHING else self.catalog.kinds_of(slot.entity)
        )
        if not kinds or self.chance.maybe(0.1 if slot.entity == ANYTHING else 0.4):
            return slot.noun
        return self.chance.choice(kinds).replace("work", "work item")

    def _plain(self, action: Action, slot: Slot, nested: bool, filters: bool) -> Argument:
        if not nested and (sources := self.catalog.sources(slot)) and self.chance.maybe(0.25):
            return self._derived(slot, *self.chance.choice(sources))
        if slot.entity and slot.kind != "object" and "pattern" not in slot.schema:
            name = self.values.name(slot.entity)
            value = Sample([name.literal] if slot.many else name.literal, name.text)
            if slot.entity not in word_class("people", "companies"):
                text = self.chance.frame("named", noun=slot.noun, name=name.text)
                return Argument(value.literal, Mention(text, name.text, "", value.literal))
        else:
            past = action.reads and "history" in action.vocabulary
            value = self.values.argument(slot, past, any_of=filters)
        return Argument(value.literal, Mention(value.text, literal=value.literal))

    def _kinds(self, action: Action, wanted: str) -> dict[Slot, Argument]:
        """The filter on kind: "tickets" instead of "work items"."""
        slot = action.type_slot
        if not slot:
            return {}
        allowed = slot.schema["enum"]
        kinds = [kind for kind in allowed if entity_of(kind.lower()) == wanted]
        if not kinds:
            scopes = [other.scope for other in action.slots]
            weights = {kind: 2 + scopes.count(kind.lower()) for kind in allowed}
            count = self.chance.weighted({0: 0 if slot.required else 5, 1: 16, 2: slot.many})
            kinds = list(dict.fromkeys(self.chance.weighted(weights) for _ in range(count)))
        value = kinds if slot.many else next(iter(kinds), None)
        return {slot: Argument(value, Mention("", literal=value))} if kinds else {}

    def _slots(self, action: Action, given: Arguments, nested: bool) -> list[Slot]:
        """The required parameters and a few others, in the order that the tool declares."""
        spare = [s for s in action.optional if s not in given and s is not action.type_slot]
        kinds = _kinds_in(action, given)
        if action.type_slot:
            spare = [slot for slot in spare if not slot.scope or kinds == [slot.scope]]
        if action.role == "lister" and not action.required:
            count = self.chance.weighted(
                {0: 1, 1: 8, 2: 6, 3: 1 if nested else 3, 4: 0 if nested else 0.7}
            )
        elif action.verb in word_class("setting") and len(action.required) < 2:
            count = self.chance.weighted({1: 3, 2: 1})
        else:
            count = self.chance.weighted({0: 9 if nested else 5, 1: 3.5, 2: 1.2, 3: 0.3})
        # Whose things they are is the commonest filter, and a limit the rarest.
        weights = {
            slot: 0.5 if slot.is_limit else rule_for(action, slot).get("weight", 1)
            for slot in spare
        }
        chosen = [*given, *action.required]
        for _ in range(min(count, len(spare))):
            chosen.append(slot := self.chance.weighted(weights))
            del weights[slot]
        if self.catalog.is_shadowed(action, chosen, kinds):
            raise Unusable
        return [slot for slot in action.slots if slot in chosen]


def _kinds_in(action: Action, arguments: Arguments) -> list[str]:
    if action.type_slot is None or action.type_slot not in arguments:
        return []
    kinds = arguments[action.type_slot].mention.literal
    return [kind.lower() for kind in (kinds if isinstance(kinds, list) else [kinds])]
