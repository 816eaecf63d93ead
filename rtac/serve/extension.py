"""How an app adds its routes and pages to the server."""

from dataclasses import dataclass
from pathlib import Path

from fastapi import APIRouter

from rtac.serve.limits import MAX_BODY_BYTES


@dataclass(frozen=True)
class Extension:
    """All of it lies under `path`, such as `/tables`, behind the server's guard."""

    # Of its link in the navigation.
    title: str
    path: str
    router: APIRouter
    # Static files, whose index.html is the page.
    pages: Path
    max_body_bytes: int = MAX_BODY_BYTES
