"""The thesis's three steps, on held-out replies: python benchmarks/scaled_attention.py DATA

Additive attention, the same scaled by the decoder's size, and that with the recipe's search over optimizer,
learning rate and dropout. Each trains for the same steps from the same seed; the search's trials come on
top, and see only training pairs. Padding is not counted.
"""

import argparse
from pathlib import Path
from random import Random

from generation import heading, line, opening_turns
from parlance.bundle.recipe import load_recipe
from parlance.encoder.sentence_encoder import SentenceEncoder
from parlance.generation.fitting import fit_generator
from parlance.generation.hyperparameter_search import describe
from parlance.generation.training_context import TrainingContext
from parlance.settings import Settings
from parlance.text.sentences import split_sentences

COLUMNS = ["Step", "Training", "Token accuracy", "Loss", "Accuracy on training pairs", "Loss on them"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--data-set", default="twcs_airlines")
    parser.add_argument("--pairs", type=int, default=8000)
    parser.add_argument("--rows", type=int, default=600)
    parser.add_argument("--steps", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    folder = options.data / "replies" / options.data_set
    train, test = opening_turns(folder / "train.jsonl"), opening_turns(folder / "test.jsonl")[: options.rows]
    train = Random(0).sample(train, min(options.pairs, len(train)))
    approved = {sentence for pair in train for sentence in split_sentences(pair.reply)}
    recipe = load_recipe("scaled-attention")
    assert recipe.generator and recipe.generator.attention
    encode = SentenceEncoder.fetch(recipe.encoders["en"], Settings().encoder_cache).encode
    # No reply is written here, so few pairs need be encoded as neighbours.
    tuned = recipe.generator.but(search=recipe.generator.search.but(max_pairs=100)).within(
        steps=options.steps
    )
    scaled = tuned.but(tuning=None)
    plain = scaled.but(attention=recipe.generator.attention.but(kind="additive"))
    print(heading(COLUMNS))
    for name, settings in {"Plain": plain, "Scaled": scaled, "Scaled and tuned": tuned}.items():
        generator = fit_generator(train, approved, settings, encode, TrainingContext(options.seed))
        scores = (generator.score(pairs) for pairs in (test, train[: options.rows]))
        cells = [cell for each in scores for cell in (f"{each.accuracy:.1%}", f"{each.loss:.3f}")]
        print(line([name, describe(generator.candidate_generator.reply_model.settings), *cells]), flush=True)


if __name__ == "__main__":
    main()
