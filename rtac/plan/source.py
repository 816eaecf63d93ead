"""A program's text: made fit for Python's parser, and the place of each fault and repair in it."""

import ast
import keyword
import re
import unicodedata
import warnings
from collections.abc import Container, Sequence
from functools import cached_property

from rtac.plan.faults import Note, PlanError, refusal
from rtac.plan.layout import STRING_OR_COMMENT, indent_bodies, skeleton
from rtac.plan.limits import MAX_DEPTH, MAX_FAULTS
from rtac.plan.tree import Position

FILENAME = "<plan>"
# Python warns of escapes such as "\d", and reads them as their writer meant.
warnings.filterwarnings("ignore", module=FILENAME)

TOOL_NAME = r"[^\W\d]\w*+(?:[.-]\w++)*+"
PARAMETER_NAME = r"[$@]?\w++(?:[.-]\w++|\[\w*+\])*+"
# Keywords that a bracket may follow in a statement; the others are free to name a tool.
SYNTAX_WORDS = frozenset({"if", "elif", "else", "for", "while", "in", "is", "and", "or", "not"})

_NAME = re.compile(
    rf"{STRING_OR_COMMENT}|(?<![\w.$@])(?<![\w\]]-)(?:"
    rf"(?P<parameter>{PARAMETER_NAME})(?=[ \t]*+=(?!=))|(?P<tool>{TOOL_NAME})(?=\())"
)
_ASSIGNED = re.compile(r"\bfor[ \t]++(\w++)|(?:^|[:;])[ \t]*+(\w++)[ \t]*+=(?!=)", re.MULTILINE)
# 42,000 letters that Python takes in a name and leaves as they are.
_FIRST_MASK = 0x20000


class Source:
    """Names that Python would refuse are masked by others of the same length, and unindented
    bodies are shifted, so every position in the parsed text leads back to the written one."""

    def __init__(self, text: str, steps: Sequence[str] = ()) -> None:
        self.text = text
        self.faults: list[Note] = []
        self.repairs: list[Note] = []
        self.as_written = False  # true where the plan is read for scoring, and never checked
        self.masked_names: dict[str, str] = {}
        self._steps = steps  # for a JSON plan, the path of each line's step
        self._masks: dict[str, str] = {}
        self._parsed = text
        self._shifts: dict[int, int] = {}
        self._columns: dict[Position, int] = {}

    def parse(self, tool_names: Container[str]) -> list[ast.stmt]:
        self._parsed = _NAME.sub(lambda match: self._mask(match, tool_names), self.text)
        try:
            try:
                return ast.parse(self._parsed, FILENAME).body
            except IndentationError as error:
                if isinstance(error, TabError):  # the blocks would depend on a tab's width
                    raise
                self._parsed, self._shifts = indent_bodies(self._parsed)
                return ast.parse(self._parsed, FILENAME).body
        except SyntaxError as error:
            raise PlanError([self._syntax_fault(error)]) from None
        except ValueError:
            raise refusal("syntax", "the program holds a character that is not text") from None
        except (RecursionError, MemoryError):  # how the parser reports a full stack
            raise refusal("limit", f"nested deeper than the limit of {MAX_DEPTH}") from None

    def fault(self, kind: str, message: str, suggestion: str, at: Position) -> None:
        self.faults.append(self._note(kind, message, suggestion, at))
        if len(self.faults) >= MAX_FAULTS:
            raise PlanError(self.faults)

    def repair(self, kind: str, message: str, at: Position) -> None:
        self.repairs.append(self._note(kind, message, "", at))

    def _mask(self, match: re.Match[str], tool_names: Container[str]) -> str:
        name = match[0]
        if not match.lastgroup or _is_python_name(name):
            return name
        if match.lastgroup == "tool" and (
            name in SYNTAX_WORDS or (name not in tool_names and self._starts_with_variable(name))
        ):
            return name
        if name not in self._masks:
            mask = chr(_FIRST_MASK + len(self._masks)).ljust(len(name), "_")
            self._masks[name] = mask
            self.masked_names[mask] = name
        return self._masks[name]

    def _starts_with_variable(self, name: str) -> bool:
        """True of `total-len` and `items.append`: a subtraction and a method, not tools."""
        return name.replace("-", ".").partition(".")[0] in self._variables

    @cached_property
    def _variables(self) -> set[str]:
        return {looped or assigned for looped, assigned in _ASSIGNED.findall(skeleton(self.text))}

    @cached_property
    def _lines(self) -> list[tuple[str, bytes]]:
        """Each line as written, and as parsed."""
        parsed = self._parsed.encode(errors="replace").split(b"\n")
        return list(zip(self.text.split("\n"), parsed, strict=True))

    def _note(self, kind: str, message: str, suggestion: str, at: Position) -> Note:
        line, byte = at
        if at not in self._columns:
            self._columns[at] = len(self._lines[line - 1][1][:byte].decode(errors="ignore")) + 1
        return self._note_at(kind, message, suggestion, line, self._columns[at])

    def _note_at(self, kind: str, message: str, suggestion: str, line: int, column: int) -> Note:
        written = self._lines[line - 1][0]
        column = max(1, min(column - self._shifts.get(line, 0), len(written) + 1))
        step = self._steps[line - 1] if self._steps else ""
        return Note(kind, message, suggestion, line, column, written, step)

    def _syntax_fault(self, error: SyntaxError) -> Note:
        line = min(error.lineno or 1, len(self._lines))
        kind, message, suggestion = "syntax", error.msg, "write steps such as var_1 = tool(a=1)"
        if "too many" in message:
            kind, message = "limit", f"nested deeper than the limit of {MAX_DEPTH}"
            suggestion = "split it into steps"
        elif "never closed" in message or "unterminated" in message:
            suggestion = "close it, or check whether the program was cut off"
        elif isinstance(error, IndentationError):
            suggestion = "indent the body of each if, else and for, and nothing else"
        return self._note_at(kind, message, suggestion, line, error.offset or 1)


def _is_python_name(name: str) -> bool:
    """Whether Python's parser takes the name, and hands it back as written."""
    is_allowed = name.isidentifier() and not keyword.iskeyword(name)
    return is_allowed and unicodedata.is_normalized("NFKC", name)
