import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, replace

import pytest
import torch

from parlance.bot.definition import Pair
from parlance.errors import ParlanceError
from parlance.generation.fitting import fit_generator
from parlance.generation.generator import ReplyGenerator
from parlance.generation.reply_model import GeneratedReply, ReplyPrompt
from parlance.generation.settings import GeneratorSettings, SearchSettings, TrainerSettings
from parlance.generation.training_context import TrainingContext
from small_replies import APPROVED, COOKING, PAIRS, PROMISE, QUERIES, WEATHER, remembering


@pytest.fixture(scope="module")
def encode(encoder_cache):
    return remembering(encoder_cache)


@pytest.fixture(scope="module")
def fit(encode):
    def fitted(pairs=PAIRS, approved=APPROVED, seed=0, max_pairs=1000, **trainer):
        chosen = GeneratorSettings(
            trainer=TrainerSettings(**{"device": "cpu", **trainer}),
            search=SearchSettings(max_pairs=max_pairs),
        )
        return fit_generator(pairs, approved, chosen, encode, TrainingContext(seed))

    return fitted


@pytest.fixture(scope="module")
def generator(fit):
    return fit()


@pytest.fixture(scope="module")
def ask(generator):
    return lambda text, asked=generator, context=(): asked.reply([ReplyPrompt(text, context)])[0]


def test_an_unseen_message_gets_the_reply_of_its_kind_verbatim(ask):
    assert ask("is it going to be rainy on Sunday") == WEATHER
    assert ask("how do I cook pasta") == COOKING


def test_the_decoder_alone_learns_which_reply_goes_with_which_query(generator):
    for candidate in generator.candidate_generator.propose(
        [ReplyPrompt("will it rain tomorrow"), ReplyPrompt("how do I bake bread")]
    ):
        assert candidate.probability > 0.9


def test_replies_with_many_queries_need_fewer_passes_unless_earlier_turns_are_read(fit):
    pairs = [Pair(query=f"question {n}", reply=(WEATHER, COOKING)[n % 2]) for n in range(20)]
    placed = [pair.model_copy(update={"context": ("hello",)}) for pair in pairs]
    brief = {"epochs": 4, "min_steps": 1, "catalogue_repeats": 20, "batch": 17}  # One step a pass.
    assert [fit(each, **brief).curves[0].points[-1].step for each in (pairs, placed)] == [2, 4]


def test_a_partly_approved_reply_loses_its_unapproved_sentence(ask):
    assert ask("your staff are awful") == "I'm sorry that we let you down so badly."


def test_a_query_whose_reply_awaits_approval_gets_neither_a_scrap_nor_another_reply(ask):
    assert ask("I want a mortgage") is None
    assert ask("could I borrow for a new house") is None


@pytest.mark.parametrize("text", ["qzvrk plmmx", "x", "???", "asdfghjkl", "who painted the Mona Lisa"])
def test_gibberish_and_kinds_that_it_has_no_pairs_for_get_no_reply(ask, text):
    assert ask(text) is None


def test_one_pair_is_enough_to_answer_its_paraphrase_and_nothing_else(fit, ask):
    single = fit(PAIRS[:1])
    assert ask("is it going to rain tomorrow?", single) == WEATHER
    assert ask("your service is terrible", single) is None


def test_a_training_query_is_answered_even_if_it_looks_like_noise(fit, ask):
    assert ask("???", fit([*PAIRS[:8], Pair(query="???", reply=COOKING)])) == COOKING


def test_with_nothing_approved_it_never_replies(fit, ask):
    assert ask("will it rain tomorrow", fit(approved=[], min_steps=1, epochs=1)) is None


def test_no_pairs_is_an_error(fit):
    with pytest.raises(ParlanceError, match="at least one pair"):
        fit([])


@pytest.mark.skipif(torch.cuda.is_available(), reason="needs a machine without a GPU")
def test_demanding_a_missing_gpu_is_an_error(fit):
    with pytest.raises(ParlanceError, match="no GPU"):
        fit(device="cuda")


def test_free_decoding_keeps_case_and_punctuation_and_never_learnt_the_unapproved(generator):
    prompts = [ReplyPrompt("how do I cook pasta"), ReplyPrompt("I want a mortgage")]
    assert generator.write(prompts, constrained=False) == [COOKING, ""]


def test_earlier_turns_decide_between_replies_to_the_same_words(fit, ask):
    pairs = [
        Pair(query=query, reply=reply, context=(earlier,))
        for reply in (WEATHER, COOKING)
        for earlier in QUERIES[reply].split("|")
        for query in ("why not", "please tell me")
    ]
    train_rows = fit(pairs)
    assert ask("why not", train_rows, ["hello", "is it raining in Paris"]) == WEATHER
    assert ask("why not", train_rows, ["hello", "how do I cook pasta"]) == COOKING


def test_earlier_turns_are_ignored_if_no_pair_had_any(generator):
    alone, after = (
        generator.candidate_generator.propose([ReplyPrompt("is it hot", turns)])
        for turns in ([], ["bake bread"])
    )
    assert alone == after


def test_an_unapproved_sentence_is_stopped_even_if_the_model_offers_it(generator, encode, ask):
    class Rogue:
        def generate_constrained(self, prompts):
            return [GeneratedReply(f"{WEATHER} {PROMISE}", 1.0)] * len(prompts)

    loaded = ReplyGenerator.from_parts(generator.to_parts(), encode)
    loaded.candidate_generator.reply_model = Rogue()
    lenient = replace(loaded, thresholds=replace(loaded.thresholds, sureness=0))
    assert ask("will it rain tomorrow", lenient) is None


def test_a_corpus_beyond_max_pairs_is_learnt_whole_and_kept_in_part(fit, encode):
    loaded = ReplyGenerator.from_parts(fit(max_pairs=12, min_steps=1, epochs=1).to_parts(), encode)
    assert len(loaded.candidate_generator.neighbours.replies) == 12
    assert loaded.score(PAIRS).tokens > len(PAIRS)


def test_the_seed_decides_every_byte(fit):
    first, again, other = (fit(min_steps=1, epochs=2, seed=seed).to_parts() for seed in (0, 0, 1))
    assert again == first
    assert other["network.safetensors"] != first["network.safetensors"]


def test_a_loaded_generator_writes_the_same_from_many_threads_as_in_one_batch(generator, encode):
    loaded = ReplyGenerator.from_parts(generator.to_parts(), encode)
    prompts = [ReplyPrompt(pair.query) for pair in PAIRS]
    with ThreadPoolExecutor(4) as pool:
        singly = list(pool.map(lambda prompt: loaded.candidate_generator.propose([prompt])[0], prompts))
    for one, batched in zip(singly, generator.candidate_generator.propose(prompts), strict=True):
        assert one.text == batched.text
        assert astuple(one)[1:] == pytest.approx(astuple(batched)[1:], abs=1e-4)
    assert loaded.to_parts() == generator.to_parts()


def test_the_settings_do_not_import_torch():
    code = "import sys, parlance.generation.training_context; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
