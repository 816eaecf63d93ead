"""Writing an ONNX graph node by node, with its matrices in full precision or quantised."""

import math
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

WEIGHTS = "weights.bin"
CONTRIB = "com.microsoft"
# Without VNNI, x86 adds pairs of 8-bit products in 16 bits, which larger weights would overflow.
_WEIGHT_LEVELS = 104
_INPUT_LEVELS = 127
# The head's weights share a scale in blocks of this many, the largest that divides a row.
_BLOCKS = (256, 128, 64, 32)
_ROTATED_BLOCK = 64
_ROWS_AT_ONCE = 4096
_PAGE = 4096
_TINY = 1e-20


@cache
def _hadamard(size: int) -> NDArray[np.float32]:
    if size == 1:
        return np.ones((1, 1), np.float32)
    half = _hadamard(size // 2) / np.float32(math.sqrt(2))
    return np.block([[half, half], [half, -half]])


def _column_sizes(weight: NDArray[np.float32]) -> NDArray[np.float32]:
    """How much each input matters to the outputs, which all count alike; about 1 on average."""
    squares = np.square(weight)
    shares = squares / (squares.mean(1, keepdims=True) + _TINY)
    sizes: NDArray[np.float32] = np.sqrt(shares.mean(0) + 1e-6)
    return sizes


def _in_four_bits(weight: NDArray[Any], block: int) -> tuple[NDArray[Any], NDArray[Any]]:
    """Symmetric around the middle of the unsigned range, in the layout of `MatMulNBits`."""
    padded = np.pad(weight.astype(np.float32), ((0, 0), (0, -weight.shape[1] % block)))
    blocks = padded.reshape(len(weight), -1, block)
    scales = np.maximum(np.abs(blocks).max(-1), _TINY) / 7
    levels = (blocks / scales[..., None] + 8.5).astype(np.uint8)
    return levels[..., ::2] | levels[..., 1::2] << 4, scales


class Graph:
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
        place = {"location": WEIGHTS, "offset": self._file.tell(), "length": array.nbytes}
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self._file.write(np.ascontiguousarray(array).data)
        self._constants.append(tensor)
        return tensor.name

    def linear(self, inputs: str, *weights: NDArray[np.float32]) -> list[str]:
        """The product with each of `weights`.

        A few activations are far larger than the rest, which would be rounded away beside them.
        Both factors are scaled and rotated, in ways that cancel, until one scale suits a whole row.
        """
        if not self._quantised:
            return [self.add("MatMul", inputs, self.constant(weight.T)) for weight in weights]
        sizes = _column_sizes(np.concatenate(weights))
        rotation = _hadamard(math.gcd(len(sizes), _ROTATED_BLOCK))
        scaled = self.add("Mul", inputs, self.constant(sizes))
        blocks = self.add("Reshape", scaled, self._inline([-1, len(rotation)], np.int64))
        rotated = self.add("MatMul", blocks, self.constant(rotation))
        rows = self.add("Reshape", rotated, self._inline([1, -1, len(sizes)], np.int64))
        largest = self.add("ReduceMax", self.add("Abs", rows), self._inline([-1], np.int64))
        step, zero = self._inline(1 / _INPUT_LEVELS, np.float32), self._inline(128, np.uint8)
        levels = self.add("QuantizeLinear", self.add("Div", rows, largest), step, zero)

        def product(weight: NDArray[np.float32]) -> str:
            weight = ((weight / sizes).reshape(-1, len(rotation)) @ rotation).reshape(weight.shape)
            steps = np.maximum(np.abs(weight).max(1), _TINY) / _WEIGHT_LEVELS
            matrix = self.constant(np.rint(weight / steps[:, None]).astype(np.int8).T)
            scales = largest, self.constant(steps / _INPUT_LEVELS)
            return self.add("MatMulIntegerToFloat", levels, matrix, *scales, zero, domain=CONTRIB)

        return [product(weight) for weight in weights]

    def rough_product(self, inputs: str, weight: NDArray[Any]) -> str:
        """Quantised, in 4 bits."""
        if not self._quantised:
            return self.linear(inputs, weight.astype(np.float32))[0]
        rows, columns = weight.shape
        block = next((size for size in _BLOCKS if columns % size == 0), _BLOCKS[-1])
        starts = range(0, rows, _ROWS_AT_ONCE)
        parts = (_in_four_bits(weight[start : start + _ROWS_AT_ONCE], block) for start in starts)
        levels, scales = (self.constant(np.concatenate(half)) for half in zip(*parts, strict=True))
        shape = {"N": rows, "K": columns, "bits": 4, "block_size": block}
        # Level 4 multiplies in 8-bit integers.
        return self.add(
            "MatMulNBits", inputs, levels, scales, domain=CONTRIB, accuracy_level=4, **shape
        )

    def _inline(self, value: Any, kind: type[np.generic]) -> str:
        self._constants.append(numpy_helper.from_array(np.array(value, kind), self.name()))
        return self._constants[-1].name

    def save(self, path: Path, inputs: dict[str, int], outputs: list[str]) -> None:
        graph = helper.make_graph(
            self._nodes,
            "planner",
            [helper.make_tensor_value_info(name, kind, None) for name, kind in inputs.items()],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            self._constants,
        )
        opsets = [helper.make_opsetid("", 21), helper.make_opsetid(CONTRIB, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=10)
        path.write_bytes(model.SerializeToString())
