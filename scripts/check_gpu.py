"""Every check that needs a GPU: `python scripts/check_gpu.py [--sizes 1.3b 7b]`.

The models have the real sizes and random weights, so nothing is downloaded. Without a GPU the size
is `small`, which shows that the checks run and says nothing about speed. The results are JSON on
standard output. The exit status is 1 if a check fails or a target is missed.
"""

import argparse
import gc
import json
import logging
import os
import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from importlib.util import find_spec
from itertools import product
from tempfile import TemporaryDirectory
from typing import Any

os.environ["HF_HUB_OFFLINE"] = "1"  # read when the libraries are imported

import torch
from benchmarks.train import make_steps, peer_steps
from benchmarks.trainers import PeerSettings, load_base, our_speed, peer_speed
from tokenizers import ByteLevelBPETokenizer, Tokenizer
from transformers import AutoModelForCausalLM, LlamaConfig, PreTrainedTokenizerFast

from rtac.data.synthesize import synthesize
from rtac.infer import Planner
from rtac.prompts import Example, PromptForm
from rtac.tools import Toolset
from rtac.train import base, footprint
from rtac.train.loss import accumulate_loss, prepare_for_packs
from rtac.train.memory import tune_memory
from rtac.train.packing import Row
from rtac.train.schedule import Step
from rtac.train.settings import Settings, resolve_settings
from rtac.train.weights import add_stage

logger = logging.getLogger("check_gpu")

Result = dict[str, Any]


def _llama(width: int, inner: int, layers: int, heads: int, words: int, **rope: Any) -> Result:
    return {
        "hidden_size": width,
        "intermediate_size": inner,
        "num_hidden_layers": layers,
        "num_attention_heads": heads,
        "vocab_size": words,
        "max_position_embeddings": 16384,
        "rope_parameters": {"rope_type": "default", **rope},
    }


SIZES = {
    "small": _llama(64, 128, 1, 2, 2048, rope_theta=1e4),
    # DeepSeek-Coder-1.3B and CodeLlama-7B.
    "1.3b": _llama(2048, 5504, 24, 16, 32256, rope_theta=1e5, rope_type="linear", factor=4.0),
    "7b": _llama(4096, 11008, 32, 32, 32016, rope_theta=1e6),
}
_PUBLISHED = "codellama/CodeLlama-7b-Instruct-hf"
_MOST_ERROR = 1e-3
_LEAST_RATIO = 5
_MOST_QLORA_BYTES = 16e9


@dataclass(frozen=True)
class Case:
    # The published recipe, on a folder of random weights.
    recipe: Settings
    examples: list[Example]
    steps: list[Step]
    # Only then are the targets of speed and memory in force.
    real: bool

    def unquantised(self, **changes: Any) -> Settings:
        plain = {"quantization": "none", "gradient_checkpointing": False}
        return self.recipe.model_copy(update=plain | changes)


def exactness(case: Case) -> Result:
    """The error of packed gradients in float32, relative to those of separate sequences."""
    settings, rows = case.unquantised(precision="fp32", lora_dropout_1=0), case.steps[0][:6]
    model = add_stage(load_base(settings), 1, settings.stage(1))
    trained = [weight for weight in model.parameters() if weight.requires_grad]
    for weight in trained:
        torch.nn.init.normal_(weight, std=0.01)

    def gradient() -> torch.Tensor:
        flat = torch.cat([weight.grad.flatten() for weight in trained])
        model.zero_grad()
        return flat

    for row in rows:
        (_stock_loss(model, row) / sum(len(each.labels) for each in rows)).backward()
    separate, errors = gradient(), {}
    prepare_for_packs(model)
    for name in ("tiles", "block_sparse") if model.device.type == "cuda" else ("tiles",):
        for tokens in (settings.pack_tokens, 256):  # as one pack, and as a trunk with branches
            accumulate_loss(model, rows, tokens, block_sparse=name == "block_sparse")
            error = (gradient() - separate).norm() / separate.norm()
            errors[f"{name}, packs of {tokens}"] = error.item()
    return {**errors, "passed": all(error < _MOST_ERROR for error in errors.values())}


def training_speed(case: Case) -> Result:
    """Examples a second of 16-bit LoRA, against TRL at the best batch size that fits."""
    settings = case.unquantised()
    ours, memory = our_speed(case.steps, settings), _memory(case, settings)
    peers: dict[int, float] = {}
    for size in (2**power for power in range(1, settings.batch_size.bit_length())):
        _release()
        steps = peer_steps(case.steps, 2 * settings.batch_size, size)
        try:
            peers[size] = peer_speed(steps, settings, PeerSettings(batch_size=size))
        except torch.OutOfMemoryError:
            if not peers:
                raise
            break
    ratio = ours / max(peers.values())
    passed = ratio >= _LEAST_RATIO or not case.real
    return {"ours": ours, "peer_by_batch_size": peers, "ratio": ratio, **memory, "passed": passed}


def qlora(case: Case) -> Result:
    if not find_spec("bitsandbytes"):
        return {"skipped": "bitsandbytes is not installed", "passed": True}
    speed, memory = our_speed(case.steps, case.recipe), _memory(case, case.recipe)
    passed = memory["peak_bytes"] <= _MOST_QLORA_BYTES or not case.real
    return {"examples_a_second": speed, **memory, "passed": passed}


def batched_inference(case: Case) -> Result:
    """Tokens a second. Random weights seldom stop, so most answers run to the limit."""
    tools, count = Toolset.load("devrev"), 24 if case.real else 2
    engine = Planner(tools, case.recipe.base_model, batch_size=count, precision="bf16").engine
    prompts = [PromptForm().messages(example, tools) for example in case.examples[:count]]
    speeds = {}
    for name, some in (("alone", prompts[:1]), ("batched", prompts)):
        start = time.perf_counter()
        with ThreadPoolExecutor(count) as callers:
            tokens = sum(each.completion_tokens for each in callers.map(engine.complete, some))
        speeds[name] = tokens / (time.perf_counter() - start)
    passed = speeds["batched"] > speeds["alone"] or not case.real
    return {**speeds, "batch_size": count, "passed": passed}


# Inference is last, as its engine keeps the model.
CHECKS: list[Callable[[Case], Result]] = [exactness, training_speed, qlora, batched_inference]


def main() -> int:
    on_gpu = torch.cuda.is_available()
    parser = argparse.ArgumentParser(description=__doc__)
    default = ["1.3b", "7b"] if on_gpu else ["small"]
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=default)
    sizes = parser.parse_args().sizes
    logging.basicConfig(format="%(message)s")
    logger.setLevel(logging.INFO)
    tune_memory()
    results = _run_checks(sizes)
    device = torch.cuda.get_device_name() if on_gpu else "CPU"
    print(json.dumps({"device": device, "torch": torch.__version__, **results}, indent=2))
    return int(not all(each["passed"] for size in results.values() for each in size.values()))


def _run_checks(sizes: list[str]) -> dict[str, dict[str, Result]]:
    results: dict[str, dict[str, Result]] = {size: {} for size in sizes}
    with TemporaryDirectory() as folder:
        cases = {size: _make_case(size, f"{folder}/{size}") for size in sizes}
        for check, size in product(CHECKS, sizes):
            _release()
            start = time.perf_counter()
            try:
                result = check(cases[size])
            except Exception as error:  # one fault should not cost the other checks their run
                logger.exception("%s, %s", size, check.__name__)
                result = {"error": repr(error)[:300], "passed": False}
            result["seconds"] = round(time.perf_counter() - start)
            logger.info("%s, %s: %s", size, check.__name__, result)
            results[size][check.__name__] = result
    return results


def _make_case(size: str, folder: str) -> Case:
    real, tools = size != "small", Toolset.load("devrev")
    recipe = resolve_settings(base_model=_PUBLISHED, batch_size=32 if real else 2)
    recipe = recipe.model_copy(update={"base_model": folder})
    steps = 6 if real else 3
    examples = [replace(row, tools=None) for row in synthesize(tools, steps * recipe.batch_size)]
    _save_tokenizer(examples, tools, folder)
    torch.manual_seed(0)
    with base.current_device():
        config = LlamaConfig(**SIZES[size], bos_token_id=None, eos_token_id=0)
        AutoModelForCausalLM.from_config(config, dtype=base.choose_dtype()).save_pretrained(folder)
    return Case(recipe, examples, make_steps(examples, tools, recipe, steps), real)


def _save_tokenizer(examples: list[Example], tools: Toolset, folder: str) -> None:
    """Learnt from the rows, and small, so that they are about as long as with a real one."""
    texts = [PromptForm().shared(tools)[0]["content"]]
    texts += [f"{example.query}\n{example.code}" for example in examples]
    learner = ByteLevelBPETokenizer()
    learner.train_from_iterator(texts, 1500, show_progress=False, special_tokens=["</s>"])
    learnt = Tokenizer.from_str(learner.to_str())
    PreTrainedTokenizerFast(tokenizer_object=learnt, eos_token="</s>").save_pretrained(folder)


def _stock_loss(model: Any, row: Row) -> torch.Tensor:
    tokens, labels = (torch.tensor(list(part), device=model.device) for part in row)
    logits = model(input_ids=tokens[None], use_cache=False).logits[0, -len(labels) :]
    return torch.nn.functional.cross_entropy(logits, labels, reduction="sum")


def _memory(case: Case, settings: Settings) -> Result:
    """On a CPU, the peak is that of the whole process so far."""
    longest = max(len(row.inputs) for step in case.steps for row in step)
    shape = footprint.Shape.of(base.load_config(settings.base_model))
    if torch.cuda.is_available():
        peak = torch.cuda.max_memory_reserved()
    else:
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
    estimated = round(footprint.estimate(shape, settings, longest).total)
    return {"longest_row": longest, "peak_bytes": peak, "estimated_bytes": estimated}


def _release() -> None:
    gc.collect()
    if torch.cuda.is_available():
        torch.cuda.empty_cache()
        torch.cuda.reset_peak_memory_stats()


if __name__ == "__main__":
    sys.exit(main())
