"""Training speed against TRL's stock SFTTrainer, in examples a second."""

import argparse
import logging
from dataclasses import asdict, replace
from itertools import chain, islice
from random import Random
from typing import Any

import torch

from benchmarks.techniques import measure_techniques
from benchmarks.trainers import PeerSettings, our_speed, peer_speed
from rtac.data import read_examples
from rtac.data.synthesize import synthesize
from rtac.files import resource
from rtac.prompts import Example, PromptForm
from rtac.prompts.encoder import Encoder
from rtac.tools import Toolset
from rtac.train import base
from rtac.train.batches import make_batches
from rtac.train.memory import tune_memory
from rtac.train.schedule import RowMaker, Step
from rtac.train.settings import Settings, resolve_settings

logger = logging.getLogger(__name__)

# On longer rows, eager attention takes tens of gigabytes.
_LONG_ROW = 2000
_PEER_CANDIDATES = (
    PeerSettings("sdpa"),
    PeerSettings("eager"),
    PeerSettings("eager", autocast=True),
    PeerSettings("eager", batch_size=2),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--headline", action="store_true", help="measure `ratio` alone")
    parser.add_argument(
        "--compile", action="store_true", help="let the peer try torch.compile, which takes minutes"
    )


def run(args: argparse.Namespace) -> dict[str, Any]:
    tune_memory()  # for the peer too, whose speed it nearly doubles
    settings = resolve_settings()
    dtype = base.choose_dtype()
    devrev = Toolset.load("devrev")
    stage_1 = resource("datasets") / "P3_datasets" / "train_val" / "Stage-1"
    mixed = read_examples(stage_1, devrev, split="train")
    steps = make_steps([row for row in mixed if row.tools is None], devrev, settings, count=5)

    compiled = [PeerSettings(torch_compile=True)] if args.compile else []
    peer = _best_peer([*_PEER_CANDIDATES, *compiled], steps, settings)
    result = _compare("devrev", steps, settings, peer, peer_rows=settings.batch_size)
    result |= {
        "unit": "examples a second",
        "machine": f"{base.best_device()}, {torch.get_num_threads()} threads, {dtype}",
        "peer_settings": asdict(peer),
    }
    if args.headline:
        return result

    cases = {"the project's mixed data": make_steps(mixed, devrev, settings, count=4)}
    library = [
        *devrev.values(),
        *Toolset.load(*sorted(resource("datasets").glob("tools/*"))).values(),
    ]
    for size in (5, 20, 60):
        tools = Toolset(library[:size])
        rows = [replace(row, tools=None) for row in synthesize(tools, 3 * settings.batch_size)]
        cases[f"{size} tools"] = make_steps(rows, tools, settings, count=3)
    # Each list opens with another tool, so not even its start is shared. Only length matters here,
    # not whether the answer fits the list.
    apart = [
        Example(row.query, row.code, Toolset(library[index : index + 10]))
        for index, row in enumerate(mixed[:16])
    ]
    cases["no shared tools"] = make_steps(
        apart, devrev, settings.model_copy(update={"batch_size": 8}), 2
    )
    peer = replace(peer, batch_size=1)  # these rows differ in length, and padding would slow it
    result["cases"] = {name: _compare(name, case, settings, peer) for name, case in cases.items()}
    return result | measure_techniques(steps[1], settings)


def make_steps(
    examples: list[Example], tools: Toolset, settings: Settings, count: int
) -> list[Step]:
    encoder = Encoder(base.load_tokenizer(settings.base_model))
    make_row = RowMaker(encoder, PromptForm(), tools, max_length=8192)
    batches = make_batches(examples, tools, settings.batch_size, Random(0))
    return [list(map(make_row, batch)) for batch in batches[:count]]


def peer_steps(steps: list[Step], rows: int, size: int) -> list[Step]:
    """The peer is slow, so it gets an even sample of the timed rows, after one step of warm-up."""
    timed = list(chain(*steps[1:]))
    sample = list(islice(timed[:: max(1, len(timed) // rows)], rows))
    return [steps[0][:size], *(sample[start : start + size] for start in range(0, rows, size))]


def _best_peer(
    candidates: list[PeerSettings], steps: list[Step], settings: Settings
) -> PeerSettings:
    speeds = {}
    for peer in candidates:
        speeds[peer] = peer_speed(peer_steps(steps, rows=4, size=2), settings, peer)
        logger.info("%s: %.2f examples a second", peer, speeds[peer])
    return max(speeds, key=speeds.__getitem__)


def _compare(
    name: str, steps: list[Step], settings: Settings, peer: PeerSettings, peer_rows: int = 4
) -> dict[str, Any]:
    if len(steps[0][0].inputs) > _LONG_ROW:
        peer, peer_rows = replace(peer, attention="sdpa"), 2
    ours = our_speed(steps, settings)
    theirs = peer_speed(peer_steps(steps, peer_rows, size=2), settings, peer)
    logger.info("%s: ours %.2f, peer %.2f examples a second", name, ours, theirs)
    rows = list(chain(*steps))
    return {
        "ours": round(ours, 3),
        "peer": round(theirs, 3),
        "ratio": round(ours / theirs, 2),
        "tokens_an_example": sum(len(row.inputs) for row in rows) // len(rows),
    }
