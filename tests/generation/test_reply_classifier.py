import torch

from parlance.generation.reply_classifier import MAX_PAIRS, ReplyClassifier

YOURS = ["film sever misin", "kitap okur musun", "müzik dinler misin", "çay içer misin", "spor yapar mısın"]
TIPS = ["film öner", "kitap öner", "müzik öner", "çay öner", "spor öner"]


def test_letters_decide_where_the_encoder_hears_only_the_subject():
    subjects = torch.eye(6)
    queries = subjects[:5].repeat(2, 1)
    reply_classifier = ReplyClassifier.fit(YOURS + TIPS, queries, ["personal"] * 5 + ["tip"] * 5)
    scores = reply_classifier.scores(["dizi izler misin", "DİZİ ONER"], subjects[[5, 5]] @ queries.T)
    assert scores.argmax(dim=1).tolist() == [0, 1]


def test_replies_that_chance_assigned_get_no_confidence():
    queries = torch.nn.functional.normalize(torch.randn(80, 16, generator=torch.Generator().manual_seed(0)))
    reply_classifier = ReplyClassifier.fit(["a"] * 80, queries, list("abcd") * 20)
    assert reply_classifier.scores(["a"] * 80, -queries @ queries.T).softmax(dim=1).max() < 0.7


def test_transcripts_and_very_large_corpora_get_no_reply_classifier():
    assert ReplyClassifier.suits(["yes", "no"] * 4)
    assert not ReplyClassifier.suits([str(number) for number in range(100)])
    assert not ReplyClassifier.suits(["yes", "no"] * MAX_PAIRS)
    assert not ReplyClassifier.suits(["yes"] * 10)
