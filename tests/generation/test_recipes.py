from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlance.bundle.recipe import load_recipe, recipe_names
from parlance.encoder.encoding import Encoding
from parlance.errors import ParlanceError
from parlance.generation.fitting import fit_generator
from parlance.generation.generator import ReplyGenerator
from parlance.generation.reply_model import ReplyPrompt
from parlance.generation.training_context import TrainingContext
from parlance.text.sentences import split_sentences
from small_replies import APPROVED, PAIRS, QUERIES, remembering
from tiny_checkpoints import save_tiny_t5

RECIPES = [name for name in recipe_names() if load_recipe(name).generator]
TEXTS = st.sampled_from([*QUERIES, *(pair.query for pair in PAIRS)]) | st.text(max_size=40)


@pytest.fixture(scope="module")
def stored(encoder_cache, tmp_path_factory):
    """Each recipe's generator as a server loads it. Hardly trained, it is at its least predictable."""
    encode = remembering(encoder_cache)
    pairs = [pair.model_copy(update={"context": ("hello",) * (row % 3)}) for row, pair in enumerate(PAIRS)]

    @cache
    def fitted(chosen):
        if chosen.pretrained:
            tiny = str(save_tiny_t5(tmp_path_factory.mktemp("t5"), " ".join(QUERIES).split()))
            chosen = chosen.but(pretrained=chosen.pretrained.model_copy(update={"model": tiny}))
        generator = fit_generator(pairs, APPROVED, chosen.within(steps=3), encode, TrainingContext())
        return ReplyGenerator.from_parts(generator.to_parts(), encode)

    return lambda name: fitted(load_recipe(name).generator)


@pytest.mark.parametrize("name", RECIPES)
@settings(derandomize=True, deadline=None, max_examples=12)
@given(st.lists(st.tuples(TEXTS, st.lists(TEXTS, max_size=3), st.floats(0, 3)), min_size=1, max_size=4))
def test_whatever_is_said_every_recipe_replies_in_distinct_approved_sentences(stored, name, messages):
    generator, chance, prompts = stored(name), np.random.default_rng(0), []
    for text, context, noise in messages:
        [prompt], [vector] = generator.candidate_generator.encoded([ReplyPrompt(text)])
        vector = vector + (noise * chance.normal(size=len(vector)) / len(vector) ** 0.5).astype("f")
        states = prompt.encoding.states + noise * chance.normal(size=prompt.encoding.states.shape).astype("f")
        prompts.append(ReplyPrompt(text, context, Encoding(vector / np.linalg.norm(vector), states, ())))
    for written, given_out in zip(generator.write(prompts), generator.reply(prompts), strict=True):
        sentences = split_sentences(written)
        assert set(sentences) <= APPROVED
        assert len(set(sentences)) == len(sentences)
        assert given_out in (written, None)


@pytest.mark.parametrize("name", RECIPES)
def test_every_recipe_speaks_drafts_and_scores(stored, name):
    generator, prompts = stored(name), [ReplyPrompt("will it rain tomorrow", ["hello"])]
    assert generator.write(prompts)[0]
    assert "unknown word" not in generator.write(prompts, constrained=False)[0]
    assert 0 < generator.score(PAIRS[:4]).loss < np.inf


def test_scaled_attention_tries_each_value_once_and_names_the_winner(stored):
    *trials, training, _ = (curve.name for curve in stored("scaled-attention").curves)
    assert len(set(trials)) == len(trials) == 6
    assert training.replace("training with", "trying") in trials


def test_a_setting_that_does_not_apply_is_refused(tmp_path):
    (tmp_path / "odd.yml").write_text("generator: {encoder: {kind: cnn, bidirectional: true}}")
    with pytest.raises(ParlanceError, match="only an lstm or gru encoder"):
        load_recipe(tmp_path / "odd.yml")
