"""Writes the ONNX graph of a BERT-like encoder, with int8 weights, for one text at a time.

ONNX Runtime rounds all the input of a matrix product to one 8-bit scale, so a few large values would drown
the rest. These models have two kinds, which `_levelled` and `_feed_forward` each bring into line.
"""

from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from parlance.encoder.encoding import Floats
from parlance.encoder.weights import Layer, Linear, Norm, Weights

_LEAST_WEIGHT = 0.01  # Of the median, so that a channel with no weights gets a finite scale.
_CONTRIBUTED = "com.microsoft"
_CONTRIBUTED_OPERATORS = {"DynamicQuantizeMatMul", "MultiHeadAttention", "QuickGelu"}
ACTIVATIONS: dict[str, tuple[str, dict[str, Any]]] = {
    **dict.fromkeys(("gelu", "gelu_python"), ("Gelu", {})),
    **dict.fromkeys(("gelu_fast", "gelu_new", "gelu_pytorch_tanh"), ("Gelu", {"approximate": "tanh"})),
    "quick_gelu": ("QuickGelu", {"alpha": 1.702}),
    "relu": ("Relu", {}),
    **dict.fromkeys(("silu", "swish"), ("QuickGelu", {"alpha": 1.0})),
}


def in_int8(matrix: Floats) -> tuple[NDArray[np.int8], Floats]:
    """Round each row to whole multiples of a step of its own. Return the multiples and the steps."""
    steps = np.abs(matrix).max(axis=1) / 127
    steps[steps == 0] = 1
    return np.rint(matrix / steps[:, None]).astype(np.int8), steps


def graph_bytes(weights: Weights) -> bytes:
    """The graph takes `embeddings` and gives `states`, both (1, subwords, size)."""
    return _Graph(weights).to_bytes()


def _relative(sizes: Floats) -> Floats:
    return sizes / (np.median(sizes) or np.float32(1))


class _Graph:
    """Each method adds operators, and returns the name of their result."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def to_bytes(self) -> bytes:
        weights = self._weights
        length = self._add("Shape", "embeddings", start=1, end=2)
        bias = ""
        if weights.attention_bias is not None:
            rows = self._add("Slice", weights.attention_bias, [0], length, [2])
            bias = self._add("Slice", rows, [0], length, [3])
        norm = weights.norm
        states = self._normalized("embeddings", self._add("Slice", weights.positions, [0], length), norm)
        for layer in weights.layers:
            states = self._normalized(
                states, self._attention(states, norm, layer, bias), layer.attention_norm
            )
            states = self._normalized(states, self._feed_forward(states, layer), norm := layer.norm)
        self._nodes[-1].output[0] = "states"
        shape = (1, "subwords", weights.positions.shape[1])
        given, made = (
            helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)
            for name in ("embeddings", "states")
        )
        graph = helper.make_graph(self._nodes, "encoder", [given], [made], self._constants)
        operators = [helper.make_opsetid("", 23), helper.make_opsetid(_CONTRIBUTED, 1)]
        return helper.make_model(graph, opset_imports=operators, ir_version=10).SerializeToString()

    def _attention(self, states: str, norm: Norm, layer: Layer, bias: str) -> str:
        names = [f"{role} {len(self._nodes)}" for role in ("queries", "keys", "values")]
        together = self._levelled(states, norm, layer.projections)
        self._nodes.append(helper.make_node("Split", [together], names, axis=2, num_outputs=3))
        mixed = self._add("MultiHeadAttention", *names, "", "", bias, num_heads=self._weights.heads)
        return self._product(mixed, layer.mixing.matrix, layer.mixing.bias)

    def _feed_forward(self, states: str, layer: Layer) -> str:
        """Some subwords' activations dwarf the others', so each one's are scaled to under 1, and back."""
        operator, attributes = ACTIVATIONS[self._weights.activation]
        wide = self._add(operator, self._levelled(states, layer.attention_norm, layer.widening), **attributes)
        peaks = self._add("Add", self._add("ReduceMax", wide, [2]), np.float32(1))
        narrow = self._product(self._add("Div", wide, peaks), layer.narrowing.matrix)
        return self._add("Add", self._add("Mul", narrow, peaks), layer.narrowing.bias)

    def _levelled(self, states: str, norm: Norm, linear: Linear) -> str:
        """Move scale from a layer norm's large channels into the matrix, which leaves the product the same.

        A large channel shows in the norm's gain, or in the small weights that the matrix has learnt for it.
        """
        gains, weights = _relative(np.abs(norm.gain)), _relative(np.linalg.norm(linear.matrix, axis=0))
        scales = np.maximum(gains, 1) / np.maximum(weights, _LEAST_WEIGHT)
        return self._product(self._add("Mul", states, 1 / scales), linear.matrix * scales, linear.bias)

    def _product(self, rows: str, matrix: Floats, bias: Floats | str = "") -> str:
        multiples, steps = in_int8(matrix)
        # Unless the zero point is stated, the weights are not rewritten for processors without VNNI.
        return self._add("DynamicQuantizeMatMul", rows, multiples.T, steps, np.int8(0), bias)

    def _normalized(self, states: str, change: str, norm: Norm) -> str:
        # These two take a fifth of the time of the fused SkipLayerNormalization.
        total = self._add("Add", states, change)
        return self._add("LayerNormalization", total, norm.gain, norm.bias, epsilon=norm.epsilon)

    def _add(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """An input is the name of a result, "" to leave it out, or a constant."""
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        result = f"{operator} {len(self._nodes)}"
        domain = _CONTRIBUTED if operator in _CONTRIBUTED_OPERATORS else ""
        self._nodes.append(helper.make_node(operator, names, [result], domain=domain, **attributes))
        return result

    def _constant(self, value: Any) -> str:
        name = f"constant {len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name
