"""How an app adds its routes and pages to the server."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from fastapi import APIRouter

from rtac.serve.limits import MAX_BODY_BYTES


@dataclass(frozen=True)
class Extension:
    """Its router and pages lie under `path`, such as `/tables`. The guard covers all of it."""

    # Of its link in the navigation.
    title: str
    path: str
    router: APIRouter
    # Static files, whose index.html is the page.
    pages: Path
    max_body_bytes: int = MAX_BODY_BYTES
    # Routers with a path of their own, such as `/trials`.
    apis: Mapping[str, APIRouter] = field(default_factory=dict)

    @property
    def routers(self) -> dict[str, APIRouter]:
        return {self.path: self.router, **self.apis}
