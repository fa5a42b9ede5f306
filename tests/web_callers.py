"""What the web tests share: a small bot, and the headers and tokens of its callers."""

import time
from uuid import uuid4

import jwt

from trained_once import add_version

ORIGIN = "https://www.example.com"
PASSWORD = "a long enough password"

_INTENTS = """
hours:
  examples: [when are you open, opening hours, what time do you close, are you open on sunday, open today]
  reply: {reply}
greet:
  examples: [hello, hi there, good morning, hey, hello there]
  reply: Hello there.
"""


def add_small_bot(installation, folder):
    """Train a bot whose versions 1 and 2 give different opening hours, publish 1, and return its name."""
    bot = f"shop-{uuid4().hex[:6]}"
    (folder / "intents").mkdir(parents=True)
    (folder / "bot.yml").write_text("locale: en-US\n")
    for reply in ("We open at nine.", "We open at ten."):
        (folder / "intents" / "shop.yml").write_text(_INTENTS.format(reply=reply))
        installation.editing.import_paths(bot, [folder], None, False, by="tests")
        add_version(installation, bot)
    installation.releases.publish(bot, 1, by="tests")
    return bot


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def identity_signer(installation, bot):
    """Play the operator's site."""
    secret = installation.connections.create_identity_secret(bot, by="tests")
    return lambda customer: jwt.encode({"sub": customer, "aud": bot, "exp": time.time() + 600}, secret)
