"""A grammar's rules, written out as llguidance's Lark or as GBNF.

In Lark each rule has a word of bits, which it may test and pass on changed. GBNF has nothing like
it, so there the bits and their conditions are left out.
"""

import json
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Use(NamedTuple):
    """A rule, and how its bits follow from those of the rule that uses it."""

    rule: str
    bits: str = "_"


class Terminal(NamedTuple):
    name: str


class OneOf(NamedTuple):
    texts: Sequence[str]


Symbol = str | Use | Terminal | OneOf


class Way:
    """One alternative of a rule. A plain string among its symbols stands for itself."""

    def __init__(self, *symbols: Symbol, when: str = "") -> None:
        self.symbols = [symbol for symbol in symbols if symbol != ""]
        self.condition = when


Rules = Mapping[str, Sequence[Way]]
_CHARACTER_CLASS = re.compile(r"\[(?:\\.|[^]])*]")
# JSON leaves it as it is, but llguidance wants it escaped.
_DELETE = "\x7f"


def to_lark(rules: Rules, terminals: Mapping[str, str], start: str) -> str:
    """`terminals` are written in GBNF."""

    def text(way: Way) -> str:
        body = " ".join(_symbol(symbol, lark=True) for symbol in way.symbols) or '""'
        return f"{body} %if {way.condition}" if way.condition else body

    lines = [f"start: {start}::0x0"]
    lines += (f"{name}::_ : {' | '.join(map(text, ways))}" for name, ways in rules.items())
    for name, body in terminals.items():
        lines.append(f"{name.upper()}: " + _CHARACTER_CLASS.sub(r"/\g<0>/", body))
    return "\n".join(lines)


def to_gbnf(rules: Rules, terminals: Mapping[str, str], start: str) -> str:
    def text(way: Way) -> str:
        return " ".join(_symbol(symbol, lark=False) for symbol in way.symbols) or '""'

    lines = [f"root ::= {start}"]
    lines += (f"{name} ::= {' | '.join(map(text, ways))}" for name, ways in rules.items())
    lines += (f"{name} ::= {body}" for name, body in terminals.items())
    return "\n".join(lines) + "\n"


def _symbol(symbol: Symbol, lark: bool) -> str:
    match symbol:
        case Use(rule, bits):
            return f"{rule}::{bits}" if lark else rule
        case Terminal(name):
            return name.upper() if lark else name
        case OneOf(texts):
            return f"({' | '.join(_symbol(text, lark) for text in texts)})"
    whole = symbol.encode(errors="replace").decode()  # no parser takes half a surrogate pair
    return json.dumps(whole, ensure_ascii=False).replace(_DELETE, r"\u007f")
