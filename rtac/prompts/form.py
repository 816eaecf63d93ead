"""The three prompt forms, as chat messages."""

from dataclasses import dataclass

from rtac.plan import UNANSWERABLE
from rtac.prompts.example import Example, Message
from rtac.tools import Toolset
from rtac.tools.render import render_tools

_TASK = "Answer the request with a short program of tool calls."
# A trained model has learnt these rules, so only pipeline 1 spends tokens on them.
_RULES = f"""\
Write only the program, one call a line: var_1 = tool_name(parameter=value)
Pass a result on by its variable. Use if, else and for where the request needs them.
Use only the tools below; ? marks an optional parameter, to be left out unless asked for.
If a required value is missing, call ask_user(question="...") for it.
If the tools cannot answer the request, write {UNANSWERABLE}"""


@dataclass(frozen=True)
class PromptForm:
    """How tools and a request are put to a model.

    Pipeline 1 is for untrained models: rules, every tool and worked examples (`shots`).
    Pipeline 2 lists only the tools that differ from those learnt by heart (`memorised`).
    Pipeline 3 lists every tool.
    """

    pipeline: int = 3
    memorised: Toolset | None = None
    shots: tuple[Example, ...] = ()

    def shared(self, tools: Toolset) -> list[Message]:
        """The messages that every request on `tools` begins with."""
        if self.pipeline == 2:
            known = self.memorised or Toolset()
            added = [tool for tool in tools.values() if known.get(tool.name) != tool]
            listing = f"Added tools:\n{render_tools(added) or 'none'}"
        else:
            listing = f"Tools:\n{render_tools(tools.values())}"
        rules = f"\n{_RULES}" if self.pipeline == 1 else ""
        messages = [Message(role="system", content=f"{_TASK}{rules}\n\n{listing}")]
        for shot in self.shots:
            messages += [*turns(shot), Message(role="assistant", content=shot.code)]
        return messages

    def messages(self, example: Example, tools: Toolset) -> list[Message]:
        """The whole prompt, without the answer. `tools` serves where the example has none."""
        return [*self.shared(example.toolset(tools)), *turns(example)]


def turns(example: Example) -> list[Message]:
    """The example's own part of a prompt: earlier turns, then context and request."""
    request = f"{example.context}\n{example.query}" if example.context else example.query
    return [*example.messages, Message(role="user", content=request)]
