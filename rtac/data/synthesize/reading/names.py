"""A tool's name read as a command, whose verb may come anywhere or not at all."""

import re
from dataclasses import dataclass

from rtac.data.synthesize.reading.descriptions import description_phrase
from rtac.data.synthesize.reading.phrases import (
    READING_VERBS,
    TELL,
    VERB_CLASSES,
    Phrase,
    chunks_of,
    with_particle,
)
from rtac.data.synthesize.words import (
    is_cryptic,
    plain_words,
    singular,
    split_name,
    word_class,
    words_in,
)
from rtac.tools import Tool


@dataclass(frozen=True)
class Habits:
    """What holds for a whole toolset, and helps to read each of its tools."""

    # The words that all the names start with, as in `mcp__acme__list_users`.
    prefix: tuple[str, ...] = ()
    # Whether tools that only read are marked so. Then the others act.
    marks_reads: bool = False
    # The things whose IDs some tool gives.
    things: frozenset[str] = frozenset()

    def acts(self, tool: Tool) -> bool:
        fetches = word_class("fetching").intersection(split_name(tool.name))
        return self.marks_reads and not tool.read_only and not fetches


def read_phrases(tool: Tool, habits: Habits) -> list[Phrase]:
    """The name's phrase and the description's. A name is left out if it reads badly."""
    acts, prefix = habits.acts(tool), habits.prefix
    described = description_phrase(tool, acts)
    about = " ".join([tool.description, *(parameter.description for parameter in tool.parameters)])
    segments = [split_name(part) for part in re.split("[./:]|__", tool.name)]
    words = plain_words(" ".join(word for part in segments for word in part), about)
    start = len(prefix) if split_name(tool.name)[: len(prefix)] == list(prefix) else 0
    last = max(start, len(words) - len(segments[-1]))
    named, is_sure = _name_phrase(words[start:last], words[last:] or words, described, tool, acts)
    if not described:
        return [named]
    if is_sure and set(described.fixed_words) < set(named.fixed_words):
        return [named]  # "Lists loans" says less than `list_overdue_loans`
    told = set(map(singular, words_in(about)))
    is_odd = any(is_cryptic(w) and singular(w) not in told for w in named.fixed_words)
    return [described] if is_odd or not is_sure or named == described else [named, described]


def _name_phrase(
    group: list[str], words: list[str], described: Phrase | None, tool: Tool, acts: bool
) -> tuple[Phrase, bool]:
    """The phrase, and whether it is more than a guess. `group` stands before a dot."""
    fetches = bool(described and described.verb in (*word_class(*READING_VERBS), TELL))
    reads = tool.read_only or (fetches and not acts)
    place = _verb_place(words, described, reads, tool)
    is_command = _takes_id(tool) or (acts and not _takes_numbers(tool))
    if place and not is_command and not described and words[place] in word_class("acting"):
        place = None  # "limit" in `carnot_limit`
    if place is None and not reads and is_command and _may_hold_verb(words, tool, acts):
        return _guessed_phrase(group, words, tool), False
    if place is None:
        is_named = not described or described.fetches or described.verb == TELL
        is_wordy = len(words) > 1 and "".join(words).isalpha()
        return Phrase("get", chunks_of(words)), reads and is_named and is_wordy
    first = "create" if words[place] == "new" else words[place]
    verb, rest = with_particle(first, words[place + 1 :])
    if not rest or rest[0] in word_class("prepositions"):
        # The object stands before the verb: `works_list`, `tickets.create`.
        before = " ".join(words[:place] or group[-1:])
        rest = (before if verb in word_class("fetching") else singular(before)).split() + rest
    # In `post_zones`, the verb is HTTP's.
    is_method = verb in ("post", "put", "patch") and bool(described and described.verb != verb)
    return Phrase(verb, chunks_of(rest)), not is_method and reads == (
        verb in word_class(*READING_VERBS)
    )


def _takes_id(tool: Tool) -> bool:
    """A tool that takes an ID and declares no data mostly acts."""
    endings = (split_name(parameter.name)[-1:] for parameter in tool.parameters)
    return ["id"] in endings and tool.returns.get("type") not in ("array", "object", "number")


def _takes_numbers(tool: Tool) -> bool:
    """A tool that needs nothing but numbers mostly works something out."""
    types = {one.schema.get("type") for one in tool.parameters if one.required}
    return bool(types) and types <= {"integer", "number"}


def _may_hold_verb(words: list[str], tool: Tool, acts: bool) -> bool:
    """True for `nudge` and `order_snooze`, but `similar_songs` more likely names a result."""
    return bool(words) and (acts or len(words) == 1 or _is_noun(words[0], tool))


def _guessed_phrase(group: list[str], words: list[str], tool: Tool) -> Phrase:
    """For a command whose name has no known verb."""
    verb, *rest = [words[-1], *words[:-1]] if _is_noun(words[0], tool) else words
    return Phrase(verb, chunks_of(rest or group[-1:]))


def _is_noun(word: str, tool: Tool) -> bool:
    """Whether the tool takes such a thing, or its description speaks of one."""
    taken = (part for parameter in tool.parameters for part in split_name(parameter.name))
    return singular(word) in map(singular, (*taken, *words_in(tool.description)[1:]))


def _verb_place(words: list[str], described: Phrase | None, reads: bool, tool: Tool) -> int | None:
    verbs = word_class(*READING_VERBS) if reads else word_class(*VERB_CLASSES, "handing_back")
    told = described.verb.split()[0] if described else ""
    if told in words:
        return words.index(told)
    places = [place for place, word in enumerate(words) if word in verbs]
    sure = [place for place in places if words[place] not in word_class("also_nouns")]
    # `order_exchange(order_id)` and `order_create` end in their verbs; `order_sample` does not.
    if places[:1] == [0] and not _is_noun(words[0], tool) and not reads:
        return next((place for place in places if words[place] in word_class("last_verbs")), 0)
    if reads and described and not sure and words[-1:] != ["list"]:
        return None  # "quote" in `stock_quote`
    return sure[0] if sure else places[-1] if places else None
