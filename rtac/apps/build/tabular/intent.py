"""Finding the column that an intent asks for. If several fit, someone is asked."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

import pandas as pd

from rtac.apps.build.search.problem import Typed
from rtac.apps.build.tabular.columns import find_columns
from rtac.apps.build.tabular.words import PEOPLE, content, names_a_key, stems
from rtac.errors import UsageError
from rtac.plan.names import listing

if TYPE_CHECKING:
    from rtac.agent.model import Model

# Given the columns that may be meant, names one.
Ask = Callable[[Sequence[str]], str]

# What follows these names the inputs.
_INPUTS = re.compile(r"\b(?:from|using|based on|given|by looking at)\b", re.IGNORECASE)
# What follows these names the rows: "the price of each model".
_ROWS = re.compile(r"\b(?:of|for|in|at|with|by|after|before|within)\b", re.IGNORECASE)
_YES_OR_NO = re.compile(r"\b(?:who|whether|if)\b", re.IGNORECASE)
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
    names = [name for name in table.columns if not names_a_key(name)]
    wanted, *inputs = _INPUTS.split(intent)
    head = _ROWS.split(wanted)[0]
    few = [name for name in names if table[name].nunique() <= _FEW_VALUES]
    # In "which customers cancel", the customers are the rows.
    said, first = stems(wanted), content(head) - PEOPLE
    whole = [name for name in names if content(name) and content(name) <= said]
    yield _most_specific([name for name in whole if content(name) & first])
    for words in (first, content(wanted) - PEOPLE):
        alike = words.union(*(group for group in _SYNONYMS if group & words))
        yield _most_specific([name for name in whole if content(name) & words])
        yield [
            name
            for name in names
            if content(name) and content(name) - PEOPLE <= alike and content(name) & alike
        ]
        possible = few if _YES_OR_NO.search(wanted) else names
        yield [
            name
            for name in possible
            if not content(name) <= stems(" ".join(inputs))
            and (content(name) & alike or (name in few and _has_value(table, name, words)))
        ]
    yield [name for name in names if stems(name) and stems(name) <= _TARGET_NAMES]


def _most_specific(names: list[str]) -> list[str]:
    """Whoever says "monthly charges" does not mean `charges`."""
    return [name for name in names if not any(content(name) < content(x) for x in names)]


def _has_value(table: pd.DataFrame, name: str, words: frozenset[str]) -> bool:
    values = (stems(str(value)) for value in table[name].dropna().unique())
    return any(value and value <= words for value in values)


def _models_candidates(table: pd.DataFrame, intent: str, model: "Model") -> list[str]:
    prompt = (
        f"A table has these columns: {list(table.columns)}\nSomeone wants to: {intent}\n"
        "List every column that may hold the value to predict. List none if none does."
    )
    outcome = model.fill(prompt, _Candidates, lambda reply: find_columns(reply.columns, table))
    return list(dict.fromkeys(find_columns(outcome.result().columns, table)))
