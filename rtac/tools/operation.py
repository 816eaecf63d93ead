"""One operation of an OpenAPI service, and how a tool's arguments become its request."""

import json
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from rtac.errors import RtacError

if TYPE_CHECKING:
    from rtac.tools.http import Service


@dataclass(frozen=True)
class Slot:
    """Where in the request one argument goes."""

    location: str  # path, query, header, cookie, field (of the body) or body
    name: str
    separator: str | None = None  # joins a list; None repeats the name instead
    deep: bool = False  # writes an object as name[key]=value


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    slots: dict[str, Slot]
    media_type: str
    body_required: bool

    def call(self, service: "Service", base_url: str, /, **arguments: Any) -> Any:
        given = [(self.slots[name], value) for name, value in arguments.items()]

        def at(location: str) -> list[tuple[Slot, Any]]:
            return [
                (slot, each)
                for slot, each in given
                if slot.location == location and each is not None
            ]

        path = self.path
        for slot, value in given:
            if slot.location == "path":
                path = path.replace(f"{{{slot.name}}}", _segment(slot.name, value))
        query = [pair for slot, value in at("query") for pair in _pairs(slot, value)]
        headers = {slot.name: _joined(value) for slot, value in at("header")}
        if cookies := [
            f"{slot.name}={quote(_joined(each), safe='')}" for slot, each in at("cookie")
        ]:
            headers["Cookie"] = "; ".join(cookies)
        # A null field is sent, as that is how a PATCH clears one.
        fields = {slot.name: value for slot, value in given if slot.location == "field"}
        body = next((value for _, value in at("body")), fields)
        content = {}
        if fields or at("body") or self.body_required:
            content = self._content(body)
            if "files" not in content:
                headers["Content-Type"] = self.media_type
        url = f"{base_url.rstrip('/')}/{path.lstrip('/')}"
        return service.call(self.method, url, query, headers=headers, **content)

    def _content(self, body: Any) -> dict[str, Any]:
        if "json" in self.media_type:
            return {"content": json.dumps(body)}
        if "form" not in self.media_type or not isinstance(body, dict):
            return {"content": _text(body)}
        form = {
            name: [_text(item) for item in (value if isinstance(value, list) else [value])]
            for name, value in body.items()
            if value is not None
        }
        if "multipart" in self.media_type:
            return {"files": [(name, (None, text)) for name in form for text in form[name]]}
        return {"data": form}


def _segment(name: str, value: Any) -> str:
    text = "" if value is None else _joined(value)
    # Escaping cannot save these: clients and servers resolve them to another path.
    if {"", ".", ".."} & set(text.split("/")):
        raise RtacError(f"{name}={text!r} cannot be part of a URL's path")
    return quote(text, safe="")


def _pairs(slot: Slot, value: Any) -> list[tuple[str, str]]:
    if isinstance(value, dict) and slot.separator is None:
        return [
            pair
            for key, item in value.items()
            for pair in _pairs(Slot("query", f"{slot.name}[{key}]" if slot.deep else key), item)
        ]
    if isinstance(value, list) and slot.separator is None:
        return [(slot.name, _text(item)) for item in value]
    return [(slot.name, _joined(value, slot.separator or ","))]


def _joined(value: Any, separator: str = ",") -> str:
    return separator.join(map(_text, value)) if isinstance(value, list) else _text(value)


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)
