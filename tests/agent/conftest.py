from contextlib import ExitStack

import pytest
from servers import ScriptedServer


class Server(ScriptedServer):
    def said(self, request):
        return [message["content"] for message in self.requests[request].body["messages"]]


@pytest.fixture
def serve():
    with ExitStack() as servers:
        yield lambda *replies: servers.enter_context(Server(*replies))


@pytest.fixture(autouse=True)
def own_templates(tmp_path, monkeypatch):
    monkeypatch.setenv("RTAC_TEMPLATES", str(tmp_path / "templates"))
    return tmp_path / "templates"
