"""Finding the column that an intent asks for. If several fit, someone is asked."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

import pandas as pd

from rtac.apps.build.search.problem import Typed
from rtac.apps.build.tabular.columns import find_columns, spelling_key
from rtac.apps.build.tabular.words import PEOPLE, Words, content, names_a_key, stems
from rtac.apps.tables.cells import Series
from rtac.data.synthesize.words import split_name
from rtac.errors import UsageError
from rtac.plan.names import listing

if TYPE_CHECKING:
    from rtac.agent.model import Model

# Given the columns that may be meant, names one.
Ask = Callable[[Sequence[str]], str]

# What follows these names the inputs.
_INPUTS = re.compile(r"\b(?:from|using|based on|given|by looking at)\b", re.I)
# What follows these names the rows: "the price of each model".
_ROWS = re.compile(r"\b(?:of|for|in|at|with|by|after|before|within)\b", re.I)
_MEASURE_OF = re.compile(r"\b(?:probability|risk|likelihood|chance|number|amount) of\b", re.I)
_YES_OR_NO = re.compile(r"\b(?:who|whether|if|which \w+s)\b", re.I)
_FEW_VALUES = 10
_TARGET_NAMES = stems("target label class outcome y")
_SYNONYMS = [
    stems(words)
    for words in (
        "churn churner cancel leave quit exit attrition unsubscribe resign",
        "price cost worth",
        "salary wage income earn earnings",
        "buy purchase convert conversion",
        "die died death dead deceased mortality survive",
        "default delinquent repay",
        "fail failure breakdown",
        "late delay",
        "spam junk",
        "diagnosis disease malignant",
    )
]


class _Candidates(Typed):
    columns: list[str]


def find_target(
    table: pd.DataFrame, intent: str, model: "Model | None" = None, ask: Ask | None = None
) -> str:
    found = next(filter(None, _candidates(table, intent)), [])
    if not found and model:
        found = _models_candidates(table, intent, model)
    if len(found) == 1:
        return found[0]
    if ask:
        return find_columns([ask(found or list(table.columns))], table)[0]
    if found:
        problem = f"fits several columns: {listing(found)}"
    else:
        problem = f"names none of the columns: {listing(list(table.columns))}"
    raise UsageError(f"the intent {intent!r} {problem}; choose one with --target")


def _candidates(table: pd.DataFrame, intent: str) -> Iterator[list[str]]:
    """Lists of columns, from the strongest kind of evidence to the weakest."""
    names = [name for name in table.columns if stems(name) and not names_a_key(name)]
    wanted = _MEASURE_OF.sub(" ", _INPUTS.split(intent)[0])
    head = _ROWS.split(wanted)[0]
    # In "which customers cancel", the customers are the rows.
    words = content(head) - PEOPLE
    yield [name for name in names if content(name) == words]
    if _YES_OR_NO.search(wanted):
        binary = [name for name in names if len(set(spelling_key(table[name])) - {""}) == 2]
        for each in (words, content(wanted) - PEOPLE):
            yield _named(binary, each, stems(wanted))
            yield [
                x
                for x in names
                if _has_value(table[x], each) or (x in binary and content(x) & _alike(each))
            ]
    else:
        yield _named(names, words, stems(wanted))
        # "The house price" is a price, such as `sale_price`, and never `house_age`.
        noun = stems("".join(split_name(head)[-1:])) & words
        yield [name for name in names if content(name) & _alike(noun)]
    yield [name for name in names if stems(name) <= _TARGET_NAMES]


def _named(names: list[str], words: Words, said: Words) -> list[str]:
    """The columns whose whole name was said, and those that are synonyms of the other words."""
    direct = _most_specific([x for x in names if content(x) <= said and content(x) & words])
    others = _alike(words.difference(*map(content, direct)))
    similar = [x for x in names if content(x) & others and content(x) <= others | PEOPLE]
    return list(dict.fromkeys([*direct, *similar]))


def _alike(words: Words) -> Words:
    return words.union(*(group for group in _SYNONYMS if group & words))


def _most_specific(names: list[str]) -> list[str]:
    """Whoever says "monthly charges" does not mean `charges`."""
    return [name for name in names if not any(content(name) < content(x) for x in names)]


def _has_value(cells: Series, words: Words) -> bool:
    """As a `status` that may be "cancelled" has."""
    values = cells.dropna().unique()
    return len(values) <= _FEW_VALUES and any(
        x and x <= words for x in map(stems, map(str, values))
    )


def _models_candidates(table: pd.DataFrame, intent: str, model: "Model") -> list[str]:
    prompt = (
        f"A table has these columns: {list(table.columns)}\nSomeone wants to: {intent}\n"
        "List every column that may hold the value to predict. List none if none does."
    )
    outcome = model.fill(prompt, _Candidates, lambda reply: find_columns(reply.columns, table))
    return list(dict.fromkeys(find_columns(outcome.result().columns, table)))
