from queue import SimpleQueue

from parlance.store.draft import replies
from parlance.store.schema import bots

BOT = "bank-en"


def test_a_follower_reports_a_load_once_the_version_is_served(bank):
    served = SimpleQueue()
    bank.models.start(after_load=lambda: served.put(bank.models.ready()))
    assert served.get(timeout=120)
    bank.models.refresh()
    bank.models.stop()
    assert served.empty()


def test_a_reply_is_held_back_by_one_withdrawn_sentence_without_reading_the_rest(bank, monkeypatch):
    loaded = bank.models.get(BOT)
    with bank.database.write() as c:
        c.execute(replies.withdrawals.insert().values(bot_id=c.scalar(bots.select()), text="It is free."))
    detached = loaded.detached()
    monkeypatch.delattr(replies, "withdrawn")
    for each in (loaded, detached):
        assert [each.may_say(text) for text in ("Hello. It is free.", "Hello.")] == [False, True]
