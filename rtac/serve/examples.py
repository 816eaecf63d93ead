"""`/examples`: corrected plans, kept as rows that `rtac train` reads."""

import json
from collections.abc import Iterator
from pathlib import Path

from fastapi.responses import StreamingResponse
from filelock import FileLock

from rtac.data.examples import example_to_row
from rtac.serve.bodies import ExampleRequest, Saved
from rtac.serve.errors import ApiError
from rtac.serve.limits import MAX_EXAMPLES_BYTES
from rtac.serve.plans import compiled
from rtac.serve.routing import IN_QUEUE, Served, api_router
from rtac.tools import Toolset

FILE_NAME = "examples.jsonl"
_JSON_LINES = "application/x-ndjson"

router = api_router("examples")


@router.post("/examples", dependencies=[IN_QUEUE])
def save_example(body: ExampleRequest, service: Served) -> Saved:
    """Adds a request and its program to the training examples, if the program compiles."""
    tools = body.chosen_tools(service)
    outcome = compiled(body.code, tools)
    if outcome.error is None:
        # Each row holds its whole toolset, so that the file needs no `--tools` beside it.
        row = example_to_row(body.example(tools, outcome.code), Toolset())
        _append(service.state / FILE_NAME, json.dumps(row, ensure_ascii=False))
    return Saved(**dict(outcome), saved=outcome.error is None)


@router.get(f"/{FILE_NAME}", response_model=None, responses={200: {"content": {_JSON_LINES: {}}}})
def download_examples(service: Served) -> StreamingResponse:
    """All saved examples, one on each line."""
    # Not a FileResponse, whose length an example saved meanwhile would make wrong.
    return StreamingResponse(_pieces(service.state / FILE_NAME), media_type=_JSON_LINES)


def _pieces(path: Path) -> Iterator[bytes]:
    if path.exists():
        with path.open("rb") as file:
            while piece := file.read(2**20):
                yield piece


def _append(path: Path, line: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")), path.open("ab") as file:
        if file.tell() > MAX_EXAMPLES_BYTES:
            message = f"{path.name} is over the limit of {MAX_EXAMPLES_BYTES:,} bytes; move it away"
            raise ApiError(413, message, "examples_full")
        file.write(f"{line}\n".encode())
