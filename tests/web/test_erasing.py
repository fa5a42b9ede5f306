"""After an erasure, no page or command shows the customer's sentences, and the advice can be followed."""

import json

import pytest
from sqlalchemy import select

from admin_pages import signed_in, submit
from command_line import run
from parlance.bundle.evaluation import EVALUATION_PART
from parlance.errors import ConflictError
from parlance.services.playground.sessions import read_chat
from parlance.services.privacy.subject_data import DataSubject
from parlance.store.release import comparisons, versions
from parlance.web.app import create_app
from vault_bot import PERSON, Vault

MARK = "qzvrk"
MISLABELLED = [f"{MARK} {word} plmmx wwqzt" for word in ("zebra", "yak", "gnu", "ibex", "okapi", "tapir")]
ONLY_EXAMPLE = f"vvhjk {MARK} brrnk xxkcd"


@pytest.fixture
def vault(installation, tmp_path):
    """Its live version, the third, was trained on the sentences of the customer c1."""
    made = Vault(installation, tmp_path)
    made.chat(*MISLABELLED, customer="c1")
    made.chat(ONLY_EXAMPLE, customer="c1")
    for number, text in enumerate(MISLABELLED):
        installation.review.label(made.bot, made.keys(text), ("hours", "pay")[number % 2], by="Bo")
    installation.review.label(made.bot, made.keys(ONLY_EXAMPLE), "lostParcel", by="Bo", create=True)
    installation.releases.publish(made.bot, made.train(), by="tests", reason="It knows more.")
    made.chat("when are you open")
    return made


def pages_that_quote(client, bot, numbers):
    paths = ["versions", "intents", "settings/audit"]
    for number in numbers:
        paths += [f"versions/{number}?against={other}" for other in numbers if other != number]
        paths += [f"evaluate/{tab}version={number}" for tab in ("confusions?", "mistakes?about=pay&")]
    return [path for path in paths if MARK in client.get(f"/admin/bots/{bot}/{path}").text]


def test_erased_sentences_are_shown_nowhere_and_their_versions_can_be_pruned(installation, vault, tmp_path):
    app, bot = create_app(installation), vault.bot
    admin, viewer = signed_in(app, installation), signed_in(app, installation, "viewer", bot)
    privacy = f"/admin/bots/{bot}/settings/privacy"

    def nearest_in_try():
        chat = json.dumps({"version": 3, "messages": ["zebra plmmx wwqzt"]})
        return "".join(
            near.text for near in installation.playground.play(bot, read_chat(chat)).stages.nearest
        )

    quoting = pages_that_quote(viewer, bot, [2, 3])
    assert {path.partition("/")[0] for path in quoting} >= {"versions", "evaluate"}
    assert MARK in nearest_in_try()

    page = submit(admin, f"{privacy}/erase", kind="customer", id="c1").text
    assert "lostParcel had no other example" in page and "Prune that version" in page
    assert "Kept version 3, which is live" in submit(admin, f"{privacy}/prune").text
    assert run("train", bot, "--recipe", "softtech").exit_code == 0
    printed = "".join(
        run(*command).output
        for command in (
            ("diff", bot, 4),
            ("diff", bot, 3, "--against", 2),
            ("evaluate", bot, "--version", 3, "--folds", 2, "--recipe", "softtech", "--json"),
            ("pack", bot, 3, tmp_path / "packed"),
            ("restore-draft", bot, 3, "--discard"),
        )
    )
    assert "7 removed" in printed and MARK not in printed
    assert not (tmp_path / "packed").exists() and MARK not in str(vault.examples())
    assert pages_that_quote(viewer, bot, [2, 3, 4]) == pages_that_quote(admin, bot, [2, 3, 4]) == []
    with installation.database.read() as c:
        assert MARK not in str(c.scalars(select(comparisons.comparisons.c.findings)).all())
        assert MARK.encode() not in versions.read(c, bot, 3)[1][EVALUATION_PART]
    assert MARK not in nearest_in_try()

    installation.releases.publish(bot, 4, by="tests")
    page = submit(admin, f"{privacy}/prune").text
    assert "Pruned version 3" in page and "words that were erased" not in page
    assert installation.releases.rollback(bot, by="tests") == 2
    installation.privacy.scrub()
    assert not [path for path in installation.home.glob("*.db*") if MARK.encode() in path.read_bytes()]


def test_a_version_no_longer_says_what_an_agent_told_an_erased_customer(installation, tmp_path):
    vault, told = Vault(installation, tmp_path), "The parcel is with the neighbour."
    id, _ = vault.chat(PERSON, "where is my parcel")
    installation.hand_offs.take(vault.bot, id, "Ada", "Ada")
    installation.hand_offs.say(vault.bot, id, "Ada", told)
    installation.editing.import_hand_offs(vault.bot, by="tests")
    installation.approvals.approve(vault.bot, [told], by="tests")
    loaded = installation.models.get(vault.bot, vault.train())
    assert loaded.may_say(told)
    installation.privacy.erase(vault.bot, DataSubject(id), by="tests")
    assert not loaded.may_say(told)


def test_a_training_that_an_erasure_overtakes_stores_no_version(installation, vault):
    erased = []

    def erase_once(*progress):
        if not erased:
            erased.append(installation.privacy.erase(vault.bot, DataSubject(customer="c1"), by="tests"))

    with pytest.raises(ConflictError, match="erased meanwhile"):
        installation.training.train(vault.bot, "softtech", erase_once, by="tests")
    assert installation.releases.numbers(vault.bot) == [1, 2, 3]
