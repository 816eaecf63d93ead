"""From text or JSON steps to a plan's steps and repairs, or to a refusal."""

import re
from collections.abc import Mapping

from rtac.plan.checker import check_steps
from rtac.plan.faults import Note, PlanError, refusal
from rtac.plan.from_json import json_source, steps_source
from rtac.plan.layout import comments
from rtac.plan.limits import MAX_JSON_CHARS, MAX_PROGRAM_CHARS
from rtac.plan.parser import parse_steps
from rtac.plan.printer import UNANSWERABLE
from rtac.plan.prose import strip_prose
from rtac.plan.source import Source
from rtac.plan.to_json import FOR_TOOL, IF_TOOL, VALUE_TOOL
from rtac.plan.tree import Block, Call, walk
from rtac.tools import Tool

Compiled = tuple[Block, tuple[Note, ...]]
Tools = Mapping[str, Tool] | None

_MARKER = re.compile(rf"#\s*+{UNANSWERABLE[1:]}\b", re.IGNORECASE)


def compile_text(text: str, tools: Tools) -> Compiled:
    """With no tools, names and values stay as written."""
    _check_length(text, MAX_JSON_CHARS)
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    try:
        return _compile_bare(text, tools, [])
    except PlanError as error:
        # Prose never parses, so text that does is spared the search for it.
        if error.faults[0].kind != "syntax":
            raise
        code, repairs = strip_prose(text)
        if not repairs:
            raise
    return _compile_bare(code, tools, repairs)


def compile_steps(steps: object, tools: Tools) -> Compiled:
    return _compile(steps_source(steps, tools or ()), tools)


def _compile_bare(text: str, tools: Tools, repairs: list[Note]) -> Compiled:
    source = json_source(text, tools or ()) or Source(text)
    source.repairs += repairs
    source.as_written = tools is None
    return _compile(source, tools)


def _compile(source: Source, tools: Tools) -> Compiled:
    _check_length(source.text, MAX_PROGRAM_CHARS)
    steps = parse_steps(source, tools or ())
    _check_marker(source, steps)
    if "_magic" in source.text:
        _check_reserved_names(source, steps)
    if tools is not None:
        steps = check_steps(steps, tools, source)
    if source.faults:
        raise PlanError(source.faults)
    return steps, tuple(source.repairs)


def _check_length(text: str, limit: int) -> None:
    if len(text) > limit:
        raise refusal("limit", f"the plan is longer than the limit of {limit:,} characters")


def _check_marker(source: Source, steps: Block) -> None:
    """A plan has steps or says that there can be none: never both, and never neither."""
    found = comments(source.text) if "#" in source.text else ()
    marker = next((comment for comment in found if _MARKER.match(comment[0])), None)
    if marker and steps:
        line = source.text.count("\n", 0, marker.start()) + 1
        message = "the plan has steps, yet is marked unanswerable"
        source.fault("contradiction", message, "keep one or the other", (line, 0))
    elif not (marker or steps or source.faults):
        suggestion = f"write calls, or {UNANSWERABLE} if the tools cannot answer"
        source.fault("no plan", "there is no program here", suggestion, (1, 0))


def _check_reserved_names(source: Source, steps: Block) -> None:
    for step in walk(steps):
        if isinstance(step, Call) and step.tool in (IF_TOOL, FOR_TOOL, VALUE_TOOL):
            message = f"{step.tool} is a step of JSON plans, not a tool"
            source.fault("unsupported", message, "write if, for or the value itself", step.at)
