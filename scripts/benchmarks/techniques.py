"""What each technique adds to training speed, and where the time goes with all of them."""

import sys
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from peft import get_peft_model

from benchmarks.trainers import load_base
from rtac.train import attention
from rtac.train.loss import accumulate_loss, prepare_for_packs
from rtac.train.packing import Pack, make_packs
from rtac.train.schedule import Step
from rtac.train.settings import Settings
from rtac.train.weights import lora_config

_KINDS = {
    "matrix products": ("aten::mm", "aten::bmm", "aten::addmm_"),
    "softmax": ("aten::_softmax", "aten::_softmax_backward_data", "aten::_log_softmax"),
}


def measure_techniques(step: Step, settings: Settings) -> dict[str, Any]:
    """Examples a second, forward and backward, as the techniques are added one by one."""
    config = lora_config(settings.stage(1))
    model = get_peft_model(load_base(settings), config, autocast_adapter_dtype=False).train()
    (whole,) = make_packs(step, sys.maxsize, model.device)
    plain = partial(_plain_pass, model, whole)
    ours = partial(accumulate_loss, model, step, settings.pack_tokens)

    def speed(work: Callable[[], object]) -> float:
        work()  # the first pass of a shape compiles kernels and takes memory from the system
        start = time.perf_counter()
        work()
        return round(len(step) / (time.perf_counter() - start), 2)

    speeds = {
        "shared prefix, dense mask": speed(partial(plain, all_logits=True)),
        "+ logits at labels only": speed(plain),
    }
    model.set_attn_implementation(attention.NAME)
    speeds["+ tiled attention"] = speed(partial(plain, tiled=True))
    prepare_for_packs(model)
    speeds["+ lean layers and loss, small packs"] = speed(ours)
    with torch.profiler.profile() as profile:
        ours()
    return {"techniques": speeds, "share_of_time": _shares(profile.key_averages())}


def _plain_pass(model: Any, pack: Pack, all_logits: bool = False, tiled: bool = False) -> None:
    sight: dict[str, Any] = {"attention_mask": pack.visible(slice(None))[None, None]}
    if tiled:
        tiles = attention.make_tiles(pack.visible, pack.tokens, model.dtype)
        sight = {"tiles": tiles, "remember": lambda layer, new: new}
    logits = model(
        input_ids=pack.tokens[None],
        position_ids=pack.positions[None],
        logits_to_keep=0 if all_logits else pack.label_indices,
        use_cache=False,
        **sight,
    ).logits[0]
    at_labels = logits[pack.label_indices] if all_logits else logits
    torch.nn.functional.cross_entropy(at_labels.float(), pack.labels).backward()


def _shares(events: Any) -> dict[str, float]:
    times: Counter[str] = Counter()
    for event in events:
        kind = next((kind for kind, names in _KINDS.items() if event.key in names), "other")
        times[kind] += event.self_cpu_time_total
    return {kind: round(spent / times.total(), 2) for kind, spent in times.most_common()}
