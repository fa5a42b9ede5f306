from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from parlance.store.chat.conversations import conversations, messages, turns
from parlance.store.chat.senders import senders
from trained_once import add_version


@pytest.fixture
def send(tiny):
    tiny.releases.publish("tiny", add_version(tiny, "tiny"), by="tests")
    return lambda text: tiny.senders.send("tiny", "a key", "+905551112233", text, None, None)


def test_first_messages_that_race_share_one_conversation(tiny, send):
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(send, ["I lost my card"] * 4))

    with tiny.database.read() as c:
        assert (
            c.scalars(select(turns.c.conversation_id)).all()
            == [c.scalar(select(senders.c.conversation_id))] * 4
        )


def test_neither_a_sender_nor_a_payloads_card_number_is_stored_and_erasing_forgets_them(tiny, send):
    send('/lost_card{"number": 4111111111111111}')
    with tiny.database.write() as c:
        stored = str([c.execute(select(table)).all() for table in (senders, conversations, turns, messages)])
        c.execute(conversations.delete())
        assert not c.execute(select(senders)).all()

    assert "lost_card" in stored
    assert "5551112233" not in stored
    assert "41111111" not in stored
    assert send("I lost my card")


def test_a_sender_gets_an_agents_last_line_once_and_the_desk_hears_of_a_restart(tiny, send):
    desk = tiny.hand_offs
    send("talk to a person")
    [id] = [entry["conversation"] for entry in desk.queue("tiny", "Ada")]
    desk.take("tiny", id, "Ada", "Ada")
    desk.say("tiny", id, "Ada", "Goodbye.")
    desk.release("tiny", id, "Ada")
    assert [reply["text"] for reply in send("I lost my card")].count("Goodbye.") == 1
    for text in ("talk to a person", "/restart"):
        send(text)
    assert desk.show("tiny", id, "Ada")["customer_left"]
