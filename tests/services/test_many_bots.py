from parlance.store import bots
from parlance.store.release import versions


def test_two_bots_store_and_load_one_copy_of_their_encoder(bank):
    with bank.database.write() as c:
        stored = c.exec_driver_sql("SELECT count(*) FROM parts").scalar()
        bots.create(c, "second")
        manifest, parts = versions.read(c, "bank-en", 1)
        versions.add(c, "second", manifest | {"recipe": "another"}, parts, "tests")
        assert c.exec_driver_sql("SELECT count(*) FROM parts").scalar() == stored
    first, second = (bank.models.get(bot, 1).bundle.nlu for bot in ("bank-en", "second"))
    assert first is not second and first.preprocessor.encoder is second.preprocessor.encoder is not None
