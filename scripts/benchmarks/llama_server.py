"""llama.cpp's server as a peer. `LLAMA_SERVER` names its binary."""

import http.client
import json
import os
import re
import shutil
import socket
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from rtac.errors import RtacError

_START_SECONDS = 120


def find_binary() -> str | None:
    return shutil.which(os.environ.get("LLAMA_SERVER") or "llama-server")


@dataclass(frozen=True)
class Server:
    port: int
    # The vector instructions that it was built to use.
    instructions: list[str]

    def complete(self, prompt: Sequence[int], **fields: Any) -> str:
        body = {"prompt": list(prompt), "temperature": 0, "n_predict": 512, "cache_prompt": True}
        body |= {"samplers": ["top_k"], "top_k": 1, **fields}
        return str(_request(self.port, "POST", "/completion", body)["content"])


@contextmanager
def running(model: Path, flags: Sequence[str] = ()) -> Iterator[Server]:
    binary = find_binary()
    if binary is None:
        raise RtacError("set LLAMA_SERVER to a llama-server that was built for this processor")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    threads = str(len(os.sched_getaffinity(0)))
    command = [binary, "-m", str(model), "--host", "127.0.0.1", "--port", str(port), "-t", threads]
    with (
        TemporaryFile() as log,
        subprocess.Popen(
            [*command, "-c", "8192", "-lv", "4", *flags], stdout=log, stderr=log
        ) as process,
    ):

        def logged() -> str:
            return os.pread(log.fileno(), 2**20, 0).decode(errors="replace")

        try:
            deadline = time.monotonic() + _START_SECONDS
            while not _is_ready(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RtacError(f"llama-server did not start: {logged()[-400:]}")
                time.sleep(0.05)
            yield Server(port, re.findall(r"\b([A-Z][A-Z0-9_]+) = 1 \|", logged()))
        finally:
            process.kill()


def _is_ready(port: int) -> bool:
    try:
        return bool(_request(port, "GET", "/health").get("status") == "ok")
    except OSError:
        return False


def _request(port: int, method: str, path: str, body: Any = None) -> dict[str, Any]:
    connection = http.client.HTTPConnection("127.0.0.1", port)
    try:
        connection.request(method, path, body and json.dumps(body))
        return dict(json.load(connection.getresponse()))
    finally:
        connection.close()
