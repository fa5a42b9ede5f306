"""Nothing that was written to or by one customer reaches another. The sentences are model-written."""

from datetime import UTC, datetime

import pytest

from command_line import run
from parlance.store import bots
from parlance.store.chat import conversations
from parlance.store.chat.conversations import Line
from parlance.text.locale import Locale
from parlance.text.normalizer import Normalizer
from parlance.text.one_customer import is_for_one_customer

PERSONAL = {
    "en-US": [
        "Thanks Maria, that is sorted.",
        "Hi Oluwaseun, let me look.",
        "Sorry about that, David.",
        "Thank you, Mr Okafor.",
        "Sarah, the parcel left today.",
        "Dear Priya Raman, we are on it.",
        "Your balance is $1,234.56.",
        "I've refunded $40 to your card.",
        "Your claim number is CL-88213.",
        "Glad that helped Michael!",
        "Your savings balance is $500.",
        "You owe $312 for March.",
        "Your card ending 4821 is blocked.",
        "I will call ••••• ••••••.",
    ],
    "tr-TR": [
        "Merhaba Ayşe Hanım, hemen bakıyorum.",
        "Mehmet Bey talebinizi aldık.",
        "Teşekkürler Zeynep.",
        "Bakiyeniz 1.234,56 TL.",
        "Hesabınıza 40 TL iade edildi.",
        "Borcunuz 2.000 TL.",
        "Başvuru numaranız 558213.",
    ],
}
GENERAL = {
    "en-US": [
        "I'm Sam, the shop's assistant.",
        "We take Visa, Mastercard, Amex.",
        "We have a branch in Austin, Texas.",
        "Unfortunately, we are closed.",
        "Thank you for banking with Barclays.",
        "Your daily limit is $2,500.",
        "The fee is $12.75.",
        "You will be charged $5 for a new card.",
        "My name is Sarah.",
        "If your balance is $0, nothing is charged.",
        "You can send up to $9,999 a day.",
        "Your card arrives in 5 days.",
        "Your 2026 statement is online.",
        "If your card is lost, call 1-800-432-1000.",
        "If your card is lost, call 0800 123 4567.",
        "To block your card, text STOP to 60060.",
    ],
    "tr-TR": [
        "Merhaba, nasıl yardımcı olabilirim?",
        "Günlük limitiniz 5.000 TL.",
        "Bizi 444 0 333 numarasından arayabilirsiniz.",
    ],
}


@pytest.mark.parametrize("locale", PERSONAL)
def test_a_sentence_for_one_customer_is_told_from_one_for_anybody(locale):
    normalizer = Normalizer(Locale(locale, "TRY" if locale == "tr-TR" else "USD"))
    found = [s for s in (*PERSONAL[locale], *GENERAL[locale]) if is_for_one_customer(s, normalizer)]
    assert found == PERSONAL[locale]


def hand_off_replies(installation, *answers):
    installation.editing.create("shop", "blank", by="tests")
    now = datetime.now(UTC)
    with installation.database.write() as c:
        owner = {"bot_id": bots.bot_id(c, "shop"), "token_digest": "", "trusted": False, "state": ""}
        for n, answer in enumerate(answers):
            conversations.create(c, id=f"c{n}", created_at=now, **owner)
            conversations.add_lines(c, f"c{n}", [Line("customer", f"help {n}"), Line("agent", answer)], now)
    assert "Left out" in run("import", "shop", "--hand-offs").stderr
    return [pair.reply for pair in installation.editing.draft("shop").pairs]


def test_an_agents_reply_keeps_only_what_can_be_said_to_anybody(installation):
    assert hand_off_replies(
        installation,
        "Thanks Maria, that is sorted. The total was $40. I will ring 202-555-0147 at noon.",
        "I have written to jo.bloggs@example.org. Track it at https://shop.example/t/99ab12.",
        "David, call us on 1-800-432-1000. The form is at https://shop.example/returns.",
        "It went to Priya Raman. Delivery takes 3 days.",
        *["Delivery takes 3 days."] * 2,
    ) == [
        "Thanks, that is sorted.",
        "Call us on 1-800-432-1000. The form is at https://shop.example/returns.",
        *["Delivery takes 3 days."] * 3,
    ]


def test_imported_pairs_lose_the_customers_contact_details_and_keep_the_operators(installation, tmp_path):
    ours = "Write to help@shop.example or call 1-800-432-1000."
    (tmp_path / "rows.csv").write_text(
        "query,reply\n"
        f"my email is Jo@Example.org,We will use jo@example.org. {ours}\n"
        f"call me on 202-555-0147,We will ring +1 (202) 555 0147. {ours}\n"
    )
    installation.editing.import_paths("shop", [tmp_path / "rows.csv"], by="tests")
    pairs = installation.editing.draft("shop").pairs
    assert [pair.reply.endswith(ours) for pair in pairs] == [True, True]
    stored = str(pairs).lower()
    assert not any(part in stored for part in ("example.org", "202", "555", "0147"))
