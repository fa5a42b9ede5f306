from unittest.mock import patch

import numpy as np
import pytest
import torch
import transformers

from parlance.encoder.conversion import quietly
from parlance.encoder.cross_encoder import DEFAULT_CROSS_ENCODERS, CrossEncoder
from parlance.encoder.sources import model_folder
from parlance.encoder.transformer import reusing_runs
from parlance.errors import ParlanceError

QUESTION = "How much is a replacement card?"
TEXTS = ["A replacement card costs £5.", "A new card arrives within a week.", "Oxygen was found in 1774."]


@pytest.fixture(scope="module")
def reranker(encoder_cache):
    return CrossEncoder.fetch(DEFAULT_CROSS_ENCODERS["en"], encoder_cache)


def original_scores(folder):
    with quietly(), torch.no_grad():
        model = transformers.AutoModelForSequenceClassification.from_pretrained(folder)
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        return [model(**tokenizer(QUESTION, text, return_tensors="pt")).logits.item() for text in TEXTS]


def save_tiny_roberta(folder, architecture, **options):
    with quietly(), torch.random.fork_rng():
        torch.manual_seed(0)
        tokenizer = transformers.AutoTokenizer.from_pretrained(model_folder(DEFAULT_CROSS_ENCODERS["en"]))
        tokenizer.model_input_names = ["input_ids"]
        sizes = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 2, "num_hidden_layers": 2}
        config = transformers.XLMRobertaConfig(
            vocab_size=len(tokenizer), type_vocab_size=1, initializer_range=0.2, **sizes, **options
        )
        model = architecture(config).eval()
        model.save_pretrained(folder)
        tokenizer.save_pretrained(folder)
    return model, tokenizer


def test_scores_stay_close_to_the_original_models(reranker):
    scores = reranker.score(QUESTION, TEXTS)
    assert scores == pytest.approx(original_scores(model_folder(DEFAULT_CROSS_ENCODERS["en"])), abs=0.3)
    assert scores[0] > 5 > 0 > scores[2]


def test_a_roberta_classifier_with_one_segment_type_is_converted_too(tmp_path):
    architecture = transformers.XLMRobertaForSequenceClassification
    model, tokenizer = save_tiny_roberta(tmp_path / "model", architecture, num_labels=1)
    expected = [
        model(tokenizer(QUESTION, text, return_tensors="pt").input_ids).logits.item() for text in TEXTS
    ]
    scores = CrossEncoder.fetch(str(tmp_path / "model"), tmp_path / "cache").score(QUESTION, TEXTS)
    assert scores == pytest.approx(expected, abs=0.05)


def test_a_pair_scores_the_same_alone_and_after_storage(reranker):
    restored = CrossEncoder(reranker.to_parts())
    assert restored.score(QUESTION, TEXTS[1:2])[0] == reranker.score(QUESTION, TEXTS)[1]


def test_empty_and_overlong_texts_get_a_score(reranker):
    assert np.isfinite(reranker.score("fee " * 999, ["", "card " * 999])).all()
    assert reranker.score(QUESTION, []).shape == (0,)


@pytest.mark.parametrize(
    ("architecture", "reason"),
    [("XLMRobertaModel", "no classifier"), ("XLMRobertaForSequenceClassification", "gives 2 scores")],
)
def test_a_model_that_gives_no_single_score_is_refused(tmp_path, architecture, reason):
    save_tiny_roberta(tmp_path / "model", getattr(transformers, architecture))
    with pytest.raises(ParlanceError, match=f"cannot be used as a cross-encoder.*{reason}"):
        CrossEncoder.fetch(str(tmp_path / "model"), tmp_path / "cache")


def test_runs_are_reused_only_within_the_block_and_give_the_same_scores(reranker):
    expected = reranker.score(QUESTION, TEXTS).tolist()
    with patch.object(reranker, "_run", wraps=reranker._run) as run:
        with reusing_runs():
            assert [reranker.score(QUESTION, TEXTS).tolist() for _ in range(2)] == [expected] * 2
        assert run.call_count == len(TEXTS)
        reranker.score(QUESTION, TEXTS)
        assert run.call_count == 2 * len(TEXTS)
