"""A model-written draft that uses every field which the editing screens show."""

from uuid import uuid4

from parlance.bot.validation import mistakes
from parlance.services.drafts import validation
from parlance.store.draft.examples import Query

_FILES = {
    "bot.yml": """
locale: en-US
keep_words: [IBAN]
sample_bank: true
fallback: Sorry.
fallback_variants: [No idea.]
wrong_answer_rate: 0.025
actions: {pay: {url: "https://bank.example/pay", timeout: 5}}
""",
    "entities.yml": r"""
account:
  values: {checking: [main account], savings: [], joint: []}
code: {pattern: '\d{5}'}
""",
    "intents/payments.yml": """
pay:
  title: send money
  examples:
    - send [$40](amount) from [savings](source)
    - pay [5 dollars](amount)
    - make a payment
    - 🙂 send 40 TL
    - İZMİR'e 40 TL
  task:
    slots:
      source:
        type: account
        ask: From where?
        variants: ["Which account?"]
        buttons: [Main, Help]
        payloads: {Help: /hours}
        why: Money comes from somewhere.
        default: checking
        carry: true
        choices: list_accounts
        known_as: account/from
      amount: {type: money, ask: "How much?", min: 0.01, max: 900}
      day: {type: date, optional: true, tense: future, when: {source: savings}}
    check: check_payment
    confirm: Send {{ amount }} from {{ source }}?
    action: pay
    reply: "Sent.\\nReference {{ result.reference }}."
    variants: ["Paid {{ amount }}."]
    fresh_sign_in_above: 1.125
""",
    "intents/branches.yml": """
hours:
  title: see our hours
  reply: We open at nine.
  variants: [From nine.]
  buttons: [Pay now, Thanks]
  payloads: {Pay now: '/pay{"amount": "5"}'}
  examples: [when do you open, opening hours, "Opening hours?", make a payment]
branch:
  hand_off: true
  examples: ["[Iğdır](city) şubesi", "Ankara'daki şubeler", "my [joint](account) branch", 100% sure]
""",
    "out_of_scope.yml": "[what is the capital of Peru]",
    "replies/chat.yml": """
- {reply: I cannot joke. Ask me about money., approved: true, queries: [tell me a joke, make me laugh]}
- {reply: The fee is $5. Ask me about money. Have a good day., queries: [When do you open]}
""",
    "tests/talks.yml": """
paying:
  turns:
    - {customer: make a payment, task: pay, awaiting: amount}
    - {customer: $5, slots: {amount: 5}}
""",
}


def add_draft(installation, folder):
    """Return the new bot's name."""
    for name, text in _FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    installation.editing.import_paths(bot := f"draft-{uuid4().hex[:6]}", [folder], by="tests")
    return bot


def sound_draft(installation, bot):
    """The draft, which must still pass an import's rules and give every intent an example."""
    draft = installation.editing.draft(bot)
    assert [*mistakes(draft), *validation.mistakes(draft)] == []
    assert {example.intent for example in draft.examples} - {None} == set(draft.intents)
    return draft


def rows(installation, bot, intent, **query):
    """An intent's examples as its page has them, by their text."""
    found = installation.examples.find(bot, Query(intent, **query), 0, 100)
    return {row.example.text: row for row in found.rows}


def ticks(*chosen):
    return {row.id: row.stamp for row in chosen}


def labels(example):
    return [(example.text[span.start : span.end], span.entity) for span in example.entities]
