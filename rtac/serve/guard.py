"""Who may reach the server, and with how much. It stands before every route and WebSocket."""

import base64
import hmac
import ipaddress
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rtac.errors import UsageError
from rtac.serve.errors import ApiError
from rtac.serve.limits import MAX_BODY_BYTES

KEY_VARIABLE = "RTAC_API_KEY"
_NEEDS_NO_KEY = "/health"
_PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


@dataclass(frozen=True)
class Access:
    """`address` is where the server listens, `hosts` its other names, `origins` outside pages."""

    address: str = "127.0.0.1"
    key: str = ""
    hosts: tuple[str, ...] = ()
    origins: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not (self.key or _is_loopback(self.address)):
            raise UsageError(
                f"other machines can reach {self.address!r}; set {KEY_VARIABLE} to a secret key"
            )

    def knows_host(self, host: str) -> bool:
        """An unknown name may be another site's, pointed here to get round the browser's rules."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        if _is_loopback(name) or name in map(str.lower, (self.address, *self.hosts)):
            return True
        return _ip_address(name) is not None and not _is_loopback(self.address)

    def knows_origin(self, origin: str, host: str) -> bool:
        return origin in (f"http://{host}", f"https://{host}", *self.origins)

    def accepts(self, authorization: str) -> bool:
        return not self.key or hmac.compare_digest(_key_in(authorization), self.key.encode())


class Guard:
    """`body_limits` gives the top-level paths under which a body may have another size."""

    def __init__(self, app: ASGIApp, access: Access, body_limits: Mapping[str, int]) -> None:
        self._app, self._access, self._body_limits = app, access, body_limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_PAGE_HEADERS)
            await send(message)

        limit = self._body_limit(scope["path"])
        refusal = self._refusal(scope, limit)
        # The middleware counts a body that comes in chunks, with no length given.
        app = refusal.response() if refusal else RequestBodyLimitMiddleware(self._app, limit)
        await app(scope, receive, send_with_headers)

    def _body_limit(self, path: str) -> int:
        top = "/".join(path.split("/")[:2])
        return self._body_limits.get(top, MAX_BODY_BYTES)

    def _refusal(self, scope: Scope, limit: int) -> ApiError | None:
        access, headers = self._access, Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        if not access.knows_host(host):
            return ApiError(403, f"unknown Host {host!r}; see --allow-host", "unknown_host")
        if origin is not None and not access.knows_origin(origin, host):
            return ApiError(403, f"unknown Origin {origin!r}; see --allow-origin", "unknown_origin")
        if scope["path"] != _NEEDS_NO_KEY and not access.accepts(headers.get("authorization", "")):
            return ApiError(
                401,
                "give the key as `Authorization: Bearer KEY`; in a browser, as the password",
                "invalid_api_key",
                headers={"WWW-Authenticate": 'Basic realm="rtac", charset="UTF-8"'},
            )
        if int(headers.get("content-length", 0)) > limit:
            return ApiError(413, f"the body is over the limit of {limit:,} bytes", "body_too_large")
        return None


def _key_in(authorization: str) -> bytes:
    """Browsers send a password by themselves, with pages, downloads and WebSockets alike."""
    scheme, _, credentials = authorization.partition(" ")
    if scheme.lower() == "bearer":
        return credentials.strip().encode("latin-1")
    try:
        return base64.b64decode(credentials).partition(b":")[2]
    except ValueError:
        return b""


def _is_loopback(name: str) -> bool:
    address = _ip_address(name)
    return address.is_loopback if address else name == "localhost"


def _ip_address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None
