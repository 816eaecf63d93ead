"""Greedy decoding with a local model, several prompts at a time."""

import threading
import time
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from peft import PeftConfig, PeftModel
from safetensors import SafetensorError

from rtac.errors import RtacError
from rtac.infer.cache import Branch, SharedCache
from rtac.prompts.encoder import Encoder, Tokens
from rtac.train import base
from rtac.train.folder import ADAPTER_CONFIG
from rtac.train.loss import prepare_for_packs
from rtac.train.memory import tune_memory

MAX_ANSWER_TOKENS = 512
# Past this many cached tokens, further prompts wait their turn.
_BUSY_TOKENS = 6000


@dataclass
class Completion:
    prompt_tokens: int
    tokens: list[int] = field(default_factory=list)
    text: str = ""
    # False if the answer ran into the token limit, or the prompt left no room for one.
    finished: bool = False
    # This completion's share of the passes that it was in.
    seconds: float = 0.0

    @property
    def completion_tokens(self) -> int:
        return len(self.tokens)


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
        return self.complete_many([self.encoder.prompt(messages, tools)])[0]

    def complete_many(self, prompts: Sequence[Tokens], batch_size: int = 1) -> list[Completion]:
        completions = [Completion(len(prompt)) for prompt in prompts]
        # Sorted, so that prompts with the same tools are neighbours.
        jobs = sorted(zip(prompts, completions, strict=True), key=lambda job: job[0])
        waiting = deque(job for job in jobs if self._room(job[1]) > 0)
        with self._lock, torch.inference_mode():
            if not base.can_share_prefix(self._model.config):
                for job in waiting:
                    self._decode_alone(*job)
                return completions
            # An interrupted pass leaves slots unfilled, so the cache is kept only on success.
            cache, self._cache = self._cache, SharedCache(self._model)
            self._decode_together(cache, waiting, batch_size)
            self._cache = cache
        return completions

    def _decode_together(
        self, cache: SharedCache, waiting: deque[tuple[Tokens, Completion]], batch_size: int
    ) -> None:
        active: list[tuple[Branch, Completion]] = []
        while waiting or active:
            start = time.perf_counter()
            while waiting and len(active) < batch_size:
                if active and cache.slots_in_use > _BUSY_TOKENS:
                    break
                prompt, completion = waiting.popleft()
                active.append((cache.open(prompt), completion))
            chosen = cache.next_logits(branch for branch, _ in active).argmax(-1).tolist()
            share = (time.perf_counter() - start) / len(active)
            passed, active = active, []
            for (branch, completion), token in zip(passed, chosen, strict=True):
                completion.seconds += share
                completion.tokens.append(token)
                if token == self.encoder.stop_token or self._room(completion) == 0:
                    cache.close(branch)
                    self._finish(completion)
                else:
                    cache.extend(branch, [token])
                    active.append((branch, completion))

    def _decode_alone(self, prompt: Tokens, completion: Completion) -> None:
        start = time.perf_counter()
        inputs = torch.tensor([prompt], device=self._model.device)
        output = self._model.generate(
            inputs,
            attention_mask=torch.ones_like(inputs),
            do_sample=False,
            max_new_tokens=self._room(completion),
            eos_token_id=self.encoder.stop_token,
            pad_token_id=self.encoder.stop_token,
        )
        completion.tokens = output[0, len(prompt) :].tolist()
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
