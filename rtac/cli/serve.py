"""`rtac serve`."""

import argparse
import logging
import os
import re
import socket
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_data_path

from rtac.cli.options import add_tools_option, given_tools, positive_int
from rtac.cli.planner_options import add_planner_options, planner_keywords
from rtac.errors import RtacError, UsageError, needs_extra
from rtac.infer import Planner
from rtac.serve.limits import MAX_BODY_BYTES, QUEUE
from rtac.tools import Toolset

if TYPE_CHECKING:
    from rtac.serve.extension import Extension
    from rtac.serve.service import Service

logger = logging.getLogger(__name__)

# Modules with `extension(service) -> Extension`, each under the extra that it needs.
_EXTENSIONS = {"prep": "rtac.apps.tables.web"}
_NAMED = re.compile(r"([\w.-]+)=(.+)")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--state",
        type=Path,
        default=user_data_path("rtac") / "serve",
        metavar="DIR",
        help="where saved examples go (default %(default)s)",
    )
    _add_network_options(parser)
    _add_model_options(parser)
    add_tools_option(parser)
    parser.add_argument(
        "--toolset",
        action="append",
        default=[],
        metavar="NAME=SOURCE",
        help="a further toolset, which requests choose by its name; may repeat",
    )


def _add_network_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(
        "network",
        "With RTAC_API_KEY set, clients must give that key. Only loopback may go without.",
    )
    group.add_argument("--host", default="127.0.0.1", help="the address (default %(default)s)")
    group.add_argument("--port", type=int, default=8000, help="default 8000; 0 takes a free one")
    for flag, metavar, summary in (
        ("--allow-host", "NAME", "a host name by which clients reach the server"),
        ("--allow-origin", "URL", "an outside page that may call it, as http://localhost:3000"),
    ):
        group.add_argument(
            flag, action="append", default=[], metavar=metavar, help=f"{summary}; may repeat"
        )
    group.add_argument(
        "--queue",
        type=positive_int,
        default=QUEUE,
        metavar="N",
        help="requests waiting or under way, past which the answer is 429 (default %(default)s)",
    )


def _add_model_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("models")
    group.add_argument(
        "--model",
        action="append",
        metavar="[NAME=]MODEL",
        help="a trained folder, a Hugging Face name, an endpoint, or rtac for the bundled adapter "
        "(the default); may repeat",
    )
    add_planner_options(parser)


def run(args: argparse.Namespace) -> None:
    with needs_extra("serve"):
        import uvicorn

        from rtac.serve.app import create_app
        from rtac.serve.guard import KEY_VARIABLE, Access
        from rtac.serve.service import Service

    key = os.environ.get(KEY_VARIABLE, "").strip()
    origins = tuple(origin.rstrip("/") for origin in args.allow_origin)
    access = Access(args.host, key, tuple(args.allow_host), origins)
    with _listen(args.host, args.port) as listener:
        service = Service(_planners(args), args.state, _toolsets(args.toolset), args.queue)
        app = create_app(service, access, list(_extensions(service)))
        for name, planner in service.planners.items():
            logger.info("loading %s", name)
            planner.load()
        url = _url(listener)
        logger.info("playground: %s/\nOpenAI base URL: %s/v1", url, url)
        config = uvicorn.Config(
            app, log_level="warning", ws_max_size=MAX_BODY_BYTES, timeout_graceful_shutdown=5
        )
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    """Before the models load, so that a port in use is reported at once."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        raise RtacError(f"cannot listen on {host}, port {port}: {error}") from error
    # asyncio sets this only on sockets that it made. Without it, each response waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _planners(args: argparse.Namespace) -> dict[str, Planner]:
    from rtac.serve.service import DEFAULT_MODEL

    tools = given_tools(args)
    planners = {}
    for text in args.model or [DEFAULT_MODEL]:
        named = _NAMED.fullmatch(text)
        name, model = named.groups() if named else (_short_name(text), text)
        if name in planners:
            raise UsageError(f"two models are named {name}; name them, as in --model NAME={model}")
        source = None if model == DEFAULT_MODEL else model
        planners[name] = Planner(tools, source, **planner_keywords(args))
    return planners


def _short_name(model: str) -> str:
    """Clients see the name, so it holds no path or address."""
    return "endpoint" if "://" in model else re.sub(r"\.ya?ml$", "", Path(model).absolute().name)


def _toolsets(given: list[str]) -> dict[str, Toolset]:
    toolsets: dict[str, Toolset] = {}
    for text in given:
        named = _NAMED.fullmatch(text)
        if named is None or named[1] in (*toolsets, "default"):
            raise UsageError(f"--toolset {text}: write NAME=SOURCE, with a name of its own")
        toolsets[named[1]] = Toolset.load(named[2])
    return toolsets


def _extensions(service: "Service") -> Iterator["Extension"]:
    for extra, name in _EXTENSIONS.items():
        try:
            with needs_extra(extra):
                module = import_module(name)
        except RtacError as error:
            logger.info("the pages of %s are left out: %s", extra, error)
        else:
            yield module.extension(service)
