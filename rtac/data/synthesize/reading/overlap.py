"""Whether one tool might do another's job. In doubt it might, as a wrong refusal teaches harm."""

from dataclasses import replace

from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.reading.phrases import TELL, Phrase
from rtac.data.synthesize.words import ANYTHING, SMALL_WORDS, lexicon, without, word_class

# Words are compared by their starts, so that "summarize" meets "summary".
_STEM = 5


def clear_phrases(action: Action, actions: list[Action]) -> list[Phrase]:
    """Its phrases, whole and cut short, without those whose every word another tool has too."""
    labels = {slot.label for slot in action.slots}
    rivals = [
        other
        for other in actions
        if other is not action and other.reads == action.reads
        if all(slot.label in labels for slot in other.required)
    ]
    phrases = [*action.phrases, *filter(None, map(_cut_short, action.phrases))]
    clear = [p for p in phrases if not any(_might_mean(p, action, other) for other in rivals)]
    return clear or list(action.phrases)


def _cut_short(phrase: Phrase) -> Phrase | None:
    """Without the last words that only explain: "stop the card of X [from opening doors]"."""
    last = max((place for place, c in enumerate(phrase.chunks) if c.slot), default=0)
    rest = phrase.chunks[last + 1 :]
    needs_rest = phrase.verb in word_class("light") or phrase.verb == TELL
    if not rest or needs_rest or rest[0].preposition in ("", "of", "as", "into"):
        return None
    return replace(phrase, chunks=phrase.chunks[: last + 1])


def _might_mean(phrase: Phrase, action: Action, other: Action) -> bool:
    words = without(phrase.fixed_words, *SMALL_WORDS, "padding")
    words += [] if phrase.fetches or phrase.verb == TELL else phrase.verb.split()
    if not action.reads and not other.verbs & {phrase.verb} and len(words) == 1:
        return False  # its verb is its own, even if the other's description mentions it
    said = f"{' '.join(other.verbs)} {other.tool.name} {other.tool.description}".lower()
    same_needs = {slot.label for slot in other.required} == {s.label for s in action.required}
    return same_needs and all(word[:_STEM] in said for word in words)


def are_akin(verb: str, action: Action, other: Action) -> bool:
    """Whether another word for this verb of `action` might be taken to mean `other`."""
    classes = (word_class(name) for name in ("creating", "setting", "ending"))
    is_akin = any(verb in verbs and other.verbs & verbs for verbs in classes)
    return is_akin and other is not action and bool(action.vocabulary & other.vocabulary)


def might_replace(other: Action, action: Action) -> bool:
    if other.role in ("self", "current") or action.reads != other.reads:
        return False
    # Two commands on one thing with nothing else to tell them apart may well be twins.
    needs = [{slot.entity or slot.label for slot in one.required} for one in (other, action)]
    if needs[0] == needs[1] and not action.reads and not _are_unlike(other, action):
        return True
    if other.role == "finder" and (action.role == "finder" or action.verb in ("find", "search")):
        return True
    # `forecast(city)` shares no word with `get_weather(city)`, but it shares what it takes.
    telling = {slot.kind for slot in action.required} & word_class("telling_kinds")
    if telling and telling <= {slot.kind for slot in other.required}:
        return True
    return _fetches_it(other, action) if action.fetches else _does_it(other, action)


def _are_unlike(other: Action, action: Action) -> bool:
    """Whether one is known to end its thing, and the other to make or to change something."""
    goes_on = word_class("creating", "setting")
    return any(a.ends and b.verbs <= goes_on for a, b in ((other, action), (action, other)))


def _fetches_it(other: Action, action: Action) -> bool:
    if other.role == "transform":
        return False
    # A record whose fields are not declared may hold anything about its thing.
    is_opaque = other.role in ("getter", "finder") and not other.result.type
    if is_opaque and other.vocabulary <= action.entities:
        return True
    wanted = action.vocabulary - {slot.entity for slot in action.required} or action.vocabulary
    if other.role == "lister" and other.required and not wanted <= other.entities:
        return other.result.entity == action.result.entity and action.role != "lister"
    if action.role == "lister" and not action.phrases[0].is_about_likeness:
        wanted |= {action.result.entity}
    elif action.role == "lister":
        wanted = frozenset({"similar", "related"})
    return any(word[:_STEM] in other.text for word in wanted)


def _does_it(other: Action, action: Action) -> bool:
    shared = not action.entities.isdisjoint(other.entities)
    related = shared or not (action.entities | other.entities).isdisjoint((ANYTHING, "work"))
    if not related:
        return False
    if other.verbs & word_class("setting") and not action.reads:
        return shared or other.verb in ("update", "edit", "modify", "patch")
    alike = any(
        action.verbs & v and other.verbs & v for v in map(word_class, ("creating", "ending"))
    )
    if alike and (shared or ANYTHING in other.entities):
        return True
    synonyms = [frame.split()[0] for frame in lexicon("synonyms")["verbs"].get(action.verb, ())]
    # The end of the verb too, since "assign" can do for "reassign".
    stems = [stem for verb in action.verbs for stem in (verb[:_STEM], verb[-_STEM:])]
    return not other.verbs.isdisjoint(synonyms) or any(stem in other.text for stem in stems)
