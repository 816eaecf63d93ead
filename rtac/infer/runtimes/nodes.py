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
# Weights and activations share a scale in blocks of this many, the largest that divides a row.
_BLOCKS = (256, 128, 64, 32)
_ROTATED_BLOCK = 64
_ROWS_AT_ONCE = 4096
_PAGE = 4096


@cache
def _hadamard(size: int) -> NDArray[np.float32]:
    if size == 1:
        return np.ones((1, 1), np.float32)
    half = _hadamard(size // 2) / np.float32(math.sqrt(2))
    return np.block([[half, half], [half, -half]])


def _quantise(weight: NDArray[Any], block: int, bits: int) -> tuple[NDArray[Any], NDArray[Any]]:
    """Symmetric around the middle of the unsigned range, in the layout of `MatMulNBits`."""
    padded = np.pad(weight.astype(np.float32), ((0, 0), (0, -weight.shape[1] % block)))
    blocks, middle = padded.reshape(len(weight), -1, block), 2 ** (bits - 1)
    scales = np.maximum(np.abs(blocks).max(-1), 1e-20) / (middle - 1)
    levels = (blocks / scales[..., None] + (middle + 0.5)).astype(np.uint8)
    return levels[..., ::2] | levels[..., 1::2] << 4 if bits == 4 else levels, scales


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
        Rotating both factors alike spreads them out, and leaves the product as it was.
        """
        if self._quantised:
            columns = weights[0].shape[1]
            rotation = _hadamard(math.gcd(columns, _ROTATED_BLOCK))
            blocks = self._reshaped(inputs, [-1, len(rotation)])
            rotated = self.add("MatMul", blocks, self.constant(rotation))
            inputs = self._reshaped(rotated, [1, -1, columns])
            weights = tuple(
                (x.reshape(-1, len(rotation)) @ rotation).reshape(x.shape) for x in weights
            )
        return [self.product(inputs, weight, 8) for weight in weights]

    def _reshaped(self, inputs: str, shape: list[int]) -> str:
        self._constants.append(numpy_helper.from_array(np.array(shape, np.int64), self.name()))
        return self.add("Reshape", inputs, self._constants[-1].name)

    def product(self, inputs: str, weight: NDArray[Any], bits: int) -> str:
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
            "MatMulNBits", inputs, levels, scales, domain=CONTRIB, accuracy_level=4, **shape
        )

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
