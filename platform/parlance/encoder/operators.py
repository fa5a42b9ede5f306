"""A builder for ONNX graphs with int8 matrix products."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from parlance.encoder.encoding import Floats

_CONTRIBUTED = "com.microsoft"
_CONTRIBUTED_OPERATORS = {"DynamicQuantizeMatMul", "QuickGelu"}


def in_int8(matrix: Floats) -> tuple[NDArray[np.int8], Floats]:
    """Quantize each row symmetrically. Return the int8 values and each row's scale."""
    steps = np.abs(matrix).max(axis=1) / 127
    steps[steps == 0] = 1
    return np.rint(matrix / steps[:, None]).astype(np.int8), steps


class Operators:
    """Adds nodes to a graph. Each method returns the name of the new node's output."""

    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def add(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """An input is the name of a result, "" to leave it out, or a constant."""
        names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
        result = f"{operator} {len(self._nodes)}"
        domain = _CONTRIBUTED if operator in _CONTRIBUTED_OPERATORS else ""
        self._nodes.append(helper.make_node(operator, names, [result], domain=domain, **attributes))
        return result

    def constant(self, value: Any) -> str:
        name = f"constant {len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def product(self, rows: str, matrix: Floats, bias: Floats | str = "") -> str:
        multiples, steps = in_int8(matrix)
        # Unless the zero point is stated, the weights are not rewritten for processors without VNNI.
        return self.add("DynamicQuantizeMatMul", rows, multiples.T, steps, np.int8(0), bias)

    def split(self, whole: str, count: int) -> list[str]:
        names = [f"{whole} part {number}" for number in range(count)]
        self._nodes.append(helper.make_node("Split", [whole], names, axis=-1, num_outputs=count))
        return names

    def to_bytes(self, inputs: Mapping[str, Sequence[int | str]], output: str) -> bytes:
        """`inputs` gives each one's shape. They and the output are float32."""
        floats = onnx.TensorProto.FLOAT
        given = [helper.make_tensor_value_info(name, floats, shape) for name, shape in inputs.items()]
        made = helper.make_tensor_value_info(output, floats, None)
        graph = helper.make_graph(self._nodes, "encoder", given, [made], self._constants)
        versions = [helper.make_opsetid("", 23), helper.make_opsetid(_CONTRIBUTED, 1)]
        model: bytes = helper.make_model(graph, opset_imports=versions, ir_version=10).SerializeToString()
        return model
