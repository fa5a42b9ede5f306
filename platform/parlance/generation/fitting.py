"""Fits a generator on pairs: the reply model, the nearest-pair index, the gibberish test and thresholds."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from parlance.corpus.definition import Pair
from parlance.errors import ParlanceError
from parlance.generation.approved_replies import Scripts, compose, write_scripts
from parlance.generation.batches import Rows
from parlance.generation.candidates import CandidateGenerator
from parlance.generation.confidence import HeldOutReply, Thresholds, mark
from parlance.generation.curves import Curve
from parlance.generation.encoded import QuantizedEncodings, in_chunks
from parlance.generation.generator import Generator
from parlance.generation.gibberish import GibberishTest, make_gibberish
from parlance.generation.neighbours import NearestPairs
from parlance.generation.network.training import teach_network
from parlance.generation.ragged import upload
from parlance.generation.reply_classifier import ReplyClassifier
from parlance.generation.settings import GeneratorSettings, PretrainedSettings, TrainerSettings
from parlance.generation.split import Split
from parlance.generation.training_context import TrainingContext
from parlance.generation.writer import Encode, Prompt, Writer


def fit_generator(
    pairs: Sequence[Pair],
    approved: Iterable[str],
    settings: GeneratorSettings,
    encode: Encode,
    workshop: TrainingContext,
) -> Generator:
    if not pairs:
        raise ParlanceError("The generator needs at least one pair of a query and its reply.")
    device = workshop.team.device(settings.trainer.device)
    scripts = write_scripts(
        [pair.reply for pair in pairs], frozenset(approved), settings.sureness.min_approved
    )
    split = Split.draw(pairs, scripts, settings, workshop.seed)
    settings = _reading_at_most(max(len(pair.context) for pair in split.pairs[: split.lessons]), settings)
    kept = split.pairs[: settings.search.max_pairs]
    kept_scripts = {pair.reply: scripts[pair.reply] for pair in kept}
    catalogued = settings.search.catalogue_share > 0 and ReplyClassifier.suits([pair.reply for pair in kept])
    if catalogued:
        settings = _leaning_on_catalogue(len(kept) / len(kept_scripts), settings)
    reads_states = settings.encoder.kind == "sentence" and not settings.pretrained
    texts = [pair.query for pair in (split.pairs if reads_states else kept)]
    chunks = in_chunks(texts, encode, workshop.progress, "Encoding the pairs")
    queries = QuantizedEncodings.of(chunks, settings.encoder.length if reads_states else 0, device)

    def composer_of(writer: Writer, rows: Rows) -> CandidateGenerator:
        vectors, replies = (
            queries.vectors[upload(rows, device)].float(),
            tuple(kept[row].reply for row in rows),
        )
        catalogue = (
            ReplyClassifier.fit([kept[row].query for row in rows], vectors, replies) if catalogued else None
        )
        neighbours = NearestPairs(vectors, replies, catalogue)
        return CandidateGenerator(writer, neighbours, kept_scripts, settings.search, encode)

    trials: list[HeldOutReply] = []

    def examine(writer: Writer) -> None:
        held_out, shown = [split.pairs[row] for row in split.held_out], split.shown[split.shown < len(kept)]
        if held_out and len(shown):
            composer = composer_of(writer, shown)
            candidates = composer.propose([Prompt(pair.query, pair.context) for pair in held_out])
            trials.extend(mark(candidates, [pair.reply for pair in held_out], composer.agreement))

    if settings.pretrained:
        writer, curves = _fine_tune(split, scripts, settings.pretrained, settings.trainer, workshop)
        examine(writer)
    else:
        writer, curves = teach_network(split, scripts, queries, encode, settings, workshop, examine)
    composer = composer_of(writer, np.arange(len(kept)))
    noise = encode(make_gibberish([pair.query for pair in pairs], workshop.seed))
    gibberish = GibberishTest.fit(
        composer.neighbours.vectors.cpu().numpy(), np.stack([encoding.vector for encoding in noise])
    )
    least = settings.sureness.min_answered
    thresholds = Thresholds.fit(trials, composer.neighbours, composer.agreement, least)
    return Generator(composer, gibberish, thresholds, settings, tuple(curves))


def _reading_at_most(turns: int, settings: GeneratorSettings) -> GeneratorSettings:
    """Limit the earlier turns read to the most that any training pair has. More would only be noise."""
    if pretrained := settings.pretrained:
        return settings.but(pretrained=pretrained.but(context=min(turns, pretrained.context)))
    return settings.but(encoder=settings.encoder.but(turns=min(turns, settings.encoder.turns)))


def _leaning_on_catalogue(queries_a_reply: float, settings: GeneratorSettings) -> GeneratorSettings:
    """Give the reply classifier its share of the choice, and train the network for fewer epochs.

    The network then learns little but wording, unless it also reads earlier turns.
    """
    search, trainer = settings.search, settings.trainer
    enough = math.ceil(trainer.catalogue_repeats / queries_a_reply)
    epochs = trainer.epochs if settings.encoder.turns else min(trainer.epochs, enough)
    return settings.but(
        search=search.but(neighbour_share=search.catalogue_share), trainer=trainer.but(epochs=epochs)
    )


def _fine_tune(
    split: Split,
    scripts: Scripts,
    settings: PretrainedSettings,
    trainer: TrainerSettings,
    workshop: TrainingContext,
) -> tuple[Writer, Sequence[Curve]]:
    from parlance.generation.pretrained.writer import PretrainedWriter

    def spoken(rows: Rows) -> list[Pair]:
        pairs = (split.pairs[row] for row in rows)
        return [p.model_copy(update={"reply": compose(scripts[p.reply])}) for p in pairs if scripts[p.reply]]

    taught, held_out = spoken(split.taught), spoken(split.held_out)
    if not taught:
        raise ParlanceError("Too few pairs have an approved reply to fine-tune a pretrained model on.")
    writer, curve = PretrainedWriter.fit(taught, held_out, settings, trainer, workshop)
    return writer, [curve]
