import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from parlance.bot.definition import Intent, Pair
from parlance.bundle.bundle import Bundle
from parlance.bundle.recipe import Recipe, load_recipe
from parlance.errors import ParlanceError
from parlance.training.train import train
from small_bots import EXAMPLES, NOW, UNSEEN, bot, parse

DEFAULT, SOFTTECH = load_recipe("default"), load_recipe("softtech")
NOISE = ["qzvrk plmmx", "x", "???", "how do I transfer a fern to a bigger pot"]


@pytest.fixture(scope="module")
def small(encoder_cache):
    return train(bot(), DEFAULT, encoder_cache)


def test_new_wordings_are_understood(small):
    assert {text: parse(small, text).intent for text in UNSEEN} == UNSEEN


@pytest.mark.parametrize("text", [*NOISE, "what is the capital of Peru"])
def test_a_bot_with_no_out_of_scope_examples_refuses_noise_and_shared_words(small, text):
    found = parse(small, text)
    assert found.intent is None
    assert {ranked.intent for ranked in found.ranking} == set(EXAMPLES)
    assert sum(ranked.confidence for ranked in found.ranking) == pytest.approx(1, abs=1e-5)


def test_the_starter_bank_refuses_noise_and_shared_words(bank):
    assert [bank.models.get("bank-en").parse(text).intent for text in NOISE] == [None] * len(NOISE)


def test_reading_many_gives_what_reading_each_gives(small):
    analyses = small.nlu.read_many(list(UNSEEN), NOW)
    assert [analysis.parse.to_json() for analysis in analyses] == [parse(small, t).to_json() for t in UNSEEN]


def test_a_pairs_query_teaches_what_is_out_of_scope(small, encoder_cache):
    queries = [
        "transfer my pension to you",
        "how do I transfer a pension",
        "move my pension over",
        "pension transfer",
    ]
    taught = train(bot(pairs=[Pair(query=query, reply="No.") for query in queries]), DEFAULT, encoder_cache)
    text = "I want to transfer my pension"
    assert (parse(small, text).intent, parse(taught, text).intent) == ("transfer_money", None)
    assert taught.generator is None  # No reply is approved.


def test_an_example_settles_the_scope_of_its_own_wording(encoder_cache):
    examples = {
        **EXAMPLES,
        "lost_card": (*EXAMPLES["lost_card"], "code zebra"),
        None: ("what is my balance like",),
    }
    bundle = train(bot(examples), DEFAULT, encoder_cache)
    assert parse(bundle, "Code zebra!").intent == "lost_card"
    assert parse(bundle, "what is my balance like?").intent is None


@pytest.mark.parametrize("recipe", [DEFAULT, SOFTTECH], ids=lambda recipe: recipe.name)
@pytest.mark.parametrize("sizes", [(1, 1), (1, 8), (2, 2)])
def test_two_intents_with_hardly_any_examples_train(encoder_cache, recipe, sizes):
    examples = {
        name: EXAMPLES[name][:n] for name, n in zip(("lost_card", "branch_hours"), sizes, strict=True)
    }
    bundle = train(bot(examples), recipe, encoder_cache)
    assert parse(bundle, "I have lost my card").intent == "lost_card"
    assert parse(bundle, "when does your branch open").intent == "branch_hours"
    assert bool(bundle.scores) == (sizes != (1, 1))  # One example an intent leaves nothing to hold out.


@pytest.mark.parametrize(
    ("definition", "cause"),
    [
        (bot({}), "no examples of any intent"),
        (bot({None: ("hello",)}), "no examples of any intent"),
        (bot({"lost_card": EXAMPLES["lost_card"]}), "only one intent"),
        (bot().model_copy(update={"intents": {"loans": Intent()}}), "have no examples: loans"),
        (bot({"a": ("one",), "b": ("two",)}, settings={"wrong_answer_rate": 0.1}), "wrong_answer_rate"),
    ],
)
def test_a_corpus_that_cannot_be_trained_says_why(tmp_path, definition, cause):
    with pytest.raises(ParlanceError, match=cause):
        train(definition, SOFTTECH, tmp_path)


@pytest.mark.filterwarnings("default")
def test_ctrl_c_while_the_network_learns_stops_the_training(encoder_cache, monkeypatch):
    def interrupt(*given):
        raise KeyboardInterrupt

    monkeypatch.setattr("sklearn.neural_network.MLPClassifier._backprop", interrupt)
    with pytest.raises(KeyboardInterrupt):
        train(bot(), SOFTTECH, encoder_cache)


def test_stored_scores_come_from_held_out_examples(encoder_cache):
    texts = [text for own in EXAMPLES.values() for text in own]
    bundle = train(bot({"odd": texts[::2] * 2, "even": texts[1::2] * 2}), SOFTTECH, encoder_cache)
    assert all(parse(bundle, text).intent == "odd" for text in texts[::2])  # Learnt by heart.
    assert bundle.scores["accuracy"] < 0.7


def test_an_accepted_rate_of_wrong_answers_is_met_and_its_cost_is_reported(small, encoder_cache):
    prior = small.scores
    strict = train(bot(settings={"wrong_answer_rate": 0.001}), DEFAULT, encoder_cache).scores
    assert strict["wrong_answer_rate"] <= 0.001 < prior["wrong_answer_rate"]
    assert strict["coverage"] < strict["coverage_without_limit"] == prior["coverage"]


def test_a_fine_tuned_encoder_is_trained_stored_and_votes(encoder_cache):
    fine_tuned = {"encoders": DEFAULT.encoders, "max_steps": 2, "device": "cpu"}
    recipe = Recipe(name="tuned", encoders=DEFAULT.encoders, intents={"specialist": fine_tuned})
    packed = train(bot(), recipe, encoder_cache).pack()
    assert packed.parts["intents/specialist/encoder/graph.onnx"] != packed.parts["encoder/graph.onnx"]
    bundle = Bundle.unpack(packed)
    assert "specialist_neighbours" in bundle.nlu.classifier.calibration.vote_weights
    assert {text: parse(bundle, text).ranking[0].intent for text in UNSEEN} == UNSEEN


def test_another_hash_seed_gives_the_same_bytes(small, encoder_cache):
    script = (
        "import json, sys, pathlib, small_bots;"
        "from parlance.bundle.recipe import load_recipe;"
        "from parlance.training.train import train;"
        "bundle = train(small_bots.bot(), load_recipe('default'), pathlib.Path(sys.argv[1]));"
        "print(json.dumps(bundle.pack().manifest))"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, encoder_cache],
        cwd=Path(__file__).parents[1],
        env=os.environ | {"PYTHONHASHSEED": "4242"},
        capture_output=True,
        check=True,
    )
    assert json.loads(done.stdout) == small.pack().manifest
