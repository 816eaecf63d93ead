"""Fuzzes the tool readers: any text must give tools that round-trip, or an `RtacError`.

pip install atheris
python scripts/fuzz_tools.py -max_total_time=90

Texts are only read. Nothing is imported from them, and no request is made.
"""

import json
import logging
import random
import re
import sys
import tempfile
import warnings
from pathlib import Path
from typing import Any

import atheris

with atheris.instrument_imports(include=["rtac"]):
    from rtac.errors import RtacError
    from rtac.tools import Toolset, docstring_text, openapi, python_file, sources  # noqa: F401
    from rtac.tools.render import render_tools

# An input's first byte picks the reader.
SUFFIXES = (".json", ".yaml", ".txt", ".py")
_NODE = {"$ref": "#/definitions/N"}
_OBJECT = {
    "type": "object",
    "properties": {
        "a": {"type": ["string", "null"], "enum": ["x", None], "default": "x"},
        "b": {"type": "array", "items": {"oneOf": [_NODE, {"const": 1}]}, "nullable": True},
    },
    "required": ["a"],
    "definitions": {"N": {"allOf": [{"properties": {"n": _NODE}}, {"required": ["n"]}]}},
}
_OPERATION = {
    "tags": ["t"],
    "parameters": [{"name": "id", "in": "path", "style": "form", "schema": {"type": "integer"}}],
    "requestBody": {"content": {"application/json": {"schema": _OBJECT}}},
    "responses": {"200": {"content": {"application/json": {"schema": _NODE}}}},
}
DOCUMENTS = [
    [{"function": {"name": "f", "parameters": _OBJECT, "returns": "str", "aliases": ["g"]}}],
    [{"tool_name": "f", "arguments": [{"argument_name": "a", "argument_type": "array of str"}]}],
    {"openapi": "3.1", "paths": {"/a/{id}": {"put": _OPERATION}}, **_OBJECT},
]
TEXTS = {
    ".yaml": "- name: f\n  parameters: &p\n    a: {enum: [no, 1]}\n- {name: g, returns: *p}",
    ".txt": 'def f(a.b, c: int=1) -> str:\n"""\nDo\nArgs:\n a.b (list): Allowed values: x, y\n"""',
    ".py": (Path(__file__).parents[1] / "tests/tools/samples/shop.py").read_text(encoding="utf-8"),
}


def check(folder: Path, data: bytes) -> None:
    path = folder / f"tools{SUFFIXES[sum(data[:1]) % len(SUFFIXES)]}"
    path.write_bytes(data[1:])
    try:
        tools = Toolset.load(path)
    except RtacError:
        return
    render_tools(tools.values()).encode()
    assert Toolset.from_schemas(json.loads(json.dumps(tools.to_schemas()))) == tools


def mutate(data: bytes, max_size: int, seed: int) -> bytes:
    """Random bytes rarely pass a parser, so most changes keep the text's structure."""
    chance = random.Random(seed)
    if chance.random() < 0.2 or len(data) < 2:
        return bytes(atheris.Mutate(data, max_size))
    text = data[1:].decode(errors="replace")
    try:
        text = json.dumps(_graft(json.loads(text), chance))
    except (ValueError, RecursionError):
        words = list(re.finditer(r'"[^"\n]*"|\w+\[[^\[\]]*\]|\w+', text))
        if words:
            old, new = chance.choice(words), chance.choice(words)
            text = text[: old.start()] + new[0] + text[old.end() :]
    return (data[:1] + text.encode())[:max_size]


def _graft(document: Any, chance: random.Random) -> Any:
    """Puts one part of the document, or an odd value, under some key of another part."""
    parts = [document]
    for part in parts:
        if isinstance(part, dict | list):
            parts += part.values() if isinstance(part, dict) else part
    objects = [part for part in parts if isinstance(part, dict) and part]
    if objects:
        value = chance.choice(chance.choice([parts, [None, True, 0, "", [], {}, [[]], [None]]]))
        target = chance.choice(objects)
        key = chance.choice(list(chance.choice([target, chance.choice(objects)])))
        target[key] = json.loads(json.dumps(value))
    return document


def main() -> None:
    logging.disable()
    warnings.simplefilter("ignore")
    seeds = [*((".json", json.dumps(document)) for document in DOCUMENTS), *TEXTS.items()]
    with tempfile.TemporaryDirectory() as name:
        corpus = Path(name, "corpus")
        corpus.mkdir()
        for number, (suffix, text) in enumerate(seeds):
            (corpus / str(number)).write_bytes(bytes([SUFFIXES.index(suffix)]) + text.encode())
        arguments = [sys.argv[0], str(corpus), "-timeout=10", *sys.argv[1:]]
        atheris.Setup(arguments, lambda data: check(Path(name), data), custom_mutator=mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
