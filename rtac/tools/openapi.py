"""The operations of an OpenAPI 3 or Swagger 2 spec as tools."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from rtac.errors import RtacError
from rtac.tools.deferred import Deferred
from rtac.tools.json_schema import MAX_DEPTH, Normaliser, expect, is_true, resolve
from rtac.tools.operation import Operation, Slot
from rtac.tools.remote import Remote, is_url, shown
from rtac.tools.schemas import parameter
from rtac.tools.selection import select
from rtac.tools.tool import Parameter, Schema, Tool

if TYPE_CHECKING:
    from rtac.tools.http import Service

_METHODS = ("get", "head", "post", "put", "patch", "delete")
_JSON = "application/json"
_SEPARATORS = {"spaceDelimited": " ", "ssv": " ", "pipeDelimited": "|", "pipes": "|", "tsv": "\t"}
# A plan never sets these, whatever the spec says.
_RESERVED_HEADERS = {"accept", "authorization", "content-length", "content-type", "cookie", "host"}

Node = dict[str, Any]


def read_openapi(spec: Node, remote: Remote) -> list[Tool]:
    reader = _Reader(spec, remote)
    labelled = []
    for method, path, node in reader.operations():
        tags = map(str, expect(node, "tags", list))
        labels = [_tool_name(method, path, node), f"{method} {path}", path, *tags]
        labelled.append(((method, path, node), labels))
    return [reader.tool(*each) for each in select(labelled, remote.operations)]


class _Reader:
    def __init__(self, spec: Node, remote: Remote) -> None:
        self._spec = spec
        self._remote = remote
        self._normaliser = Normaliser()
        self._connect = cache(partial(_connect, spec, remote))
        self._hidden = {("header", name.lower()) for name in (*_RESERVED_HEADERS, *remote.headers)}
        self._hidden |= {("query", name.lower()) for name in remote.query}

    def operations(self) -> Iterator[tuple[str, str, Node]]:
        for path, item in expect(self._spec, "paths", dict).items():
            if path.startswith("x-"):
                continue
            item = self._node(item)
            for method in [key for key in item if key in _METHODS]:
                node = self._node(item[method])
                listed = expect(item, "parameters", list) + expect(node, "parameters", list)
                yield method.upper(), path, node | {"parameters": listed}

    def tool(self, method: str, path: str, node: Node) -> Tool:
        try:
            declared = self._declared(node)
            media_type, body, body_required = self._body(node, declared)
            inputs = [*self._parameters(declared), *_body_inputs(body, body_required, media_type)]
            slots, parameters = _named(inputs)
            returns = self._returns(node)
        except RtacError as error:
            raise RtacError(f"{method} {path}: {error}") from None
        operation = Operation(method, path, slots, media_type, body_required)
        return Tool(
            _tool_name(method, path, node),
            _description(node),
            parameters,
            returns,
            read_only=method in ("GET", "HEAD"),
            function=Deferred(lambda: self._function(operation)),
        )

    def _function(self, operation: Operation) -> Callable[..., Any]:
        return partial(operation.call, *self._connect())

    def _declared(self, node: Node) -> list[Node]:
        """The operation's parameters; its own replace those of its path."""
        nodes = map(self._node, node["parameters"])
        unique = {(expect(each, "in", str), expect(each, "name", str)): each for each in nodes}
        return [
            each for (at, name), each in unique.items() if (at, name.lower()) not in self._hidden
        ]

    def _parameters(self, declared: list[Node]) -> Iterator[tuple[Slot, Schema, bool]]:
        for each in declared:
            location, name = each.get("in"), expect(each, "name", str)
            if location not in ("path", "query", "header", "cookie"):
                continue
            # Swagger 2 writes the schema in the parameter itself.
            schema = self._schema(each.get("schema") or self._media(each)[1] or each)
            if description := expect(each, "description", str):
                schema["description"] = description
            style = str(each.get("style") or each.get("collectionFormat") or "form")
            explode = each.get("explode", style in ("form", "deepObject"))
            if "swagger" in self._spec:
                explode = style == "multi"
            separator = None if explode and "content" not in each else _SEPARATORS.get(style, ",")
            slot = Slot(location, name, separator, deep=style == "deepObject")
            yield slot, schema, location == "path" or is_true(each.get("required"))

    def _body(self, node: Node, declared: list[Node]) -> tuple[str, Schema | None, bool]:
        """The request body's media type and schema, and whether it is required."""
        if "requestBody" in node:
            body = self._node(node["requestBody"])
            media_type, schema = self._media(body)
            return media_type, self._schema(schema), is_true(body.get("required"))
        for each in declared:
            if each.get("in") == "body":
                return _JSON, self._schema(each.get("schema")), is_true(each.get("required"))
        if form := {expect(e, "name", str): e for e in declared if e.get("in") == "formData"}:
            return "application/x-www-form-urlencoded", self._schema({"properties": form}), True
        return _JSON, None, False

    def _returns(self, node: Node) -> Schema:
        responses = expect(node, "responses", dict)
        status = min((code for code in responses if code.startswith("2")), default=None)
        if status is None or status == "204":
            return {"type": "null"} if status else {}
        response = self._node(responses[status])
        media_type, schema = self._media(response)
        if "json" not in media_type:
            return {"type": "string"}
        return self._schema(schema or response.get("schema"))

    def _media(self, node: Node) -> tuple[str, Any]:
        """The media type to use, JSON if it is offered, and its schema."""
        content = expect(node, "content", dict)
        if not content:
            return _JSON, None
        chosen = min(content, key=lambda name: ("json" not in name, "urlencoded" not in name))
        return _JSON if "*" in chosen else chosen, self._node(content[chosen]).get("schema")

    def _schema(self, raw: Any) -> Schema:
        return self._normaliser.normalise(raw, self._spec)

    def _node(self, node: Any) -> Node:
        for _ in range(MAX_DEPTH):
            if not isinstance(node, dict | None):
                raise RtacError(f"expected an object, not {type(node).__name__}")
            if not node or "$ref" not in node:
                return node or {}
            node = resolve(expect(node, "$ref", str), self._spec)
        raise RtacError("a $ref points at itself")


def _body_inputs(
    body: Schema | None, required: bool, media_type: str
) -> Iterator[tuple[Slot, Schema, bool]]:
    """An object's fields become parameters of their own; any other body is one, named `body`."""
    if body is None:
        return
    shapes = [shape for shape in body.get("anyOf", [body]) if shape.get("type") != "null"]
    structured = "json" in media_type or "form" in media_type
    if not structured or len(shapes) != 1 or "properties" not in shapes[0]:
        yield Slot("body", "body"), body if structured else {"type": "string"}, required
        return
    # Specs often forget to mark a body as required, so only a nullable one counts as optional.
    needed = shapes[0].get("required", ()) if required or "anyOf" not in body else ()
    for name, field in shapes[0]["properties"].items():
        if not field.get("readOnly"):
            yield Slot("field", name), field, name in needed


def _named(
    inputs: list[tuple[Slot, Schema, bool]],
) -> tuple[dict[str, Slot], tuple[Parameter, ...]]:
    """Gives each input a name that a plan can write and that no other has."""
    slots: dict[str, Slot] = {}
    parameters = []
    for slot, schema, required in inputs:
        name = _identifier(slot.name)
        while name in slots:
            name = f"{'body' if slot.location == 'field' else slot.location}_{name}"
        slots[name] = slot
        parameters.append(parameter(name, schema, required))
    return slots, tuple(parameters)


def _tool_name(method: str, path: str, node: Node) -> str:
    return _identifier(str(node.get("operationId") or f"{method.lower()} {path}"))


def _identifier(text: str) -> str:
    name = re.sub(r"\W+", " ", text).strip().replace(" ", "_")
    return name if name.isidentifier() else f"_{name}"


def _description(node: Node) -> str:
    """The summary, and the first paragraph of what may be pages of documentation."""
    summary = expect(node, "summary", str).strip().rstrip(".")
    paragraph = expect(node, "description", str).strip().partition("\n\n")[0]
    return f"{summary}. {paragraph}" if summary and paragraph else summary or paragraph


def _connect(spec: Node, remote: Remote) -> tuple["Service", str]:
    """Requests go only to a host that the user named, never to one that only the spec names."""
    from urllib.parse import urljoin

    from rtac.tools.http import Service, origin

    if remote.base_url:
        origin(remote.base_url)
        return Service(remote), remote.base_url
    first = next(iter(expect(spec, "servers", list)), None)
    named = str(first.get("url", "") if isinstance(first, dict) else spec.get("basePath", ""))
    source = str(remote.source)
    if is_url(source) and origin(base_url := urljoin(source, named or "/")) == origin(source):
        return Service(remote), base_url
    hint = f" (the spec suggests {named})" if is_url(named) else ""
    raise RtacError(f"{shown(source)}: to run its tools, give the base URL with --api-url{hint}")
