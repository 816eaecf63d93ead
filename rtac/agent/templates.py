"""Named prompts: the bundled ones, and the user's own files."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from string import Template

from rtac.errors import UsageError
from rtac.files import read_text, read_yaml

_SUFFIXES = (".md", ".txt")


def template_folder() -> Path:
    from platformdirs import user_config_path

    return Path(os.environ.get("RTAC_TEMPLATES") or user_config_path("rtac") / "templates")


def templates() -> dict[str, str]:
    """The text of each by its name. The user's own takes the place of a bundled one."""
    bundled: dict[str, str] = read_yaml(Path(__file__).with_suffix(".yaml"))
    files = sorted(x for x in template_folder().glob("*") if x.suffix.lower() in _SUFFIXES)
    return bundled | {path.stem: read_text(path) for path in files}


def fill_template(source: str | Path, values: Mapping[str, str]) -> str:
    """The template of that name or file, with a value in the place of each `$name`."""
    known, path = templates(), Path(source).expanduser()
    if str(source) not in known and not path.is_file():
        raise UsageError(
            f"{source} is neither a file nor a template; there are {', '.join(known)}, "
            f"and your own go in {template_folder()}"
        )
    template = Template(known[str(source)] if str(source) in known else read_text(path))
    if missing := [name for name in template.get_identifiers() if name not in values]:
        raise UsageError(
            f"the template {source} needs a value for {', '.join(missing)}; "
            "a plain dollar sign is written $$"
        )
    return template.safe_substitute(values).strip()


def read_values(pairs: Iterable[str]) -> dict[str, str]:
    """A template's values, from words such as `language=Norwegian`."""
    values = {}
    for pair in pairs:
        name, sign, value = pair.partition("=")
        if not sign:
            raise UsageError(f"{pair}: write a template's value as KEY=VALUE")
        values[name] = value
    return values
