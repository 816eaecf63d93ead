"""HTTP requests to the one service that the user named."""

import atexit
import json
import logging
import time
from typing import Any

import httpx2

from rtac.errors import RtacError
from rtac.files import MAX_TEXT_BYTES
from rtac.tools.remote import Remote, expand, is_url, shown

_ERROR_EXCERPT = 500


class Service:
    def __init__(self, remote: Remote) -> None:
        self._remote = remote
        self._query = expand(remote.query)
        # Redirects are not followed: they would take a key in a header along to any host.
        self._client = httpx2.Client(
            headers=expand(remote.headers), timeout=remote.timeout, follow_redirects=False
        )
        atexit.register(self._client.close)
        if self._query:
            logging.getLogger("httpx2").addFilter(self._redact_log)

    def text(self, url: str) -> str:
        return self._send("GET", url, [])[1]

    def call(self, method: str, url: str, query: list[tuple[str, str]], **request: Any) -> Any:
        """The answer as JSON or else as text; None if it is empty."""
        media_type, text = self._send(method, url, query, **request)
        if not text or "json" not in media_type:
            return text or None
        try:
            return json.loads(text)
        except (ValueError, RecursionError):
            raise RtacError(f"{method} {shown(url)}: the answer is not valid JSON") from None

    def _send(
        self, method: str, url: str, query: list[tuple[str, str]], **request: Any
    ) -> tuple[str, str]:
        try:
            own = httpx2.URL(url).params.multi_items()
            pairs: list[tuple[str, Any]] = [*own, *query, *self._query.items()]
            deadline = time.monotonic() + self._remote.timeout
            with self._client.stream(method, url, params=pairs, **request) as response:
                text = _read(response, deadline)
        except httpx2.TimeoutException:
            reason = f"no answer within {self._remote.timeout:g} s"
        except (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError, RtacError) as error:
            reason = str(error)
        else:
            if response.is_success:
                return response.headers.get("content-type", ""), text
            if response.is_redirect:
                text = (
                    f"the redirect to {shown(response.headers.get('location', ''))} is not followed"
                )
            reason = f"{response.status_code} {response.reason_phrase}: {text}"
        excerpt = self._remote.redact(reason)[:_ERROR_EXCERPT]
        raise RtacError(f"{method} {shown(url)}: {excerpt}")

    def _redact_log(self, record: logging.LogRecord) -> bool:
        # The library logs each URL, query included.
        record.msg, record.args = self._remote.redact(record.getMessage()), ()
        return True


def origin(url: str) -> str:
    """A URL's scheme, host and port."""
    try:
        parsed = httpx2.URL(url)
    except httpx2.InvalidURL as error:
        raise RtacError(f"{shown(url)} is not a valid URL: {error}") from None
    if not is_url(url) or not parsed.host:
        raise RtacError(f"{shown(url)} is not a URL that begins with http:// or https://")
    return f"{parsed.scheme}://{parsed.netloc.decode()}"


def _read(response: httpx2.Response, deadline: float) -> str:
    """The client's timeout is for each read; this one is for the whole answer."""
    parts, size = [], 0
    for part in response.iter_text():
        parts.append(part)
        size += len(part)
        if size > MAX_TEXT_BYTES:
            raise RtacError(f"the answer is longer than {MAX_TEXT_BYTES:,} characters")
        if time.monotonic() > deadline:
            raise httpx2.ReadTimeout("the answer is too slow")
    return "".join(parts).removeprefix("\ufeff")
