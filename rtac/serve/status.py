"""`/health`, `/metrics` and `/toolsets`."""

from typing import Any, Literal

from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel, Field

from rtac.serve.routing import Served, api_router

router = api_router("status")


class Health(BaseModel):
    status: Literal["ok"] = "ok"


class ToolsetEntry(BaseModel):
    name: str
    tools: list[dict[str, Any]] = Field(description="Function schemas.")
    runnable: list[str] = Field(description="The tools that `/run` can call.")


@router.get("/health")
async def health() -> Health:
    """Needs no key. The server answers only once its models are loaded."""
    return Health()


@router.get("/metrics", responses={200: {"content": {"text/plain": {}}}}, response_model=None)
async def metrics(service: Served) -> PlainTextResponse:
    """In Prometheus's text format."""
    text = generate_latest(service.metrics.registry)
    return PlainTextResponse(text, media_type=CONTENT_TYPE_LATEST)


@router.get("/toolsets")
def toolsets(service: Served) -> list[ToolsetEntry]:
    """The toolsets that the operator supplied."""
    return [
        ToolsetEntry(
            name=name,
            tools=tools.to_schemas(),
            runnable=[tool.name for tool in tools.values() if tool.function],
        )
        for name, tools in service.toolsets.items()
    ]
