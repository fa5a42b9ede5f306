"""Withdrawing what a stored version says. The released home is used because its generator is ready."""

import json
import tarfile
from contextlib import closing
from pathlib import Path

import pytest

from command_line import run
from parlance.services.installation import Installation
from parlance.settings import Settings

SKY = "I cannot see the sky from here."


@pytest.fixture
def shop():
    with tarfile.open(Path(__file__).parent / "c58030c/home.tar.xz") as archive:
        archive.extractall(Settings().home, filter="data")
    with closing(Installation(Settings())) as installation:
        yield installation


def is_said():
    return SKY in run("chat", "shop", stdin="will it rain").stdout


def test_a_sentence_that_the_draft_has_lost_is_listed_and_can_be_withdrawn(shop):
    [row, *_] = shop.replies.find("shop", "sky", 0, 1)
    shop.replies.reword("shop", row.id, "Ask the weather office.", approve=True, by="ada")
    assert is_said()
    assert [sentence.text for sentence in shop.approvals.only_live("shop")] == [SKY]
    listed = map(json.loads, run("sentences", "shop", "--approved", "--json").stdout.splitlines())
    id = next(each["id"] for each in listed if each["text"] == SKY)
    assert run("withdraw", "shop", id).stdout == "Withdrew 1 sentence.\n"
    assert not is_said()
    assert shop.approvals.only_live("shop") == []
    assert run("withdraw", "shop", SKY).stdout == "Withdrew 0 sentences.\n"


def test_approving_a_withdrawn_sentence_counts_only_from_the_next_version(shop, tmp_path):
    run("pack", "shop", 2, tmp_path / "next.parlance")
    run("withdraw", "shop", SKY)
    assert run("approve", "shop", SKY).stdout == "Approved 1 sentence.\n"
    assert SKY in shop.editing.draft("shop").approved
    assert not is_said()
    run("unpack", tmp_path / "next.parlance")
    assert [shop.models.get("shop", number).may_say(SKY) for number in (2, 3)] == [False, True]
    run("withdraw", "shop", SKY)
    assert not shop.models.get("shop", 3).may_say(SKY)


def test_a_sentence_for_one_customer_is_not_let_out_by_approval(shop):
    personal = "Thanks Maria, your balance is $1,234.56."
    shop.replies.add("shop", "what do I owe", personal, approve=True, by="ada")
    assert "never said or suggested" in run("approve", "shop", personal).stderr
    assert not shop.models.get("shop").may_say(f"{SKY} {personal}")
