"""The Trials API, for people who train their own agents.

The routes are not async, so that work on tables runs in threads.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query

from rtac.apps.tables.table import as_inputs
from rtac.apps.tables.target import Target
from rtac.apps.tables.toolset import compile_pipeline
from rtac.apps.tables.trials import Trial, TrialStore, UnknownTrialError
from rtac.apps.tables.trials.cases import find_case, read_case
from rtac.apps.tables.web import bodies
from rtac.apps.tables.web.bodies import Chain, Preview, Tables, TrialDetail, TrialSummary, Verdict
from rtac.errors import RtacError
from rtac.serve.errors import ApiError
from rtac.serve.routing import IN_QUEUE, api_router

_Rows = Annotated[int, Query(ge=0, le=10_000, description="Rows shown of each table.")]


def table_router(*dependencies: Any) -> APIRouter:
    """A router whose routes answer 404 for a trial that is not there."""

    def unknown_is_404() -> Iterator[None]:
        try:
            yield
        except UnknownTrialError as error:
            raise ApiError(404, str(error), "trial_not_found") from None

    router = api_router("tables", *dependencies)
    router.dependencies.append(Depends(unknown_is_404, scope="function"))
    return router


def trials_router(store: TrialStore, cases: Path) -> APIRouter:
    router = table_router(IN_QUEUE)
    _add_collection(router, store, cases)
    _add_reading(router, store)
    _add_changing(router, store)
    return router


def operators_router(store: TrialStore) -> APIRouter:
    router = table_router(IN_QUEUE)

    @router.post("/validate", summary="Check operators without applying them")
    def validate(body: bodies.Validation) -> bodies.Validated:
        trial = None if body.trial_id is None else store.get(body.trial_id)
        try:
            plan = compile_pipeline(body.code, {})
            if trial:
                trial.after(body.code)
        except RtacError as error:
            return bodies.Validated(valid=False, error=str(error))
        return bodies.Validated(valid=True, code=plan.code)

    return router


def _add_collection(router: APIRouter, store: TrialStore, cases: Path) -> None:
    @router.post("", status_code=201, summary="Start a trial from uploaded tables")
    def create(body: bodies.NewTrial) -> TrialDetail:
        Target.of(schema=body.target_schema)  # refuses a bad one now
        inputs = as_inputs(bodies.read_uploads(body.tables))
        trial = Trial(inputs, body.task, body.target_schema, bodies.read_upload(body.target))
        return _detail(store.add(trial), trial)

    @router.post("/create_with_task_id", status_code=201, summary="Start a trial from a case")
    def create_with_task_id(body: bodies.FromCase) -> TrialDetail:
        folder = find_case(cases, body.task_id)
        if folder is None:
            raise ApiError(
                404, f"there is no case {body.task_id!r} in RTAC_CASES", "case_not_found"
            )
        trial = read_case(folder)
        return _detail(store.add(trial), trial)

    @router.get("", summary="List the trials, oldest first")
    def list_trials(
        offset: Annotated[int, Query(ge=0)] = 0, limit: Annotated[int, Query(ge=1, le=1000)] = 100
    ) -> list[TrialSummary]:
        return [
            TrialSummary(id=each, task=r["task"], inputs=list(r["inputs"]), steps=r["steps"])
            for each, r in store.records(offset, limit).items()
        ]

    @router.post("/reward", summary="Partial credit for the result, from 0 to 1")
    def reward(body: bodies.RewardRequest) -> bodies.Reward:
        trial = store.get(body.trial_id)
        return bodies.Reward(**(trial if body.code is None else trial.after(body.code)).reward())


def _add_reading(router: APIRouter, store: TrialStore) -> None:
    @router.get("/{trial_id}", summary="A trial's target and steps")
    def show(trial_id: str) -> TrialDetail:
        return _detail(trial_id, store.get(trial_id))

    @router.get("/{trial_id}/tables", summary="The inputs, and each step's table")
    def tables(trial_id: str, rows: _Rows = bodies.PREVIEW_ROWS) -> Tables:
        return _tables(store.get(trial_id), rows)

    @router.post("/{trial_id}/simulate", summary="A chain's tables; nothing is changed")
    def simulate(trial_id: str, body: Chain, rows: _Rows = bodies.PREVIEW_ROWS) -> Tables:
        trial = store.get(trial_id)
        return _tables(trial.after(body.code), rows, len(trial.tables))

    @router.post("/{trial_id}/evaluate", summary="Whether the result equals the target")
    def evaluate(trial_id: str) -> Verdict:
        return _verdict(store.get(trial_id))

    @router.post("/{trial_id}/simulate_evaluate", summary="Whether a chain would give the target")
    def simulate_evaluate(trial_id: str, body: Chain) -> Verdict:
        return _verdict(store.get(trial_id).after(body.code))


def _add_changing(router: APIRouter, store: TrialStore) -> None:
    @router.post("/{trial_id}/execute", summary="Apply a chain: all of it, or none")
    def execute(trial_id: str, body: Chain, rows: _Rows = bodies.PREVIEW_ROWS) -> Tables:
        before = []

        def apply(trial: Trial) -> Trial:
            before.append(len(trial.tables))
            return trial.after(body.code)

        return _tables(store.update(trial_id, apply), rows, before[0])

    @router.post("/{trial_id}/step", summary="Apply one operator")
    def step(trial_id: str, body: Chain, rows: _Rows = bodies.PREVIEW_ROWS) -> Preview:
        plan = compile_pipeline(body.code, {})
        if len(plan.steps) != 1 or plan.has_control_flow:
            raise RtacError("a step is one operator; send a chain to execute")
        return execute(trial_id, body, rows).tables[-1]

    @router.post("/{trial_id}/copy", status_code=201, summary="A new trial that starts from here")
    def copy(trial_id: str) -> TrialDetail:
        trial = store.get(trial_id)
        return _detail(store.add(trial), trial)

    @router.delete("/{trial_id}/clear", summary="Undo every operator")
    def clear(trial_id: str) -> TrialDetail:
        return _detail(trial_id, store.update(trial_id, lambda trial: trial.with_steps([])))

    @router.delete("/{trial_id}", status_code=204, summary="Delete a trial and its tables")
    def delete(trial_id: str) -> None:
        store.delete(trial_id)


def _detail(trial_id: str, trial: Trial) -> TrialDetail:
    return TrialDetail(
        id=trial_id,
        task=trial.task,
        inputs=list(trial.inputs),
        steps=trial.calls(),
        target_schema=trial.schema,
        target_columns=None if trial.expected is None else list(trial.expected.columns),
        code=trial.result.code() if trial.steps else "",
    )


def _tables(trial: Trial, rows: int, start: int = 0) -> Tables:
    return Tables(tables=[Preview.of(*each, rows) for each in list(trial.tables.items())[start:]])


def _verdict(trial: Trial) -> Verdict:
    reason = trial.difference()
    return Verdict(equal=reason is None, reason=reason)
