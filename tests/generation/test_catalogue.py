import torch

from parlance.generation.catalogue import MAX_PAIRS, Catalogue

YOURS = ["film sever misin", "kitap okur musun", "müzik dinler misin", "çay içer misin", "spor yapar mısın"]
TIPS = ["film öner", "kitap öner", "müzik öner", "çay öner", "spor öner"]


def test_letters_decide_where_the_encoder_hears_only_the_subject():
    subjects = torch.eye(6)
    queries = subjects[:5].repeat(2, 1)
    catalogue = Catalogue.fit(YOURS + TIPS, queries, ["personal"] * 5 + ["tip"] * 5)
    scores = catalogue.scores(["dizi izler misin", "DİZİ ONER"], subjects[[5, 5]] @ queries.T)
    assert scores.argmax(dim=1).tolist() == [0, 1]


def test_replies_that_chance_assigned_get_no_confidence():
    queries = torch.nn.functional.normalize(torch.randn(80, 16, generator=torch.Generator().manual_seed(0)))
    catalogue = Catalogue.fit(["a"] * 80, queries, list("abcd") * 20)
    assert catalogue.scores(["a"] * 80, -queries @ queries.T).softmax(dim=1).max() < 0.7


def test_transcripts_and_very_large_corpora_get_no_catalogue():
    assert Catalogue.suits(["yes", "no"] * 4)
    assert not Catalogue.suits([str(number) for number in range(100)])
    assert not Catalogue.suits(["yes", "no"] * MAX_PAIRS)
    assert not Catalogue.suits(["yes"] * 10)
