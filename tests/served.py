"""rtac's server on loopback, in a thread of the test's process.

with serving(service(tmp_path, planner)) as url:
    ...
"""

import socket
import threading
from contextlib import contextmanager

import uvicorn

from rtac.infer import Planner
from rtac.serve.app import create_app
from rtac.serve.service import Service


def service(folder, planner, **settings):
    return Service({"rtac": planner}, folder, **settings)


def scripted_planner(model, tools=None):
    """A planner whose programs come from a `ScriptedServer`. It proves plumbing, never quality."""
    return Planner(tools, model.url)


@contextmanager
def serving(service, access=None, extensions=()):
    config = uvicorn.Config(create_app(service, access, extensions), log_config=None)
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()
