"""Answering requests, beside llama.cpp's server and `transformers.generate`.

All get the same weights and the same prompt tokens; rtac and llama.cpp compute in 8 bits. The
peer's settings are the fastest of a short trial. No draft table has seen the requests.
"""

import argparse
import logging
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks import llama_server
from rtac import Planner, RtacError, compile_plan
from rtac.data import read_examples
from rtac.evaluate.equivalence import same_plan
from rtac.files import resource
from rtac.prompts import Example
from rtac.prompts.encoder import Tokens
from rtac.workflows.export import GGUF, export

logger = logging.getLogger(__name__)

_TRIAL_ROWS = 6
_GENERATE_ROWS = 6
_ATTENTION = (["-fa", "on"], ["-fa", "off"])
_DRAFTING = (
    "--spec-type ngram-simple --spec-ngram-simple-size-n 2 --spec-ngram-simple-size-m 3",
    "--spec-type ngram-mod --spec-ngram-mod-n-match 3 --spec-ngram-mod-n-min 1"
    " --spec-ngram-mod-n-max 4",
)
_SLOTS = (8, 16)
_TECHNIQUES: dict[str, dict[str, Any]] = {
    "kept prefix, fp32": {"precision": "fp32", "grammar": False, "drafts": False, "search": False},
    "and int8": {"grammar": False, "drafts": False, "search": False},
    "and the grammar": {"drafts": False, "search": False},
    "and drafts": {"search": False},
    "and the search": {},
}

Figures = dict[str, Any]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", help="a trained folder (default: the bundled adapter)")
    parser.add_argument("--headline", action="store_true", help="measure the latency alone")
    parser.add_argument("--techniques", action="store_true", help="add them one by one; no peer")


def run(args: argparse.Namespace) -> Figures:
    new_planner = partial(Planner, None, args.model, dated=False)
    bench = _Bench(new_planner())
    if args.techniques:
        return {
            f"{case}: {name}": bench.our_latency(new_planner(**options), rows)
            for case, rows in bench.cases.items()
            for name, options in _TECHNIQUES.items()
        }
    with tempfile.TemporaryDirectory() as folder:
        export(bench.planner, Path(folder), "gguf")
        model = Path(folder) / GGUF
        flags = bench.best_flags(model)
        result = bench.latency(model, flags)
        if not args.headline:
            result["file"] = bench.throughput(model, flags[:2])
            result["command"] = _command(args.model)
            result["transformers"] = bench.generate()
    return result


class _Bench:
    def __init__(self, planner: Planner) -> None:
        self.planner = planner
        held_out = sorted((resource("datasets") / "corpus" / "validation").iterdir())
        free = read_examples(resource("datasets") / "free_requests.jsonl", planner.tools)
        self.cases = {"devrev": free[::2], "unseen": read_examples(held_out[0], planner.tools)}
        self._trial = free[1::2][: _TRIAL_ROWS + 1]
        self._file = free
        self._new_toolsets = [read_examples(path, planner.tools)[0] for path in held_out[1:6]]

    def best_flags(self, model: Path) -> list[str]:
        def seconds(flags: list[str]) -> float:
            try:
                with llama_server.running(model, ["-np", "1", *flags]) as server:
                    times, _ = _timed(partial(self._peer, server), self._trial)
            except RtacError as error:  # an older build may lack a way of drafting
                logger.info("%s", error)
                return float("inf")
            logger.info("peer with %s: %.3f s", " ".join(flags), statistics.mean(times[1:]))
            return sum(times[1:])

        tried = {seconds(flags): flags for flags in _ATTENTION}
        attention = tried[min(tried)]
        tried |= {seconds(x): x for x in ([*attention, *way.split()] for way in _DRAFTING)}
        return tried[min(tried)]

    def latency(self, model: Path, flags: list[str]) -> Figures:
        ours: list[float] = []
        theirs: list[float] = []
        cases: dict[str, Figures] = {}
        with llama_server.running(model, ["-np", "1", *flags]) as server:
            sides = {"ours": partial(self._ours, self.planner), "peer": partial(self._peer, server)}
            for name, rows in self.cases.items():
                # The first request reads the tool list, which both then keep.
                runs = {side: _timed(answer, [rows[-1], *rows]) for side, answer in sides.items()}
                cases[name] = {x: self._figures(rows, t[1:], c[1:]) for x, (t, c) in runs.items()}
                cases[name]["same_text"] = round(
                    statistics.mean(map(str.__eq__, runs["ours"][1], runs["peer"][1])), 3
                )
                ours += runs["ours"][0][1:]
                theirs += runs["peer"][0][1:]
            first = {x: _median(_timed(f, self._new_toolsets)[0]) for x, f in sides.items()}
        return {
            **_versus(_median(ours), _median(theirs)),
            "unit": "median seconds a request",
            "peer_flags": " ".join(flags),
            "peer_instructions": " ".join(dict.fromkeys(server.instructions)),
            "cases": cases,
            "new_toolset": _versus(first["ours"], first["peer"]),
        }

    def throughput(self, model: Path, flags: list[str]) -> Figures:
        """Both have read the tool list before: the peer once for each of its slots."""
        rows, runs = self._file, {}
        for slots in _SLOTS:
            parallel = ["-np", str(slots), "-kvu", "-c", "16384", *flags]
            with llama_server.running(model, parallel) as server, ThreadPoolExecutor(slots) as pool:
                for slot in range(slots):
                    server.complete(self._prompt(Example("Hello")), n_predict=1, id_slot=slot)
                start = time.perf_counter()
                codes = list(pool.map(partial(self._peer, server), rows))
                runs[len(rows) / (time.perf_counter() - start)] = slots, codes
        self.planner.answer("Hello")
        start = time.perf_counter()
        ours = [answer.code for answer in self.planner.answer_many(rows)]
        rate, best = len(rows) / (time.perf_counter() - start), max(runs)
        return {
            "unit": "requests a second",
            "ours": round(rate, 2),
            "peer": round(best, 2),
            "ratio": round(rate / best, 2),
            "peer_slots": runs[best][0],
            "exact_match": {
                "ours": self._right(rows, ours),
                "peer": self._right(rows, runs[best][1]),
            },
        }

    def generate(self) -> Figures:
        import torch

        from rtac.infer.runtimes.checkpoint import Checkpoint
        from rtac.infer.runtimes.torch_runtime import load_merged
        from rtac.train.base import choose_dtype

        model = load_merged(Checkpoint.find(self.planner.model), choose_dtype())
        encoder, rows = self.planner.engine.encoder, self.cases["devrev"][:_GENERATE_ROWS]

        def answer(row: Example) -> str:
            inputs = torch.tensor([self._prompt(row)])
            limits = {"max_new_tokens": 512, "eos_token_id": encoder.stop_token, "do_sample": False}
            output = model.generate(inputs, attention_mask=torch.ones_like(inputs), **limits)
            return encoder.decode(output[0, inputs.shape[1] : -1].tolist())

        ours = self.our_latency(self.planner, rows)
        answer(rows[0])
        peer = self._figures(rows, *_timed(answer, rows))
        exact = {"ours": ours["exact_match"], "peer": peer["exact_match"]}
        return {**_versus(ours["seconds"], peer["seconds"]), "exact_match": exact}

    def our_latency(self, planner: Planner, rows: list[Example]) -> Figures:
        planner.answer(rows[-1])
        return self._figures(rows, *_timed(partial(self._ours, planner), rows))

    def _ours(self, planner: Planner, row: Example) -> str:
        return planner.answer(row).code

    def _peer(self, server: llama_server.Server, row: Example) -> str:
        return server.complete(self._prompt(row))

    def _prompt(self, row: Example) -> Tokens:
        return self.planner.engine.prompt(self.planner.form.messages(row, self.planner.tools))

    def _figures(self, rows: list[Example], times: list[float], codes: list[str]) -> Figures:
        return {"seconds": _median(times), "exact_match": self._right(rows, codes)}

    def _right(self, rows: list[Example], codes: list[str]) -> float:
        def is_right(row: Example, code: str) -> bool:
            tools = row.toolset(self.planner.tools)
            try:
                return same_plan(
                    compile_plan(row.code, tools).steps, compile_plan(code, tools).steps
                )
            except RtacError:
                return False

        return round(statistics.mean(map(is_right, rows, codes)), 3)


def _command(model: str | None) -> Figures:
    """`rtac plan` from start to answer, and its peak memory."""
    report = (
        "import sys; from rtac.cli import main; main(); print(open('/proc/self/status').read())"
    )
    words = ["plan", "Summarize my p0 issues", *(["--model", model] if model else [])]

    def start(_: object) -> str:
        return subprocess.run(
            [sys.executable, "-c", report, *words], capture_output=True, text=True, check=True
        ).stdout

    times, outputs = _timed(start, range(4))
    peak = max(int(re.findall(r"VmHWM:\s*(\d+)", output)[0]) for output in outputs)
    return {"seconds": _median(times[1:]), "megabytes": round(peak / 1000)}


def _timed(answer: Callable[[Any], str], rows: Sequence[Any]) -> tuple[list[float], list[str]]:
    times, codes = [], []
    for row in rows:
        start = time.perf_counter()
        codes.append(answer(row))
        times.append(time.perf_counter() - start)
    return times, codes


def _median(times: list[float]) -> float:
    return round(statistics.median(times), 4)


def _versus(ours: float, peer: float) -> Figures:
    return {"ours": ours, "peer": peer, "ratio": round(peer / ours, 2)}
