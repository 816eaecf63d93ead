"""The routes, pages and guards, put together as one ASGI application."""

from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from rtac.serve import examples, plans, status
from rtac.serve.chat import routes as chat
from rtac.serve.errors import handle_errors
from rtac.serve.extension import Extension
from rtac.serve.guard import Access, Guard
from rtac.serve.metrics import CountRequests
from rtac.serve.service import Service

_STATIC = Path(__file__).with_name("static")


def create_app(
    service: Service, access: Access | None = None, extensions: Sequence[Extension] = ()
) -> FastAPI:
    access = access or Access()
    # FastAPI's own documentation pages load their scripts from the internet.
    app = FastAPI(title="rtac", version=metadata.version("rtac"), docs_url=None, redoc_url=None)
    app.state.service = service
    for module in (chat, plans, examples, status):
        app.include_router(module.router)
    _add_pages(app, extensions)
    handle_errors(app)
    if access.key:
        _declare_key(app)
    body_limits = {path: each.max_body_bytes for each in extensions for path in each.routers}
    # Each wraps those before it. CORS stands outside the guard, since a preflight has no key.
    app.add_middleware(Guard, access=access, body_limits=body_limits)
    if access.origins:
        app.add_middleware(
            CORSMiddleware, allow_origins=access.origins, allow_methods=["*"], allow_headers=["*"]
        )
    app.add_middleware(CountRequests, metrics=service.metrics)
    return app


def _add_pages(app: FastAPI, extensions: Sequence[Extension]) -> None:
    @app.get("/", include_in_schema=False)
    async def playground() -> FileResponse:
        return FileResponse(_STATIC / "index.html")

    @app.get("/pages", include_in_schema=False)
    async def pages() -> list[dict[str, str]]:
        links = [{"title": each.title, "path": f"{each.path}/"} for each in extensions]
        return [{"title": "Playground", "path": "/"}, *links]

    app.mount("/static", StaticFiles(directory=_STATIC))
    for extension in extensions:
        for path, router in extension.routers.items():
            app.include_router(router, prefix=path)
        app.mount(extension.path, StaticFiles(directory=extension.pages, html=True))


def _declare_key(app: FastAPI) -> None:
    """The guard checks the key, so FastAPI does not know of it. It keeps the spec made here."""
    spec = app.openapi()
    spec["components"]["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}
    spec["security"] = [{"key": []}]
    spec["paths"]["/health"]["get"]["security"] = []
