"""A tool assistant: the user's own tools, and tools on records where a spec only describes them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from rtac.apps.new.parts.blueprints import Assistant, Record, Scalar, ToolAction, ToolPart
from rtac.apps.new.parts.fields import named_items, read_fields
from rtac.apps.new.parts.ledger import (
    FILLER,
    NEGATION,
    Ability,
    Design,
    Ledger,
    description_and_requests,
    in_part,
    messages,
)
from rtac.apps.new.parts.records import Finder, likely_things
from rtac.apps.new.spec import Spec
from rtac.apps.new.wording import (
    as_text,
    capital,
    clauses,
    has,
    mentions,
    plural,
    sentences,
    singular,
    snake,
    statements,
    stem,
    words,
)
from rtac.tools import Toolset
from rtac.tools.devrev import BUNDLED

_VERBS: dict[ToolAction, str] = {
    "add": "add, create, save, store, record, log, register, new, open, file",
    "search": "search",
    "count": "count, how many",
    "find": "find, list, show, browse, filter, get, look up, lookup, fetch, read, check, view",
    "update": "update, edit, change, modify, set, rename",
    "delete": "delete, remove, forget",
}
_ON_RECORDS = Ability(
    ", ".join(_VERBS.values()), "", "id number details return given matching keyword text mark"
)
_SOURCE = re.compile(r"mcp:.+|https?://\S+|[^\s,]+\.(?:py|jsonl?|ya?ml|txt)\b")
_SIGNATURE = re.compile(
    r"(?:def )?(\w+)\((.*?)\)(?: ?-> ?[^\s:]+)?[\s:\u2013-]*(.*)|(\w+_\w+)()[\s:\u2013-]*(.*)"
)
_PARAMETER_KEYS = ("parameters", "params", "args", "arguments", "inputs")
_ALWAYS = [
    Ability("keep, track, manage, help", "the tools"),
    Ability("train, fine tune, finetune", "the `train` command", "planner model tools own later"),
    Ability("bundled, built in, default, planner", "the bundled planner", "model adapter"),
    Ability("serve, server, http, api, playground", "the `serve` command", "openai compatible"),
    Ability("chat, terminal, command line, cli", "the `ask` and `chat` commands", "interface"),
    Ability("confirm, ask first, ask before", "it asks before a change", "change anything before"),
    Ability("local, offline, cpu, laptop, python, rtac, sqlite", "it runs here", "machine host"),
]
_NUMBERS = {"port": r"port:? (\d{2,5})", "training_minutes": r"([1-9]\d{0,3}) min\w*"}
_KEYS = ("records", "tools", "planner", "server")
_OVERVIEW = [
    "Gather the tools.",
    "Plan with rtac's bundled planner, or with one that `train` has tuned on these tools.",
    "Answer in the terminal, asking before each change, or over HTTP.",
]
_SEQUENCE = messages(
    ("User", "assistant", "a request in words"),
    ("assistant", "planner", "the request and the tools"),
    ("planner", "assistant", "a checked plan"),
    ("assistant", "User", "may these changes be made?"),
    ("assistant", "tools", "the plan's calls"),
    ("tools", "User", "the result"),
)


@dataclass
class _Wish:
    """A tool as the spec gives it. Without a `name`, the description makes one."""

    description: str
    name: str = ""
    parameters: Any = None

    @property
    def said(self) -> str:
        return snake(self.name).replace("_", " ") or self.description

    @property
    def action(self) -> ToolAction | None:
        start = " ".join(words(self.said)[:2])
        for action, verbs in _VERBS.items():
            if any(mentions(f"start {start}", f"start {verb}") for verb in verbs.split(",")):
                return action
        return None


@dataclass
class _Settings:
    values: dict[str, Any] = field(
        default_factory=lambda: {
            "tools": [],
            "services": [],
            "model": None,
            "training_minutes": 10,
            "port": 8000,
            "database": "assistant.db",
        }
    )

    def match(self, clause: str) -> list[Ability]:
        if has(NEGATION, clause):
            return []
        found = [each for each in _ALWAYS if each.is_asked(clause)]
        for key, pattern in _NUMBERS.items():
            if given := re.search(rf"(?i)\b{pattern}\b", clause):
                self.values[key] = int(given[1])
                found.append(Ability(given[0], f"{key}: {given[1]}", "listen most up"))
        return found


def design_assistant(spec: Spec, ledger: Ledger) -> Design:
    settings, finder = _Settings(), Finder(ledger)
    finder.declare(spec.get("records"))
    description, requests = description_and_requests(spec.purpose)
    sources = [source for each in spec.get("tools") for source in _sources(each)]
    outside = [name for each in sources for name in _use_source(each, spec, settings, ledger)]
    described = [each for each in spec.get("tools") if not _sources(each)]
    if not (spec.get("tools") or finder.found):
        described, requests = requests, []
    wishes = [wish for each in described for wish in _wishes(each, finder)]
    _note_added_things(wishes, finder)
    if not (sources or finder.found or spec.get("tools")):
        for thing in islice(likely_things([spec.purpose]), 1):
            finder.add(thing)
    records = finder.records()
    tools = _tools(wishes, records, ledger)
    ledger.check_description(description)
    others = [*statements(spec.get("planner")), *statements(spec.get("server"))]
    for each in [*finder.requests, *requests, *others, *statements(spec.besides(*_KEYS))]:
        ledger.weigh(each, settings.match)
    if not (tools or outside or settings.values["services"]):
        outside = _use_source("devrev", spec, settings, Ledger())
        ledger.refuse(description or "tools", "no tools were found, so a sample tracker stands in")
    parts = Assistant(records=records, tools=tools, outside_tools=outside)
    return Design(parts, settings.values, ["rtac[chat,serve]"], _OVERVIEW, _SEQUENCE)


def _tools(wishes: list[_Wish], records: list[Record], ledger: Ledger) -> list[ToolPart]:
    """A record that no tool names gets the usual ones."""
    tools = [_tool(wish, records, ledger) for wish in wishes]
    served = {tool.record for tool in tools}
    usual = [tool for each in records if each.name not in served for tool in _usual_tools(each)]
    return list({tool.name: tool for tool in (*tools, *usual)}.values())


def _sources(given: Any) -> list[str]:
    if isinstance(given, dict):
        keys = ("file", "files", "path", "source", "openapi", "url")
        given = as_text([given[key] for key in keys if key in given and "name" not in given])
    text = as_text(given)
    return [*_SOURCE.findall(text), *(x for x in words(text) if x in BUNDLED)]


def _use_source(source: str, spec: Spec, settings: _Settings, ledger: Ledger) -> list[str]:
    """The names of its tools. A service is not contacted, or started, before the assistant runs."""
    if source.startswith(("mcp:", "http://", "https://")):
        settings.values["services"].append(source)
        ledger.build(source, "its tools are read when the assistant starts; no test calls it")
        return []
    path = (spec.folder / source).expanduser().resolve()
    if source not in BUNDLED and not path.is_file():
        ledger.refuse(source, "there is no such file; add it to `tools` in config.yaml")
        return []
    place = source if source in BUNDLED else str(path)
    settings.values["tools"].append(place)
    names = list(Toolset.load(place))
    ledger.build(source, f"its {len(names)} tools")
    return names


def _wishes(given: Any, finder: Finder) -> Iterator[_Wish]:
    if not isinstance(given, dict):
        for sentence in sentences(as_text(given)):
            is_signature = _SIGNATURE.fullmatch(sentence) and sentence.count("(") < 2
            yield from _worded(clauses(sentence) if not is_signature else [sentence], finder)
        return
    for name, body in named_items([given] if "name" in given else given):
        if not isinstance(body, dict):
            body = {"parameters" if isinstance(body, list) else "description": body}
        parameters = next((body[key] for key in _PARAMETER_KEYS if key in body), None)
        if isinstance(parameters, dict):
            parameters = parameters.get("properties", parameters)
        yield _Wish(as_text(body.get("description")) or name.replace("_", " "), name, parameters)


def _worded(parts: list[str], finder: Finder) -> Iterator[_Wish]:
    """In "add, list and delete notes", the bare verbs share the last one's object."""
    parts = [re.sub(r"(?i)^(?:(?:it|can|should|to|must) )+", "", each) for each in parts]
    for place, part in enumerate(parts):
        if found := _SIGNATURE.fullmatch(part):
            name, parameters, description = found.groups()[:3] if found[1] else found.groups()[3:]
            yield _Wish(description or name.replace("_", " "), name, parameters)
        elif len(words(part)) == 1:
            later = (each.split(maxsplit=1)[1] for each in parts[place:] if " " in each)
            yield _Wish(f"{part} {next(later, '')}".strip())
        else:
            yield from map(_Wish, finder.take(part))


def _note_added_things(wishes: list[_Wish], finder: Finder) -> None:
    """What a tool adds can be kept here. What tools only read, such as the weather, cannot."""
    for wish in wishes:
        thing = " ".join(_telling(re.split(r" (?:to|for|with|in|on|by) ", wish.said)[0])[1:3])
        known = next((name for name in finder.found if mentions(wish.said, name)), None)
        if wish.action == "add" and (known or thing):
            finder.add(known or thing, wish.parameters)


def _telling(text: str) -> list[str]:
    first, *rest = words(text) or ["tool"]
    return [first, *(word for word in rest if stem(word) not in FILLER)]


def _tool(wish: _Wish, records: list[Record], ledger: Ledger) -> ToolPart:
    label = wish.name or " ".join(_telling(wish.said)[:4])
    asked = f"{wish.name}: {wish.description}" if wish.name else wish.description
    tool = ToolPart(label=label, description=capital(wish.description), action="declared")
    record = next((each for each in records if mentions(wish.said, each.name)), None)
    action = record and _action(wish, record)
    if not (record and action) or (
        action != "add" and ledger.unexplained(wish.said, [_ON_RECORDS])
    ):
        tool.parameters = read_fields(wish.parameters, label, [], Ledger())
        ledger.refuse(asked, "declared for the planner; a call fails until you write its body")
        return tool
    tool.action, tool.record = action, record.name
    tool.values = _new_state(wish.said, record) if action == "set" else {}
    note = f"{action} {as_text(tool.values) or record.name}, in the project's own database"
    given = " ".join([wish.description, *(name for name, _ in named_items(wish.parameters))])
    if left := ledger.unexplained(given, [_ON_RECORDS]):
        ledger.refuse(asked, in_part(note, left))
    else:
        ledger.build(asked, note)
    return tool


def _action(wish: _Wish, record: Record) -> ToolAction | None:
    if wish.action in (None, "update") and _new_state(wish.said, record):
        return "set"
    given = [wish.said.partition(" by ")[2], *(name for name, _ in named_items(wish.parameters))]
    is_by_field = any(mentions(" ".join(given), each.label) for each in record.fields)
    is_one = plural(record.name) not in wish.said.casefold() and not is_by_field
    return "get" if wish.action == "find" and is_one else wish.action


def _new_state(said: str, record: Record) -> dict[str, Scalar]:
    """ "Cancel an order" gives it the status cancelled, if that is one of its choices."""
    for each in record.fields:
        if chosen := [choice for choice in each.choices if mentions(said, choice)]:
            return {each.name: chosen[0]}
        if each.type == "yes_no" and mentions(said, each.label):
            return {each.name: True}
    return {}


def _usual_tools(record: Record) -> Iterator[ToolPart]:
    one, many = singular(record.name), plural(record.name)
    usual: dict[ToolAction, str] = {
        "add": f"add {one}",
        "get": f"get {one}",
        "find": f"list {many}",
        "search": f"search {many}",
        "update": f"update {one}",
        "delete": f"delete {one}",
    }
    for action, label in usual.items():
        yield ToolPart(label=label, description=capital(label), action=action, record=record.name)
