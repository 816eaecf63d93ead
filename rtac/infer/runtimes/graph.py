"""A Llama-like checkpoint as an ONNX graph that computes a tree of tokens over kept keys.

Beside the graph lie the embeddings, as arrays. Quantised, the graph's own head is a rough one that
only finds candidates, whose exact logits then come from those arrays.
"""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto

from rtac.infer.runtimes.checkpoint import Checkpoint, Weights
from rtac.infer.runtimes.converted import EMBEDDINGS, GRAPH, HEAD
from rtac.infer.runtimes.nodes import CONTRIB, WEIGHTS, Graph


def write_graph(checkpoint: Checkpoint, folder: Path, quantised: bool) -> None:
    weights = Weights(checkpoint)
    with (folder / WEIGHTS).open("wb") as file:
        graph = Graph(file, quantised)
        hidden = _add_layers(graph, checkpoint, weights)
        head = "model.embed_tokens"
        _save_rows(folder / EMBEDDINGS, weights.stored(head), quantised)
        if not checkpoint.config.get("tie_word_embeddings"):
            head = "lm_head"
            _save_rows(folder / HEAD, weights.stored(head), quantised)
        logits = graph.rough_product(
            graph.add("Gather", hidden, "open", axis=1), weights.stored(head)
        )
    layers = range(checkpoint.config["num_hidden_layers"])
    caches = [f"{half}{layer}" for layer in layers for half in ("keys", "values")]
    inputs: dict[str, int] = {
        **dict.fromkeys(["embedded", "cos", "sin", "bias", *caches], TensorProto.FLOAT),
        **dict.fromkeys(["positions", "asked", "open"], TensorProto.INT64),
        **dict.fromkeys(["last", "length"], TensorProto.INT32),
    }
    graph.save(folder / GRAPH, inputs, [hidden, logits, *(f"new_{name}" for name in caches)])


def _add_layers(graph: Graph, checkpoint: Checkpoint, weights: Weights) -> str:
    """Granite's multipliers are folded into the weights beside them."""
    config, count = checkpoint.config, checkpoint.config["num_hidden_layers"]
    residual, epsilon = config.get("residual_multiplier", 1), config["rms_norm_eps"]

    def add_and_norm(stream: str, update: str, gain: NDArray[np.float32]) -> tuple[str, str]:
        normed, total = graph.name(), graph.name()
        inputs, outputs = [stream, update, graph.constant(gain)], [normed, "", "", total]
        graph.node("SkipSimplifiedLayerNormalization", inputs, outputs, CONTRIB, epsilon=epsilon)
        return normed, total

    stream, update = "embedded", ""
    for number in range(count):
        layer = weights.layer(number)
        if update:
            normed, stream = add_and_norm(stream, update, layer.attn_norm)
        else:
            gain = graph.constant(layer.attn_norm)
            normed = graph.add("SimplifiedLayerNormalization", stream, gain, epsilon=epsilon)
        (packed,) = graph.linear(normed, np.concatenate([layer.attn_q, layer.attn_k, layer.attn_v]))
        mixed = _add_attention(graph, checkpoint, number, packed)
        if number == count - 1:  # other tokens are needed only for their keys and values
            mixed, stream = (graph.add("Gather", x, "asked", axis=1) for x in (mixed, stream))
        (update,) = graph.linear(mixed, layer.attn_output * residual)
        normed, stream = add_and_norm(stream, update, layer.ffn_norm)
        gate, up = graph.linear(normed, layer.ffn_gate, layer.ffn_up)
        silu = graph.add("QuickGelu", gate, domain=CONTRIB, alpha=1.0)
        (update,) = graph.linear(graph.add("Mul", silu, up), layer.ffn_down * residual)
    last_gain = weights.merged("model.norm") / config.get("logits_scaling", 1)
    return add_and_norm(stream, update, last_gain)[0]


def _add_attention(graph: Graph, checkpoint: Checkpoint, layer: int, packed: str) -> str:
    config, mixed, caches = checkpoint.config, graph.name(), [f"keys{layer}", f"values{layer}"]
    graph.node(
        "GroupQueryAttention",
        [packed, "", "", *caches, "last", "length", "cos", "sin", "positions", "bias"],
        [mixed, *(f"new_{name}" for name in caches)],
        CONTRIB,
        num_heads=config["num_attention_heads"],
        kv_num_heads=checkpoint.key_heads,
        scale=float(config.get("attention_multiplier", checkpoint.head_size**-0.5)),
        do_rotary=1,
    )
    return mixed


def _save_rows(path: Path, rows: NDArray[Any], quantised: bool) -> None:
    np.save(path, rows.astype(np.float16 if quantised else np.float32))
