"""What each of the four agents is told.

A prompt runs from what never changes (the task, the tools) through what changes each round (the
examples) to the attempt's own few lines, so that a server can reuse most of it. Examples are shown
as earlier turns, which weak teachers follow far better than instructions.
"""

import json
from dataclasses import replace

from rtac.data.teacher.attempt import Attempt, Brief
from rtac.data.teacher.briefs import ELSE_HINT, FOR_HINT, IF_HINT, draw_action, purpose
from rtac.data.teacher.filters import called_tools
from rtac.plan import UNANSWERABLE, parse_plan, tree
from rtac.prompts import Example, Message, PromptForm
from rtac.tools import Tool, Toolset
from rtac.tools.render import render_tools

_WRITER = """\
You play a person who gives work to an assistant. Reply with that person's request and nothing else.
Write everyday language: no code, no tool or parameter names, no placeholders.
Make up specific names, IDs, numbers and texts, new ones each time, for all that the tools need.
Leave unsaid what the assistant can look up. Ask for nothing that its tools cannot do, unless told.

The assistant's tools:
"""
_INVENTOR = """\
You design new tools for an API. Reply with one tool as JSON and nothing else.
It has a new snake_case name, one to four typed parameters, and does what no tool here does.

The API's tools:
"""
_JUDGE = f"""\
You check a program of tool calls against the request that it should answer.
It is right if it does all that is asked and nothing more, with the right tools, values and order.
ask_user is right only for a required value that is neither given nor can be looked up.
{UNANSWERABLE} is right only if the tools cannot answer the request.
Give your reason in one sentence. End with the line "Verdict: right" or "Verdict: wrong".

Tools:
"""
_RIGHTLY_REFUSED = "No tool can do this, and the program says so.\nVerdict: right"
_WRONG = "The program does something else.\nVerdict: wrong"
_RIGHT = "The program does what the request asks and no more.\nVerdict: right"
_BEYOND_TOOLS = "Write a request that the tools cannot answer."


def writer_prompt(attempt: Attempt, tools: Toolset) -> list[Message]:
    brief = attempt.brief
    shots = [(_order_behind(shot, tools), shot.query) for shot in _shots(brief)]
    if attempt.new_tool:
        new = Toolset.from_schemas([attempt.new_tool])
        order = [_more_tools(new), _order(list(new.values()))]
    elif brief.set_name == "unanswerable":
        order = [_BEYOND_TOOLS]
    else:
        order = [_order([tools[name] for name in brief.focus])]
    ask = _lines(brief.context, *order, *brief.hints)
    return _chat(_WRITER + render_tools(tools.values()), shots, ask)


def planner_prompt(attempt: Attempt, tools: Toolset) -> list[Message]:
    """The planner never sees the brief, so its agreeing with the writer means something."""
    form = PromptForm(pipeline=1, shots=tuple(shot for shot in _shots(attempt.brief) if shot.code))
    return form.messages(Example(_as_asked(attempt)), tools)


def inventor_prompt(brief: Brief, tools: Toolset) -> list[Message]:
    own = sorted(tools.values(), key=lambda tool: abs(len(tool.parameters) - 2))[:2]
    shown = [*own, *Toolset.from_schemas(brief.invented).values()][-3:]
    schemas = Toolset(replace(tool, read_only=False, aliases=()) for tool in shown).to_schemas()
    shots = [("Design a tool.", json.dumps(schema, ensure_ascii=False)) for schema in schemas]
    ask = (
        f"Design a new tool to {draw_action(brief)} something, "
        f"for people who also use {brief.focus[0]}."
    )
    return _chat(_INVENTOR + render_tools(tools.values()), shots, ask)


def judge_prompt(attempt: Attempt, tools: Toolset) -> list[Message]:
    """The examples are a right refusal, then a request with another's plan, and with its own."""
    solved = [shot for shot in _shots(attempt.brief) if shot.code]
    plans = [shot for shot in solved if shot.code != UNANSWERABLE]
    cases = [(shot, shot.code, _RIGHTLY_REFUSED) for shot in solved if shot.code == UNANSWERABLE]
    for shot in plans[-1:]:
        if plans[0].code != shot.code:
            cases.append((shot, plans[0].code, _WRONG))
        cases.append((shot, shot.code, _RIGHT))
    shots = [(_case(_lines(shot.context, shot.query), code), said) for shot, code, said in cases]
    ask = _case(_as_asked(attempt), attempt.code)
    return _chat(_JUDGE + render_tools(tools.values()), shots, ask)


def _shots(brief: Brief) -> list[Example]:
    return [Example(shot["query"], shot["code"], context=shot["context"]) for shot in brief.shots]


def _order(tools: list[Tool]) -> str:
    needs = [f"- {purpose(tool)}" for tool in tools]
    return _lines("Write a request that needs these steps, in any order that makes sense:", *needs)


def _order_behind(shot: Example, tools: Toolset) -> str:
    """The order to which the example's request would be a good answer."""
    if shot.code == UNANSWERABLE:
        return _BEYOND_TOOLS
    if not shot.code:
        return "Write a request."
    plan = parse_plan(shot.code)
    order = _order([tools[name] for name in called_tools(plan)])
    return _lines(shot.context, order, *map(_hint_behind, plan.steps))


def _hint_behind(step: tree.Step) -> str:
    if isinstance(step, tree.If):
        return ELSE_HINT if step.otherwise else IF_HINT
    return FOR_HINT if isinstance(step, tree.For) else ""


def _as_asked(attempt: Attempt) -> str:
    added = _more_tools(Toolset.from_schemas(attempt.added_tools)) if attempt.added_tools else ""
    return _lines(added, attempt.brief.context, attempt.query)


def _more_tools(tools: Toolset) -> str:
    return f"More tools:\n{render_tools(tools.values())}\n"


def _case(request: str, code: str) -> str:
    return f"Request:\n{request}\n\nProgram:\n{code}"


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))


def _chat(system: str, shots: list[tuple[str, str]], ask: str) -> list[Message]:
    messages = [Message(role="system", content=system)]
    for asked, answer in shots:
        messages += [Message(role="user", content=asked), Message(role="assistant", content=answer)]
    return [*messages, Message(role="user", content=ask)]
