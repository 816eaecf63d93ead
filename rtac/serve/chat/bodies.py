"""The fields of OpenAI's chat API that the server reads and writes."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from rtac.serve.limits import MAX_CHOICES, MAX_MESSAGES, MAX_TOOLS
from rtac.serve.routing import Body, at_most


class Part(Body):
    type: Literal["text", "refusal"]
    text: str = ""


class FunctionCall(Body):
    name: str
    arguments: str


class ToolCallEntry(Body):
    id: str
    type: Literal["function"] = "function"
    function: FunctionCall


class ChatMessage(Body):
    role: Literal["system", "developer", "user", "assistant", "tool"]
    content: str | list[Part] | None = None
    tool_calls: list[ToolCallEntry] | None = None
    tool_call_id: str | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "\n".join(part.text for part in self.content)
        return self.content or ""


class Function(Body):
    # So that `returns` and `read_only` reach the reader of schemas.
    model_config = ConfigDict(extra="allow")

    name: str = Field(min_length=1)
    description: str | None = None
    parameters: dict[str, Any] | None = None


class FunctionTool(Body):
    type: Literal["function"]
    function: Function


class AllowedTools(Body):
    mode: Literal["auto", "required"]
    tools: list[FunctionTool]


class AllowedToolsChoice(Body):
    type: Literal["allowed_tools"]
    allowed_tools: AllowedTools


class StreamOptions(Body):
    include_usage: bool | None = None


class TextFormat(Body):
    type: Literal["text"]


ToolChoice = (
    Literal["none", "auto", "required"]
    | Annotated[FunctionTool | AllowedToolsChoice, Field(discriminator="type")]
)


class ChatRequest(Body):
    """Nothing is sampled and a plan is never cut short, so sampling and length are ignored."""

    model: str = Field(examples=["rtac"])
    messages: Annotated[list[ChatMessage], at_most(MAX_MESSAGES)] = Field(min_length=1)
    tools: Annotated[list[FunctionTool] | None, at_most(MAX_TOOLS)] = None
    tool_choice: ToolChoice | None = None
    parallel_tool_calls: bool | None = None
    n: int | None = Field(None, ge=1, le=MAX_CHOICES)
    stream: bool | None = None
    stream_options: StreamOptions | None = None
    # To ignore these two would give the client something other than it asked for.
    response_format: TextFormat | None = None
    functions: None = Field(None, description="Not supported; use `tools`.")


class AssistantMessage(BaseModel):
    role: Literal["assistant"] = "assistant"
    content: str | None = None
    refusal: None = None
    tool_calls: list[ToolCallEntry] | None = Field(default=None, exclude_if=lambda x: not x)


class Choice(BaseModel):
    index: int
    message: AssistantMessage
    finish_reason: Literal["stop", "tool_calls"]
    logprobs: None = None


class Usage(BaseModel):
    prompt_tokens: int
    completion_tokens: int
    total_tokens: int


class PlanDetails(BaseModel):
    code: str | None = Field(description="The program under way.")
    confidence: float | None = Field(description="Only in the response for which it was written.")
    error: str | None = Field(description="Why the request was given up.")


class ChatCompletion(BaseModel):
    id: str
    object: Literal["chat.completion"] = "chat.completion"
    created: int
    model: str
    choices: list[Choice]
    usage: Usage
    rtac: PlanDetails


class ModelEntry(BaseModel):
    id: str
    object: Literal["model"] = "model"
    created: int
    owned_by: str = "rtac"


class ModelList(BaseModel):
    object: Literal["list"] = "list"
    data: list[ModelEntry]
