"""Finding the few tools of a long list that a request needs.

BM25 ranks the tools for the whole request and for each of its sentences, since one request may ask
for several things. The best tools bring along the look-ups that feed their parameters.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from snowballstemmer import stemmer

from rtac.tools.tool import Schema, Tool

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W\d_A-Za-z]+")
_CLAUSE_END = re.compile(r"[.?!;\n]\s|,? (?:and )?then\b|, and\b")
_SATURATION, _LENGTH_EFFECT = 1.2, 0.75
_NAME_REPEATS = 3
_MOST_CLAUSES = 40
# Fed are this many of the best tools, and their feeders may take as many places.
_FED = 4
_IDENTIFIERS = frozenset({"id", "ids", "key", "code", "ref", "uuid", "number"})


@lru_cache(maxsize=100_000)
def _stem(word: str) -> str:
    return str(stemmer("english").stemWord(word.lower()))


def _terms(text: str) -> list[str]:
    return [_stem(word) for word in _WORD.findall(text)]


class ToolIndex:
    def __init__(self, tools: Mapping[str, Tool]) -> None:
        self._tools = list(tools.values())
        counts = [Counter(_terms(_searchable_text(tool))) for tool in self._tools]
        lengths = np.array([count.total() for count in counts], float)
        damping = _SATURATION * (
            1 - _LENGTH_EFFECT + _LENGTH_EFFECT * lengths / max(lengths.mean(), 1)
        )
        found: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for number, count in enumerate(counts):
            for term, times in count.items():
                found[term].append((number, times))
        self._postings = {}
        for term, pairs in found.items():
            numbers, repeats = np.array(pairs).T
            rarity = math.log(1 + (len(counts) - len(pairs) + 0.5) / (len(pairs) + 0.5))
            self._postings[term] = numbers, rarity * repeats / (repeats + damping[numbers])
        self._givers: dict[frozenset[str], list[int]] = defaultdict(list)
        for number, tool in enumerate(self._tools):
            for identifier in set(_identifiers_given(tool)):
                self._givers[identifier].append(number)

    def search(self, request: str, count: int) -> list[str]:
        """The names of `count` tools, in the order of the list."""
        scores = self._scores(request)
        clauses = _CLAUSE_END.split(request)[-_MOST_CLAUSES:]
        scores += np.max([self._scores(clause) for clause in clauses], axis=0)
        ranked = np.argsort(-scores, kind="stable")[:count].tolist()
        feeders = [x for number in ranked[:_FED] for x in self._feeders(number, scores)][:_FED]
        chosen = list(dict.fromkeys([*ranked[:_FED], *feeders, *ranked]))[:count]
        return [self._tools[number].name for number in sorted(chosen)]

    def _scores(self, text: str) -> NDArray[np.float64]:
        """Scaled so that the best tool of any telling clause comes close to 1."""
        scores = np.zeros(len(self._tools))
        for term in sorted(set(_terms(text)) & self._postings.keys()):
            numbers, weights = self._postings[term]
            scores[numbers] += weights
        return scores / float(scores.max() + 1)

    def _feeders(self, number: int, scores: NDArray[np.float64]) -> Iterator[int]:
        """For each ID that the tool takes, the likeliest tool that gives it without needing it."""
        for wanted in _identifiers_taken(self._tools[number]):
            givers = [
                giver
                for giver in self._givers.get(wanted, ())
                if wanted not in _identifiers_taken(self._tools[giver])
            ]
            if givers:
                yield max(givers, key=lambda giver: scores[giver])


def _searchable_text(tool: Tool) -> str:
    names = " ".join([tool.name, *tool.aliases])
    parameters = (
        f"{each.name} {each.description} {each.schema.get('enum', '')}" for each in tool.parameters
    )
    return " ".join([*[names] * _NAME_REPEATS, tool.description, *parameters])


def _identified(names: Iterable[str]) -> Iterator[frozenset[str]]:
    """`customerId` and `customer_ids` both identify {"custom"}."""
    for name in names:
        terms = frozenset(_terms(name))
        if terms & _IDENTIFIERS and terms - _IDENTIFIERS:
            yield terms - _IDENTIFIERS


def _identifiers_taken(tool: Tool) -> list[frozenset[str]]:
    return list(_identified(each.name for each in tool.parameters if each.required))


def _identifiers_given(tool: Tool) -> Iterator[frozenset[str]]:
    """By its result's fields or, where that is bare, by what its name says that it looks up."""
    result: Schema = tool.returns.get("items") or tool.returns
    fields = result.get("properties", {})
    yield from _identified(fields)
    terms = _terms(tool.name)
    looks_up = tool.read_only or {"get", "find", "search", "list", "lookup"}.intersection(terms)
    if looks_up and (not fields or _IDENTIFIERS.intersection(fields)):
        yield from (frozenset({term}) for term in terms)
