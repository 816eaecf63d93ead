"""The CPU runtime."""

import os
from itertools import count
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from rtac.infer.runtimes.checkpoint import Checkpoint
from rtac.infer.runtimes.converted import EMBEDDINGS, GRAPH, HEAD, converted_folder
from rtac.infer.runtimes.prefixes import load_prefix, save_prefix
from rtac.infer.runtimes.runtime import Choices, Memory, Pass, Runtime, Scores, candidates
from rtac.prompts.encoder import Tokens
from rtac.prompts.tokenizer import ChatTokenizer

# Up to this many allowed tokens, reading their rows of the head beats computing all of it.
_FEW_TOKENS = 128
_SPARE_SLOTS = 256
# Room that a long request took beyond this is given back when it ends.
_MOST_IDLE_SLOTS = 2048
_MOST_THREADS = 8
# A longer prompt would take minutes, and hold up every other caller.
MAX_CONTEXT = 8192


class OnnxRuntime(Runtime):
    def __init__(self, checkpoint: Checkpoint, quantised: bool) -> None:
        self.checkpoint = checkpoint
        self.precision = "int8" if quantised else "fp32"
        self.context_length = min(
            checkpoint.config.get("max_position_embeddings", 2048), MAX_CONTEXT
        )
        self.tokenizer = ChatTokenizer.load(checkpoint.tokenizer_folder)
        folder = converted_folder(checkpoint, quantised)
        try:
            self._open(folder)
        except Exception:  # a damaged conversion; ONNX Runtime's errors share no narrower class
            self._open(converted_folder(checkpoint, quantised, anew=True))
        self.vocabulary_size = len(self.head)
        self._memories = count()

    def _open(self, folder: Path) -> None:
        self.folder = folder
        self.embeddings = self.head = np.load(folder / EMBEDDINGS, mmap_mode="r")
        if not self.checkpoint.config.get("tie_word_embeddings"):
            self.head = np.load(folder / HEAD, mmap_mode="r")
        self.session = _open_session(str(folder / GRAPH))

    def new_memory(self, prefix: Tokens) -> Memory:
        # Only a process's first list goes to disk: a server's many would wear it for nothing.
        return _Memory(self, prefix, on_disk=next(self._memories) == 0)


def _open_session(path: str) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    asked = os.environ.get("OMP_NUM_THREADS", "")
    options.intra_op_num_threads = int(asked) if asked.isdigit() else min(cores or 1, _MOST_THREADS)
    # The graph is fused as it is written, and every pass has another shape.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.enable_mem_pattern = False
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])


class _Memory(Memory):
    def __init__(self, runtime: OnnxRuntime, prefix: Tokens, on_disk: bool) -> None:
        self._runtime, self._prefix, self._on_disk = runtime, prefix, on_disk
        config, size = runtime.checkpoint.config, runtime.checkpoint.head_size
        heads = runtime.checkpoint.key_heads
        self._store = np.empty((config["num_hidden_layers"], 2, 1, heads, 0, size), np.float32)
        self._binding = runtime.session.io_binding()
        self._results = [output.name for output in runtime.session.get_outputs()[:2]]
        if on_disk and (saved := load_prefix(runtime.folder, prefix)) is not None:
            self._store, self.length = saved, len(prefix)
        self._reserve(len(prefix) + 1)

    def on_prefix_read(self) -> None:
        if self._on_disk:
            save_prefix(self._runtime.folder, self._prefix, self._store[..., : self.length, :])

    @property
    def bytes(self) -> int:
        return self._store.nbytes

    def _reserve(self, slots: int) -> None:
        if slots > self._store.shape[-2]:
            self._resize(slots)

    def _resize(self, slots: int) -> None:
        old, capacity = self._store, slots + max(_SPARE_SLOTS, slots // 4)
        self._store = np.empty((*old.shape[:-2], capacity, old.shape[-1]), np.float32)
        self._store[..., : self.length, :] = old[..., : self.length, :]
        # With input and output in one buffer, the kernel appends in place.
        for layer, halves in enumerate(self._store):
            for name, half in zip((f"keys{layer}", f"values{layer}"), halves, strict=True):
                value = onnxruntime.OrtValue.ortvalue_from_numpy(half)
                self._binding.bind_ortvalue_input(name, value)
                self._binding.bind_ortvalue_output(f"new_{name}", value)
        size, theta = old.shape[-1], self._runtime.checkpoint.rope["rope_theta"]
        angles = np.outer(np.arange(capacity), theta ** -(np.arange(0, size, 2) / size))
        self._turns = {"cos": np.cos(angles), "sin": np.sin(angles)}
        self._turns = {name: table.astype(np.float32) for name, table in self._turns.items()}

    def compute(self, work: Pass) -> Choices:
        runtime, length = self._runtime, self.length + len(work.tokens)
        self._reserve(length)
        wide = [
            n for n, (_, mask) in enumerate(work.questions) if np.count_nonzero(mask) > _FEW_TOKENS
        ]
        embedded = runtime.embeddings[list(work.tokens)].astype(np.float32)
        inputs = {
            "embedded": embedded[None] * runtime.checkpoint.config.get("embedding_multiplier", 1),
            "positions": np.array([work.positions], np.int64),
            "bias": np.where(work.visible, np.float32(0), np.float32(-1e30))[None, None],
            "asked": np.array([index for index, _ in work.questions] or [0], np.int64),
            "open": np.array(wide, np.int64),
            "last": np.array([length - 1], np.int32),
            "length": np.array([length], np.int32),
            **self._turns,
        }
        for name, array in inputs.items():
            self._binding.bind_cpu_input(name, array)
        for name in self._results:
            self._binding.bind_output(name)
        runtime.session.run_with_iobinding(self._binding)
        self.length = length
        hidden, rough = (value.numpy()[0] for value in self._binding.get_outputs()[-2:])

        def choices(number: int) -> tuple[NDArray[np.intp], Scores]:
            allowed = work.questions[number][1]
            if number in wide:
                tokens = candidates(rough[wide.index(number)], allowed)
            else:
                tokens = np.flatnonzero(allowed)
            # Not `@`, whose library would wake threads of its own beside the runtime's.
            return tokens, np.einsum(
                "th,h->t", runtime.head[tokens].astype(np.float32), hidden[number]
            )

        return choices

    def shrink(self, length: int, moves: dict[int, int]) -> None:
        if moves:
            self._store[..., list(moves.values()), :] = self._store[..., list(moves), :]
        self.length = length
        if length == len(self._prefix) and self._store.shape[-2] > 2 * length + _MOST_IDLE_SLOTS:
            self._resize(length)
