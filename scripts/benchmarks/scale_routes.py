"""The time of each route of `rtac serve`, as one client sees it."""

import time
from pathlib import Path
from typing import Any

import httpx2

from benchmarks import scale_inputs as inputs
from benchmarks.serve import running_server
from rtac.serve.chat.call_ids import CallId, PlanId, pack

_TOOLS, _STEPS, _REQUEST_WORDS, _ROWS = 50, 20, 20, 10_000
_FILTER = {"code": 'filter_rows("orders", "qty > 2")'}


class _Timer:
    def __init__(self, http: httpx2.Client) -> None:
        self._http = http
        self.size = ""
        self.cells: dict[str, str] = {}

    def __call__(self, route: str, body: object = None, note: str = "", id: str = "") -> Any:
        method, path = route.split()
        start = time.perf_counter()
        response = self._http.request(method, path.format(id=id), json=body).raise_for_status()
        milliseconds = (time.perf_counter() - start) * 1000
        self.cells[route + note] = f"{self.size}{milliseconds:,.0f} ms"
        return response


def time_routes(folder: Path, factor: int) -> dict[str, str]:
    case = folder / "cases" / "orders"
    case.mkdir(parents=True)
    for name in ("orders.csv", "target.csv"):
        inputs.write_orders(case / name, _ROWS * factor)
    with (
        running_server(["--state", str(folder)]) as (url, server),
        httpx2.Client(base_url=url.removesuffix("/v1"), timeout=600) as http,
    ):
        http.post("/plan", json={"query": "Who am I?"})  # waits for the model and its tool list
        timed = _Timer(http)
        _time_planning(timed, factor)
        _time_programs(timed, _STEPS * factor)
        _time_trials(timed, case, _ROWS * factor)
        timed.size = ""
        for path in ("/", "/health", "/metrics", "/toolsets", "/v1/models", "/examples.jsonl"):
            timed(f"GET {path}")
        status = Path(f"/proc/{server.pid}/status").read_text()
    peak = int(status.partition("VmHWM:")[2].split()[0]) // 1024
    return timed.cells | {"the server's peak": f"{peak} MB"}


def _time_planning(timed: _Timer, factor: int) -> None:
    story = "We went through the backlog again at the meeting today. " * (2 * factor - 1)
    timed.size = f"{_REQUEST_WORDS * factor} words: "
    for route, query in zip(("/plan", "/plan/stream"), inputs.requests(2), strict=True):
        timed(f"POST {route}", {"query": story + query})
    timed.size = f"{_TOOLS * factor} tools: "
    tools = [{"type": "function", "function": x} for x in inputs.schemas(_TOOLS * factor)]
    messages = [{"role": "user", "content": "Lock garden permit 7"}]
    timed("POST /v1/chat/completions", {"model": "rtac", "messages": messages, "tools": tools})

    steps = _STEPS * factor
    timed.size = f"{steps} results: "
    body = {"model": "rtac", "messages": [*messages, *_results_so_far(steps)], "tools": tools[:10]}
    reply = timed("POST /v1/chat/completions", body, ", going on with a plan").json()
    assert reply["usage"]["total_tokens"] == 0


def _results_so_far(steps: int) -> list[dict[str, Any]]:
    name, plan = "lock_garden_permit", PlanId()
    code = "".join(f'{name}(permit_id="{number}")\n' for number in range(steps + 1))
    messages: list[dict[str, Any]] = []
    for number in range(steps):
        call_id = str(CallId(plan, number, None if number else pack(code)))
        function = {"name": name, "arguments": f'{{"permit_id": "{number}"}}'}
        call = {"id": call_id, "type": "function", "function": function}
        messages.append({"role": "assistant", "tool_calls": [call]})
        messages.append({"role": "tool", "tool_call_id": call_id, "content": "locked"})
    return messages


def _time_programs(timed: _Timer, steps: int) -> None:
    timed.size = f"{steps} steps: "
    body = {"code": inputs.program(steps)}
    timed("POST /compile", body)
    timed("POST /run", body)
    timed("POST /examples", {"query": "List the work", **body})


def _time_trials(timed: _Timer, case: Path, rows: int) -> None:
    timed.size = f"{rows:,} rows: "
    orders, target = ({"name": x.name, "text": x.read_text()} for x in sorted(case.iterdir()))
    timed("POST /trials/create_with_task_id", {"task_id": case.name})
    trial = timed("POST /trials", {"tables": [orders], "target": target}).json()["id"]
    for action in ("simulate", "simulate_evaluate", "step", "execute"):
        timed(f"POST /trials/{{id}}/{action}", _FILTER, id=trial)
    for path in ("/trials/reward", "/operators/validate"):
        timed(f"POST {path}", {"trial_id": trial, **_FILTER})
    for route in (
        *("GET /trials", "GET /trials/{id}", "GET /trials/{id}/tables"),
        *("POST /trials/{id}/evaluate", "POST /trials/{id}/copy"),
        *("DELETE /trials/{id}/clear", "DELETE /trials/{id}"),
    ):
        timed(route, id=trial)
