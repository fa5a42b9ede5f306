"""Builds the ONNX graph of a BERT-like encoder with int8 weights, for one text at a time.

ONNX Runtime quantizes a matrix product's whole input with one scale, so a few outliers would cost the other
values their precision. `_smoothed` rescales outlier channels, and `_feed_forward` outlier tokens.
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
_LEAST_WEIGHT = 0.01  # As a share of the median weight, so that a channel of zeros gets a finite scale.


def graph_bytes(weights: Weights) -> bytes:
    """The graph takes `embeddings` and gives their states, both (1, subwords, size)."""
    graph, shape = _Encoder(weights), (1, "subwords", weights.positions.shape[1])
    return graph.to_bytes({"embeddings": shape}, graph.states("embeddings"))


def overflow_test_bytes() -> bytes:
    """Build a graph that multiplies the largest 8-bit numbers. Its output is 1 unless the sum overflows."""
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
        """Scale each token's activations to under 1 for the quantized product, then scale the result back."""
        operator, attributes = ACTIVATIONS[self._weights.activation]
        wide = self.add(operator, self._levelled(states, layer.attention_norm, layer.widening), **attributes)
        peaks = self.add("Add", self.add("ReduceMax", wide, [2]), np.float32(1))
        narrow = self.product(self.add("Mul", wide, self.add("Reciprocal", peaks)), layer.narrowing.matrix)
        return self.add("Add", self.add("Mul", narrow, peaks), layer.narrowing.bias)

    def _levelled(self, states: str, norm: Norm, linear: Linear) -> str:
        """Apply `linear`, moving the scale of outlier channels from its input to its weights (SmoothQuant).

        The product is unchanged. Outliers are recognized by a large gain or bias in the layer norm before, or
        by small weights in the matrix.
        """
        sizes = _relative(np.abs(norm.gain) + np.abs(norm.bias) / 2)
        weights = _relative(np.linalg.norm(linear.matrix, axis=0))
        scales = (np.maximum(sizes, 1) / np.maximum(weights, _LEAST_WEIGHT)).astype(np.float32)
        return self.product(self.add("Mul", states, 1 / scales), linear.matrix * scales, linear.bias)

    def _normalized(self, states: str, change: str, norm: Norm) -> str:
        # These two take a fifth of the time of the fused SkipLayerNormalization.
        total = self.add("Add", states, change)
        return self.add("LayerNormalization", total, norm.gain, norm.bias, epsilon=norm.epsilon)
