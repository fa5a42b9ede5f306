"""Decoding: constrained beam search, interpolation with the neighbours' replies, and consensus reranking."""
