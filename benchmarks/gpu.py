"""Time the generator on a GPU, and check it against the CPU: python benchmarks/gpu.py

Nothing is downloaded. The pairs are made up, with the lengths of support tweets, and a table of random
vectors stands in for the sentence encoder, so no figure here includes encoding. "Plain" is the same network
and batch size in the usual eager loop: float32, a DataLoader that pads shuffled rows, and a loss read at each
step. Without a GPU everything runs on the CPU; give it small sizes.
"""

import argparse
import sys
import time
from collections.abc import Callable, Sequence
from itertools import chain, islice
from zlib import crc32

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from torch.utils.data import DataLoader

from parlance.bot.definition import Pair
from parlance.bundle.recipe import load_recipe
from parlance.encoder.encoding import Encoding
from parlance.generation.batches import batch_size
from parlance.generation.fitting import fit_generator
from parlance.generation.generator import ReplyGenerator
from parlance.generation.network.reply_model import Seq2SeqReplyModel
from parlance.generation.network.seq2seq import Seq2Seq
from parlance.generation.reply_model import ReplyPrompt
from parlance.generation.settings import UNBOUNDED
from parlance.generation.training_context import TrainingContext
from parlance.generation.vocabulary import REPLY_END
from parlance.text.sentences import split_sentences

WORDS, TOPICS, SENTENCES_A_TOPIC, ENCODER = 5000, 200, 40, 384
WARM_UP, PLAIN_STEPS, COMPARED = 3, 50, 200
MAX_LOSS_GAP, MIN_SAME = 0.01, 0.9  # Near ties may fall either way on another device.
TABLE = np.random.default_rng(0).normal(size=(4 * WORDS, ENCODER)).astype(np.float32)


def encode(texts: Sequence[str]) -> list[Encoding]:
    rows = [TABLE[[crc32(word.encode()) % len(TABLE) for word in text.split()]] for text in texts]
    return [Encoding((total := row.sum(axis=0)) / np.linalg.norm(total), row, ()) for row in rows]


def make_pairs(count: int) -> list[Pair]:
    """Queries of 5 to 55 words and replies of one to three sentences, which share a topic."""
    chance = np.random.default_rng(0)
    syllables = [first + second for first in "bdfgklmnprstvz" for second in "aeiou"]
    words = np.array(["".join(chance.choice(syllables, chance.integers(1, 4))) for _ in range(WORDS)])

    def about(topic: int, length: int) -> str:
        return " ".join(words[(topic * (WORDS // TOPICS) + chance.zipf(1.3, length)) % WORDS])

    sentences = [
        [about(topic, chance.integers(3, 14)).capitalize() + "." for _ in range(SENTENCES_A_TOPIC)]
        for topic in range(TOPICS)
    ]
    return [
        Pair(
            query=about(topic, chance.integers(5, 56)),
            reply=" ".join(sentences[topic][n] for n in chance.permutation(SENTENCES_A_TOPIC)[:length]),
        )
        for topic, length in zip(
            chance.integers(TOPICS, size=count), chance.integers(1, 4, count), strict=True
        )
    ]


def clock() -> float:
    """A GPU is timed by the wall, and the one CPU thread by its own time."""
    if not torch.cuda.is_available():
        return time.process_time()
    torch.cuda.synchronize()
    return time.perf_counter()


def timed(job: Callable[[], object]) -> float:
    started = clock()
    job()
    return clock() - started


def one_pass(pairs: Sequence[Pair]) -> tuple[ReplyGenerator, float]:
    """Train as `parlance train` does, and return the seconds of one pass, held-out checks included."""
    settings = load_recipe("default").generator
    assert settings
    settings = settings.but(
        trainer=settings.trainer.but(epochs=1, min_steps=1, max_steps=UNBOUNDED, patience=None)
    )
    moments: list[float] = []

    def watch(stage: str, done: int, total: int) -> None:
        if stage == "Generator: training" and (not moments or done == total):
            moments.append(clock())

    approved = {sentence for pair in pairs for sentence in split_sentences(pair.reply)}
    generator = fit_generator(pairs, approved, settings, encode, TrainingContext(progress=watch))
    # The clock starts after the first step, and the held-out pairs are not in the pass.
    timed_pairs = (generator.curves[0].points[-1].step - 1) * size_of_batch(generator, len(pairs))
    return generator, (moments[-1] - moments[0]) * max(1, len(pairs) / timed_pairs)


def size_of_batch(generator: ReplyGenerator, pairs: int) -> int:
    return batch_size(pairs, generator.settings.trainer, gpu=torch.cuda.is_available())


def plain_pairs_a_second(reply_model: Seq2SeqReplyModel, pairs: Sequence[Pair], size: int) -> float:
    pairs, device = pairs[: (WARM_UP + PLAIN_STEPS) * size], reply_model.network.device
    rows = [
        (
            torch.tensor(encoding.states),
            torch.ones(len(encoding.states), dtype=torch.bool),
            torch.tensor(encoding.vector[None]),
            torch.tensor(
                [*chain(*map(reply_model.vocabulary.tokenize, split_sentences(pair.reply))), REPLY_END]
            ),
        )
        for pair, encoding in zip(pairs, encode([pair.query for pair in pairs]), strict=True)
    ]

    def collate(batch: list[tuple[Tensor, ...]]) -> list[Tensor]:
        return [pad_sequence(list(column), batch_first=True) for column in zip(*batch, strict=True)]

    network = Seq2Seq(ENCODER, len(reply_model.vocabulary), reply_model.settings).to(device)
    optimizer = torch.optim.AdamW(network.parameters())
    batches = iter(DataLoader(rows, size, shuffle=True, collate_fn=collate))

    def run(steps: int) -> None:
        for batch in islice(batches, steps):
            negative_log_likelihood, tokens, _ = network(*(tensor.to(device) for tensor in batch))
            optimizer.zero_grad()
            (loss := negative_log_likelihood / tokens).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimizer.step()
            loss.item()

    run(WARM_UP)
    return (len(rows) - WARM_UP * size) / timed(lambda: run(PLAIN_STEPS))


def agrees_with_cpu(generator: ReplyGenerator, pairs: Sequence[Pair]) -> bool:
    loaded, prompts = (
        ReplyGenerator.from_parts(generator.to_parts(), encode),
        [ReplyPrompt(p.query) for p in pairs],
    )
    gap = abs(generator.score(pairs).loss - loaded.score(pairs).loss)
    constrained, free = (
        np.mean(np.equal(generator.write(prompts, constrained=mode), loaded.write(prompts, constrained=mode)))
        for mode in (True, False)
    )
    print(
        f"Loaded on the CPU: loss differs by {gap:.5f}; "
        f"same replies {constrained:.0%} constrained, {free:.0%} free"
    )
    return bool(gap <= MAX_LOSS_GAP and min(constrained, free) >= MIN_SAME)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=700_000)
    parser.add_argument("--replies", type=int, default=30_000)
    options = parser.parse_args()
    if options.pairs < 500 or options.replies < 1:
        parser.error("give at least 500 pairs and one reply")
    gpu = torch.cuda.is_available()
    print(
        f"Device: {torch.cuda.get_device_name() if gpu else 'one CPU thread. No GPU, so CUDA is not checked'}"
    )
    made = make_pairs(options.pairs + options.replies)
    pairs, unseen = made[: options.pairs], made[options.pairs :]

    generator, seconds = one_pass(pairs)
    reply_model, size = generator.candidate_generator.reply_model, size_of_batch(generator, len(pairs))
    assert isinstance(reply_model, Seq2SeqReplyModel)
    ours, plain = len(pairs) / seconds, plain_pairs_a_second(reply_model, pairs, size)
    print(f"A pass over {len(pairs):,} pairs in batches of {size}: {seconds:.1f} s")
    print(f"Pairs a second: {ours:,.0f}, against {plain:,.0f} plain ({ours / plain:.2f} times)")

    prompts, _ = generator.candidate_generator.encoded([ReplyPrompt(pair.query) for pair in unseen])
    constrained, free = (
        timed(lambda: generator.write(prompts)),
        timed(lambda: generator.write(prompts, constrained=False)),
    )
    print(f"{len(prompts):,} replies: {constrained:.1f} s constrained, {free:.1f} s free")
    if not agrees_with_cpu(generator, unseen[:COMPARED]):
        sys.exit("The two disagree.")


if __name__ == "__main__":
    main()
