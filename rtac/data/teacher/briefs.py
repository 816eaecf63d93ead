"""Choosing what to ask for. Left to itself, a teacher writes about the same few things."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from rtac.data.teacher.attempt import Brief
from rtac.data.teacher.pool import Pool
from rtac.tools import Tool, Toolset

_STYLES = (
    "Keep it very short.",
    "Make it a question.",
    "Make it a polite request.",
    "Make it a plain command.",
    "Make it casual, like a chat message.",
    "Say briefly why it is needed.",
    "Avoid the words of the tools' names.",
)
IF_HINT = "Make one step depend on a condition: if ..., then ..."
ELSE_HINT = "Make the steps depend on a condition: if ..., then ..., otherwise ..."
FOR_HINT = "Have one step repeated for each item of an earlier result."
_ACTIONS = (
    "delete", "export", "translate", "schedule", "email", "compare", "forecast", "archive",
    "rename", "merge", "approve", "print", "share", "restore", "count", "subscribe to",
)  # fmt: skip
_TOPICS = ("travel", "food", "health", "money", "history", "sport", "music", "the weather", "law")
_ABOUT_TIME = re.compile(r"date|deadline|(?<![a-z])(due|day|since|until)(?![a-z])|_at$", re.I)
_DISTRACTORS = 2


@dataclass(frozen=True)
class Round:
    """Attempts that share their tools and examples, so that a server can reuse the prompt."""

    number: int
    first_attempt: int
    set_names: list[str]

    def briefs(self, groups: list[Toolset], pool: Pool, seed: int) -> list[Brief]:
        rng = Random(f"{seed} {self.number}")
        group = self.number % len(groups)
        shots = pool.draw_shots(group, rng)
        drawn = pool.draw_invented(_DISTRACTORS, rng)
        invented = [schema for schema in drawn if schema["name"] not in groups[group]]
        briefs = []
        for number, set_name in enumerate(self.set_names, self.first_attempt):
            focus = _focus(set_name, groups[group], rng)
            briefs.append(
                Brief(
                    number=number,
                    round=self.number,
                    set_name=set_name,
                    group=group,
                    seed=rng.randrange(2**31),
                    focus=[tool.name for tool in focus],
                    hints=_hints(set_name, focus, rng),
                    context=_today(rng) if any(map(_takes_dates, focus)) else "",
                    shots=shots,
                    invented=invented if set_name == "dynamic" else [],
                )
            )
        return briefs


def draw_action(brief: Brief) -> str:
    """Something to do that a toolset may well lack."""
    return Random(brief.seed).choice(_ACTIONS)


def purpose(tool: Tool) -> str:
    return tool.description.partition(". ")[0] or _words(tool.name)


def _focus(set_name: str, tools: Toolset, rng: Random) -> list[Tool]:
    """Tools with more parameters have more to learn, so they come up more often."""
    count = {"static": rng.choice((1, 2, 2, 3)), "bonus": 2}.get(set_name, 1)
    listed = list(tools.values())
    drawn = rng.choices(listed, [2 + min(len(tool.parameters), 6) for tool in listed], k=count)
    return list({tool.name: tool for tool in drawn}.values())


def _hints(set_name: str, focus: list[Tool], rng: Random) -> list[str]:
    style = rng.choice(_STYLES)
    if set_name == "dynamic":
        return [style]
    if set_name == "unanswerable":
        near_miss = f"Ask to {rng.choice(_ACTIONS)} something, in the field of: {purpose(focus[0])}"
        return [near_miss if rng.random() < 0.7 else f"Ask about {rng.choice(_TOPICS)}.", style]
    parameters = [parameter for tool in focus for parameter in tool.parameters]
    required = [each.name for each in parameters if each.required]
    optional = [each.name for each in parameters if not each.required]
    hints = []
    if set_name == "static" and len(focus) == 1 and required and rng.random() < 0.2:
        hints.append(f"Forget to give the {_words(rng.choice(required))}.")
    elif wanted := rng.sample(optional, min(len(optional), rng.randint(1, 2))):
        hints.append(f"Mention a value for: {', '.join(map(_words, wanted))}.")
    control_flow = rng.choice((IF_HINT, ELSE_HINT, FOR_HINT, FOR_HINT))
    return [*hints, control_flow if set_name == "bonus" else style]


def _words(name: str) -> str:
    return re.sub(r"[._-]+", " ", name)


def _takes_dates(tool: Tool) -> bool:
    return any(
        "date" in each.schema.get("format", "")
        or _ABOUT_TIME.search(each.name.replace("update", ""))
        for each in tool.parameters
    )


def _today(rng: Random) -> str:
    day = date(2024, 1, 1) + timedelta(rng.randrange(4 * 365))
    return f"Today is {day:%A %Y-%m-%d}."
