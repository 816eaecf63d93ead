"""Filling templates. Spec text reaches one only through a filter that keeps it text."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rtac.agent.fences import fenced
from rtac.apps.new import lint
from rtac.apps.new.documents import yaml_text
from rtac.apps.new.wording import as_text
from rtac.files import read_text

TEMPLATES = Path(__file__).with_name("templates")
_SUFFIX = ".jinja"
_MARKUP = re.compile(r"[\\`*\[\]|~]|(?<!\w)_|_(?!\w)|^[#+-]")


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template + _SUFFIX).render(values)


def render_folder(name: str, package: str, /, **values: Any) -> dict[str, str]:
    """A project's files by their paths, without those whose template gave nothing."""
    files = {}
    for source in sorted(x for x in (TEMPLATES / name).rglob("*") if x.is_file()):
        inner = source.relative_to(TEMPLATES / name).as_posix().removesuffix(_SUFFIX)
        path = re.sub("^package/", f"{package}/", inner)
        is_template = source.suffix == _SUFFIX
        text = (
            render(f"{name}/{inner}", package=package, **values)
            if is_template
            else read_text(source)
        )
        if text.strip():
            files[path] = lint.tidied(text, path, package) if path.endswith(".py") else text
    return files


def markdown(value: Any) -> str:
    text = as_text(value).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return _MARKUP.sub(r"\\\g<0>", text)


def mermaid(value: Any) -> str:
    """Without any sign that could end a label, or begin a statement, a comment or a tag."""
    return " ".join(re.sub(r"[^\w ,.()/'?-]", " ", as_text(value)).split())


def _docstring(value: Any) -> str:
    escaped = json.dumps(as_text(value), ensure_ascii=False)[1:-1]
    return f'"""{escaped}"""'


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "py": repr,
        "docstring": _docstring,
        "md": markdown,
        "mermaid": mermaid,
        "yaml": yaml_text,
        "fenced": fenced,
    }
    environment.globals |= {"lint": lint}
    return environment
