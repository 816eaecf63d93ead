"""Whether one tool might do another's job. In doubt it might, as a wrong refusal teaches harm."""

from rtac.data.synthesize.reading.actions import Action
from rtac.data.synthesize.words import ANYTHING, lexicon, word_class

# Words are compared by their starts, so that "summarize" meets "summary".
_STEM = 5


def might_replace(other: Action, action: Action) -> bool:
    if other.role in ("self", "current") or action.reads != other.reads:
        return False
    if other.role == "finder" and (action.role == "finder" or action.verb in ("find", "search")):
        return True
    # `forecast(city)` shares no word with `get_weather(city)`, but it shares what it takes.
    telling = {slot.kind for slot in action.required} & word_class("telling_kinds")
    if telling and telling <= {slot.kind for slot in other.required}:
        return True
    return _fetches_it(other, action) if action.fetches else _does_it(other, action)


def _fetches_it(other: Action, action: Action) -> bool:
    if not other.fetches:
        return False
    # A record whose fields are not declared may hold anything about its thing.
    is_opaque = other.role == "getter" and not other.result.fields
    if is_opaque and other.vocabulary <= action.entities:
        return True
    wanted = action.vocabulary - {slot.entity for slot in action.required} or action.vocabulary
    if other.role == "lister" and other.required:
        return wanted <= other.entities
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
    if other.verb in word_class("setting") and not action.reads:
        return shared or other.verb in ("update", "edit", "modify", "patch")
    verbs = {action.verb, other.verb}
    alike = verbs <= word_class("creating") or verbs <= word_class("ending")
    if alike and (shared or ANYTHING in other.entities):
        return True
    synonyms = [frame.split()[0] for frame in lexicon("synonyms")["verbs"].get(action.verb, ())]
    # The end of the verb too, since "assign" can do for "reassign".
    stems = (action.verb[:_STEM], action.verb[-_STEM:])
    return other.verb in synonyms or any(stem in other.text for stem in stems)
