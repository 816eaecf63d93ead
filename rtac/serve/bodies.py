"""The requests and responses of rtac's own routes."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from rtac.plan import Note
from rtac.prompts import Example, Message
from rtac.serve.chat.bodies import Function, FunctionTool
from rtac.serve.limits import MAX_MESSAGES, MAX_TOOLS
from rtac.serve.routing import OwnBody, at_most
from rtac.serve.service import DEFAULT_TOOLSET, Service, client_tools
from rtac.tools import Toolset

Steps = list[dict[str, Any]]
_PROGRAM = Field(description="A program, or a JSON plan as text.", examples=["var_1 = who_am_i()"])


class _WithTools(OwnBody):
    toolset: str | None = Field(None, description="A name from `/toolsets`.")
    tools: Annotated[list[Function | FunctionTool] | None, at_most(MAX_TOOLS)] = Field(
        None, description="Function schemas, in place of a toolset."
    )

    def chosen_tools(self, service: Service, model: str | None = None) -> Toolset:
        if self.tools is not None:
            return client_tools([tool.model_dump(exclude_none=True) for tool in self.tools])
        if self.toolset is not None:
            return service.toolset(self.toolset)
        return service.planner(model).tools


class EarlierMessage(OwnBody):
    role: Literal["user", "assistant"]
    content: str


class _Asked(_WithTools):
    query: str = Field(min_length=1, examples=["Summarize my p0 issues"])
    messages: Annotated[list[EarlierMessage], at_most(MAX_MESSAGES)] = Field(
        [], description="Earlier requests, and their programs."
    )
    context: str = Field("", description="What is known beyond the request.")

    def example(self, tools: Toolset, code: str = "") -> Example:
        messages = tuple(Message(role=each.role, content=each.content) for each in self.messages)
        return Example(self.query, code, tools, messages, self.context)


class PlanRequest(_Asked):
    model: str | None = Field(None, description="A name from `/v1/models`; by default the first.")


class ExampleRequest(_Asked):
    code: str = _PROGRAM


class CompileRequest(_WithTools):
    code: str = _PROGRAM
    format: Literal["json", "devrev", "openai"] = "json"


class RunRequest(OwnBody):
    code: str = _PROGRAM
    toolset: str = DEFAULT_TOOLSET


class Compiled(BaseModel):
    code: str = Field(description="The canonical program or, if it is refused, the text as given.")
    plan: Steps | None = Field(description="`[]` is unanswerable, and null a failure.")
    error: str | None = None
    faults: list[Note] = []
    repairs: list[Note] = []


class Planned(Compiled):
    model: str
    confidence: float | None
    ungrounded: list[Any] = Field(description="Values that the request did not give.")
    seconds: float
    prompt_tokens: int
    completion_tokens: int


class Ran(BaseModel):
    result: Any = None
    error: str | None = None
    calls: Steps = Field(default=[], description="Each call made, with its result or its error.")
    context: str = Field(default="", description="The `context` for the next request.")


class Saved(Compiled):
    saved: bool
