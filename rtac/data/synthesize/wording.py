"""One call in words: as a command, as a noun phrase for its result, or as a statement.

The helpers share `left`, the arguments not yet worded, and take out those that they word.
"""

import re
from dataclasses import replace

from rtac.data.synthesize.chance import Chance
from rtac.data.synthesize.heads import take_adjectives, take_determiner
from rtac.data.synthesize.modifiers import in_order, modifier
from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.reading.catalog import Catalog
from rtac.data.synthesize.reading.phrases import Phrase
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


class Wording:
    def __init__(self, catalog: Catalog, chance: Chance) -> None:
        self.catalog = catalog
        self.chance = chance

    def command(self, action: Action, mentions: Mentions) -> str:
        """As in "add my tickets to the current sprint"."""
        if action.statement:
            return f"{self.chance.frame('check')} {self.statement(action, mentions)}"
        if action.verb in word_class("fetching"):
            frames = "fetch_many" if action.result.many else "fetch"
            return self.chance.frame(frames, self.noun_phrase(action, mentions))
        phrase, left = self._phrase(action), dict(mentions)
        if phrase.verb in _EDITS and (edit := self._edit(phrase, left)):
            return edit
        parts = self._parts(action, phrase, left)
        if phrase.verb in word_class("setting"):
            parts += _new_value(phrase, left)
        return spaced(self._with_verb(action, phrase, parts), self._modifiers(action, left))

    def passive(self, action: Action, mentions: Mentions) -> str:
        """A whole request, as in "I need ticket 12 closed", if the verb allows one."""
        phrase, left = action.phrases[0], dict(mentions)
        target = phrase.chunks[0].slot if phrase.head else None
        if target not in left or not target.entity or action.fetches or phrase.verb in _EDITS:
            return ""
        (_, subject), *rest = self._parts(action, phrase, left)
        done = spaced(participle(phrase.verb), _joined(rest), self._modifiers(action, left))
        return self.chance.frame("passive", subject, done)

    def noun_phrase(self, action: Action, mentions: Mentions, determiner: str | None = None) -> str:
        """As in "my open tickets from Acme", for a tool that fetches."""
        phrase, left = self._phrase(action), dict(mentions)
        is_record = bool(phrase.chunks and phrase.chunks[0].slot)
        if phrase.head and not is_record:
            computed = lexicon("parameters")["computed"].get(phrase.verb, "")
            head = replace(phrase.chunks[0], words=spaced(computed, phrase.head))
            phrase = Phrase("get", (head, *phrase.chunks[1:]))
        parts = self._parts(action, phrase, left, determiner)
        text = spaced(_joined(parts), self._modifiers(action, left))
        # "Get order 12" asks for its record, but "get my orders" does not ask for theirs.
        by_id = all(mention.literal for mention in mentions.values())
        if is_record and (not by_id or self.chance.maybe(0.5)):
            return self.chance.frame("details", text)
        return text

    def statement(self, action: Action, mentions: Mentions) -> str:
        """As in "part P-7 is in stock", for a tool that answers yes or no."""
        left = dict(mentions)
        words = [
            part if isinstance(part, str) else left.pop(part).text for part in action.statement
        ]
        return spaced("".join(words), self._modifiers(action, left))

    def field(self, action: Action, mentions: Mentions, part: Slot) -> str:
        """One field of a call's result, as in "the status of order 12"."""
        if action.role == "self":
            return f"my {part.label}"
        if part.label.split()[-1] in action.phrases[0].head.split():
            return self.noun_phrase(action, mentions)  # not "the price of the stock price"
        if len(mentions) != 1:
            return f"the {part.label} of {self.noun_phrase(action, mentions)}"
        ((slot, owner),) = mentions.items()
        if owner.possessive:
            return f"{owner.possessive} {part.label}"
        return f"the {part.label} {'in' if slot.kind == 'city' else 'of'} {owner.text}"

    def current(self, action: Action) -> str:
        """What a tool with no arguments gives: "this sprint", "the latest release"."""
        words = action.phrases[0].head.removesuffix(" id")
        if re.sub("^(current|active) ", "", words) != action.result.noun:
            return f"the {words}"
        return self.chance.frame("current", action.result.noun)

    def label(self, slot: Slot) -> str:
        label = slot.label.removeprefix("new ")
        if slot.kind in ("boolean", "number"):
            return label
        return self.synonym(label.removesuffix(" name") if slot.kind == "stage" else label)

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

    def _phrase(self, action: Action) -> Phrase:
        """The name's phrase, mostly, unless the description's has a place for more arguments."""
        placed = [sum(map(phrase.has, action.slots)) for phrase in action.phrases]
        described = self.chance.maybe(0.6 if placed[-1] > placed[0] else 0.3)
        return action.phrases[-1 if described else 0]

    def _parts(
        self, action: Action, phrase: Phrase, left: Mentions, determiner: str | None = None
    ) -> Parts:
        placed = {slot: left.pop(slot) for slot in list(left) if phrase.has(slot)}
        parts = []
        for place, chunk in enumerate(phrase.chunks):
            if chunk.slot in placed:
                is_set = phrase.verb in word_class("setting") and not chunk.preposition
                words = self._placed(chunk.slot, placed[chunk.slot], is_set)
            elif place == 0 and not chunk.preposition:
                words = self._head(action, phrase, left, determiner)
            elif chunk.slot:
                continue
            else:
                needs_article = chunk.article is None and chunk.preposition not in (
                    "as",
                    "by",
                    "for",
                )
                article = "the" if needs_article else chunk.article or ""
                words = spaced(article, self.synonym(chunk.words))
            parts.append((chunk.preposition, words))
        if len(phrase.chunks) > 1 and not phrase.chunks[0].slot and phrase.chunks[1].slot in placed:
            is_own = phrase.chunks[1].article is not None
            parts[:2] = self._related(parts[:2], placed[phrase.chunks[1].slot], is_own)
        return parts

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

    def _placed(self, slot: Slot, mention: Mention, is_set: bool) -> str:
        if mention.literal is None or slot.entity:
            return mention.text
        noun = slot.label.removesuffix(" name")
        if is_set:
            return f"the {noun} to {mention.text}"
        if slot.kind in ("word", "object") or (slot.kind == "text" and self.chance.maybe(0.5)):
            return f"the {noun} {mention.text}"
        return mention.text

    def _head(self, action: Action, phrase: Phrase, left: Mentions, determiner: str | None) -> str:
        """The phrase's first noun, with the arguments that can stand before it."""
        noun = re.sub(r" ids?$", " ID", phrase.head)
        article = phrase.chunks[0].article
        if action.role == "lister":
            noun = self._listed_noun(action, noun, left)
            noun = spaced(*take_adjectives(action, left, self.chance), noun)
            if determiner is None:
                determiner = take_determiner(action, left, self.chance)
            return spaced(determiner, noun)
        noun = self.synonym(noun)
        if phrase.verb in word_class("creating") and article != "":
            adjectives = take_adjectives(action, left, self.chance)
            return indefinite(
                spaced(*adjectives, noun.removeprefix("new ") if adjectives else noun)
            )
        if action.fetches or (article is None and not is_plural(noun)):
            return f"the {noun}"
        return indefinite(noun) if article in ("a", "an") else spaced(article or "", noun)

    def _listed_noun(self, action: Action, noun: str, left: Mentions) -> str:
        if action.type_slot in left:
            kinds = listed(left.pop(action.type_slot).literal)
            return enumerate_all([verbatim(plural(k.replace("_", " ").lower())) for k in kinds])
        if noun.endswith(action.result.noun) and not any(map(is_plural, noun.split())):
            noun = plural(noun)
        return self.synonym(re.sub(r"\bworks\b", "work items", noun))

    def _edit(self, phrase: Phrase, left: Mentions) -> str:
        """For a tool that changes any of a thing's fields: "set the status of T-1 to done"."""
        target = next(filter(phrase.has, left), None)
        fields = [slot for slot in left if slot is not target]
        if not target or not target.entity or not fields:
            return ""
        if not phrase.chunks[0].slot and any(slot.required for slot in fields):
            return ""  # the name says which field, as in `set_issue_priority`
        frames = lexicon("parameters")["change"]
        texts = [
            self.chance.choice(frames["further" if place else "first"]).format(
                label=self.label(slot), thing=left[target].text, v=left[slot].text
            )
            for place, slot in enumerate(fields)
        ]
        return enumerate_all(texts)

    def _with_verb(self, action: Action, phrase: Phrase, parts: Parts) -> str:
        """The verb or a synonym, which may replace the first preposition too, and the parts."""
        plain = spaced(phrase.verb, _joined(parts))
        if not phrase.head or phrase.verb != action.verb or self.chance.maybe(0.5):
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
        other_verbs = self.catalog.verbs - word_class("fetching") - {phrase.verb}
        return (
            plain
            if frame.split()[0] in other_verbs
            else spaced(frame.format(target), _joined(rest))
        )

    def _modifiers(self, action: Action, left: Mentions) -> str:
        return in_order([modifier(action, s, left[s], self.chance, self.label(s)) for s in left])


def _new_value(phrase: Phrase, left: Mentions) -> Parts:
    """The one value that a setting verb needs, as "to 20"."""
    required = [slot for slot in left if slot.required and slot.kind != "boolean"]
    values = [s for s in required if s.label.removeprefix("new ") in phrase.head] or required
    has_value = any(
        chunk.preposition == "to" or (chunk.slot and not chunk.slot.entity)
        for chunk in phrase.chunks
    )
    return [("to", left.pop(values[0]).text)] if len(values) == 1 and not has_value else []


def _joined(parts: Parts) -> str:
    return spaced(*(word for part in parts for word in part))
