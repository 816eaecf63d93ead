"""Greedy decoding with a local model, several prompts at a time."""

import threading
import time
from collections import deque
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import torch
from peft import PeftConfig, PeftModel
from safetensors import SafetensorError

from rtac.errors import RtacError
from rtac.infer.cache import Branch, SharedCache
from rtac.infer.completion import Completion
from rtac.prompts.encoder import Encoder
from rtac.train import base
from rtac.train.folder import ADAPTER_CONFIG
from rtac.train.loss import prepare_for_packs
from rtac.train.memory import tune_memory

MAX_ANSWER_TOKENS = 512
# Past this many cached tokens, further prompts wait their turn.
_BUSY_TOKENS = 6000
_KEPT_CHOICES = 4


class Engine:
    def __init__(self, model: str | Path, precision: str = "auto") -> None:
        tune_memory()
        self._model, tokenizer = _load(str(model), base.choose_dtype(precision))
        self.encoder = Encoder(tokenizer)
        self.context_length = base.context_length(self._model.config)
        self._cache = SharedCache(self._model)
        self._lock = threading.Lock()

    def complete(
        self, messages: Sequence[Mapping[str, Any]], tools: list[Any] | None = None
    ) -> Completion:
        completion = Completion(self.encoder.prompt(messages, tools))
        self.write([completion])
        return completion

    def write(self, completions: Sequence[Completion], batch_size: int = 1) -> None:
        """Writes each completion to its end."""
        # Sorted, so that prompts with the same tools are neighbours.
        ordered = sorted(completions, key=lambda completion: completion.prompt)
        waiting = deque(completion for completion in ordered if self._room(completion) > 0)
        with self._lock, torch.inference_mode():
            if base.can_share_prefix(self._model.config):
                # An interrupted pass leaves slots unfilled, so the cache is kept only on success.
                cache, self._cache = self._cache, SharedCache(self._model)
                self._write_together(cache, waiting, batch_size)
                self._cache = cache
            else:
                for completion in waiting:
                    self._write_alone(completion)

    def _write_together(
        self, cache: SharedCache, waiting: deque[Completion], batch_size: int
    ) -> None:
        active: list[tuple[Branch, Completion]] = []
        while waiting or active:
            start = time.perf_counter()
            while waiting and len(active) < batch_size:
                if active and cache.slots_in_use > _BUSY_TOKENS:
                    break
                completion = waiting.popleft()
                active.append((cache.open((*completion.prompt, *completion.tokens)), completion))
            logits = cache.next_logits(branch for branch, _ in active)
            best = logits.log_softmax(-1, dtype=torch.float32).topk(_KEPT_CHOICES)
            choices = zip(active, best.indices.tolist(), best.values.tolist(), strict=True)
            share = (time.perf_counter() - start) / len(active)
            active = []
            for (branch, completion), tokens, log_chances in choices:
                completion.seconds += share
                completion.write_best(tokens, log_chances)
                if tokens[0] == self.encoder.stop_token or self._room(completion) == 0:
                    cache.close(branch)
                    self._finish(completion)
                else:
                    cache.extend(branch, tokens[:1])
                    active.append((branch, completion))

    def _write_alone(self, completion: Completion) -> None:
        start = time.perf_counter()
        inputs = torch.tensor([[*completion.prompt, *completion.tokens]], device=self._model.device)
        output = self._model.generate(
            inputs,
            attention_mask=torch.ones_like(inputs),
            do_sample=False,
            max_new_tokens=self._room(completion),
            eos_token_id=self.encoder.stop_token,
            pad_token_id=self.encoder.stop_token,
        )
        completion.tokens = output[0, completion.prompt_tokens :].tolist()
        completion.seconds = time.perf_counter() - start
        self._finish(completion)

    def _room(self, completion: Completion) -> int:
        most = min(MAX_ANSWER_TOKENS, self.context_length - completion.prompt_tokens)
        return most - completion.completion_tokens

    def _finish(self, completion: Completion) -> None:
        tokens = completion.tokens
        completion.finished = tokens[-1] == self.encoder.stop_token
        completion.text = self.encoder.decode(tokens[:-1] if completion.finished else tokens)


def _load(name: str, dtype: torch.dtype) -> tuple[Any, Any]:
    model: Any
    if (Path(name) / ADAPTER_CONFIG).is_file():
        try:
            base_name = str(PeftConfig.from_pretrained(name).base_model_name_or_path)
            adapted = PeftModel.from_pretrained(base.load_model(base_name, dtype), name)
        except (OSError, ValueError, SafetensorError) as error:
            raise RtacError(f"the adapter in {name} is damaged: {error}") from error
        model = adapted.merge_and_unload()
        has_tokenizer = (Path(name) / "tokenizer_config.json").is_file()
        tokenizer = base.load_tokenizer(name if has_tokenizer else base_name)
    else:
        model, tokenizer = base.load_model(name, dtype), base.load_tokenizer(name)
    prepare_for_packs(model)
    return model.eval(), tokenizer
