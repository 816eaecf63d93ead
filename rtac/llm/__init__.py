"""The one client for OpenAI-compatible endpoints: retries, cache, cost."""

from rtac.llm.client import Client
from rtac.llm.endpoint import Endpoint, Prices, is_endpoint
from rtac.llm.ledger import BudgetError, Usage
from rtac.llm.reply import Reply, ReplyError, ToolCall
from rtac.llm.transport import EndpointError

__all__ = [
    "BudgetError",
    "Client",
    "Endpoint",
    "EndpointError",
    "Prices",
    "Reply",
    "ReplyError",
    "ToolCall",
    "Usage",
    "is_endpoint",
]
