"""Writes the ONNX graph of a BERT-like encoder, with int8 weights, for one text at a time.

ONNX Runtime rounds all the input of a matrix product to one 8-bit scale, so a few large values would drown
the rest. These models have two kinds, which `_levelled` and `_feed_forward` each bring into line.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from parlance.encoder.encoding import Floats
from parlance.encoder.operators import Operators
from parlance.encoder.weights import Layer, Linear, Norm, Weights

ACTIVATIONS: dict[str, tuple[str, dict[str, Any]]] = {
    **dict.fromkeys(("gelu", "gelu_python"), ("Gelu", {})),
    **dict.fromkeys(("gelu_fast", "gelu_new", "gelu_pytorch_tanh"), ("Gelu", {"approximate": "tanh"})),
    "quick_gelu": ("QuickGelu", {"alpha": 1.702}),
    "relu": ("Relu", {}),
    **dict.fromkeys(("silu", "swish"), ("QuickGelu", {"alpha": 1.0})),
}
_LEAST_WEIGHT = 0.01  # Of the median, so that a channel with no weights gets a finite scale.


def graph_bytes(weights: Weights) -> bytes:
    """The graph takes `embeddings` and gives their states, both (1, subwords, size)."""
    graph, shape = _Encoder(weights), (1, "subwords", weights.positions.shape[1])
    return graph.to_bytes({"embeddings": shape}, graph.states("embeddings"))


def overflow_test_bytes() -> bytes:
    """The graph multiplies the largest 8-bit numbers, and gives the result as a share of the right one."""
    graph, ones = Operators(), np.ones((1, 64), np.float32)
    return graph.to_bytes({}, graph.add("Div", graph.product(graph.constant(ones), ones), ones.sum()))


def _relative(sizes: NDArray[Any]) -> Floats:
    return np.asarray(sizes / (np.median(sizes) or 1), np.float32)


class _Encoder(Operators):
    def __init__(self, weights: Weights) -> None:
        super().__init__()
        self._weights = weights

    def states(self, embeddings: str) -> str:
        weights = self._weights
        length = self.add("Shape", embeddings, start=1, end=2)
        bias = ""
        if weights.attention_bias is not None:
            rows = self.add("Slice", weights.attention_bias, [0], length, [2])
            bias = self.add("Slice", rows, [0], length, [3])
        norm = weights.norm
        states = self._normalized(embeddings, self.add("Slice", weights.positions, [0], length), norm)
        for layer in weights.layers:
            attended = self._attention(states, norm, layer, bias)
            states = self._normalized(states, attended, layer.attention_norm)
            states, norm = self._normalized(states, self._feed_forward(states, layer), layer.norm), layer.norm
        return states

    def _attention(self, states: str, norm: Norm, layer: Layer, bias: str) -> str:
        heads = self._weights.heads
        thirds = self.split(self._levelled(states, norm, layer.projections), 3)
        mixed = self.add("Attention", *thirds, bias, q_num_heads=heads, kv_num_heads=heads)
        return self.product(mixed, layer.mixing.matrix, layer.mixing.bias)

    def _feed_forward(self, states: str, layer: Layer) -> str:
        """Some subwords' activations dwarf the others', so each one's are scaled to under 1, and back."""
        operator, attributes = ACTIVATIONS[self._weights.activation]
        wide = self.add(operator, self._levelled(states, layer.attention_norm, layer.widening), **attributes)
        peaks = self.add("Add", self.add("ReduceMax", wide, [2]), np.float32(1))
        narrow = self.product(self.add("Mul", wide, self.add("Reciprocal", peaks)), layer.narrowing.matrix)
        return self.add("Add", self.add("Mul", narrow, peaks), layer.narrowing.bias)

    def _levelled(self, states: str, norm: Norm, linear: Linear) -> str:
        """Move scale from a layer norm's large channels into the matrix, which leaves the product the same.

        A large channel shows in the norm's gain and bias, or in the small weights that the matrix has for it.
        """
        sizes = _relative(np.abs(norm.gain) + np.abs(norm.bias) / 2)
        weights = _relative(np.linalg.norm(linear.matrix, axis=0))
        scales = (np.maximum(sizes, 1) / np.maximum(weights, _LEAST_WEIGHT)).astype(np.float32)
        return self.product(self.add("Mul", states, 1 / scales), linear.matrix * scales, linear.bias)

    def _normalized(self, states: str, change: str, norm: Norm) -> str:
        # These two take a fifth of the time of the fused SkipLayerNormalization.
        total = self.add("Add", states, change)
        return self.add("LayerNormalization", total, norm.gain, norm.bias, epsilon=norm.epsilon)
