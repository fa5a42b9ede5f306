import pytest

from parlance.errors import ParlanceError
from parlance.interpreter.conformance import check_pack
from parlance.interpreter.conformance.dialogue import corpora
from parlance.interpreter.slots.general import pack_slot_parts
from parlance.interpreter.slots.learning.corpus import TemplateCorpus
from parlance.interpreter.slots.learning.training import train
from parlance.interpreter.slots.learning.turns import Simulator
from parlance.interpreter.slots.model import load_model
from parlance.interpreter.slots.proposals import propose
from parlance.text.languages.pack import shipped_pack, shipped_packs
from small_packs import changed, small_pack


@pytest.mark.parametrize("code", shipped_packs())
def test_a_shipped_pack_conforms(code, encoder_cache):
    assert "\n".join(map(str, check_pack(shipped_pack(code), encoder_cache))) == ""


@pytest.mark.parametrize("code", shipped_packs())
def test_slot_models_learn_to_find_the_values_of_unseen_turns(code, encoder_cache):
    """Other tests need the whole fit of English and Turkish. For the rest, a small one is enough."""
    pack, steps = shipped_pack(code), []
    if code in ("en", "tr"):
        parts = pack_slot_parts(pack, encoder_cache)
    else:
        parts = train(pack, lambda *step: steps.append(step), turns=1500)
        assert (steps[0][0], steps[-1][0]) == (0, steps[-1][1])
    model, found = load_model(parts), []
    for turn in Simulator(TemplateCorpus(pack), model.profiler, seed=7, bots=15).turns(200):
        proposals = propose(turn.context, model.names)
        spans = model.score(turn.context, proposals)
        taken = [score.mention for scores in spans for score in scores if score.value > 0.5]
        found += [
            any(each.slot == gold.slot and each.start < gold.end and gold.start < each.end for each in taken)
            for gold in turn.golds
            if gold.label == "value" and gold.form == "bare"
        ]
    assert sum(found) / len(found) > 0.8


def test_the_skeleton_passes_as_english(encoder_cache):
    assert "\n".join(map(str, check_pack(small_pack("en"), encoder_cache))) == ""


def test_a_failed_check_says_what_to_add(encoder_cache):
    pack = changed(small_pack("en"), "checks.yml", '"ok thanks"', '"righto"')
    pack = changed(pack, "checks.yml", '"maybe"', '"agreed"')
    pack = changed(pack, "checks.yml", "three days ago", "a fortnight ago")
    pack = changed(pack, "checks.yml", "send 1500 dollars", "send «1500» dollars")
    pack = changed(pack, "phrases.yml", "\ndone:", "\n# done:")
    assert [(each.what, each.fix.split()[0]) for each in check_pack(pack, encoder_cache)] == [
        ("these sentences are missing: done", "Add"),
        ("'a fortnight ago' is read as nothing, not as date 2027-01-10", "Add"),
        ("'send 1500 dollars to Sam' is stored as 'send 1500 dollars to Sam'", "Add"),
        ("'agreed' confirms", "Add"),
        ("'righto' does not confirm", "Add"),
    ]


@pytest.mark.parametrize(
    ("name", "old", "new", "problem"),
    [
        ("slots/words.ini", "<first> <last>", "<first> <lats>", r"words.ini:\d+: unknown macro <lats>"),
        ("slots/words.ini", "\ncity = (", "\ncity = <city>(", "<city> never ends"),
        ("slots/slots.ini", "kind = city", "kind = town", r"slots.ini:\d+: unknown value of 'kind' 'town'"),
        ("slots/frames.ini", "none 8 =", "none =", r"frames.ini:\d+: 'none' needs a name and then a weight"),
        ("acts/turns.txt", "[deny]", "[refuse]", r"turns.txt:\d+: 'refuse' is not an act"),
        ("acts/words.yml", "?([a-z]+)", "?[a-z]+", r"words.yml:\d+: this pattern needs one group"),
    ],
)
def test_a_mistake_in_a_corpus_is_named(name, old, new, problem):
    with pytest.raises(ParlanceError, match=problem):
        list(corpora(changed(small_pack("en"), name, old, new)))
