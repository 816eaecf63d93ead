"""One try at one request, through the `openai` package. Keys are known here and nowhere else."""

import itertools
import json
import os
import time
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from rtac.errors import RtacError
from rtac.llm.endpoint import Endpoint
from rtac.llm.reply import Reply, ReplyError, read_reply

if TYPE_CHECKING:
    import openai

# Shorter keys are placeholders such as EMPTY, and hiding those would garble replies.
_MIN_SECRET_LENGTH = 8
_MAX_QUOTED = 300


class EndpointError(RtacError):
    """The endpoint cannot be reached or will not serve us, so further calls are of no use."""


@dataclass
class Failure(Exception):
    error: RtacError  # to be raised when no tries are left
    passing: bool = False  # whether another try may succeed
    billed: bool = False  # whether the server may have done the work all the same
    pause: float | None = None  # the seconds that the server asked us to wait


class Transport:
    """Takes the endpoint's keys in turn, one for each try."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        keys = endpoint.read_keys()
        self._secrets = [key for key in keys.values() if len(key) >= _MIN_SECRET_LENGTH]
        self._connections = [
            (name, _connect(endpoint, key), _headers(endpoint, key))
            for name, key in (keys or {"": ""}).items()
        ]
        self._turn = itertools.count()

    def send(self, request: dict[str, Any]) -> Reply:
        import openai

        key_name, connection, headers = self._connections[next(self._turn) % len(self._connections)]
        start = time.perf_counter()
        try:
            text = connection.chat.completions.with_raw_response.create(
                model=request["model"],
                messages=request["messages"],
                extra_body=request,
                extra_headers=headers,
            ).text
        except openai.APIError as error:
            raise self._failure(error, key_name) from None
        except UnicodeEncodeError:
            raise Failure(ReplyError("bad request", "the prompt holds damaged text")) from None
        try:
            # Dumped again first, since a server may escape the characters of a key.
            body = json.loads(self._hide_keys(json.dumps(json.loads(text))))
            return read_reply(body, time.perf_counter() - start, self._endpoint.prices)
        except (ValueError, LookupError, TypeError, AttributeError):
            detail = f"{self._endpoint.url} sent no chat completion but: {self._quote(text)}"
            raise Failure(ReplyError("server error", detail), passing=True, billed=True) from None

    def models(self) -> dict[str, str]:
        """The owner of each model that the server lists, if it lists any."""
        import openai

        key_name, connection, headers = self._connections[0]
        try:
            response = connection.models.with_raw_response.list(extra_headers=headers)
            listed = json.loads(response.text)["data"]
            return {str(model["id"]): str(model.get("owned_by")) for model in listed}
        except (openai.APIConnectionError, openai.AuthenticationError) as error:
            raise self._failure(error, key_name).error from None
        except (openai.APIError, ValueError, LookupError, TypeError):
            return {}

    def only_model(self) -> str:
        names = list(self.models())
        if len(names) != 1:
            raise EndpointError(
                f"{self._endpoint.url} lists {self._quote(', '.join(names)) or 'no model'}; "
                "write an endpoint file with `url`, `model` and, if it takes a key, `key_env`"
            )
        return self._hide_keys(names[0])

    def close(self) -> None:
        for _, connection, _ in self._connections:
            connection.close()

    def _failure(self, error: "openai.APIError", key_name: str) -> Failure:
        import httpx2
        import openai

        url = self._endpoint.url
        if isinstance(error, openai.APIStatusError):
            return self._refusal(error, key_name)
        cause = self._quote(str(error.__cause__ or error))
        if isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout):
            return Failure(EndpointError(f"cannot reach {url}: {cause}"), passing=True)
        if isinstance(error, openai.APITimeoutError):
            late = ReplyError("timeout", f"no reply from {url} in {self._endpoint.timeout:g} s")
            return Failure(late, passing=True, billed=True)
        return Failure(EndpointError(f"lost {url}: {cause}"), passing=True, billed=True)

    def _refusal(self, error: "openai.APIStatusError", key_name: str) -> Failure:
        status = error.status_code
        said = error.body.get("message", error.body) if isinstance(error.body, dict) else error.body
        detail = f"{self._endpoint.url} answered {status}: {self._quote(str(said))}"
        asked = error.response.headers.get("retry-after", "")
        pause = float(asked) if asked.replace(".", "", 1).isdecimal() else None
        if status == 429:
            return Failure(EndpointError(detail), passing=True, pause=pause)
        if status >= 500 or status == 408:
            # A gateway that timed out may have left the model at work.
            failed = ReplyError("server error", detail)
            return Failure(failed, passing=True, billed=status == 504, pause=pause)
        if status in (400, 413, 422):
            return Failure(ReplyError("bad request", detail))
        if status in (401, 403):
            detail += f" (the key in {key_name})" if key_name else " (the endpoint has no key_env)"
        return Failure(EndpointError(detail))

    def _hide_keys(self, text: str) -> str:
        for key in self._secrets:
            text = text.replace(key, "[key]").replace(json.dumps(key)[1:-1], "[key]")
        return text

    def _quote(self, text: str) -> str:
        return " ".join(self._hide_keys(text.replace("\\/", "/")).split())[:_MAX_QUOTED]


def _connect(endpoint: Endpoint, key: str) -> "openai.OpenAI":
    import openai

    # The package's own retries would keep to one key, and escape the budget.
    options: dict[str, Any] = {"timeout": endpoint.timeout, "max_retries": 0}
    options["api_key"] = key or "none"
    if endpoint.azure_api_version:
        return openai.AzureOpenAI(
            azure_endpoint=endpoint.url, api_version=endpoint.azure_api_version, **options
        )
    return openai.OpenAI(base_url=endpoint.url, **options)


def _headers(endpoint: Endpoint, key: str) -> dict[str, Any]:
    """Holds back what the package takes from OPENAI_* variables, unless the server is OpenAI's."""
    import openai

    if key and urlsplit(endpoint.url).hostname == "api.openai.com":
        return {}
    lines = os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()
    custom = [line.partition(":")[0].strip() for line in lines]
    withheld = [*custom, "Authorization", "OpenAI-Organization", "OpenAI-Project"]
    headers: dict[str, Any] = {name.title(): openai.omit for name in withheld}
    if key and endpoint.azure_api_version:
        headers["Api-Key"] = key
    elif key:
        headers["Authorization"] = f"Bearer {key}"
    return headers
