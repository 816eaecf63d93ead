"""The plans that a toolset allows, as a grammar for constrained decoding.

It admits the canonical spelling alone, with arguments in any order. The Lark form counts variables
and ticks off arguments. GBNF cannot, so there any variable may be named, an optional argument may
repeat, and required ones come in their declared order. The types of results, and bounds, are left
to the checker.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rtac.plan.calculator import FUNCTIONS
from rtac.plan.checker import ASK_USER
from rtac.plan.notation import OneOf, Symbol, Terminal, Use, Way, to_gbnf, to_lark
from rtac.plan.printer import INDENT, UNANSWERABLE, argument_frame, call_opening, literal_text
from rtac.plan.schemas import alternatives, items_of
from rtac.tools import Schema, Tool

MAX_VARIABLES = 63
MAX_DEPTH = 4
# Where the counts lie among a rule's bits. Above them is a tick for each argument that was given.
_VARS, _TEMPS, _LOOPS, _SHARED, _FIRST_TICK = "[0:6]", "[6:12]", "[12:15]", 15, 16
_TICKS = 64 - _FIRST_TICK
_ANY_VARIABLE = f"not(is_zeros([0:{_FIRST_TICK}]))"
_NO_TICKS = f"bit_and({2**_FIRST_TICK - 1:#x})"

_SHARED_NAMES = OneOf([f"shared_{number}" for number in (1, 2, 3)])
_ARITHMETIC = OneOf([f" {symbol} " for symbol in ("+", "-", "*", "/", "//", "%", "**")])
_LOGIC = ("==", "!=", "<", "<=", ">", ">=", "and", "or", "in", "not in", "is", "is not")
_ESCAPE = r'"\\" ["\\nrt]'
_DIGITS = '("0" | [1-9] [0-9]{0,29})'
_TERMINALS = {
    "string": rf'"\"" ([^"\\\x00-\x1f] | {_ESCAPE})* "\""',
    "integer": f'"-"? {_DIGITS}',
    "number": f'"-"? {_DIGITS} ("." [0-9]{{1,30}})? ("e" [+-]? [0-9]{{1,2}})?',
    "name": r"([A-Za-z] | [^\x00-\x7f]) ([A-Za-z0-9_] | [^\x00-\x7f])*",
    # As a key is written inside an f-string.
    "key": r""" "'" [^'"\\{}\x00-\x1f]+ "'" """.strip(),
    "words": rf'([^"\\{{}}\x00-\x1f] | {_ESCAPE})+',
    "format": '":" [0-9,.<>+%a-z]{1,8}',
    "ordinal": "[1-9] [0-9]?",
}
_STRING, _INTEGER, _NUMBER, _NAME, _KEY, _WORDS, _FORMAT, _ORDINAL = map(Terminal, _TERMINALS)
_EXPRESSION, _COMPUTED = Use("expression"), Use("computed")


class _Entry(NamedTuple):
    """An argument of a call, or a field of an object."""

    symbols: tuple[Symbol, ...]
    required: bool


def lark_grammar(tools: Mapping[str, Tool], must_call: bool = False) -> str:
    """For llguidance. `must_call` rules out refusing and asking."""
    return to_lark(_Builder(tools, must_call, counts=True).rules, _TERMINALS, "plan")


def gbnf_grammar(tools: Mapping[str, Tool], must_call: bool = False) -> str:
    """For llama.cpp, vLLM and SGLang."""
    return to_gbnf(_Builder(tools, must_call, counts=False).rules, _TERMINALS, "plan")


class _Builder:
    def __init__(self, tools: Mapping[str, Tool], must_call: bool, counts: bool) -> None:
        self.rules: dict[str, list[Way]] = {}
        self._counts = counts
        self._values: dict[str, Use] = {}
        offered = dict(tools) if must_call and tools else {ASK_USER.name: ASK_USER, **tools}
        self.rules["plan"] = [Way(Use("step0")), *([] if must_call else [Way(UNANSWERABLE)])]
        self.rules["call"] = [way for tool in offered.values() for way in self._call(tool)]
        for depth in range(MAX_DEPTH + 1):
            self._add_block(depth)
        self._add_variables()
        self._add_expressions([name for name in FUNCTIONS if name not in tools])

    def _add_block(self, depth: int) -> None:
        """A step is followed by the rest of its block, which thereby knows what is set."""
        line, rest = "\n" + INDENT * depth, f"rest{depth}"
        name, count = ("temp_", _TEMPS) if depth else ("var_", _VARS)
        assign = (name, self._number(count, "next", "eq({}, {})", 1), " = ")
        numbered, shared = Use(rest, f"incr({count})"), Use(rest, f"set_bit({_SHARED})")
        steps = [
            Way(*assign, Use("call"), numbered, when=f"lt({count}, {MAX_VARIABLES})"),
            Way(*assign, _COMPUTED, numbered, when=f"lt({count}, {MAX_VARIABLES})"),
            Way(_SHARED_NAMES, " = ", Use("call"), shared),
            Way(_SHARED_NAMES, " = ", _EXPRESSION, shared),
        ]
        if depth < MAX_DEPTH:
            opening, body, otherwise = (":", line + INDENT), f"step{depth + 1}", f"else{depth}"
            branch = (_EXPRESSION, *opening, Use(body), Use(otherwise))
            loop = (" in ", Use("items"), *opening, Use(body, f"incr({_LOOPS})"), Use(rest))
            steps += [Way("if ", *branch, when=_ANY_VARIABLE), Way("for ", Use("newitem"), *loop)]
            self.rules[otherwise] = [
                Way(Use(rest)),
                Way(line, "elif ", *branch),
                Way(line, "else", *opening, Use(body), shared),
            ]
        self.rules[f"step{depth}"] = steps
        self.rules[rest] = [Way(), Way(line, Use(f"step{depth}"))]

    def _number(self, count: str, purpose: str, condition: str, ahead: int = 0) -> Symbol:
        """The numbers for which `condition` holds of the count and that number less `ahead`."""
        if not self._counts:
            return _ORDINAL
        rule = f"{purpose}{'var' if count == _VARS else 'temp'}"
        self.rules[rule] = [
            Way(str(number), when=condition.format(count, number - ahead))
            for number in range(1, MAX_VARIABLES + 1)
        ]
        return Use(rule)

    def _add_variables(self) -> None:
        items = ["loop_var", *(f"loop_var_{number}" for number in range(2, MAX_DEPTH + 1))]
        self.rules["newitem"] = [Way(x, when=f"eq({_LOOPS}, {n})") for n, x in enumerate(items)]
        self.rules["variable"] = [
            Way("var_", self._number(_VARS, "set", "ge({}, {})"), when=f"gt({_VARS}, 0)"),
            Way("temp_", self._number(_TEMPS, "set", "ge({}, {})"), when=f"gt({_TEMPS}, 0)"),
            Way(_SHARED_NAMES, when=f"bit_set({_SHARED})"),
            *(Way(name, when=f"gt({_LOOPS}, {loops})") for loops, name in enumerate(items)),
        ]

    def _add_expressions(self, functions: list[str]) -> None:
        part, term, bound, several = Use("part"), Use("term"), Use("bound"), Use("several")
        operators = OneOf([*_ARITHMETIC.texts, *(f" {symbol} " for symbol in _LOGIC)])
        suffixes, function = Use("suffixes"), OneOf([f"{name}(" for name in functions])
        calls = [Way(function, several, ")", suffixes)] if functions else []
        # No rule begins with itself, which llama.cpp refuses.
        self.rules |= {
            "part": [Way(Use("variable"), suffixes), *calls],
            "suffixes": [
                Way(),
                Way(".", _NAME, suffixes),
                Way("[", _EXPRESSION, "]", suffixes),
                Way("[", _KEY, "]", suffixes),
                Way("[", bound, ":", bound, "]", suffixes),
            ],
            "bound": [Way(), Way(_EXPRESSION)],
            "several": [Way(_EXPRESSION), Way(_EXPRESSION, ", ", several)],
            "term": [
                Way(part),
                Way("(", _EXPRESSION, ")"),
                Way("not ", term),
                Way('f"', Use("pieces"), '"'),
            ],
            "pieces": [
                Way(),
                Way(_WORDS, Use("pieces")),
                Way("{", part, "}", Use("pieces")),
                Way("{", part, _FORMAT, "}", Use("pieces")),
            ],
            "operations": [Way(), Way(operators, _EXPRESSION)],
            "computed": [Way(term, Use("operations"), when=_ANY_VARIABLE)],
            "expression": [Way(self._value({}), Use("operations"))],
            "items": [Way(self._value({"type": "array"})), Way("range(", several, ")")],
        }

    def _call(self, tool: Tool) -> list[Way]:
        entries = []
        for parameter in tool.parameters:
            before, after = argument_frame(parameter.name)
            symbols = (before, self._value(parameter.schema), after)
            entries.append(_Entry(symbols, parameter.required))
        return self._enclosed(call_opening(tool.name), entries, ")")

    def _value(self, schema: Schema) -> Use:
        key = repr([item for item in schema.items() if item[0] not in ("description", "default")])
        if key not in self._values:
            use = self._values[key] = self._rule([Way(_COMPUTED)])
            for option in alternatives(schema):
                self.rules[use.rule] += self._literals(option)
        return self._values[key]

    def _literals(self, schema: Schema) -> list[Way]:
        if schema.get("enum"):
            return [Way(OneOf(list(map(literal_text, schema["enum"]))))]
        match schema.get("type"):
            case "string":
                return [Way(_STRING), Way(_STRING, " + ", _COMPUTED, when=_ANY_VARIABLE)]
            case "integer" | "number" as kind:
                literal = _INTEGER if kind == "integer" else _NUMBER
                return [Way(literal), Way(literal, _ARITHMETIC, _COMPUTED, when=_ANY_VARIABLE)]
            case "boolean":
                return [Way("True"), Way("False")]
            case "null":
                return [Way("None")]
            case "array":
                written = self._rule(self._repeated("[", (self._value(items_of(schema)),), "]"))
                return [Way(written), Way(written, " + ", _COMPUTED, when=_ANY_VARIABLE)]
            case "object":
                return self._object(schema)
        kinds = ("string", "number", "boolean", "null", "array", "object")
        return [way for kind in kinds for way in self._literals({"type": kind})]

    def _object(self, schema: Schema) -> list[Way]:
        fields, others = schema.get("properties"), schema.get("additionalProperties")
        if others or not fields:
            value = self._value(others if isinstance(others, dict) and not fields else {})
            return self._repeated("{", (_STRING, ": ", value), "}")
        required = schema.get("required", ())
        entries = [
            _Entry((f"{literal_text(name)}: ", self._value(field)), name in required)
            for name, field in fields.items()
        ]
        return self._enclosed("{", entries, "}")

    def _repeated(self, opening: str, item: tuple[Symbol, ...], closing: str) -> list[Way]:
        more = self._rule([Way(closing)])
        self.rules[more.rule].append(Way(", ", *item, more))
        return [Way(opening, closing), Way(opening, *item, more)]

    def _enclosed(self, opening: str, entries: list[_Entry], closing: str) -> list[Way]:
        required = [entry for entry in entries if entry.required]
        optional = [entry for entry in entries if not entry.required]
        ways = [] if required else [Way(opening, closing)]
        if entries:
            arrange = self._ticked if self._counts else self._ordered
            ways.append(Way(opening, Use(arrange(required, optional, closing).rule, _NO_TICKS)))
        return ways

    def _ticked(self, required: list[_Entry], optional: list[_Entry], closing: str) -> Use:
        """Entries in any order, each once. Those past the last tick are left to the checker."""

        def all_ticked(count: int) -> str:
            return f"is_ones([{_FIRST_TICK}:{_FIRST_TICK + min(count, _TICKS)}])" if count else ""

        entries, entry = [*required, *optional], self._rule([])
        room = f"not({all_ticked(len(entries))})" if len(entries) <= _TICKS else ""
        more = self._rule(
            [Way(", ", entry, when=room), Way(closing, when=all_ticked(len(required)))]
        )
        self.rules[entry.rule] += [
            Way(*each.symbols, Use(more.rule, f"set_bit({tick})"), when=f"bit_clear({tick})")
            for tick, each in enumerate(entries[:_TICKS], _FIRST_TICK)
        ]
        self.rules[entry.rule] += [Way(*each.symbols, more) for each in entries[_TICKS:]]
        return entry

    def _ordered(self, required: list[_Entry], optional: list[_Entry], closing: str) -> Use:
        """Required entries in their order, and optional ones anywhere among them."""
        extra = [self._rule(Way(*each.symbols) for each in optional)] if optional else []
        more = self._rule([Way(closing)])
        self.rules[more.rule] += [Way(", ", use, more) for use in extra]
        entry = self._rule(Way(use, more) for use in extra) if not required else more
        for each in reversed(required):
            entry = self._rule([Way(*each.symbols, more)])
            self.rules[entry.rule] += [Way(use, ", ", entry) for use in extra]
            more = self._rule([Way(", ", entry)])
        return entry

    def _rule(self, ways: Iterable[Way]) -> Use:
        name = f"r{len(self.rules)}"
        self.rules[name] = list(ways)
        return Use(name)
