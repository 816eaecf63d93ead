"""The runtime for GPUs, and for every architecture that transformers knows."""

import sys
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from peft import PeftModel
from safetensors import SafetensorError

from rtac.errors import RtacError
from rtac.infer.runtimes.checkpoint import Checkpoint
from rtac.infer.runtimes.runtime import Choices, Memory, Pace, Pass, Runtime, Scores, candidates
from rtac.prompts.encoder import Tokens
from rtac.prompts.tokenizer import ChatTokenizer
from rtac.train import base
from rtac.train.attention import make_tiles
from rtac.train.loss import prepare_for_packs
from rtac.train.memory import tune_memory


class TorchRuntime(Runtime):
    def __init__(self, checkpoint: Checkpoint, precision: str) -> None:
        tune_memory()
        model = load_merged(checkpoint, base.choose_dtype(precision))
        prepare_for_packs(model)
        self._model = model.eval()
        self.tokenizer = ChatTokenizer.of(base.load_tokenizer(str(checkpoint.tokenizer_folder)))
        self.vocabulary_size = len(model.get_output_embeddings().weight)
        self.context_length = base.context_length(model.config)
        self.precision = str(model.dtype).removeprefix("torch.")
        self.branches = base.can_share_prefix(model.config)
        if model.device.type != "cpu":
            self.pace = Pace(pass_tokens=2048, busy_slots=4096, pass_cost=20)

    def new_memory(self, prefix: Tokens) -> Memory:
        return _TreeMemory(self._model) if self.branches else _ChainMemory(self._model)


def load_merged(checkpoint: Checkpoint, dtype: torch.dtype) -> Any:
    model = base.load_model(str(checkpoint.base), dtype)
    if not checkpoint.adapter:
        return model
    try:
        return PeftModel.from_pretrained(model, checkpoint.adapter).merge_and_unload()
    except (OSError, ValueError, KeyError, RuntimeError, SafetensorError) as error:
        raise RtacError(f"the adapter in {checkpoint.adapter} is damaged: {error}") from error


def _choices(logits: torch.Tensor, work: Pass) -> Choices:
    def choices(number: int) -> tuple[NDArray[np.intp], Scores]:
        row = logits[number].float().cpu().numpy()
        tokens = candidates(row, work.questions[number][1])
        return tokens, row[tokens]

    return choices


class _TreeMemory(Memory):
    """Uses the attention function of training, which takes any mask."""

    def __init__(self, model: Any) -> None:
        self._model = model
        # Each layer's keys and values, as [2, heads, slots, head size].
        self._layers: dict[torch.nn.Module, torch.Tensor] = {}

    @property
    def bytes(self) -> int:
        return sum(store.nbytes for store in self._layers.values())

    @torch.inference_mode()
    def compute(self, work: Pass) -> Choices:
        device, start, end = self._model.device, self.length, self.length + len(work.tokens)
        tokens, positions = torch.tensor([[*work.tokens], [*work.positions]], device=device)
        visible = torch.from_numpy(work.visible).to(device)

        def remember(layer: torch.nn.Module, new: torch.Tensor) -> torch.Tensor:
            store = self._layers.get(layer, new[:, :, :0])
            if store.shape[2] < end:
                room = end + end // 2 - store.shape[2]
                store = self._layers[layer] = torch.nn.functional.pad(store, (0, 0, 0, room))
            store[:, :, start:end] = new
            return store

        logits = self._model(
            input_ids=tokens[None],
            position_ids=positions[None],
            logits_to_keep=tokens.new_tensor([index for index, _ in work.questions]),
            use_cache=False,
            tiles=make_tiles(visible.__getitem__, tokens, self._model.dtype),
            remember=remember,
        ).logits[0]
        self.length = end
        return _choices(logits, work)

    @torch.inference_mode()
    def shrink(self, length: int, moves: dict[int, int]) -> None:
        for store in self._layers.values() if moves else ():
            store[:, :, list(moves.values())] = store[:, :, list(moves)]
        self.length = length


class _ChainMemory(Memory):
    """The model's own cache. Not every kind can be cut back, so each request starts anew."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self._tokens: list[int] = []
        self._cache: Any = None
        self._cached = 0

    @property
    def bytes(self) -> int:
        return sys.maxsize  # it saves no work between requests, so it is not worth keeping

    @torch.inference_mode()
    def compute(self, work: Pass) -> Choices:
        self._tokens += work.tokens
        self.length = len(self._tokens)
        if not work.questions:
            return _choices(torch.empty(0), work)
        # Recurrent layers go on from their state only one token at a time.
        fresh = self._tokens[self._cached :]
        for piece in [[token] for token in fresh] if self._cached else [fresh]:
            inputs = torch.tensor([piece], device=self._model.device)
            output = self._model(input_ids=inputs, cache=self._cache, use_cache=True)
            self._cache = output.cache
        self._cached = self.length
        return _choices(output.logits[0, -1:], work)

    def shrink(self, length: int, moves: dict[int, int]) -> None:
        if length < self._cached:
            self._cache, self._cached = None, 0
        del self._tokens[length:]
        self.length = length
