"""Where a model is served and what it costs. An endpoint names its keys and never holds them."""

import os
import re
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from rtac.errors import RtacError
from rtac.files import read_yaml, resource

MAX_CONCURRENCY = 256
# With one of these among the extra fields, a call could cost more than the budget set aside.
_RESERVED_FIELDS = {"n", "stream", "max_tokens", "max_completion_tokens", "model", "messages"}


@dataclass(frozen=True)
class Prices:
    """Dollars for a million tokens."""

    input: float
    output: float

    def __post_init__(self) -> None:
        if not (self.input >= 0 and self.output >= 0):
            raise ValueError("prices cannot be negative")

    def cost(self, prompt_tokens: int, completion_tokens: int) -> float:
        return (prompt_tokens * self.input + completion_tokens * self.output) / 1e6


@dataclass(frozen=True)
class Endpoint:
    url: str
    # On Azure, the deployment. If empty, the one model that the server lists.
    model: str = ""
    key_env: str | tuple[str, ...] = ()
    azure_api_version: str = ""
    prices: Prices | None = None
    max_tokens: int = 1024
    # Reasoning models take `max_completion_tokens` and refuse a temperature.
    reasoning: bool = False
    concurrency: int = 4
    timeout: float = 300
    retries: int = 5
    extra: dict[str, Any] = field(default_factory=dict)
    # The prompt that a planner sends: 1 for any model, 2 or 3 for one that rtac trained.
    pipeline: Literal[1, 2, 3] = 1

    def __post_init__(self) -> None:
        # No message repeats a value, which could be a key pasted in the wrong place.
        url = urlsplit(self.url)
        if url.scheme not in ("http", "https") or not url.hostname or url.port == 0:
            raise ValueError("url must look like https://HOST/v1")
        if url.username or url.password or url.query:
            raise ValueError("url must hold no password or query; name keys in key_env")
        if not all(re.fullmatch(r"[A-Z_][A-Z0-9_]*", name) for name in self._key_names):
            raise ValueError("key_env takes names of environment variables in capitals, not keys")
        if self.azure_api_version and not (self.model and self.key_env):
            raise ValueError("an Azure endpoint needs model (the deployment) and key_env")
        if not 1 <= self.concurrency <= MAX_CONCURRENCY:
            raise ValueError(f"concurrency must be between 1 and {MAX_CONCURRENCY}")
        if self.max_tokens < 1 or self.timeout <= 0 or self.retries < 0:
            raise ValueError("max_tokens and timeout must be above 0, and retries at least 0")
        if reserved := sorted(_RESERVED_FIELDS & self.extra.keys()):
            raise ValueError(f"extra cannot set {', '.join(reserved)}")

    @classmethod
    def load(cls, source: str | Path) -> Self:
        """From a YAML file, the name of a bundled one, or the URL of a server without keys."""
        from pydantic import TypeAdapter, ValidationError

        if _is_url(source):
            place, settings = "the endpoint", {"url": _with_api_path(str(source))}
        else:
            place, settings = str(source), _read_settings(source)
        try:
            return TypeAdapter(cls).validate_python(settings)
        except ValidationError as error:
            fault = error.errors()[0]
            cause = fault["msg"].removeprefix("Value error, ")
            setting = ".".join(map(str, fault["loc"]))
            raise RtacError(": ".join(filter(None, [place, setting, cause]))) from None

    def read_keys(self) -> dict[str, str]:
        """Each key by the name of its variable."""
        keys = {}
        for name in self._key_names:
            key = os.environ.get(name, "").strip()
            if not key:
                raise RtacError(f"set the environment variable {name} to a key for {self.url}")
            if not re.fullmatch(r"[!-~]+", key):
                raise RtacError(f"{name} holds spaces or other characters that no key has")
            keys[name] = key
        return keys

    @property
    def _key_names(self) -> tuple[str, ...]:
        return (self.key_env,) if isinstance(self.key_env, str) else self.key_env


def is_endpoint(source: str | Path) -> bool:
    """Whether a `--model` names an endpoint, rather than a folder or a Hugging Face model."""
    is_file = Path(source).suffix.lower() in (".yaml", ".yml")
    return _is_url(source) or is_file or str(source) in _bundled()


def _is_url(source: str | Path) -> bool:
    return "://" in str(source)


def _with_api_path(url: str) -> str:
    """Servers print their address without the path, and people paste it with too much."""
    url = url.rstrip("/").removesuffix("/chat/completions")
    return url if url.count("/") > 2 else f"{url}/v1"


def _bundled() -> dict[str, Path]:
    return {path.stem: path for path in (resource("configs") / "endpoints").glob("*.yaml")}


def _read_settings(source: str | Path) -> dict[str, Any]:
    path = _bundled().get(str(source), Path(source))
    if not path.exists():
        raise RtacError(
            f"{source}: no such file; an endpoint is a YAML file, a URL that begins with "
            f"http:// or https://, or one of {', '.join(sorted(_bundled()))}"
        )
    settings = read_yaml(path)
    if not isinstance(settings, dict):
        raise RtacError(f"{source}: expected settings such as `url: http://localhost:8080/v1`")
    known = [setting.name for setting in fields(Endpoint)]
    for name in settings:
        if name not in known:
            raise RtacError(f"{source}: unknown setting {name!r}; there are {', '.join(known)}")
    return settings
