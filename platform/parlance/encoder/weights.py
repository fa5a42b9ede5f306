"""Reads the weights of the BERT family's encoders, which differ in little but their names."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from parlance.encoder.encoding import Floats

MAX_SUBWORDS = 256

# Each layer's submodules: query, key and value, then the other fields of `EncoderLayer` in order.
_BERT = (
    *("attention.self.query", "attention.self.key", "attention.self.value", "attention.output.dense"),
    *("attention.output.LayerNorm", "intermediate.dense", "output.dense", "output.LayerNorm"),
)
_MPNET = (
    *("attention.attn.q", "attention.attn.k", "attention.attn.v", "attention.attn.o"),
    *("attention.LayerNorm", "intermediate.dense", "output.dense", "output.LayerNorm"),
)
_DISTILBERT = (
    *("attention.q_lin", "attention.k_lin", "attention.v_lin", "attention.out_lin"),
    *("sa_layer_norm", "ffn.lin1", "ffn.lin2", "output_layer_norm"),
)
ARCHITECTURES = {
    "bert": _BERT,
    "camembert": _BERT,
    "distilbert": _DISTILBERT,
    "mpnet": _MPNET,
    "roberta": _BERT,
    "xlm-roberta": _BERT,
}


@dataclass(frozen=True, eq=False)
class Linear:
    matrix: Floats  # (outputs, inputs)
    bias: Floats


@dataclass(frozen=True, eq=False)
class Norm:
    gain: Floats
    bias: Floats
    epsilon: float


@dataclass(frozen=True, eq=False)
class Layer:
    projections: Linear  # Queries, keys and values together.
    mixing: Linear
    attention_norm: Norm
    widening: Linear
    narrowing: Linear
    norm: Norm


@dataclass(frozen=True, eq=False)
class Weights:
    subwords: Floats  # (vocabulary, size)
    positions: Floats  # (positions, size), with the embedding of the first token type added
    norm: Norm
    layers: list[Layer]
    heads: int
    activation: str
    attention_bias: Floats | None  # (1, heads, positions, positions)


def weights_of(model: Any) -> Weights:
    """Read a Transformers model of one of the ARCHITECTURES."""
    config, embeddings = model.config, model.embeddings
    first = getattr(embeddings, "padding_idx", -1) + 1  # RoBERTa's positions start after the padding index.
    count = min(MAX_SUBWORDS, config.max_position_embeddings - max(first, 2))
    positions = _array(embeddings.position_embeddings.weight)[first : first + count]
    if hasattr(embeddings, "token_type_embeddings"):
        positions = positions + _array(embeddings.token_type_embeddings.weight)[0]
    distilled = config.model_type == "distilbert"
    stack = model.transformer if distilled else model.encoder
    bias = None
    if config.model_type == "mpnet":
        bias = _array(stack.compute_position_bias(embeddings.word_embeddings.weight.new_zeros(1, count)))
    return Weights(
        _array(embeddings.word_embeddings.weight),
        positions,
        _norm(embeddings.LayerNorm),
        [_layer(*map(layer.get_submodule, ARCHITECTURES[config.model_type])) for layer in stack.layer],
        config.num_attention_heads,
        config.activation if distilled else config.hidden_act,
        bias,
    )


def _layer(*modules: Any) -> Layer:
    *projections, mixing, attention_norm, widening, narrowing, norm = modules
    return Layer(
        _linear(*projections),
        _linear(mixing),
        _norm(attention_norm),
        _linear(widening),
        _linear(narrowing),
        _norm(norm),
    )


def _linear(*modules: Any) -> Linear:
    return Linear(
        np.concatenate([_array(module.weight) for module in modules]),
        np.concatenate([_array(module.bias) for module in modules]),
    )


def _norm(module: Any) -> Norm:
    return Norm(_array(module.weight), _array(module.bias), module.eps)


def _array(tensor: Any) -> Floats:
    array: Floats = tensor.detach().float().numpy()
    return array
