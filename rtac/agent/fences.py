"""Markdown's code blocks: finding them in a reply, and putting any text in one."""

import re
import textwrap

_BLOCK = re.compile(r"^[ \t]*(`{3,})[ \t]*([\w+-]*)[^\n`]*\n(.*?)^[ \t]*\1`*[ \t]*$", re.M | re.S)


def code_blocks(text: str, *languages: str) -> list[str]:
    """The blocks that name one of the languages or, if none does, those that name no language."""
    blocks = [(found[2].lower(), textwrap.dedent(found[3])) for found in _BLOCK.finditer(text)]
    named = [code for language, code in blocks if language in languages]
    return named or [code for language, code in blocks if not language]


def fenced(text: str, language: str = "") -> str:
    """The fence is longer than any within, so the text stays text."""
    fence = "`" * (max(map(len, re.findall("`{3,}", text)), default=2) + 1)
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"
