"""The approved sentences as a prefix tree of tokens, in flat arrays."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
import torch
from torch import Tensor

from parlance.generation.vocabulary import Tokens

ROOT = 0


@dataclass(frozen=True, eq=False)
class Trie:
    """Sentences are numbered in token order, so those below one node are a range."""

    token: Tensor  # (nodes,) the token that leads to the node
    first: Tensor  # (nodes,) the first sentence below it
    count: Tensor  # (nodes,) how many sentences are below it
    closing: Tensor  # (nodes,) 1 at the end of a sentence that no other may follow
    children: Tensor  # (nodes - 1,) every node but the root, grouped by parent
    starts: Tensor  # (nodes,) where its group starts
    degree: Tensor  # (nodes,) how many children it has

    @classmethod
    def build(cls, token_sequences: Mapping[Tokens, bool], device: torch.device) -> Self:
        """`token_sequences` maps each sentence's tokens to whether it must end a reply."""
        closers = []
        token, first, count, parent = [0], [0], [len(token_sequences)], []
        path: list[int] = []  # The previous sentence's nodes.
        for number, token_sequence in enumerate(sorted(token_sequences)):
            for depth, step in enumerate(token_sequence):
                if depth == len(path) or token[path[depth]] != step:
                    parent.append(path[depth - 1] if depth else ROOT)
                    path[depth:] = [len(token)]
                    token.append(step)
                    first.append(number)
                    count.append(0)
                count[path[depth]] += 1
            if token_sequences[token_sequence]:
                closers.append(path[-1])
        children = np.argsort(parent, kind="stable") + 1
        degree = np.bincount(np.array(parent, np.int64), minlength=len(token))
        closing = np.bincount(np.array(closers, np.int64), minlength=len(token))
        arrays = (token, first, count, closing, children, np.cumsum(degree) - degree, degree)
        return cls(*(torch.from_numpy(np.asarray(values, np.int64)).to(device) for values in arrays))

    def branches(self, nodes: Tensor, said: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Return the children of (rows,) nodes, as three (branches,) tensors.

        They hold each child's row, its node, and whether it leads to a sentence that is not in that row of
        `said`.
        """
        degree = self.degree.take(nodes)
        rows = torch.repeat_interleave(degree)
        shift = self.starts.take(nodes) - (degree.cumsum(0) - degree)
        children = self.children.take(torch.arange(len(rows), device=rows.device) + shift.take(rows))
        offsets, count = (
            said.index_select(0, rows) - self.first.take(children)[:, None],
            self.count.take(children),
        )
        return rows, children, ((offsets >= 0) & (offsets < count[:, None])).sum(dim=1) < count
