"""What the table page needs beyond the Trials API: finding a plan as it watches, and downloads."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import Any

from fastapi import APIRouter, Response, WebSocket, WebSocketDisconnect
from fastapi.responses import PlainTextResponse
from pydantic import ValidationError

from rtac.agent.scrub import scrub
from rtac.apps.tables.saved import plan_file_text
from rtac.apps.tables.script import pandas_script
from rtac.apps.tables.solve import Solver, table_planner
from rtac.apps.tables.table import Table
from rtac.apps.tables.target import Target
from rtac.apps.tables.trials import Trial, TrialStore
from rtac.apps.tables.web.bodies import Preview, SolveRequest, read_upload
from rtac.apps.tables.web.tree import Cancelled, Event, Tree
from rtac.apps.tables.web.trials import table_router
from rtac.apps.tables.write import csv_bytes
from rtac.errors import RtacError, field_faults
from rtac.serve.errors import ApiError
from rtac.serve.service import Service

_RESULT_ROWS = 100


def page_router(service: Service, store: TrialStore) -> APIRouter:
    router, bundled = table_router(), cache(table_planner)

    @router.get("/trials/{trial_id}/result.csv", summary="The result", responses=_of("text/csv"))
    def result(trial_id: str) -> Response:
        return Response(csv_bytes(store.get(trial_id).result.frame), media_type="text/csv")

    @router.get("/trials/{trial_id}/plan.txt", summary="The plan", responses=_of("text/plain"))
    def plan(trial_id: str) -> Response:
        return PlainTextResponse(plan_file_text(store.get(trial_id).result))

    @router.get("/trials/{trial_id}/prepare.py", summary="A script", responses=_of("text/plain"))
    def script(trial_id: str) -> Response:
        return PlainTextResponse(pandas_script(store.get(trial_id).result))

    @router.websocket("/solve")
    async def solve(socket: WebSocket) -> None:
        """Takes one request, and sends events until a `solution` or an `error`."""
        await socket.accept()
        with suppress(WebSocketDisconnect):
            try:
                request = SolveRequest.model_validate_json(
                    (await socket.receive()).get("text") or ""
                )
                planner = partial(service.planner, request.model) if request.model else bundled
                with service.slot():
                    last = await _watched(socket, partial(_solve, store, Solver(planner), request))
            except (RtacError, ApiError, ValidationError) as error:
                last = {"type": "error", "message": _message(error)}
            await socket.send_json(last)
            await socket.close()

    return router


def _of(media_type: str) -> dict[int | str, dict[str, Any]]:
    return {200: {"content": {media_type: {}}}}


async def _watched(socket: WebSocket, work: Callable[[Tree], Event]) -> Event:
    """Runs `work` in a thread and passes its events on. It is stopped if the client leaves."""
    loop, events = asyncio.get_running_loop(), asyncio.Queue[Event | None]()

    def put(event: Event | None) -> None:
        loop.call_soon_threadsafe(events.put_nowait, event)

    tree = Tree(put)
    working = loop.run_in_executor(None, work, tree)
    working.add_done_callback(lambda _: put(None))
    leaving = asyncio.ensure_future(socket.receive())
    leaving.add_done_callback(lambda _: tree.cancelled.set())
    try:
        while (event := await events.get()) is not None:
            if not tree.cancelled.is_set():
                await socket.send_json(event)
        return await working
    except Cancelled:
        raise WebSocketDisconnect from None
    finally:
        leaving.cancel()
        working.cancel()


def _solve(store: TrialStore, solver: Solver, request: SolveRequest, tree: Tree) -> Event:
    trial = store.get(request.trial_id)
    target = Target.of(request.task, request.target_schema, read_upload(request.example))
    solution = solver.solve(_inputs(trial, request.follow_up), target, tree)
    tree.check()
    store.update(request.trial_id, partial(_solved, table=solution.table, request=request))
    return {
        "type": "solution",
        "path": tree.path_to(solution.table),
        "code": solution.table.code(),
        "notes": solution.notes(),
        "table": Preview.of("result", solution.table, _RESULT_ROWS).model_dump(),
    }


def _inputs(trial: Trial, follow_up: bool) -> dict[str, Table]:
    if not follow_up:
        return trial.inputs
    used = trial.result.history()
    return {"result": trial.result} | {n: t for n, t in trial.inputs.items() if t not in used}


def _solved(trial: Trial, table: Table, request: SolveRequest) -> Trial:
    task = f"{trial.task}\n{request.task}".strip() if request.follow_up else request.task
    steps = table.steps() or [table.apply("select", columns=table.columns)]
    return replace(trial.with_steps(steps), task=task, schema=request.target_schema)


def _message(error: Exception) -> str:
    if isinstance(error, ValidationError):
        return field_faults(error)[0]
    return error.detail if isinstance(error, ApiError) else scrub(str(error))
