"""A small bot whose tasks take an IBAN and a one-time code, for the tests of Review and privacy."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from uuid import uuid4

from parlance.dialogue.context import Customer
from parlance.store import bots
from parlance.store.chat import feedback
from parlance.store.release import versions
from trained_once import add_version

HELPLINE = "0850 222 0400"
HOURS, PAY, PERSON = "when are you open", "I want to pay a bill", "talk to a person"
IBAN = "GB82 WEST 1234 5698 7654 32"
CRYPTO = ("can I buy bitcoin", "buying bitcoin in the app", "bitcoin price, can we buy it")

_OUT_OF_SCOPE = "".join(f"- other{a}{b}\n" for a in "abcdefghij" for b in "abcdefghij")
_INTENTS = f"""
hours:
  examples: [when are you open, opening hours, what time do you close, are you open on sunday, open today,
    what time do you open, your opening hours today]
  reply: We open at nine. Call {HELPLINE}.
pay:
  examples:
    - I want to pay a bill
    - pay [$40](amount) please
    - pay [$15](amount) for my bill
    - make a payment of [$7](amount)
    - pay my bill
    - pay a bill please
    - I want to make a payment
  task:
    public: true
    slots:
      amount: {{type: money, max: 5000, ask: "How much?"}}
      to: {{type: iban, ask: "Which IBAN?"}}
      proof: {{type: text, ask: "Type the code that we sent you."}}
    confirm: Pay {{{{ amount }}}} to {{{{ to }}}} with {{{{ proof }}}}?
    action: pay
    reply: Paid {{{{ to }}}}. Questions? Ring {HELPLINE}.
"""


class Vault:
    def __init__(self, installation, folder, bank_url="https://bank.example"):
        self.installation, self.bot = installation, f"vault-{uuid4().hex[:6]}"
        (folder / self.bot / "intents").mkdir(parents=True)
        (folder / self.bot / "bot.yml").write_text(
            f'locale: en-US\nactions:\n  pay: {{url: "{bank_url}/pay"}}\n'
        )
        (folder / self.bot / "intents" / "vault.yml").write_text(_INTENTS)
        (folder / self.bot / "out_of_scope.yml").write_text(_OUT_OF_SCOPE)
        installation.editing.import_paths(self.bot, [folder / self.bot], by="tests")
        installation.releases.publish(self.bot, self._stricter(self.train()), by="tests")

    def _stricter(self, version):
        """So few examples set no useful scope threshold."""
        bundle = self.installation.models.get(self.bot, version).bundle
        classifier = bundle.nlu.classifier
        classifier = replace(classifier, calibration=replace(classifier.calibration, threshold=0.85))
        packed = replace(bundle, nlu=replace(bundle.nlu, classifier=classifier)).pack()
        with self.installation.database.write() as c:
            return versions.add(c, self.bot, packed.manifest, packed.parts, "tests")

    def train(self):
        return add_version(self.installation, self.bot)

    def chat(self, *texts, customer=None):
        """Return a new conversation's id, and a function that sends it more."""
        conversations = self.installation.conversations
        started = conversations.start(self.bot, customer and Customer(customer))
        send = partial(conversations.send, self.bot, started.id, started.token)
        for text in texts:
            send(text)
        return started.id, send

    def dislike(self, id, turn):
        with self.installation.database.write() as c:
            feedback.put(c, bots.bot_id(c, self.bot), id, turn, -1, datetime.now(UTC))

    def waiting(self, reason=None):
        """What waits in Review, by its text, in order."""
        groups = self.installation.review.queue(self.bot, reason, by="tests").groups
        return {item.waiting.latest.text: item for group in groups for item in group.items}

    def keys(self, *texts):
        waiting = self.waiting()
        return [waiting[text].waiting.latest.likeness for text in texts]

    def examples(self):
        return {example.text: example for example in self.installation.editing.draft(self.bot).examples}
