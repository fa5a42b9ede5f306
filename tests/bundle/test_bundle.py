import subprocess
import sys
from dataclasses import replace

import pytest

from parlance.bundle.bundle import Bundle, BundleError
from parlance.bundle.recipe import load_recipe, recipe_names
from parlance.errors import NotFoundError, ParlanceError
from parlance.training.train import train
from small_bots import UNSEEN, bot, parse


@pytest.fixture(scope="module", params=["default", "softtech"])
def bundle(request, encoder_cache):
    return train(bot(), load_recipe(request.param), encoder_cache)


def test_a_stored_version_parses_as_the_trained_one_and_holds_what_made_it(bundle):
    stored = Bundle.unpack(bundle.pack())
    assert [parse(stored, text) for text in UNSEEN] == [parse(bundle, text) for text in UNSEEN]
    assert (stored.definition, stored.recipe, stored.scores) == (
        bundle.definition,
        bundle.recipe,
        bundle.scores,
    )


def test_a_damaged_or_newer_version_is_refused_before_it_is_loaded(bundle):
    packed, name = bundle.pack(), "intents/network.safetensors"
    for broken, cause in [
        (replace(packed, parts={**packed.parts, name: packed.parts[name][:-9]}), "checksum"),
        (replace(packed, parts={n: blob for n, blob in packed.parts.items() if n != name}), "missing"),
        (replace(packed, manifest={**packed.manifest, "format": 99}), "format 99"),
    ]:
        with pytest.raises(BundleError, match=cause):
            Bundle.unpack(broken)


def test_serving_imports_no_training_library(tiny):
    tiny.releases.publish("tiny", tiny.training.train("tiny", "default", by="tests"), by="tests")
    script = (
        "import sys, parlance; print(parlance.load('tiny').parse('my card is lost').intent);"
        "print(*{'torch', 'sklearn', 'scipy', 'transformers', 'huggingface_hub'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["lost_card"]


def test_the_recipes_that_ship_load_and_only_softtech_needs_no_download():
    assert [name for name in recipe_names() if not load_recipe(name).encoders] == ["softtech"]


def test_an_unknown_recipe_gets_a_suggestion():
    with pytest.raises(NotFoundError, match="Did you mean 'accurate'"):
        load_recipe("acurate")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("seed: [", "not valid YAML"),
        ("- default", "a mapping of settings"),
        ("seed: 1", "need `encoders`"),
        ("encoders: {en: x}\nintents: {network: {hiden: 3}}", "intents.network.hiden"),
        ("encoders: {en: x}\nintents: {margins: null}", "both or neither"),
    ],
)
def test_a_broken_recipe_names_its_file_and_fault(tmp_path, text, cause):
    (tmp_path / "mine.yml").write_text(text)
    with pytest.raises(ParlanceError, match=f"(?s)mine.yml: .*{cause}"):
        load_recipe(tmp_path / "mine.yml")
