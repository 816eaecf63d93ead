"""One call in words: as a command, as a noun phrase for its result, or as a statement."""

import re

from rtac.data.synthesize.actions import Action
from rtac.data.synthesize.catalog import Catalog
from rtac.data.synthesize.chance import Chance
from rtac.data.synthesize.modifiers import Mention, in_order, modifier, rule_for
from rtac.data.synthesize.phrases import Chunk, Phrase
from rtac.data.synthesize.slots import Slot
from rtac.data.synthesize.style import unmarked, verbatim
from rtac.data.synthesize.words import (
    entity_of,
    enumerate_all,
    indefinite,
    is_plural,
    lexicon,
    plural,
    singular,
    spaced,
    word_class,
)

Mentions = dict[Slot, Mention]
_EDITS = ("update", "edit", "modify", "set", "change", "patch")


class Wording:
    def __init__(self, catalog: Catalog, chance: Chance) -> None:
        self.catalog = catalog
        self.chance = chance

    def command(self, action: Action, mentions: Mentions) -> str:
        """ "add my tickets to the current sprint"."""
        if action.statement:
            opening = self.chance.word("check")
            return f"{opening} {self.statement(action, mentions)}"
        if action.verb in word_class("fetching") or action.verb == "look up":
            frames = "fetch_many" if action.result.many else "fetch"
            return self.chance.frame(frames, self.noun_phrase(action, mentions))
        phrase = self._phrase(action)
        left = dict(mentions)
        if phrase.verb in _EDITS and (edit := self._edit(phrase, left)):
            return edit
        parts = self._parts(action, phrase, left)
        if phrase.verb in word_class("setting"):
            parts += self._new_value(phrase, left)
        return spaced(
            self._with_verb(phrase.verb, parts, phrase.verb == action.verb),
            self._modifiers(action, left),
        )

    def noun_phrase(self, action: Action, mentions: Mentions, determiner: str | None = None) -> str:
        """ "my open tickets from Acme", for a tool that fetches."""
        phrase = self._phrase(action)
        if phrase.head and phrase.chunks[0].slot is None:
            head = spaced(lexicon("parameters")["computed"].get(phrase.verb, ""), phrase.head)
            phrase = Phrase("get", (Chunk("", head, phrase.chunks[0].article), *phrase.chunks[1:]))
        left = dict(mentions)
        parts = self._parts(action, phrase, left, determiner)
        text = spaced(*(spaced(*part) for part in parts), self._modifiers(action, left))
        if phrase.chunks and phrase.chunks[0].slot and self.chance.maybe(0.5):
            return self.chance.word("details", text)
        return text

    def statement(self, action: Action, mentions: Mentions) -> str:
        """ "part P-7 is in stock", for a tool that answers yes or no."""
        left = dict(mentions)
        parts = [
            part if isinstance(part, str) else left.pop(part).text for part in action.statement
        ]
        return spaced("".join(parts), self._modifiers(action, left))

    def synonym(self, words: str) -> str:
        """Now and then other words for the same, unless they mean something else to these tools."""
        if not self.chance.maybe(0.35):
            return words
        table = lexicon("synonyms")["words"]
        for own in (words, singular(words), *words.split()):
            if own in table:
                other = self.chance.choice(table[own])
                if entity_of(other) == entity_of(own) or entity_of(other) not in self.catalog.nouns:
                    return (
                        words.replace(own, other)
                        if own != singular(words) or own == words
                        else plural(other)
                    )
        return words

    def _phrase(self, action: Action) -> Phrase:
        """The name's phrase, mostly, unless the description's has a place for more arguments."""
        placed = [sum(bool(chunk.slot) for chunk in phrase.chunks) for phrase in action.phrases]
        return action.phrases[
            -1 if self.chance.maybe(0.6 if placed[-1] > placed[0] else 0.3) else 0
        ]

    def _parts(
        self, action: Action, phrase: Phrase, left: Mentions, determiner: str | None = None
    ) -> list[tuple[str, str]]:
        """Each chunk as a preposition and words. Takes the arguments that it words out of `left`."""
        placed = {chunk.slot: left.pop(chunk.slot) for chunk in phrase.chunks if chunk.slot in left}
        parts = []
        for place, chunk in enumerate(phrase.chunks):
            if chunk.slot in placed:
                parts.append((chunk.preposition, self._placed(phrase, chunk, placed[chunk.slot])))
            elif place == 0 and not chunk.preposition:
                parts.append(("", self._head(action, phrase, left, determiner)))
            elif not chunk.slot:
                article = chunk.article or ""
                if chunk.article is None and chunk.preposition not in ("as", "by", "for"):
                    article = "the"
                parts.append((chunk.preposition, spaced(article, self.synonym(chunk.words))))
        return self._owned(phrase, parts, placed)

    def _owned(
        self, phrase: Phrase, parts: list[tuple[str, str]], placed: Mentions
    ) -> list[tuple[str, str]]:
        """Turns "the tasks of me" into "my tasks", and varies "of"."""
        second = phrase.chunks[1] if len(phrase.chunks) > 1 else None
        if not second or second.slot not in placed or phrase.chunks[0].slot:
            return parts
        mention = placed[second.slot]
        head = parts[0][1]
        if second.preposition == "of" and mention.possessive:
            if mention.possessive in ("my", "its", "their") or self.chance.maybe(0.6):
                head = re.sub("^(all )?(the |an? )?", rf"\1{mention.possessive} ", head, count=1)
                return [("", head), *parts[2:]]
        elif second.preposition == "similar to" and mention.noun and self.chance.maybe(0.4):
            head = re.sub("(work )?items", plural(mention.noun), head)
        others = lexicon("synonyms")["prepositions"].get(second.preposition)
        if others and second.article is None:
            return [("", head), (self.chance.choice(others), parts[1][1]), *parts[2:]]
        return parts

    def _placed(self, phrase: Phrase, chunk: Chunk, mention: Mention) -> str:
        assert chunk.slot
        if mention.literal is None or chunk.slot.entity:
            return mention.text
        noun = chunk.slot.label.removesuffix(" name")
        if phrase.verb in word_class("setting") and not chunk.preposition:
            return f"the {noun} to {mention.text}"
        if chunk.slot.kind in ("word", "object") or (
            chunk.slot.kind == "text" and self.chance.maybe(0.5)
        ):
            return f"the {noun} {mention.text}"
        return mention.text

    def _head(self, action: Action, phrase: Phrase, left: Mentions, determiner: str | None) -> str:
        """The phrase's first noun, with the arguments that can stand before it."""
        noun = re.sub(r" ids?$", " ID", phrase.head)
        lists = action.role == "lister"
        creates = phrase.verb in word_class("creating")
        if (
            lists
            and not any(is_plural(word) for word in noun.split())
            and noun.endswith(action.result.noun)
        ):
            noun = plural(noun)
        if lists:
            noun = re.sub(r"\bworks\b", "work items", noun)
        if action.type_slot in left:
            kinds = left.pop(action.type_slot).literal
            kinds = kinds if isinstance(kinds, list) else [kinds]
            noun = enumerate_all(
                [verbatim(plural(kind.replace("_", " ").lower())) for kind in kinds]
            )
        else:
            noun = self.synonym(noun)
        if lists or creates:
            noun = spaced(*self._adjectives(action, left), noun)
        if lists:
            return spaced(self._determiner(action, left, determiner), noun)
        if creates:
            return indefinite(noun)
        article = phrase.chunks[0].article
        if article in ("a", "an") and action.fetches:
            article = "the"
        if article is None:
            article = "" if is_plural(noun) and not action.fetches else "the"
        return indefinite(noun) if article in ("a", "an") else spaced(article, noun)

    def _adjectives(self, action: Action, left: Mentions) -> list[str]:
        adjectives = []
        for slot, mention in list(left.items()):
            found = re.search(lexicon("grammar")["adjectives"], slot.label)
            if slot.kind == "channel" and action.role == "lister" and self.chance.maybe(0.25):
                adjectives.append(left.pop(slot).text)
                continue
            if (
                not found
                or mention.literal is None
                or slot.kind in ("number", "boolean", "object", "id")
            ):
                continue
            text = unmarked(mention.text)
            if (
                len(text.split()) > 3
                or text[0] in "\"'“"
                or text.isdigit()
                or not self.chance.maybe(0.7)
            ):
                continue
            rivals = [
                other for other in action.slots if other is not slot and other.scope == slot.scope
            ]
            values = mention.literal if slot.many else [mention.literal]
            shared = any(one in other.schema.get("enum", ()) for other in rivals for one in values)
            graded = found[1] in ("priority", "severity", "urgency", "level", "tier", "class")
            if graded and (
                shared
                or self.chance.maybe(
                    0.75 if "high" in text or "low" in text or "medium" in text else 0.2
                )
            ):
                adjectives.append(
                    f"{mention.text}{self.chance.choice(' -') if len(values) == 1 else ' '}{found[1]}"
                )
            elif not shared and (slot.kind == "enum" or action.role != "lister"):
                adjectives.append(mention.text)
            else:
                continue
            del left[slot]
        return adjectives

    def _determiner(self, action: Action, left: Mentions, wanted: str | None) -> str:
        """ "my", "up to 5", "all the". `wanted` is for frames that need a certain one."""
        if wanted is not None:
            return wanted
        owner = next(
            (s for s in left if left[s].possessive and rule_for(action, s).get("owns")), None
        )
        limit = next((slot for slot in left if slot.is_limit), None)
        possessive = ""
        if owner and self.chance.maybe(0.75 if left[owner].possessive == "my" else 0.35):
            possessive = left.pop(owner).possessive
        if limit and self.chance.maybe(0.55):
            amount = self.chance.choice(lexicon("parameters")["limit"]["before"])
            return spaced(amount.format(v=left.pop(limit).text), possessive and f"of {possessive}")
        if possessive:
            return spaced("all" if not limit and self.chance.maybe(0.2) else "", possessive)
        if not (left or action.required):
            return str(self.chance.choice(("all", "all the")))
        return str(
            self.chance.choice(("the", "") if limit else ("the", "the", "all", "all the", ""))
        )

    def _edit(self, phrase: Phrase, left: Mentions) -> str:
        """For a tool that changes any of a thing's fields: "set the status of T-1 to done"."""
        target = next((chunk.slot for chunk in phrase.chunks if chunk.slot in left), None)
        fields = [slot for slot in left if slot is not target]
        names_field = (
            phrase.chunks and not phrase.chunks[0].slot and any(s.required for s in fields)
        )
        if not target or not target.entity or not fields or names_field:
            return ""
        frames = lexicon("parameters")["change"]
        texts = [
            self.chance.choice(frames["further" if place else "first"]).format(
                label=self.synonym(slot.label.removeprefix("new ")),
                thing=left[target].text,
                v=left[slot].text,
            )
            for place, slot in enumerate(fields)
        ]
        return re.sub(r"the (\w+) (?:of|on) it\b", r"its \1", enumerate_all(texts))

    def _new_value(self, phrase: Phrase, left: Mentions) -> list[tuple[str, str]]:
        """The one value that a setting verb needs, as "to 20"."""
        required = [slot for slot in left if slot.required and slot.kind != "boolean"]
        named = [slot for slot in required if slot.label.removeprefix("new ") in phrase.head]
        if any(chunk.preposition == "to" for chunk in phrase.chunks):
            return []
        if phrase.chunks and phrase.chunks[0].slot and not phrase.chunks[0].slot.entity:
            return []
        if len(named or required) != 1:
            return []
        return [("to", left.pop((named or required)[0]).text)]

    def _with_verb(self, verb: str, parts: list[tuple[str, str]], may_vary: bool) -> str:
        if not may_vary or not parts or parts[0][0]:
            return spaced(verb, *(spaced(*part) for part in parts))
        table = lexicon("synonyms")["verbs"]
        rest = parts[1:]
        frame = f"{verb} {{}}"
        with_preposition = table.get(f"{verb} {rest[0][0]}") if rest else None
        if (others := with_preposition or table.get(verb)) and self.chance.maybe(0.5):
            other = self.chance.choice(others)
            if other.split()[0] not in self.catalog.verbs - word_class("fetching") - {verb}:
                frame = other
                rest = [("", rest[0][1]), *rest[1:]] if with_preposition else rest
        return spaced(frame.format(parts[0][1]), *(spaced(*part) for part in rest))

    def _modifiers(self, action: Action, left: Mentions) -> str:
        texts = [
            modifier(action, slot, mention, self.chance, self._label(slot))
            for slot, mention in left.items()
        ]
        return in_order(texts)

    def _label(self, slot: Slot) -> str:
        label = slot.label.removeprefix("new ")
        if slot.kind == "boolean" or slot.kind == "number":
            return label
        return self.synonym(label.removesuffix(" name") if slot.kind == "stage" else label)
