"""Reading each agent's reply, and rejecting what would teach a model wrongly."""

import json
import re
from typing import Any

from rtac.data.grounding import ungrounded_values
from rtac.data.teacher.attempt import Attempt, Rejected
from rtac.errors import RtacError
from rtac.plan import ASK_USER, Plan, PlanError, compile_plan
from rtac.plan.names import respell
from rtac.tools import Toolset

_MAX_REQUEST_CHARS = 2000
_LABEL = re.compile(r"\A(?:(?:sure|here)\b[^\n]*:\n|\**(?:user|request|query)\**:\**)\s*", re.I)
_QUOTED = re.compile(r'["\u201c]([^"\u201c\u201d]*)["\u201d]')
_NOT_A_REQUEST = re.compile(
    r"```|\bvar_\d|\b(?:write|here is|here's) a request\b|\bas an ai\b|^i(?:'m| am) sorry, but"
    r"|(?<!\w)[\[<{](?:insert|your|[a-z_ ]*(?:name|id|text|value|date))\b[a-z_ ]*[\]>}]",
    re.I,
)


def read_tool(reply: str, taken: Toolset) -> dict[str, Any]:
    try:
        schema, _ = json.JSONDecoder().raw_decode(reply, reply.index("{"))
        invented = Toolset.from_schemas([schema])
    except (ValueError, RecursionError, RtacError) as error:
        raise Rejected("invalid tool", f"{error}: {reply}") from error
    (tool,) = invented.values()
    if not (tool.name.isidentifier() and tool.description):
        raise Rejected("invalid tool", f"it needs a plain name and a description: {reply}")
    if respell(tool.name, ((name, name) for name in [*taken, ASK_USER.name])):
        raise Rejected("tool is not new", tool.name)
    return invented.to_schemas()[0]


def read_request(reply: str) -> str:
    """Without the label and the quotes that chat models put around it."""
    request = _LABEL.sub("", reply.strip())
    quoted = _QUOTED.fullmatch(request)
    return (quoted[1] if quoted else request).strip()


def check_request(request: str, tools: Toolset) -> None:
    if not 0 < len(request) <= _MAX_REQUEST_CHARS:
        raise Rejected("not a request", f"it has {len(request):,} characters")
    if found := _NOT_A_REQUEST.search(request):
        raise Rejected("not a request", f"it holds {found[0]!r}")
    for word in re.findall(r"\w+(?:[.-]\w+)*", request):
        # A tool may be named by an everyday word, such as `search`.
        if word in tools and not (word.isalpha() and word[1:].islower()):
            raise Rejected("request names a tool", word)


def read_plan(reply: str, tools: Toolset) -> Plan:
    try:
        return compile_plan(reply, tools)
    except PlanError as error:
        raise Rejected("does not compile", str(error)) from error


def check_plan(plan: Plan, attempt: Attempt, tools: Toolset) -> None:
    brief = attempt.brief
    wanted = "static" if brief.set_name == "dynamic" else brief.set_name
    if set_of(plan) != wanted:
        raise Rejected("plan is of another set", f"wanted {brief.set_name}, got {set_of(plan)}")
    focus = [attempt.new_tool["name"]] if attempt.new_tool else brief.focus
    if plan.steps and not set(focus) & set(called_tools(plan)):
        raise Rejected("plan uses other tools", f"the request was to need {', '.join(focus)}")
    if values := ungrounded_values(plan, tools, attempt.query, brief.context):
        raise Rejected("value not in the request", ", ".join(map(repr, values)))


def check_verdict(reply: str) -> None:
    verdicts = re.findall(r"verdict\W*(right|wrong)\b", reply.lower())
    if set(verdicts) != {"right"}:
        raise Rejected("judge disagrees" if verdicts else "judge gave no verdict", reply.strip())


def set_of(plan: Plan) -> str:
    if not plan.steps:
        return "unanswerable"
    return "bonus" if plan.has_control_flow else "static"


def called_tools(plan: Plan) -> list[str]:
    return list(dict.fromkeys(call.tool for call in plan.calls() if call.tool != ASK_USER.name))
