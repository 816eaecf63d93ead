"""One call in words: as a command, as a noun phrase for its result, or as a statement.

The helpers share `left`, the arguments not yet worded, and take out those that they word.
"""

import re
from dataclasses import replace

from rtac.data.synthesize.chance import Chance, Unusable
from rtac.data.synthesize.heads import take_adjectives, take_determiner
from rtac.data.synthesize.modifiers import in_order, is_evident, label_of, modifier
from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.reading.catalog import Catalog
from rtac.data.synthesize.reading.overlap import are_akin
from rtac.data.synthesize.reading.phrases import TELL, Chunk, Phrase, head_noun
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.style import verbatim
from rtac.data.synthesize.things import Mention, Mentions, listed
from rtac.data.synthesize.words import (
    entity_of,
    enumerate_all,
    indefinite,
    is_plural,
    lexicon,
    participle,
    plural,
    singular,
    spaced,
    word_class,
)

# Each a preposition, or nothing, and the words after it.
Parts = list[tuple[str, str]]
_EDITS = ("update", "edit", "modify", "set", "change", "patch")
_SWITCHES = ("on", "enabled", "enable", "active", "power", "state")


class Wording:
    def __init__(self, catalog: Catalog, chance: Chance) -> None:
        self.catalog = catalog
        self.chance = chance

    def command(self, action: Action, mentions: Mentions) -> str:
        """As in "add my tickets to the current sprint"."""
        if action.statement:
            return f"{self.chance.frame('check')} {self.statement(action, mentions)}"
        phrase, left = self._phrase(action), dict(mentions)
        if action.reads and phrase.verb in word_class("fetching") and phrase.head:
            frames = "fetch_many" if action.result.many else "fetch"
            return self.chance.frame(frames, self._noun_phrase(action, phrase, left, None, False))
        if phrase.verb in _EDITS and (edit := self._edit(action, phrase, left)):
            return edit
        parts = self._parts(action, phrase, left)
        if phrase.verb in word_class("setting", "switching"):
            parts += _new_value(phrase, left)
        return spaced(self._with_verb(action, phrase, parts), self.modifiers(action, left))

    def passive(self, action: Action, mentions: Mentions) -> str:
        """A whole request, as in "I need ticket 12 closed", if the verb allows one."""
        phrase, left = self._phrase(action), dict(mentions)
        target = phrase.chunks[0].slot if phrase.head else None
        is_plain = phrase.verb not in word_class("setting", "switching", "light")
        if target not in left or not left[target].noun or action.fetches or not is_plain:
            raise Unusable
        (_, subject), *rest = self._parts(action, phrase, left)
        done = spaced(participle(phrase.verb), _joined(rest), self.modifiers(action, left))
        return self.chance.frame("passive", subject, done)

    def shorthand(self, action: Action, mentions: Mentions) -> str:
        """A whole request with its thing in front, as in "OR-12: refund, account credit"."""
        phrase, left = self._phrase(action), dict(mentions)
        first = next((slot for slot in left if slot.required and left[slot].noun), None)
        if not first or action.statement or phrase.verb == TELL or not is_evident(action, first):
            raise Unusable
        thing = left.pop(first).text
        rest = tuple(chunk for chunk in phrase.chunks if chunk.slot is not first or chunk.tail)
        if any(chunk.slot is first for chunk in rest) or (phrase.fetches and not rest):
            raise Unusable
        words = _joined(self._parts(action, Phrase(phrase.verb, rest), left, ""))
        verb = "" if action.reads and phrase.fetches else phrase.verb
        task = spaced(verb, re.sub(r"^(the|an?) ", "", words), self.modifiers(action, left))
        return self.chance.frame("shorthand", thing, task)

    def noun_phrase(
        self, action: Action, mentions: Mentions, determiner: str | None = None, nested: bool = True
    ) -> str:
        """As in "my open tickets from Acme", for a tool that fetches."""
        phrase = self._phrase(action, fetching=True)
        return self._noun_phrase(action, phrase, dict(mentions), determiner, nested)

    def first_of(self, action: Action, mentions: Mentions) -> str:
        """As in "the cheapest empty room"."""
        phrase, best = self._phrase(action, fetching=True), f"the {action.best or 'first'}"
        noun = head_noun(phrase.head)
        if entity_of(noun) != action.result.entity or action.type_slot or self.chance.maybe(0.3):
            return f"{best} of {self._noun_phrase(action, phrase, dict(mentions), 'the', True)}"
        text = self._noun_phrase(action, phrase, dict(mentions), best, True)
        return text.replace(plural(noun).split()[-1], singular(noun).split()[-1], 1)

    def _noun_phrase(
        self, action: Action, phrase: Phrase, left: Mentions, determiner: str | None, nested: bool
    ) -> str:
        is_record = phrase.chunks[0].slot in left
        is_by_id = all(mention.literal for mention in left.values())
        if not is_record:
            computed = lexicon("parameters")["computed"].get(phrase.verb, "")
            head = replace(phrase.chunks[0], words=spaced(computed, phrase.head))
            phrase = Phrase("get", (head, *phrase.chunks[1:]))
        parts = self._parts(action, phrase, left, determiner)
        text = spaced(_joined(parts), self.modifiers(action, left, nested))
        # "Get order 12" asks for its record, but "get my orders" does not ask for theirs.
        if is_record and (not is_by_id or self.chance.maybe(0.5)):
            return self.chance.frame("details", text)
        return text

    def statement(self, action: Action, mentions: Mentions) -> str:
        """As in "part P-7 is in stock", for a tool that answers yes or no."""
        left = dict(mentions)
        words = [
            part if isinstance(part, str) else left.pop(part, Mention(f"the {part.label}")).text
            for part in action.statement
        ]
        return spaced("".join(words), self.modifiers(action, left, is_nested=True))

    def modifiers(self, action: Action, left: Mentions, is_nested: bool = False) -> str:
        slots = self.chance.sample(list(left), len(left)) if self.chance.maybe(0.5) else left
        texts = [modifier(action, s, left[s], self.chance, self.label(action, s)) for s in slots]
        return in_order(texts, is_nested)

    def current(self, action: Action) -> str:
        """What a tool with no arguments gives: "this sprint", "the latest release"."""
        words = action.phrases[0].head.removesuffix(" id")
        if re.sub("^(current|active) ", "", words) != action.result.noun:
            return self.noun_phrase(action, {})
        return self.chance.frame("current", action.result.noun)

    def label(self, action: Action, slot: Slot) -> str:
        label = label_of(action, slot, self.chance)
        return label if slot.kind in ("boolean", "number") else self.synonym(label)

    def synonym(self, words: str) -> str:
        """Now and then other words, unless they mean something else to these tools."""
        table = lexicon("synonyms")["words"]
        own = next((one for one in (words, singular(words), *words.split()) if one in table), "")
        if not own or self.chance.maybe(0.65):
            return words
        other: str = self.chance.choice(table[own])
        if entity_of(other) != entity_of(own) and entity_of(other) in self.catalog.nouns:
            return words
        return plural(other) if words != own == singular(words) else words.replace(own, other)

    def _phrase(self, action: Action, fetching: bool = False) -> Phrase:
        """Any clear phrase, but rather one with a place for more arguments."""
        phrases = [p for p in self.catalog.phrases(action) if p.fetches or not fetching]
        if not phrases:
            raise Unusable
        weights = [1 + sum(map(phrase.has, action.required)) for phrase in phrases]
        return self.chance.choices(phrases, weights)[0]

    def _parts(
        self, action: Action, phrase: Phrase, left: Mentions, determiner: str | None = None
    ) -> Parts:
        placed = {slot: left.pop(slot) for slot in list(left) if phrase.has(slot)}
        parts = []
        for place, chunk in enumerate(phrase.chunks):
            if chunk.slot in placed:
                is_set = phrase.verb in word_class("setting") and not chunk.preposition
                words = self._placed(action, chunk.slot, placed[chunk.slot], is_set)
            elif place == 0 and not chunk.preposition:
                words = self._head(action, phrase, left, determiner)
            elif chunk.slot and chunk.preposition:
                continue
            else:
                words = self._fixed(chunk)
            parts.append((chunk.preposition, spaced(words, chunk.tail)))
        head, owner, *_ = (*phrase.chunks, None, None)
        if head and owner and not head.slot and owner.slot in placed and not owner.tail:
            parts[:2] = self._related(parts[:2], placed[owner.slot], owner.article is not None)
        return parts

    def _fixed(self, chunk: Chunk) -> str:
        needs_article = chunk.article is None and chunk.preposition not in ("as", "by", "for")
        return spaced("the" if needs_article else chunk.article or "", self.synonym(chunk.words))

    def _related(self, parts: Parts, owner: Mention, keeps_preposition: bool) -> Parts:
        """Turns "the tasks of me" into "my tasks", and varies "of" and "similar to"."""
        (first, head), (preposition, words) = parts
        is_pronoun = owner.possessive in ("my", "its", "their")
        if preposition == "of" and owner.possessive and (is_pronoun or self.chance.maybe(0.6)):
            # After a number or a superlative there is no room for a possessive.
            found = re.fullmatch(r"(all |)(?:the |an? )?([\w ]+)", head)
            if found and not re.match("up to|at most|no more|maximum", found[2]):
                return [(first, f"{found[1]}{owner.possessive} {found[2]}")]
        if preposition == "similar to" and owner.noun and self.chance.maybe(0.4):
            head = re.sub("(work )?items$", plural(owner.noun), head)
        others = lexicon("synonyms")["prepositions"].get(preposition)
        if others and not keeps_preposition:
            preposition = self.chance.choice(others)
        return [(first, head), (preposition, words)]

    def _placed(self, action: Action, slot: Slot, mention: Mention, is_set: bool) -> str:
        if mention.literal is None or mention.noun or slot.is_thing:
            return mention.text
        noun = self.label(action, slot).removesuffix(" name")
        if is_set:
            return f"the {noun} to {mention.text}"
        is_dull = slot.kind in ("word", "number", "code", "variety", "site") and not slot.unit
        if is_dull and noun not in word_class("prepositions") and noun != "amount":
            return f"{mention.text} {noun}" if slot.is_count else f"{noun} {mention.text}"
        return (
            f"the {noun} {mention.text}"
            if slot.kind == "text" and self.chance.maybe(0.4)
            else mention.text
        )

    def _head(self, action: Action, phrase: Phrase, left: Mentions, determiner: str | None) -> str:
        """The phrase's first noun, with the arguments that can stand before it."""
        noun = re.sub(r" ids?$", " ID", phrase.head)
        article = phrase.chunks[0].article
        if action.role == "lister":
            noun = self._listed_noun(action, noun, left)
            noun = spaced(*take_adjectives(action, left, self.chance), noun)
            if determiner is None:
                determiner = "my" if article == "my" else take_determiner(action, left, self.chance)
            return spaced(determiner, noun)
        noun = self.synonym(noun)
        if phrase.verb in word_class("creating") and article in (None, "a", "an"):
            adjectives = take_adjectives(action, left, self.chance)
            return indefinite(
                spaced(*adjectives, noun.removeprefix("new ") if adjectives else noun)
            )
        if article != "my" and (phrase.fetches or (article is None and not is_plural(noun))):
            return f"the {noun}"
        return indefinite(noun) if article in ("a", "an", "one") else spaced(article or "", noun)

    def _listed_noun(self, action: Action, noun: str, left: Mentions) -> str:
        if action.type_slot in left:
            kinds = listed(left.pop(action.type_slot).literal)
            return enumerate_all([verbatim(plural(k.replace("_", " ").lower())) for k in kinds])
        head = head_noun(noun)
        if head.endswith(action.result.noun) and not any(map(is_plural, noun.split())):
            noun = noun.replace(head, plural(head), 1)
        return self.synonym(re.sub(r"\bworks\b", "work items", noun))

    def _edit(self, action: Action, phrase: Phrase, left: Mentions) -> str:
        """For a tool that changes any of a thing's fields: "set the status of T-1 to done"."""
        target = next(filter(phrase.has, left), None)
        fields = [slot for slot in left if slot is not target]
        if not target or not left[target].noun or not fields or len(phrase.chunks) > 2:
            return ""
        if any(
            slot.kind == "boolean" or slot.label in word_class("prepositions") for slot in fields
        ):
            return ""
        if not phrase.chunks[0].slot and any(slot.required for slot in fields):
            return ""  # the name says which field, as in `set_issue_priority`
        frames = lexicon("parameters")["change"]
        texts = [
            self.chance.choice(frames["further" if place else "first"]).format(
                label=self.label(action, slot), thing=left[target].text, v=left[slot].text
            )
            for place, slot in enumerate(fields)
        ]
        return enumerate_all(texts)

    def _with_verb(self, action: Action, phrase: Phrase, parts: Parts) -> str:
        """The verb or a synonym, which may replace the first preposition too, and the parts."""
        plain = spaced(phrase.verb, _joined(parts))
        has_twin = any(are_akin(phrase.verb, action, other) for other in self.catalog.actions)
        if not phrase.head or not parts or has_twin or self.chance.maybe(0.5):
            return plain
        table = lexicon("synonyms")["verbs"]
        (_, target), *rest = parts
        # "Add a comment to" is not "move a comment into".
        moves = rest and (phrase.chunks[0].slot or phrase.verb != "add")
        if moves and (frames := table.get(f"{phrase.verb} {rest[0][0]}")):
            rest[0] = ("", rest[0][1])
        elif not (frames := table.get(phrase.verb)):
            return plain
        frame = self.chance.choice(frames)
        others = (other for other in self.catalog.actions if other is not action)
        if any(frame.split()[0] in other.verbs - word_class("fetching") for other in others):
            return plain
        return spaced(frame.format(target), _joined(rest))


def _new_value(phrase: Phrase, left: Mentions) -> Parts:
    """The one value that a setting verb needs, as "to 20" or "off"."""
    switches = [slot for slot in left if slot.kind == "boolean" and slot.label in _SWITCHES]
    if switches:
        return [("", "on" if left.pop(switches[0]).literal else "off")]
    required = [slot for slot in left if slot.required and slot.kind != "boolean"]
    values = [s for s in required if s.label.removeprefix("new ") in phrase.head] or required
    has_value = any(
        chunk.preposition == "to" or (chunk.slot and not chunk.slot.noun) for chunk in phrase.chunks
    )
    if len(values) != 1 or has_value or phrase.verb in word_class("switching"):
        return []
    is_target = bool(left[values[0]].noun) and not any(chunk.slot for chunk in phrase.chunks)
    return [] if is_target else [("to", left.pop(values[0]).text)]


def _joined(parts: Parts) -> str:
    return spaced(*(word for part in parts for word in part))
