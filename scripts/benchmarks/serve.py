"""Requests a second through `rtac serve` with many clients, beside `rtac plan --input`.

Both answer the same requests, and neither is timed while it starts. The clients use
`/v1/chat/completions`, and each of their answers is compared with the command's.
"""

import argparse
import asyncio
import itertools
import json
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx2
import psutil

from rtac.cli.options import positive_int
from rtac.data.synthesize import synthesize
from rtac.plan import Plan
from rtac.rows import write_rows
from rtac.tools import Toolset

_RTAC = [sys.executable, "-m", "rtac"]
_MEMORY_SAMPLES = 10
# For each request, its program, or None if the answer had no steps.
Programs = dict[str, str | None]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seconds", type=positive_int, default=300, help="of load on the server")
    parser.add_argument("--clients", type=positive_int, default=32)
    parser.add_argument("--rows", type=positive_int, default=192, help="different requests")
    parser.add_argument("--model", help="default: the bundled adapter")


def run(args: argparse.Namespace) -> dict[str, Any]:
    options = ["--tools", "devrev", *(["--model", args.model] if args.model else [])]
    queries = _queries(args.rows)
    _answer_file(queries[:1], options)  # the first use of a model converts it
    _, start_up = _answer_file(queries[:1], options)
    expected, seconds = _answer_file(queries, options)
    peer = (len(queries) - 1) / (seconds - start_up)
    with running_server(options) as (url, process):
        load = _Load(url, queries, args.seconds)
        ours, memory = asyncio.run(load.run(args.clients, process))
    differing = [code for query, code in load.answers if code != expected[query]]
    owners = Counter(expected.values())
    return {
        "unit": "requests a second",
        "ours": round(ours, 2),
        "peer": round(peer, 2),
        "ratio": round(ours / peer, 2),
        "peer_name": "rtac plan --input",
        "answered": len(load.answers),
        "refused": load.refused,
        "differing": len(differing),
        # Of those, how many are the program of exactly one other request.
        "crossed": sum(code is not None and owners[code] == 1 for code in differing),
        "server_megabytes": memory,
    }


def _queries(count: int) -> list[str]:
    rows = synthesize(Toolset.load("devrev"), 3 * count)
    plain = (row.query for row in rows if not (row.tools or row.messages or row.context))
    return list(dict.fromkeys(plain))[:count]


def _answer_file(queries: list[str], options: list[str]) -> tuple[Programs, float]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "requests.jsonl"
        write_rows(path, ({"query": query} for query in queries))
        start = time.perf_counter()
        output = subprocess.check_output([*_RTAC, "plan", "--input", str(path), *options])
        seconds = time.perf_counter() - start
    plans = (json.loads(line)["plan"] for line in output.splitlines())
    programs = (Plan.from_json(plan).code if plan else None for plan in plans)
    return dict(zip(queries, programs, strict=True)), seconds


@contextmanager
def running_server(options: list[str]) -> Iterator[tuple[str, psutil.Process]]:
    command = [*_RTAC, "serve", "--port", "0", *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            urls = (re.search(r"\S+/v1$", line) for line in server.stderr or ())
            yield next(filter(None, urls))[0], psutil.Process(server.pid)
        finally:
            server.terminate()


class _Load:
    def __init__(self, url: str, queries: list[str], seconds: int) -> None:
        self._url, self._seconds = url, seconds
        self._queries = itertools.cycle(queries)
        schemas = Toolset.load("devrev").to_schemas()
        self._tools = [{"type": "function", "function": schema} for schema in schemas]
        self.answers: list[tuple[str, str | None]] = []
        self.refused = 0

    async def run(self, clients: int, server: psutil.Process) -> tuple[float, list[int]]:
        """Requests a second, and the server's memory at even intervals."""
        async with httpx2.AsyncClient(base_url=self._url, timeout=600) as http:
            await self._ask(http)  # has the tool list read, as the command's start-up did
            self.answers.clear()
            start = time.perf_counter()
            working = (self._client(http, start + self._seconds) for _ in range(clients))
            memory, _ = await asyncio.gather(self._memory(server), asyncio.gather(*working))
            return len(self.answers) / (time.perf_counter() - start), memory

    async def _client(self, http: httpx2.AsyncClient, end: float) -> None:
        while time.perf_counter() < end:
            await self._ask(http)

    async def _ask(self, http: httpx2.AsyncClient) -> None:
        query = next(self._queries)
        messages = [{"role": "user", "content": query}]
        body = {"model": "rtac", "messages": messages, "tools": self._tools}
        response = await http.post("/chat/completions", json=body)
        if response.is_success:
            self.answers.append((query, response.json()["rtac"]["code"]))
        else:
            self.refused += 1

    async def _memory(self, server: psutil.Process) -> list[int]:
        samples = []
        for _ in range(_MEMORY_SAMPLES):
            await asyncio.sleep(self._seconds / _MEMORY_SAMPLES)
            samples.append(server.memory_info().rss // 2**20)
        return samples
