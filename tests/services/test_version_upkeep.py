import io
from contextlib import closing
from functools import partial

import pytest
from sqlalchemy import select

from parlance.bot.definition import Pair
from parlance.errors import ConflictError, NotFoundError, ParlanceError
from parlance.services.installation import Installation
from parlance.services.versions import pruning
from parlance.services.versions.version_data import UnsavedDraftError, holding
from parlance.settings import Settings
from parlance.store.chat import origins
from parlance.store.release import parts, versions
from shop_versions import HOURS, add_shop, chat, packed, set_draft, shop
from trained_once import add_version

REPLIES = {
    "pairs": (Pair(query="a joke", reply="I know none. Sorry."),),
    "approved": ("I know none.", "Sorry."),
}


def opening(*hours):
    return [shop(f"We open at {hour}.") for hour in hours]


def stored(installation):
    with installation.database.read() as c:
        return set(c.scalars(select(parts.parts.c.sha256)))


def file_of(installation, bot, version):
    installation.version_files.pack(bot, version, file := io.BytesIO(), by="tests")
    return file


@pytest.fixture
def elsewhere(tmp_path):
    with closing(Installation(Settings(home=tmp_path / "elsewhere", database_url=None))) as other:
        yield other


def test_what_is_live_before_it_a_canary_or_in_use_is_not_pruned(installation, monkeypatch):
    bot, releases = add_shop(installation, *opening(1, 2, 3, 4, 5, 6)), installation.releases
    chat(installation, bot)(HOURS)
    releases.publish(bot, 2, by="tests")
    releases.publish(bot, 3, by="tests")
    releases.start_canary(bot, 4, 10, by="tests")
    for number, why in {1: "is in use", 2: "rollback returns to", 3: "is live", 4: "is the canary"}.items():
        with pytest.raises(ConflictError, match=why):
            installation.pruning.prune(bot, [5, number], by="tests")
    pruned = installation.pruning.prune_old(bot, keep=1, by="tests")
    assert (pruned.versions, list(pruned.spared)) == ([5], [1, 2, 3, 4])
    monkeypatch.setattr(pruning, "IN_USE_MINUTES", 0)
    assert installation.pruning.prune_old(bot, keep=1, by="tests").versions == [1]


def test_pruning_frees_only_unshared_parts_and_no_number_is_used_again(installation):
    bot, other = add_shop(installation, *opening(1, 2, 3)), add_shop(installation, *opening(2))
    installation.comparisons.run(bot, 3, by="tests")
    installation.models.get(bot, 3)
    before, last = stored(installation), packed(*opening(3))
    assert installation.pruning.prune(bot, [2, 3], by="tests").freed == len(last.parts["corpus.json"])
    assert before - stored(installation) == {last.manifest["parts"]["corpus.json"]}
    assert chat(installation, other)(HOURS)["said"] == "We open at 2."
    assert installation.comparisons.find(bot, 3, 1) is None
    changes = installation.releases.publish, installation.version_data.restore
    for use in (installation.models.get, *(partial(change, by="ada") for change in changes)):
        with pytest.raises(NotFoundError, match="was pruned"):
            use(bot, 3)
    assert add_version(installation, bot) == 4


def test_rollbacks_pass_over_pruned_versions(installation):
    bot, releases = add_shop(installation, *opening(1, 2, 3, 4, 5)), installation.releases
    for version in (2, 3, 4, 5):
        releases.publish(bot, version, by="tests")
    installation.pruning.prune(bot, [1, 3], by="tests")
    assert [releases.rollback(bot, by="tests"), releases.rollback(bot, by="tests")] == [4, 2]
    with pytest.raises(ConflictError, match="is pruned"):
        releases.rollback(bot, by="tests")


def test_a_pruned_version_is_not_offered_for_its_generator(installation):
    bot, version = add_shop(installation, shop()), packed(shop())
    with installation.database.write() as c:
        for _ in range(2):
            versions.add(c, bot, version.manifest | {"generator": "key"}, version.parts, "")
    installation.pruning.prune(bot, [3], by="tests")
    with installation.database.read() as c:
        assert versions.latest_with(c, bot, "generator", "key") == 2


def test_restoring_loses_no_work_unasked(installation):
    first, second, unsaved = opening(1, 2, 3)
    bot, data = add_shop(installation, first, second), installation.version_data
    data.restore(bot, 1, "ada")
    assert installation.editing.draft(bot) == first
    seen = data.revision(bot)
    set_draft(installation, bot, unsaved)
    with pytest.raises(UnsavedDraftError, match="since version 2, intents: 1 changed"):
        data.restore(bot, 2, "ada")
    with pytest.raises(ConflictError, match="just edited"):
        data.restore(bot, 2, "ada", discard=True, revision=seen)
    assert installation.editing.draft(bot) == unsaved
    data.restore(bot, 2, "ada", discard=True)
    assert installation.editing.draft(bot) == second
    assert installation.releases.current(bot).version == 1


def test_restoring_approves_no_withdrawn_sentence(installation):
    bot = add_shop(installation, shop(**REPLIES))
    installation.approvals.withdraw(bot, ["Sorry."], by="ada")
    installation.version_data.restore(bot, 1, by="tests")
    draft = installation.editing.draft(bot)
    assert (draft.pairs, draft.approved) == (REPLIES["pairs"], ("I know none.",))


def test_a_version_with_erased_words_is_found_and_not_copied(installation):
    bot = add_shop(installation, shop(), shop(**REPLIES), shop(**REPLIES))
    with installation.database.write() as c:
        assert holding(c, bot, lambda definition: bool(definition.pairs)) == [2, 3]
        second = select(versions.versions.c.id).filter_by(number=2).scalar_subquery()
        c.execute(origins.versions_to_prune.insert().values(version_id=second))
    for copy in (partial(installation.version_data.restore, by="ada"), partial(file_of, installation)):
        with pytest.raises(ConflictError, match="erased"):
            copy(bot, 2)
    installation.pruning.prune(bot, installation.pruning.due(bot), by="tests")
    assert installation.pruning.due(bot) == []


def test_a_version_moves_with_its_bot_and_without_its_secrets(installation, elsewhere):
    bot = add_shop(installation, shop(), shop("We open at ten.", **REPLIES))
    installation.approvals.withdraw(bot, ["Sorry."], by="ada")
    private = [installation.connections.create_identity_secret(bot, by="tests"), "zebra-4471"]
    chat(installation, bot)(f"{HOURS} zebra-4471")
    file = file_of(installation, bot, 2)
    assert not [secret for secret in private if secret.encode() in file.getvalue()]

    added = elsewhere.version_files.unpack(file, by="bo")
    assert (added.bot, added.version, added.created) == (bot, 1, True)
    assert elsewhere.editing.draft(bot) == installation.editing.draft(bot)
    assert (elsewhere.releases.current(bot), elsewhere.releases.version(bot, 1).origin) == (
        None,
        f"version 2 of {bot}, by ada",
    )
    elsewhere.releases.publish(bot, 1, by="tests")
    assert chat(elsewhere, bot)(HOURS)["said"] == "We open at ten."
    assert not elsewhere.models.get(bot).may_say("Sorry.")

    assert elsewhere.version_files.unpack(file_of(installation, bot, 1), by="tests").version == 2
    assert elsewhere.editing.draft(bot) == installation.editing.draft(bot)


def test_a_file_whose_version_will_not_load_creates_nothing(installation, elsewhere):
    bot, version = add_shop(installation, shop()), packed(shop())
    kept = {name: digest for name, digest in version.manifest["parts"].items() if name != "speller"}
    with installation.database.write() as c:
        versions.add(c, bot, version.manifest | {"parts": kept}, version.parts, "")
        versions.add(c, bot, version.manifest | {"format": 99}, version.parts, "")
    for number, cause in ((2, "does not load here"), (3, "format 99")):
        with pytest.raises(ParlanceError, match=cause):
            elsewhere.version_files.unpack(file_of(installation, bot, number), by="tests")
    assert elsewhere.editing.bots() == []
