"""Finding the code in an answer that has a fence or sentences around it."""

import re

from rtac.plan.faults import Note, PlanError, refusal
from rtac.plan.layout import skeleton
from rtac.plan.limits import MAX_PROSE_CHARS

_FENCE = re.compile(r"\s*+(?:```++|~~~++)[ \t]*+[\w+-]*+\s*+")
_INLINE_FENCE = re.compile(r"\s*+(`++)[^`\n]++\1\s*+")
_QUOTED_CODE = re.compile(r"`([^`]++)`")
_SIGN_OF_CODE = re.compile(
    r"""
      [={}] | \w[(\[] | ``` | \$\$\w | \#\s*+(?i:unanswerable)
    | ^\W*+(?:var|temp)_ | ^\s*+(?:[\w.-]++\s*+\( | \[ | [a-z_][\w.-]*+\s*+$)
    | ^\s*+(?:if|elif|else|for|while|import|return|def)\b
    """,
    re.VERBOSE,
)
# Above unfenced code, "Repeat twice:" is a header written in words.
_HEADER_IN_WORDS = re.compile(r"(?i:if|elif|else|otherwise|unless|when|while|for|repeat)\b.*:")
_SENTENCE = re.compile(r"[^\W\d_].*(?:[^\W\d_] [^\W\d_].*|[.:!?\u3002\uff1a\uff01]\**)")


def strip_prose(text: str) -> tuple[str, list[Note]]:
    """The text with fences and prose as empty lines, and the repair if there were any.

    Only lines that cannot be code go; any other line outside the fence is a fault.
    """
    if _INLINE_FENCE.fullmatch(text):
        return text.replace("`", " "), [Note("prose", "left out the backticks around the code")]
    lines = text.split("\n")
    fences = [n for n, line in enumerate(skeleton(text).split("\n")) if _FENCE.fullmatch(line)]
    start, stop = _fenced(lines, fences) if fences else _between_sentences(lines)
    outside = [n for n in (*range(start), *range(stop, len(lines))) if lines[n].strip()]
    if not outside:
        return text, []
    code = "\n".join(lines[start:stop])
    if len(text) - len(code) > MAX_PROSE_CHARS:
        raise refusal("limit", f"more prose than the limit of {MAX_PROSE_CHARS:,} characters")
    for number in outside:
        if number not in fences and _might_be_code(lines[number], code):
            message = "this line is outside the fence, and might be code"
            raise _refuse_line(lines, number, message, "move it inside, or remove it")
    message = f"left out {len(outside)} line(s) of fence or prose around the code"
    return "\n" * start + code, [Note("prose", message, "", outside[0] + 1, 1, lines[outside[0]])]


def _fenced(lines: list[str], fences: list[int]) -> tuple[int, int]:
    if len(fences) == 1:
        message = "this fence is never closed"
        suggestion = "put each fence on its own line, and check whether the program was cut off"
        raise _refuse_line(lines, fences[0], message, suggestion)
    if len(fences) > 2:
        raise _refuse_line(
            lines, fences[2], "a second fenced block", "give one program, in one fence"
        )
    return fences[0] + 1, fences[1]


def _between_sentences(lines: list[str]) -> tuple[int, int]:
    code = [number for number, line in enumerate(lines) if line.strip() and not _is_sentence(line)]
    return (code[0], code[-1] + 1) if code else (0, 0)


def _is_sentence(line: str) -> bool:
    words = line.strip().lstrip("*#> ")
    return not (
        words[:1].islower()
        or not _SENTENCE.fullmatch(words)
        or _HEADER_IN_WORDS.fullmatch(words)
        or _might_be_code(line, "")
    )


def _might_be_code(line: str, code: str) -> bool:
    # A sentence may quote what the program already holds.
    rest = _QUOTED_CODE.sub(lambda m: "it" if m[1].removesuffix(")") in code else m[0], line)
    return bool(_SIGN_OF_CODE.search(rest))


def _refuse_line(lines: list[str], number: int, message: str, suggestion: str) -> PlanError:
    return PlanError([Note("syntax", message, suggestion, number + 1, 1, lines[number])])
