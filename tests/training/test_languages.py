"""What the multilingual encoder carries from one language to another."""

import pytest

import bike_hire
from foreign_bots import write
from parlance.bot.files.folder import read_source
from parlance.bot.files.text_files import ignore_note
from parlance.bot.merging import merge
from parlance.bundle.bundle import Bundle
from parlance.bundle.encoding import READ_AT
from parlance.bundle.recipe import load_recipe
from parlance.training.train import train


def trained(folder, encoder_cache, **intents):
    """It has no interpreter, whose general models take long to fit for this encoder."""
    definition = merge(None, [read_source(write(folder, bike_hire.FILES), None, ignore_note)])
    recipe = load_recipe("default")
    recipe = recipe.model_copy(update={"entities": recipe.entities.model_copy(update={"network": None})})
    recipe = recipe.model_copy(update={"intents": recipe.intents.model_copy(update=intents)})
    bundle = train(definition, recipe, encoder_cache, nlu_only=True)
    return Bundle.unpack(bundle.pack())  # While the first holds the encoder, it is not loaded again.


@pytest.fixture(scope="module")
def bundle(tmp_path_factory, encoder_cache):
    return trained(tmp_path_factory.mktemp("bikes"), encoder_cache)


def test_a_version_keeps_and_uses_the_recipes_second_encoder(tmp_path, encoder_cache, bundle):
    english_only = load_recipe("default").encoders["en"]
    other = trained(tmp_path, encoder_cache, cross_lingual_encoder=english_only)
    assert bundle.nlu.classifier.cross_lingual.encoder is None
    assert other.nlu.classifier.cross_lingual.encoder is not other.nlu.preprocessor.encoder
    turkish = other.in_language("tr").nlu
    assert turkish.read("where can I leave my car", READ_AT).parse.intent == "parking"
    assert turkish.read("saat kaçta açıksınız", READ_AT).parse.intent == "hours"


def test_an_intent_taught_in_english_is_understood_in_turkish(bundle):
    turkish = bundle.in_language("tr").nlu
    assert turkish.classifier.untaught == {"parking"}
    texts = ("arabamı nereye park edebilirim", "saat kaçta açıksınız", "en sevdiğin film hangisi")
    assert [turkish.read(text, READ_AT).parse.intent for text in texts] == ["parking", "hours", None]


def test_a_language_with_no_labels_gets_its_list_values_and_no_invented_names(bundle):
    parse = bundle.in_language("tr").nlu.read("büyük bir bisiklet kiralamak istiyorum", READ_AT).parse
    assert [(each.entity, each.value) for each in parse.entities] == [("size", "large")]


def test_the_languages_share_their_models_and_are_scored_apart(bundle):
    turkish = bundle.in_language("tr-TR")
    assert turkish.nlu.preprocessor.encoder is bundle.nlu.preprocessor.encoder
    assert turkish.nlu.classifier.heads is bundle.nlu.classifier.heads
    assert turkish.in_language("ja") is bundle
    assert {code: scores["held_out"] for code, scores in bundle.evaluation.languages.items()} == {
        "en": 13,
        "tr": 8,
    }


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("could we switch to Turkish", "tr"),
        ("my Turkish is poor, English please", "en"),
        ("Almanca konuşabilir miyiz", "de"),
        ("I need a bike to get to my Turkish class", None),
        ("I do not speak Turkish", None),
    ],
)
def test_a_request_for_a_language_is_told_from_a_mention(bundle, text, code):
    found = bundle.language_choice.requests.find(text)
    assert (found and found.code) == code
