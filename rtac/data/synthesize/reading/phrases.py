"""A tool's name and description, parsed into a verb and the noun phrases after it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rtac.data.synthesize.reading import prose
from rtac.data.synthesize.reading.slots import Slot
from rtac.data.synthesize.words import (
    entity_of,
    is_cryptic,
    plain_words,
    plural,
    singular,
    split_name,
    without,
    word_class,
    words_in,
)
from rtac.tools import Tool

READING_VERBS = ("fetching", "computing", "examining")
VERB_CLASSES = (*READING_VERBS, "creating", "setting", "ending", "acting")
# The verb of a description such as "How full a disk is".
TELL = "tell me"
_MAX_WORDS = 16
# Where a description stops saying what the tool does, and starts saying how.
_ASIDE = re.compile(
    r"[,;:(]| [-\u2013\u2014] |\s(based on|matching|using|given its|and|or|but|optionally|unless|"
    r"(in|from) the system|(by|from) (its|their|the name)|according to|so that|filtered|such as|if|"
    r"that (best )?(match|pass|satisf|meet|fit)\w*|with th(is|e given) name)\b"
)
_IDS_OF = re.compile(
    rf"\b(an? |the )?list of |\b(the )?({prose.ID_WORDS}|names) of (?=\w)(?!an? )| on or off\b",
    re.IGNORECASE,
)
_QUESTION_WORDS = ("how", "what", "when", "where", "which", "who", "whether")


@dataclass(frozen=True)
class Chunk:
    """A noun phrase with what leads up to it. It is either fixed words, or a parameter."""

    preposition: str
    words: str
    article: str | None = None  # None where a name leaves it open
    slot: Slot | None = None
    # What follows the parameter: "again" in "set a trap again".
    tail: str = ""


@dataclass(frozen=True)
class Phrase:
    verb: str
    chunks: tuple[Chunk, ...]

    def has(self, slot: Slot) -> bool:
        return any(chunk.slot is slot for chunk in self.chunks)

    def ends_with(self, slot: Slot) -> bool:
        return bool(self.chunks) and self.chunks[-1].slot is slot

    @property
    def fetches(self) -> bool:
        """Whether the words after the verb name the result."""
        return self.verb in word_class("fetching", "computing") and bool(self.head)

    @property
    def subject(self) -> str:
        """The noun that it is about: "comments" in "get ticket comments"."""
        words = without(
            words_in(head_noun(self.head).split("'s ")[-1]),
            "identifiers",
            "numberings",
            "padding",
            "roles",
        )
        is_compound = entity_of(" ".join(words)) in ("work", "request")
        return " ".join(words[-2:] if is_compound else words[-1:]) if self.verb != TELL else ""

    @property
    def fixed_words(self) -> list[str]:
        texts = (chunk.tail if chunk.slot else chunk.words for chunk in self.chunks)
        return " ".join(texts).lower().split()

    @property
    def is_about_likeness(self) -> bool:
        return any(chunk.preposition in ("similar to", "related to") for chunk in self.chunks)

    @property
    def head(self) -> str:
        return self.chunks[0].words if self.chunks and not self.chunks[0].preposition else ""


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


def head_noun(words: str) -> str:
    """The words up to the noun: "open traps" in "open traps placed" or "open traps that ..."."""
    first, *rest = words.split() or [""]
    kept = [first]
    for word in rest:
        follows_noun = kept[-1] != singular(kept[-1]) and kept[-1] not in word_class("attributive")
        is_after = word in word_class("linking", "adverbs") or re.search(r"\w{3}ed$", word)
        if (is_after and word == rest[-1]) or word in word_class("linking") or follows_noun:
            break
        kept.append(word)
    return " ".join(kept)


def read_phrases(tool: Tool, habits: Habits) -> list[Phrase]:
    """The name's phrase and the description's. A name is left out if it reads badly."""
    acts, prefix = habits.acts(tool), habits.prefix
    described = _description_phrase(tool, acts)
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
    fetches = bool(described and described.verb in (*_reading_verbs(), TELL))
    reads = tool.read_only or (fetches and not acts)
    place = _verb_place(words, described, reads, tool)
    is_command = acts or _takes_id(tool)
    if place and not is_command and not described and words[place] in word_class("acting"):
        place = None  # "limit" in `carnot_limit`
    has_verb = acts or len(words) == 1 or (words and _is_noun(words[0], tool))
    if place is None and words and not reads and is_command and has_verb:
        return _guessed_phrase(group, words, tool), False
    if place is None:
        is_plain = reads and not any(map(str.isdigit, "".join(words))) and len(words) > 1
        return Phrase("get", _chunks(words)), is_plain
    verb, rest = _with_particle(
        "create" if words[place] == "new" else words[place], words[place + 1 :]
    )
    if not rest or rest[0] in word_class("prepositions"):
        # The object stands before the verb: `works_list`, `tickets.create`.
        before = " ".join(words[:place] or group[-1:])
        rest = (before if verb in word_class("fetching") else singular(before)).split() + rest
    # In `post_zones`, the verb is HTTP's.
    is_method = verb in ("post", "put", "patch") and bool(described and described.verb != verb)
    return Phrase(verb, _chunks(rest)), not is_method and reads == (verb in _reading_verbs())


def _reading_verbs() -> frozenset[str]:
    return word_class(*READING_VERBS)


def _takes_id(tool: Tool) -> bool:
    """A tool that takes an ID and declares no data mostly acts."""
    endings = (split_name(parameter.name)[-1:] for parameter in tool.parameters)
    return ["id"] in endings and tool.returns.get("type") not in ("array", "object", "number")


def _guessed_phrase(group: list[str], words: list[str], tool: Tool) -> Phrase:
    """For a command whose name has no known verb."""
    verb, *rest = [words[-1], *words[:-1]] if _is_noun(words[0], tool) else words
    return Phrase(verb, _chunks(rest or group[-1:]))


def _is_noun(word: str, tool: Tool) -> bool:
    """Whether the tool takes such a thing, or its description speaks of one."""
    taken = (part for parameter in tool.parameters for part in split_name(parameter.name))
    return singular(word) in map(singular, (*taken, *words_in(tool.description)[1:]))


def _verb_place(words: list[str], described: Phrase | None, reads: bool, tool: Tool) -> int | None:
    verbs = _reading_verbs() if reads else word_class(*VERB_CLASSES, "handing_back")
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


def _with_particle(verb: str, rest: list[str]) -> tuple[str, list[str]]:
    """Reads "turn", "off" as one verb."""
    particles = ("off", "up", "out", "down", "back")
    takes_more = verb in ("turn", "switch", "check", "log", "sign", "clock", "weigh")
    if rest and rest[0] in (*particles, *("on", "in") * takes_more):
        return f"{verb} {rest[0]}", rest[1:]
    return verb, rest[1:] if verb in ("search", "look") and rest[:1] == ["for"] else rest


def _description_phrase(tool: Tool, acts: bool) -> Phrase | None:
    """The start of a description as a command."""
    text = _IDS_OF.sub("", prose.first_sentence(tool.description))
    if tool.returns.get("type") == "array":
        text = re.sub(r"(\w+) (?:IDs|numbers|codes|names)\b", lambda m: plural(m[1].lower()), text)
    text = _ASIDE.split(text, maxsplit=1)[0]
    words = [word if word[1:2].isupper() else word.lower() for word in text.split()]
    if len(words) < 2 or not re.fullmatch(r"[A-Za-z][\w '/-]+", text):
        return None
    verb, rest = _opening_verb(words[0], words[1], tool, acts), words[1:]
    if not verb and not tool.read_only and (acts or not _is_noun_phrase(words, tool)):
        return None
    verb, rest = _with_particle(verb, rest) if verb else ("get", words)
    if verb in (*_reading_verbs(), "tell") and rest and rest[0] in _QUESTION_WORDS:
        verb = TELL
    while rest and rest[-1] in word_class("linking", "determiners") and verb != TELL:
        rest.pop()
    is_usable = 0 < len(rest) <= _MAX_WORDS and rest[0].lower() not in ("true", "false")
    return Phrase(verb, _chunks(rest, articles=True)) if is_usable else None


def _is_noun_phrase(words: list[str], tool: Tool) -> bool:
    """Whether a description with no verb tells what the tool gives, and not what it does."""
    acts = word_class("creating", "setting", "ending", "acting").intersection(split_name(tool.name))
    return not acts and (bool(tool.returns) or "of" in words or words[0] in _QUESTION_WORDS)


def _opening_verb(first: str, second: str, tool: Tool, acts: bool) -> str:
    """The plain form of a description's first word, if that is a verb."""
    stem = {"has": "have", "does": "do"}.get(first, singular(first))
    if (
        stem in word_class("handing_back")
        and not acts
        and (tool.read_only or stem != "give" or tool.returns)
    ):
        # "Returns the order" fetches, but `return_book` and "Gives a delegate a place" act.
        is_named = stem in split_name(tool.name)
        return "get" if tool.read_only or (stem != "give" and not is_named) else stem
    if first in word_class("determiners") or first in _QUESTION_WORDS or second == "of":
        return ""
    # A word that the lists lack shows itself by what follows it: "Prune the tree".
    if second in (*word_class("determiners"), *_QUESTION_WORDS[:2]):
        return stem
    if tool.read_only:
        is_noun = stem in word_class("also_nouns") and second in word_class("prepositions")
        # "Order objects by urgency" has a verb, since `prioritize_objects` gives no orders.
        reworks = word_class("examining").intersection(split_name(tool.name)[:1])
        verbs = word_class(*VERB_CLASSES) if reworks else _reading_verbs()
        return stem if stem in verbs and not is_noun else ""
    is_inflected = stem != first and second not in word_class("prepositions", "linking")
    return stem if is_inflected or stem in word_class(*VERB_CLASSES) else ""


def _chunks(words: Sequence[str], articles: bool = False) -> tuple[Chunk, ...]:
    blank = Chunk("", "", "" if articles else None)
    chunks = [blank]
    for word in words:
        last = chunks[-1]
        if word in word_class("prepositions"):
            leading = "" if last.words else last.preposition  # "out of"
            chunks[len(chunks) - bool(leading) :] = [
                replace(blank, preposition=f"{leading} {word}".strip())
            ]
        elif word not in word_class("determiners"):
            chunks[-1] = replace(last, words=f"{last.words} {word}".strip())
        elif last.words:
            chunks.append(replace(blank, article=word))
        else:
            chunks[-1] = replace(last, article=word)
    if len(chunks) > 1 and not chunks[-1].words:  # "where a word comes from"
        chunks[-2] = replace(
            chunks[-2], words=f"{chunks[-2].words} {chunks[-1].preposition}".strip()
        )
    return tuple(part for chunk in chunks if chunk.words for part in _without_possessive(chunk))


def _without_possessive(chunk: Chunk) -> list[Chunk]:
    """Reads "a student's card" as "the card of a student", and "the user's cards" as "my cards"."""
    owner, mark, owned = chunk.words.partition("'s ")
    if not mark or not chunk.article or not owned:
        return [chunk]
    if chunk.article == "the" and owner in ("user", "current user", "caller"):
        return [Chunk(chunk.preposition, owned, "my")]
    noun = head_noun(owned)
    after = owned.removeprefix(noun)
    return [Chunk(chunk.preposition, noun, "the"), Chunk("of", owner + after, chunk.article)]
