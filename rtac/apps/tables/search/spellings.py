"""Expressions that might turn a row's cells into a cell of the example."""

import re
from collections.abc import Iterator, Mapping
from datetime import datetime

from rtac.apps.tables.compare import Key, cell_key
from rtac.apps.tables.expressions import column_reference
from rtac.plan.printer import quoted

Guess = tuple[float, str]  # a cost and an expression

_SEPARATORS = (",", ";", "|", "@", " - ", ":", "/", "_", "-", "(", ")", "[", "]", " ", ".", "x")
_CASES = {"title": str.title, "lower": str.lower, "upper": str.upper}
_DAY_FORMS = (
    "%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d-%m-%Y", "%m-%d-%Y",
    "%d/%m/%y", "%m/%d/%y", "%d-%b-%Y", "%d-%b-%y", "%d %b %Y", "%d %B %Y", "%b %d, %Y",
    "%B %d, %Y",
)  # fmt: skip
_DATE_FORMS = (
    *_DAY_FORMS, "%Y-%m-%d %H:%M:%S", "%Y-%m-%d %H:%M", "%Y-%m-%dT%H:%M:%S", "%Y-%m", "%Y/%m",
    "%m/%Y", "%b %Y", "%B %Y", "%b-%y", "%B", "%b", "%A", "%a", "%H:%M",
)  # fmt: skip
_LONGEST_GLUE = 20


def from_cell(column: str, cell: str, wanted: str) -> Iterator[Guess]:
    reference, key = column_reference(column), cell_key(wanted)
    letters = _letters(wanted)
    if not letters or letters not in _letters(cell):
        return
    yield from _cased(1, f"strip({reference})", " ".join(cell.split()), key)
    for expression, part in _parts(reference, cell):
        yield from _cased(1.1, expression, part, key)
        for inner, smaller in _parts(expression, part):
            yield from _cased(1.6, inner, smaller, key)
    yield from _cased(1.2, f"digits({reference})", re.sub("[^0-9]", "", cell), key)
    for mark in sorted(set(cell) - set(wanted)):
        for new in ("", " ", "-", "_"):
            replaced = f"replace({reference}, {quoted(mark)}, {quoted(new)})"
            yield from _cased(1.3, replaced, cell.replace(mark, new), key)
    size = len(wanted)
    if size < len(cell):
        start = cell.casefold().find(wanted.casefold())
        yield from _cased(1.5, f"{reference}[:{size}]", cell[:size], key)
        yield from _cased(1.5, f"{reference}[{len(cell) - size}:]", cell[-size:], key)
        yield from _cased(1.6, f"{reference}[-{size}:]", cell[-size:], key)
        yield from _cased(1.9, f"{reference}[{start}:{start + size}]", cell[start:][:size], key)


def from_date(column: str, wanted: str) -> Iterator[Guess]:
    reference = column_reference(column)
    if wanted.isdecimal():
        parts = ("year",) if len(wanted) == 4 else ("month", "quarter", "day")
        yield from ((1, f"{part}({reference})") for part in parts)
    for cost, form, day_first in date_forms(wanted):
        order = "" if day_first is None else f", {day_first}"
        yield cost, f"date({reference}, {quoted(form)}{order})"


def date_forms(wanted: str) -> Iterator[tuple[float, str, bool | None]]:
    """Formats that could have written a date, each with a cost and a way to read the source."""
    for form in _DATE_FORMS:
        try:
            datetime.strptime(wanted, form)
        except ValueError:
            continue
        short_day = form.replace("%d", "%-d")
        for rank, each in enumerate(
            dict.fromkeys((form, short_day.replace("%m", "%-m"), short_day))
        ):
            for day_first in (None, True, False):
                yield 0.9 + 0.01 * rank + 0.03 * (day_first is not None), each, day_first


def from_row(cells: Mapping[str, str], wanted: str) -> Iterator[Guess]:
    """Cells or their words put together, with a little text between them."""
    pieces = sorted(_pieces(cells), key=lambda piece: -len(piece[1]))
    template, built, glue, used, rest = "", "", 0, 0, wanted
    while rest:
        found = next((p for p in pieces if rest.lower().startswith(p[1].lower())), None)
        if found:
            expression, text = found
            template, used = f"{template}{{{expression}}}", used + 1
        else:
            text, glue = rest[0], glue + 1
            template += quoted(text)[1:-1].replace("{", "{{").replace("}", "}}")
        built, rest = built + text, rest[len(text) :]
    if used and used + glue > 1 and glue <= _LONGEST_GLUE:
        cost = 1.1 + 0.03 * glue + 0.2 * template.count("split(")
        yield from _cased(cost, f'f"{template}"', built, cell_key(wanted))


def _pieces(cells: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    for column, text in cells.items():
        if not column.isprintable() or set(column) & set("\"'\\{}"):
            continue  # the braces of an f-string cannot hold its name
        reference = column if column_reference(column) == column else f"col({column!r})"
        yield reference, text
        for separator in (",", " "):
            if len(words := [word.strip() for word in text.split(separator)]) > 1:
                ends = (index for index in (0, -1) if len(words[index]) > 1)
                yield from ((f"split({reference}, {separator!r}, {i})", words[i]) for i in ends)


def _parts(expression: str, text: str) -> Iterator[tuple[str, str]]:
    for separator in _SEPARATORS:
        parts = text.split(separator)
        for index in (0, -1, *range(1, min(len(parts), 6))) if len(parts) > 1 else ():
            yield f"split({expression}, {quoted(separator)}, {index})", parts[index].strip()


def _cased(cost: float, expression: str, text: str, wanted: Key) -> Iterator[Guess]:
    if cell_key(text) == wanted:
        yield cost, expression
    for name, change in _CASES.items():
        if isinstance(wanted, str) and cell_key(change(text)) == wanted:
            yield cost + 0.1, f"{name}({expression})"


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
