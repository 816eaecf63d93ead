"""Steps in words as operators of `rtac prep`. A step is understood whole, or not at all."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from rtac.apps.new.parts.blueprints import ColumnType, Scalar, Step
from rtac.apps.new.parts.columns import Columns
from rtac.apps.new.parts.fields import number
from rtac.apps.new.wording import as_text, clauses, has
from rtac.apps.tables.expressions import column_reference
from rtac.errors import RtacError

_SHORTHAND = {
    "REMOVE": r"(?:remove|drop|delete|discard|exclude|get rid of|filter out|skip|ignore):?",
    "BLANK": r"(?:missing|blank|empty|null|nan|na|gap)s?",
    "ROWS": r"(?:\w+s|row|data|the data)",
    "ANY": r"(?:(?:all|any|the|exact|an?|extra) )*",
    "CELLS": r"(?: (?:values?|cells?|data|fields?|entries))?",
    "IN": r"(?::? (?:(?:in|of|for|from|on) )?(?P<columns>.+?))?",
    "SUMMARY": r"(?P<summary>sum|total|average|mean|median|max(?:imum)?|min(?:imum)?)",
}
_COMPARISONS = {
    ">=": "at least|>=",
    "<=": "at most|<=",
    "!=": "not(?: equal to)?|!=",
    ">": "over|above|(?:greater|more|higher|larger|older) than|>",
    "<": "under|below|(?:less|lower|smaller|fewer|younger) than|<",
    "==": "equals?(?: to)?|==?|is",
}
_ARITHMETIC = {
    "times": "*",
    "x": "*",
    "multiplied by": "*",
    "plus": "+",
    "minus": "-",
    "divided by": "/",
}
_SUMMARIES = {"total": "sum", "average": "mean", "maximum": "max", "minimum": "min"}
_FILLINGS = ("mean", "median", "mode", "unknown", "none", "other", "n/a", "no", "false")
# In "where the email is valid", this is a rule, and no value.
_RULES = r"(?:in)?valid|missing|blank|empty|null|present|duplicated?|wrong|correct|today|an?|in|too"
_NUMBER = r"-?\d{1,15}(?:\.\d{1,15})?"

Arguments = dict[str, Any]
# An operator, its arguments, and the type of column that it is repeated for.
Made = tuple[str, Arguments, ColumnType | None]


Reader = Callable[[re.Match[str], Columns], Iterator[Made]]
_READERS: list[tuple[re.Pattern[str], Reader]] = []


def read_steps(text: str, columns: Columns) -> list[Step]:
    """Empty if the words are no known step. Raises `RtacError` if they name no known column."""
    for pattern, reader in _READERS:
        if found := pattern.fullmatch(text):
            made = reader(found, columns)
            return [Step(asked=text, operator=x, arguments=a, each=each) for x, a, each in made]
    return []


def is_step(text: str) -> bool:
    return any(pattern.fullmatch(text) for pattern, _ in _READERS)


def _reads(*patterns: str) -> Callable[[Reader], Reader]:
    def register(reader: Reader) -> Reader:
        for pattern in patterns:
            whole = re.sub(r"<([A-Z]+)>", lambda name: _SHORTHAND[name[1]], pattern)
            _READERS.append((re.compile(whole, re.IGNORECASE), reader))
        return reader

    return register


def _part(found: re.Match[str], name: str) -> str:
    return found.groupdict().get(name) or ""


def _value(text: str) -> Scalar:
    plain = {"zero": "0"}.get(text, text).replace(",", "").lstrip("$€£")
    return number(plain) if re.fullmatch(_NUMBER, plain) else text.strip("'\"")


def _per_column(
    operator: str, names: list[str], kind: ColumnType, **arguments: Any
) -> Iterator[Made]:
    if not names:
        yield operator, arguments, kind
    for name in names:
        yield operator, {"column": name, **arguments}, None


@_reads(
    r"(?:<REMOVE> <ANY>(?:duplicated?s?|repeated|dupes)|de-?dup\w*)(?: <ROWS>)?"
    r"(?::? (?:by|on|based on|using|with the same) (?P<columns>.+))?"
)
def _deduplicate(found: re.Match[str], columns: Columns) -> Iterator[Made]:
    names = columns.find_all(_part(found, "columns"))
    yield "deduplicate", {"columns": names} if names else {}, None


@_reads(
    r"<REMOVE> <ANY>(?:incomplete <ROWS>|"
    r"<ROWS> (?:where|whose|if) (?P<columns>.+?) (?:is|are) <BLANK>)",
    r"<REMOVE> <ANY><ROWS> (?:without|with no|missing|that have no) (?P<columns>.+)",
    r"<REMOVE> <ANY>(?:<ROWS> (?:with|that have|having|containing) <ANY>)?<BLANK><CELLS><IN>",
)
def _drop_blanks(found: re.Match[str], columns: Columns) -> Iterator[Made]:
    names = columns.find_all(_part(found, "columns"))
    yield "drop_nulls", {"columns": names} if names else {}, None


@_reads(r"(?:forward[ -]fill|fill (?:down|forward)):? (?P<columns>.+)")
def _fill_down(found: re.Match[str], columns: Columns) -> Iterator[Made]:
    if names := columns.find_all(found["columns"]):
        yield "forward_fill", {"columns": names}, None


@_reads(
    r"(?:fill|impute|replace|handle)(?: in)? <ANY><BLANK>(?P<numbers> numbers| numeric\w*)?<CELLS>"
    r"(?: (?!with |using )(?:(?:in|of|for) )?(?P<columns>.+?))??"
    r"(?:(?::| with| using) (?:the |their |its )?(?:column )?(?P<value>.+?)(?: value)?)?"
)
def _fill_blanks(found: re.Match[str], columns: Columns) -> Iterator[Made]:
    said = _part(found, "value")
    common = {"average": "mean", "most common": "mode", "most frequent": "mode"}
    value = _value(common.get(said.lower(), said))
    is_method = isinstance(value, str) and said.islower() and said[0] not in "'\""
    if is_method and value not in _FILLINGS:  # such as "interpolation"
        raise RtacError(f"{said!r} is not a number, quoted text, the mean, median or mode")
    is_numeric = value in ("mean", "median") or not isinstance(value, str)
    names = columns.find_all(found["columns"], "number" if is_numeric else None)
    if names:
        yield from _per_column("impute", names, "number", value=value if said else "mode")
        return
    if is_numeric or value in ("", "mode"):
        yield "impute", {"value": value if said else "median"}, "number"
    if not (is_numeric or found["numbers"]):
        yield "impute", {"value": value or "mode"}, "text"


@_reads(
    r"(?:trim|strip|<REMOVE>) <ANY>(?:leading and trailing )?(?:white ?space|spaces)<IN>",
    r"(?:convert|make|change|put|normali[sz]e) (?P<columns>.+?) (?:to |in )?"
    r"(?P<case>lower|upper|title)[ -]?case",
    r"(?P<case>lower|upper|title)[ -]?case<IN>",
    r"(?:trim|strip|(?:clean|tidy|standardi[sz]e|normali[sz]e)(?: up)?(?= (?:the )?text$))<IN>",
)
def _tidy_text(found: re.Match[str], columns: Columns) -> Iterator[Made]:
    case = {"case": found["case"].lower()} if _part(found, "case") else {}
    names = columns.find_all(found["columns"], "text")
    yield (
        "standardize_text",
        {"columns": names, **case} if names else case,
        None if names else "text",
    )


@_reads(
    r"(?:parse|standardi[sz]e|normali[sz]e|fix|convert|format|unify) <ANY>"
    r"(?:dates?(?: formats?)?(?: in (?P<columns>.+?))??|(?P<named>.*date.*?))"
    r"(?: (?:to|as|into) (?:iso(?: ?8601)?|yyyy-mm-dd|dates?|one)(?: format)?)?"
)
def _standardise_dates(found: re.Match[str], columns: Columns) -> Iterator[Made]:
    names = columns.find_all(found["columns"] or found["named"], "date")
    yield from _per_column("standardize_dates", names, "date")


@_reads(
    r"(?:convert|cast|parse|turn) (?P<columns>.+?) (?:to|as|into) "
    r"(?:an? )?(?:numbers?|numeric|floats?)"
)
def _to_numbers(found: re.Match[str], columns: Columns) -> Iterator[Made]:
    for name in columns.find_all(found["columns"], "number"):
        yield "cast", {"column": name, "to": "float"}, None


@_reads(
    r"(?:<REMOVE>|(?P<flag>flag|mark|find|detect)) <ANY>outliers<IN>",
    r"(?:<REMOVE>|(?P<flag>flag|mark|find|detect)) (?P<columns>.+) outliers",
)
def _outliers(found: re.Match[str], columns: Columns) -> Iterator[Made]:
    names = columns.find_all(found["columns"], "number")
    yield from _per_column(
        "find_outliers", names, "number", action="flag" if found["flag"] else "drop"
    )


@_reads(
    r"(?:(?P<drop><REMOVE>)|(?:only )?(?:keep|filter|select)(?: only| to| for)?:?) <ANY>"
    r"(?:(?:<ROWS> )?(?:where|with|whose|if|that have) )?(?P<condition>"
    rf"(?:negative .+|.+ negative|.+?(?:[<>=]| (?:{'|'.join(_COMPARISONS.values())}) ).+))"
)
def _filter(found: re.Match[str], columns: Columns) -> Iterator[Made]:
    parts = re.split(r" (and|or) ", found["condition"])
    condition = " ".join(x if x in ("and", "or") else _comparison(x, columns) for x in parts)
    yield "filter_rows", {"condition": f"not ({condition})" if found["drop"] else condition}, None


def _comparison(text: str, columns: Columns) -> str:
    text = re.sub(r"(?i)^(?:an? )?negative (.+)|(.+) is negative$", r"\1\2 < 0", text)
    text = re.sub(r"(?i) is positive$", " > 0", text)
    spaced = as_text(re.sub(r"[<>!=]=?", r" \g<0> ", text))
    for sign, spellings in _COMPARISONS.items():
        if found := re.fullmatch(rf"(?i)(.+?) (?:is |of )?(?:{spellings}) (.+)", spaced):
            value = _value(found[2])
            if isinstance(value, str) and (sign not in ("==", "!=") or has(_RULES, value)):
                break
            name = columns.find(found[1], "text" if isinstance(value, str) else "number", value)
            return f"{column_reference(name)} {sign} {value!r}"
    raise RtacError(f"{text!r} does not compare a column with a number or a word")


@_reads(
    r"(?:keep|take|show|select)(?: only)? (?:the )?top (?P<k>\d{1,9})(?: <ROWS>)? by (?P<by>.+)"
)
def _top(found: re.Match[str], columns: Columns) -> Iterator[Made]:
    yield "top_k", {"k": int(found["k"]), "by": columns.find(found["by"], "number")}, None


@_reads(
    r"(?:(?P<drop><REMOVE>)|keep|select)(?: only)? (?:the )?columns?:? (?P<columns>.+)",
    r"(?:(?P<drop><REMOVE>)|keep|select)(?: only)? (?P<columns>.+?) columns?",
    r"(?:(?P<drop><REMOVE>)|keep|select)(?: only)? (?P<columns>(?P<bare>.+))",
)
def _choose_columns(found: re.Match[str], columns: Columns) -> Iterator[Made]:
    # "Remove stop words" names no column, and only a known list of columns can tell so.
    if not (_part(found, "bare") and columns.is_open):
        yield (
            "drop_columns" if found["drop"] else "select",
            {"columns": columns.find_all(found["columns"])},
            None,
        )


@_reads(r"rename:? (?P<pairs>.+(?::| to| as| ->) .+)")
def _rename(found: re.Match[str], columns: Columns) -> Iterator[Made]:
    pairs = [re.split(r"(?::| to| as| ->) ", each, maxsplit=1) for each in clauses(found["pairs"])]
    if all(len(pair) == 2 for pair in pairs):
        names = {columns.find(old): new for old, new in pairs}
        yield "rename", {"names": {x: columns.make(new, x) for x, new in names.items()}}, None


@_reads(
    r"(?:sort|order)(?: <ROWS>| the \w+)?(?: by|:| by:) (?P<by>.+?)"
    r"(?:,? \(?(?:(?P<down>desc\w*|(?:highest|largest|newest|latest) first)|asc\w*)\)?)?"
)
def _sort(found: re.Match[str], columns: Columns) -> Iterator[Made]:
    names = columns.find_all(found["by"])
    yield "sort", {"by": names, "descending": names} if found["down"] else {"by": names}, None


@_reads(
    r"group(?: <ROWS>)? by (?P<by>.+?),? (?:and|then) "
    r"(?:(?:compute|calculate|take) )?(?:the )?<SUMMARY> (?:of )?(?P<of>.+)",
    r"(?:(?:compute|calculate|aggregate|get) )?(?:the )?<SUMMARY> (?:of |up )?(?P<of>.+?) "
    r"(?:by|per|for each) (?P<by>.+)",
    r"count(?: the)?(?: <ROWS>)? (?:by|per|for each) (?P<by>.+)",
)
def _summarise(found: re.Match[str], columns: Columns) -> Iterator[Made]:
    by, summary = columns.find_all(found["by"]), _part(found, "summary").lower()
    function = _SUMMARIES.get(summary, summary)
    names = columns.find_all(_part(found, "of"), "number")
    values = {columns.make(f"{summary}_{x}"): f"{function}({column_reference(x)})" for x in names}
    yield "aggregate", {"values": values or {columns.make("count"): "count()"}, "by": by}, None


@_reads(
    r"(?:add|compute|calculate|create|derive):? (?:an? |the )?(?:new )?"
    r"(?:column )?(?:called |named )?"
    r"(?P<name>.+?)(?: column)?(?: ?= ?|: | as | equal to )(?P<formula>.+)",
    r"(?P<name>\w+) ?= ?(?P<formula>.+)",
)
def _compute(found: re.Match[str], columns: Columns) -> Iterator[Made]:
    formula = re.sub(
        rf" ({'|'.join(_ARITHMETIC)}) ", lambda x: f" {_ARITHMETIC[x[1]]} ", found["formula"]
    )
    tokens = [each.strip() for each in re.split(r"([-+*/()])", formula) if each.strip()]
    if len(tokens) > 1:
        written = (
            x
            if re.fullmatch(rf"[-+*/()]|{_NUMBER}", x)
            else column_reference(columns.find(x, "number"))
            for x in tokens
        )
        yield (
            "compute",
            {"expression": " ".join(written), "name": columns.make(found["name"])},
            None,
        )
