"""The leaderboard as one HTML page that needs no other file."""

import math
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rtac.evaluate.leaderboard.board import Board, Entry, published
from rtac.evaluate.report import LABELS

_FASTEST_SECONDS = 1e-4


@dataclass(frozen=True)
class _LatencyAxis:
    """A logarithmic axis over whole decades. Places run from 0 to 100."""

    ticks: list[tuple[float, str]]
    points: list[tuple[float, Entry]]


def to_html(boards: Sequence[Board]) -> str:
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = environment.get_template("page.html").render(
        boards=boards,
        published=published(boards),
        labels=LABELS,
        latency_axis=_latency_axis,
        nonce=secrets.token_hex(16),
    )
    # A model can write half a surrogate pair, which no file can hold.
    return page.encode(errors="replace").decode()


def _latency_axis(board: Board) -> _LatencyAxis | None:
    timed = [
        (math.log10(max(entry.report["latency_median"], _FASTEST_SECONDS)), entry)
        for entry in board.entries
        if entry.report["latency_median"] is not None
    ]
    if not timed:
        return None
    first = math.floor(min(power for power, _ in timed))
    decades = math.floor(max(power for power, _ in timed)) + 1 - first
    return _LatencyAxis(
        ticks=[(100 * i / decades, f"{10.0 ** (first + i):g}") for i in range(decades + 1)],
        points=[(100 * (power - first) / decades, entry) for power, entry in timed],
    )
