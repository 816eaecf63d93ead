"""Tool lists written as `def` lines with docstrings, in text that need not be valid Python."""

import ast
import logging
import re
from functools import lru_cache

from rtac.tools.json_schema import Normaliser
from rtac.tools.signature import Signature, describe, parse_docstring
from rtac.tools.tool import Tool

logger = logging.getLogger(__name__)


def read_docstring_text(text: str) -> list[Tool]:
    text = text.replace("\\n", "\n").replace("\\'", "'")
    found = re.findall(r'def ([\w.-]+)\((.*?)\):\s*"""(.*?)"""', text, re.S)
    return list({name: _tool(name, head, body) for name, head, body in found}.values())


@lru_cache(maxsize=4096)
def _tool(name: str, head: str, body: str) -> Tool:
    fields, required = {}, []
    for part in filter(str.strip, head.split(",")):
        field, _, default = part.strip().partition("=")
        fields[field] = {"default": ast.literal_eval(default)} if default else {}
        if not default:
            required.append(field)
    return describe(name, Signature(fields, required, {}, {}), parse_docstring(body), Normaliser())
