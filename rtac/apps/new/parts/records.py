"""The records that a spec names, under their own key or in the middle of a sentence."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from rtac.apps.new.parts.blueprints import Record, has_circular_links
from rtac.apps.new.parts.fields import is_usual_field, label_and_detail, named_items, read_fields
from rtac.apps.new.parts.ledger import FILLER, LACKING, Ledger
from rtac.apps.new.wording import (
    as_text,
    clauses,
    has,
    plural,
    sentences,
    singular,
    snake,
    statements,
    stem,
    stems,
    words,
)

# For a spec that names a record and no fields.
_USUAL_FIELDS = {
    "post": "title, body, date",
    "task": "title, due date, done",
    "note": "title, body",
    "book": "title, author, year",
    "recipe": "title, ingredients, steps",
    "contact": "name, email, phone",
    "event": "title, date, location",
    "expense": "name, amount, date, category",
    "product": "name, price, description",
}
_IMPLIED = {"blog": "post", "todo": "task", "to do": "task", "address book": "contact"}
# Fillers elsewhere, these are what many a site keeps.
_THINGS = (
    "projects", "users", "visitors", "people", "applications", "records", "features", "sites",
    "families", "teams", "clubs", "friends", "colleagues",
)  # fmt: skip
_FIELD_KEYS = ("fields", "columns", "attributes", "properties")
_KEEPING = (
    "keeps?|tracks?|tracking|manages?|managing|lists?|listing|catalogues?|catalogs?|adds?|creates?|"
    "browse|stores?|records?|logs?|shares?|sharing|posts?|submit|saves?|organi[sz]e|shows?|view|"
    "collects?|register|edit|delete|search|count|update"
)
_HOLDERS = stems("tracker manager list catalogue catalog directory log form database page record")
_NOT_NOUNS = (
    FILLER | _HOLDERS | stems("track keep manage add create browse store share edit delete")
)
_HAS = re.compile(r",? (?:each )?(?:with|has|have|having|includes?|contains?|needs?) |: ", re.I)
_BRACKETED = re.compile(r"([^(),]+)\((.+)\)(.*)")
_AFTERTHOUGHT = re.compile(r" (?=(?:that|which|where|so) )", re.IGNORECASE)
_REQUEST = (
    r"^(?:an? |the )?(?:search|filter|sort|export|add|edit|delete|mark|show|list|let)\w*|"
    rf"(?:page|form|theme|mode|api|export|search|design)$|can|should|{LACKING}"
)
_KEPT = re.compile(rf"\b(?:{_KEEPING}|of|for)\b(?=((?: [\w'-]+){{1,5}}))", re.IGNORECASE)
_HOLDER = re.compile(r"([\w-]+) (?:tracker|manager|list|catalogue|catalog|directory|log)\b", re.I)


@dataclass
class Finder:
    """Gathers records from every part of a spec, since a field may point to a later one."""

    ledger: Ledger
    # Each record's fields, as the spec gives them.
    found: dict[str, list[tuple[str, Any]]] = field(default_factory=dict)
    # What stood beside the records, and is still to be weighed.
    requests: list[str] = field(default_factory=list)

    def declare(self, given: Iterable[Any]) -> None:
        for item in given:
            if isinstance(item, dict):
                self._declare_mapping(item)
                continue
            for sentence in sentences(as_text(item) if isinstance(item, list) else str(item)):
                self._declare_sentence(sentence)

    def take(self, sentence: str, is_declared: bool = False) -> list[str]:
        """Notes the records that a sentence describes, and returns the rest of it."""
        marker = _HAS.search(sentence.partition("(")[0])
        if marker:
            head, tail = sentence[: marker.start()], sentence[marker.end() :]
            taken = self._take(head, tail, is_declared)
            return [sentence] if taken is None else taken
        rest = []
        for clause in clauses(sentence):
            found = _BRACKETED.fullmatch(clause)
            taken = self._take(found[1], found[2], is_declared) if found else None
            if found and taken is not None:
                rest += [*taken, *([f"{found[1]}{found[3].strip()}"] if found[3].strip() else [])]
            else:
                rest.append(clause)
        return [sentence] if rest == clauses(sentence) else rest

    def add(self, name: str, fields: Any = None) -> str:
        name = singular(as_text(re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", name)).lower())
        name = next((each for each in self.found if snake(each) == snake(name)), name)
        self.found.setdefault(name, []).extend(named_items(fields))
        return name

    def records(self) -> list[Record]:
        records = [self._record(name, given) for name, given in self.found.items()]
        if has_circular_links(records):
            for link in (each for record in records for each in record.fields if each.link):
                link.required = False
        for each in records:
            described = [each.name, *(f"{x.label} {' '.join(x.choices)}" for x in each.fields)]
            self.ledger.names |= stems(f"{' '.join(described)} {plural(each.name)}")
        return records

    def _record(self, name: str, given: list[tuple[str, Any]]) -> Record:
        fields = read_fields(dict(given), name, list(self.found), self.ledger)
        if fields:
            self.ledger.build(plural(name), f"records of {', '.join(x.label for x in fields)}")
        else:
            usual = _USUAL_FIELDS.get(name, "name, notes")
            fields = read_fields(usual, name, [], self.ledger)
            self.ledger.assumed.append(f"{plural(name)} have the fields {usual}; none were given")
        return Record(name=name, fields=fields)

    def _declare_mapping(self, item: dict[str, Any]) -> None:
        if isinstance(item.get("name"), str) and (len(item) == 1 or item.keys() & set(_FIELD_KEYS)):
            item = {item["name"]: {k: v for k, v in item.items() if k != "name"}}
        for name, body in item.items():
            key = next((x for x in _FIELD_KEYS if isinstance(body, dict) and x in body), None)
            self.add(name, body[key] if key else body)
            if key:
                others = {k: v for k, v in body.items() if k not in (key, "description")}
                self.requests += statements(others, name)

    def _declare_sentence(self, sentence: str) -> None:
        rest = self.take(sentence, is_declared=True)
        for clause in clauses(sentence) if rest == [sentence] else rest:
            if rest == [sentence] and len(words(clause)) <= 3 and (name := _noun(clause)):
                self.add(name)
            else:
                self.requests.append(clause)

    def _take(self, head: str, tail: str, is_declared: bool) -> list[str] | None:
        """None if this describes no record."""
        listed, *afterthought = _AFTERTHOUGHT.split(tail, maxsplit=1)
        labels = {item: label_and_detail(item)[0] for item in clauses(listed)}
        fields = [
            x for x, label in labels.items() if len(words(label)) <= 4 and not has(_REQUEST, label)
        ]
        is_plain = is_declared or has("each|every", head)
        is_likely = len(fields) > 1 and any(is_usual_field(labels[each]) for each in fields)
        name = _noun(head)
        if not (name and fields and (is_plain or is_likely)) or has(_REQUEST, name):
            return None
        self.add(name, fields)
        asked = [head.strip()] if stems(head) - FILLER - stems(name) else []
        return [*asked, *(item for item in labels if item not in fields), *afterthought]


def likely_things(texts: Iterable[str]) -> Iterator[str]:
    """What is kept in "track my house plants" or in "a recipe manager"."""
    for text in texts:
        for found in sorted(_KEPT.finditer(text), key=lambda x: has("of|for", x[0])):
            name = _noun(_up_to_plural(words(found[1])))
            if name and not has(LACKING, name):
                yield name
        yield from (thing for word, thing in _IMPLIED.items() if has(word, text))
        yield from filter(None, (_noun(each) for each in _HOLDER.findall(text)))


def _up_to_plural(said: list[str]) -> str:
    for place, word in enumerate(said):
        if word in _THINGS or (singular(word) != word and stem(word) not in _NOT_NOUNS):
            return " ".join(said[: place + 1])
        if word in ("with", "and", "to", "by", "in", "that", "as"):
            break
    return ""


def _noun(phrase: str) -> str:
    """The last one or two words that name a thing."""
    said = re.findall(r"[^\W_][\w-]*", phrase.casefold())
    while said and stem(said[-1]) in _NOT_NOUNS and not _is_thing(said):
        said.pop()
    is_compound = len(said) > 1 and stem(said[-2]) not in _NOT_NOUNS and not has(_KEEPING, said[-2])
    return " ".join(said[-2:] if is_compound else said[-1:])


def _is_thing(said: list[str]) -> bool:
    return said[-1] in _THINGS or (plural(said[-1]) in _THINGS and said[-2:-1] in ([], ["each"]))
