"""How to reach an OpenAPI service or an MCP server."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, quote_plus

from rtac.errors import RtacError

DEFAULT_TIMEOUT = 30.0
_VARIABLE = re.compile(r"\$([A-Za-z_]\w*)|\$\{(\w+)\}")


@dataclass(frozen=True)
class Remote:
    """A source for `Toolset.load` with settings of its own, so that keys go to no other.

    In the values of `headers` and `query`, `$NAME` stands for that environment variable.
    """

    source: str | Path
    base_url: str | None = None
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    query: Mapping[str, str] = field(default_factory=dict, repr=False)
    # Patterns for the tools to keep: a name or, in OpenAPI, a tag, `/path` or `METHOD /path`.
    operations: Sequence[str] = ()
    # The environment variables that a local MCP server is given.
    environment: Sequence[str] = ()
    timeout: float = DEFAULT_TIMEOUT

    def redact(self, text: str) -> str:
        """`text` without any credential, for messages that quote a server or a library."""
        templates = [*self.headers.values(), *self.query.values()]
        names = [a or b for template in templates for a, b in _VARIABLE.findall(template)]
        secrets = [os.environ.get(name, "").strip() for name in [*names, *self.environment]]
        # A key may also have been written in place, after a word such as `Bearer`.
        secrets += [word for each in templates for word in each.split()[-1:] if len(word) >= 8]
        # Values as short as `1` or `eu` are settings; masking them would garble the message.
        for secret in sorted((each for each in secrets if len(each) > 3), key=len, reverse=True):
            for spelling in (secret, quote(secret, safe=""), quote_plus(secret)):
                text = text.replace(spelling, "***")
        return text


def expand(templates: Mapping[str, str]) -> dict[str, str]:
    values = {
        name: _VARIABLE.sub(lambda match: variable(match[1] or match[2]), template).strip()
        for name, template in templates.items()
    }
    for name, value in values.items():
        if not (value.isascii() and value.isprintable()):
            raise RtacError(f"the value of {name} holds a line break or a character beyond ASCII")
    return values


def variable(name: str) -> str:
    if not os.environ.get(name):
        raise RtacError(f"the environment variable {name} is not set")
    return os.environ[name]


def is_url(source: object) -> bool:
    return isinstance(source, str) and source.lower().startswith(("http://", "https://"))


def shown(url: str) -> str:
    """A URL without the parts that may hold a key: user, password and query."""
    return re.sub(r"(?<=//)[^/]*@|[?#].*", "", url)
