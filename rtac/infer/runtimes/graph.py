"""A Llama-like checkpoint as an ONNX graph that computes a tree of tokens over kept keys.

Beside the graph lie the embeddings, as arrays. Quantised, the graph's own head is a rough one that
only finds candidates, whose exact logits then come from those arrays.
"""

from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper

from rtac.infer.runtimes.checkpoint import Checkpoint, Weights
from rtac.infer.runtimes.converted import EMBEDDINGS, GRAPH, HEAD

_WEIGHTS = "weights.bin"
_CONTRIB = "com.microsoft"
# Weights and activations share a scale in blocks of this many, the largest that divides a row.
_BLOCKS = (128, 64, 32)
_ROWS_AT_ONCE = 4096
_PAGE = 4096


def write_graph(checkpoint: Checkpoint, folder: Path, quantised: bool) -> None:
    weights = Weights(checkpoint)
    with (folder / _WEIGHTS).open("wb") as file:
        graph = _Graph(file, quantised)
        hidden = _add_layers(graph, checkpoint, weights)
        head = "model.embed_tokens"
        _save_rows(folder / EMBEDDINGS, weights.stored(head), quantised)
        if not checkpoint.config.get("tie_word_embeddings"):
            head = "lm_head"
            _save_rows(folder / HEAD, weights.stored(head), quantised)
        logits = graph.linear(graph.add("Gather", hidden, "open", axis=1), weights.stored(head), 4)
    layers = range(checkpoint.config["num_hidden_layers"])
    caches = [f"{half}{layer}" for layer in layers for half in ("keys", "values")]
    inputs = {
        **dict.fromkeys(["embedded", "cos", "sin", "bias", *caches], TensorProto.FLOAT),
        **dict.fromkeys(["positions", "asked", "open"], TensorProto.INT64),
        **dict.fromkeys(["last", "length"], TensorProto.INT32),
    }
    graph.save(folder / GRAPH, inputs, [hidden, logits, *(f"new_{name}" for name in caches)])


def _add_layers(graph: "_Graph", checkpoint: Checkpoint, weights: Weights) -> str:
    """Granite's multipliers are folded into the weights beside them."""
    config, count = checkpoint.config, checkpoint.config["num_hidden_layers"]
    residual, epsilon = config.get("residual_multiplier", 1), config["rms_norm_eps"]
    is_hybrid = config["model_type"] == "granitemoehybrid"

    def joined(layer: int, *modules: str) -> NDArray[np.float32]:
        return np.concatenate([weights.merged(f"model.layers.{layer}.{name}") for name in modules])

    def add_and_norm(stream: str, update: str, gain: NDArray[np.float32]) -> tuple[str, str]:
        normed, total = graph.name(), graph.name()
        inputs, outputs = [stream, update, graph.constant(gain)], [normed, "", "", total]
        graph.node("SkipSimplifiedLayerNormalization", inputs, outputs, _CONTRIB, epsilon=epsilon)
        return normed, total

    stream = "embedded"
    gain = graph.constant(joined(0, "input_layernorm"))
    normed = graph.add("SimplifiedLayerNormalization", stream, gain, epsilon=epsilon)
    for layer in range(count):
        packed = graph.linear(normed, joined(layer, *(f"self_attn.{x}_proj" for x in "qkv")))
        mixed = _add_attention(graph, checkpoint, layer, packed)
        if layer == count - 1:  # other tokens are needed only for their keys and values
            mixed, stream = (graph.add("Gather", x, "asked", axis=1) for x in (mixed, stream))
        update = graph.linear(mixed, joined(layer, "self_attn.o_proj") * residual)
        normed, stream = add_and_norm(stream, update, joined(layer, "post_attention_layernorm"))

        widening = ["shared_mlp.input_linear"] if is_hybrid else ["mlp.gate_proj", "mlp.up_proj"]
        gate, up = (graph.linear(normed, half) for half in np.split(joined(layer, *widening), 2))
        gated = graph.add("Mul", graph.add("QuickGelu", gate, domain=_CONTRIB, alpha=1.0), up)
        narrowing = joined(layer, "shared_mlp.output_linear" if is_hybrid else "mlp.down_proj")
        if layer < count - 1:
            next_gain = joined(layer + 1, "input_layernorm")
        else:
            next_gain = weights.merged("model.norm") / config.get("logits_scaling", 1)
        normed, stream = add_and_norm(stream, graph.linear(gated, narrowing * residual), next_gain)
    return normed


def _add_attention(graph: "_Graph", checkpoint: Checkpoint, layer: int, packed: str) -> str:
    config, mixed, caches = checkpoint.config, graph.name(), [f"keys{layer}", f"values{layer}"]
    graph.node(
        "GroupQueryAttention",
        [packed, "", "", *caches, "last", "length", "cos", "sin", "positions", "bias"],
        [mixed, *(f"new_{name}" for name in caches)],
        _CONTRIB,
        num_heads=config["num_attention_heads"],
        kv_num_heads=config.get("num_key_value_heads") or config["num_attention_heads"],
        scale=float(config.get("attention_multiplier", checkpoint.head_size**-0.5)),
        do_rotary=1,
    )
    return mixed


def _save_rows(path: Path, rows: NDArray[Any], quantised: bool) -> None:
    np.save(path, rows.astype(np.float16 if quantised else np.float32))


def _quantise(weight: NDArray[Any], block: int, bits: int) -> tuple[NDArray[Any], NDArray[Any]]:
    """Symmetric around the middle of the unsigned range, in the layout of `MatMulNBits`."""
    padded = np.pad(weight.astype(np.float32), ((0, 0), (0, -weight.shape[1] % block)))
    blocks, middle = padded.reshape(len(weight), -1, block), 2 ** (bits - 1)
    scales = np.maximum(np.abs(blocks).max(-1), 1e-20) / (middle - 1)
    levels = (blocks / scales[..., None] + (middle + 0.5)).astype(np.uint8)
    return levels[..., ::2] | levels[..., 1::2] << 4 if bits == 4 else levels, scales


class _Graph:
    """Constants go straight to `file`."""

    def __init__(self, file: BinaryIO, quantised: bool) -> None:
        self._file = file
        self._quantised = quantised
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._names = 0

    def name(self) -> str:
        self._names += 1
        return f"t{self._names}"

    def node(
        self, kind: str, inputs: list[str], outputs: list[str], domain: str, **attributes: Any
    ) -> None:
        self._nodes.append(helper.make_node(kind, inputs, outputs, domain=domain, **attributes))

    def add(self, kind: str, *inputs: str, domain: str = "", **attributes: Any) -> str:
        output = self.name()
        self.node(kind, list(inputs), [output], domain, **attributes)
        return output

    def constant(self, array: NDArray[Any]) -> str:
        kind = helper.np_dtype_to_tensor_dtype(array.dtype)
        tensor = TensorProto(name=self.name(), dims=array.shape, data_type=kind)
        tensor.data_location = TensorProto.EXTERNAL
        self._file.write(bytes(-self._file.tell() % _PAGE))
        place = {"location": _WEIGHTS, "offset": self._file.tell(), "length": array.nbytes}
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self._file.write(np.ascontiguousarray(array).data)
        self._constants.append(tensor)
        return tensor.name

    def linear(self, inputs: str, weight: NDArray[Any], bits: int = 8) -> str:
        if not self._quantised:
            return self.add("MatMul", inputs, self.constant(weight.T.astype(np.float32)))
        rows, columns = weight.shape
        block = next((size for size in _BLOCKS if columns % size == 0), _BLOCKS[-1])
        starts = range(0, rows, _ROWS_AT_ONCE)
        parts = (_quantise(weight[start : start + _ROWS_AT_ONCE], block, bits) for start in starts)
        levels, scales = (self.constant(np.concatenate(half)) for half in zip(*parts, strict=True))
        shape = {"N": rows, "K": columns, "bits": bits, "block_size": block}
        # Level 4 multiplies in 8-bit integers.
        return self.add(
            "MatMulNBits", inputs, levels, scales, domain=_CONTRIB, accuracy_level=4, **shape
        )

    def save(self, path: Path, inputs: dict[str, int], outputs: list[str]) -> None:
        graph = helper.make_graph(
            self._nodes,
            "planner",
            [helper.make_tensor_value_info(name, kind, None) for name, kind in inputs.items()],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            self._constants,
        )
        opsets = [helper.make_opsetid("", 21), helper.make_opsetid(_CONTRIB, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=10)
        path.write_bytes(model.SerializeToString())
