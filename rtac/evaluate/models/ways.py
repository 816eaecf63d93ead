"""The three ways to put a request to a model: for a program, for JSON, or for its own calls."""

import hashlib
import json
from typing import Any

from rtac.evaluate.models.model import Chat, ModelOptions
from rtac.evaluate.models.native import call_natively
from rtac.evaluate.records import Prediction
from rtac.evaluate.suites import Suite
from rtac.plan import compile_plan
from rtac.prompts import Example, PromptForm
from rtac.prompts.form import turns
from rtac.tools.render import render_tools

_JSON_RULES = """\
Answer the request with a JSON list of steps, and write nothing else.
A call is {"tool_name": T, "arguments": [{"argument_name": N, "argument_value": V}]}.
A choice is {"tool_name": "conditional_magic", "condition": E, "true": [...], "false": [...]}.
A loop is {"tool_name": "iterational_magic", "looping_var": E, "loop": [...]}.
"$$PREV[i]" is the result of step i (from 0) of the same list, "$$GLOB_PREV[i]" that of a \
top-level step seen from an inner list, "$$LOOP_VAR" the loop's item and "$$RANGE(a, b)" a range.
E is a Python expression of those, as a string.
Use only the tools below; ? marks an optional parameter, to be left out unless asked for.
If a required value is missing, call ask_user with a question for it.
If the tools cannot answer the request, write []"""
_NATIVE_RULES = """\
Carry out the request by calling the tools, and go on until all of it is done.
Results are placeholders: where a later call needs one, pass it on exactly as it came.
If the tools cannot answer the request, say so and call none."""


class Asker:
    """`trained` is the form that the model was trained with, if it was."""

    def __init__(self, options: ModelOptions, suite: Suite, trained: PromptForm | None) -> None:
        self.way = options.way or "code"
        if self.way != "code":
            options.refuse("pipeline", "batch_size", because=f"--way {self.way}")
            trained = None
        self._suite = suite
        pipeline = options.pipeline or (trained.pipeline if trained else 1)
        self.form = PromptForm(
            pipeline,
            memorised=trained.memorised if trained else suite.tools,
            shots=tuple(suite.shots()) if pipeline == 1 and self.way != "native" else (),
        )

    @property
    def settings(self) -> dict[str, Any]:
        """`prompt` changes with the wording, the shots and the way that tools are written."""
        prompt = json.dumps(self._messages(self._suite.examples[0]))
        return {
            "way": self.way,
            "pipeline": self.form.pipeline if self.way == "code" else None,
            "prompt": hashlib.sha256(prompt.encode()).hexdigest(),
        }

    def ask(self, chat: Chat, example: Example) -> Prediction:
        if self.way == "native":
            return call_natively(chat, self._messages(example), example, self._suite)
        return chat(self._messages(example), None).prediction

    def _messages(self, example: Example) -> list[Any]:
        tools = example.toolset(self._suite.tools)
        if self.way == "code":
            return self.form.messages(example, tools)
        if self.way == "native":
            rules = [{"role": "system", "content": _NATIVE_RULES}]
            return [*(rules if self._suite.has_references else ()), *turns(example)]
        listing = f"{_JSON_RULES}\n\nTools:\n{render_tools(tools.values())}"
        messages: list[Any] = [{"role": "system", "content": listing}]
        for shot in self.form.shots:
            steps = compile_plan(shot.code, shot.toolset(self._suite.tools)).to_json()
            messages += [*turns(shot), {"role": "assistant", "content": json.dumps(steps)}]
        return [*messages, *turns(example)]
