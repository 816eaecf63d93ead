"""A scripted OpenAI-compatible server on loopback. It proves plumbing, never quality.

with ScriptedServer(status(429), cut_off("var_1 = wh"), "var_1 = who_am_i()") as server:
    Client(Endpoint(server.url))

Each request takes the next step, and the last step repeats. A step is the reply's text, a
Response, or a function from the request's body to either.
"""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PROMPT_TOKENS = 100
COMPLETION_TOKENS = 10


@dataclass
class Response:
    body: object  # JSON, or text that is sent as it is, or None to hang up
    status: int = 200
    headers: dict = field(default_factory=dict)
    delay: float = 0


@dataclass
class Request:
    path: str
    headers: object
    body: dict


def reply(text, finish_reason="stop", **message):
    choice = {
        "message": {"role": "assistant", "content": text, **message},
        "finish_reason": finish_reason,
    }
    usage = {"prompt_tokens": PROMPT_TOKENS, "completion_tokens": COMPLETION_TOKENS}
    return Response({"choices": [choice], "usage": usage})


def cut_off(text):
    return reply(text, "length")


def tool_calls(*calls):
    """Each call is a name and a dict of arguments."""
    entries = [
        {"id": f"call_{index}", "function": {"name": name, "arguments": json.dumps(arguments)}}
        for index, (name, arguments) in enumerate(calls)
    ]
    return reply(None, "tool_calls", tool_calls=entries)


def status(code, message="scripted failure", retry_after=0):
    return Response({"error": {"message": message}}, code, {"Retry-After": str(retry_after)})


def slow(seconds, text="late"):
    return replace(reply(text), delay=seconds)


class ScriptedServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, *steps, models=("scripted",), owner="someone"):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.steps = steps
        self.models = models
        self.owner = owner
        self.requests = []  # chat requests only
        self.most_at_once = 0
        self._at_once = 0
        self._lock = threading.Lock()
        self._closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self.shutdown()
        self.server_close()

    def answer(self, request):
        with self._lock:
            step = self.steps[min(len(self.requests), len(self.steps) - 1)]
            self.requests.append(request)
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
        step = step(request.body) if callable(step) else step
        response = reply(step) if isinstance(step, str) else step
        self._closing.wait(response.delay)
        with self._lock:
            self._at_once -= 1
        return response


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        listed = [{"id": name, "owned_by": self.server.owner} for name in self.server.models]
        self._send(Response({"data": listed}))

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self._send(self.server.answer(Request(self.path, self.headers, body)))

    def _send(self, response):
        if response.body is None:
            return
        text = response.body if isinstance(response.body, str) else json.dumps(response.body)
        with suppress(ConnectionError):  # the client has stopped waiting
            self.send_response(response.status)
            for name, value in {"Content-Type": "application/json", **response.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(text.encode())

    def log_message(self, *_):
        pass
