"""Small model-written bots that train in a moment."""

from datetime import UTC, datetime

from parlance.bot.definition import BotDefinition, BotSettings, Example, Intent

NOW = datetime(2027, 1, 4, 12, tzinfo=UTC)

EXAMPLES = {
    "transfer_money": (
        "transfer $40 to Sam",
        "send money to my sister",
        "I want to make a transfer",
        "move 200 dollars into savings",
        "wire some cash to my landlord",
        "can you send Alice twenty dollars",
        "how do I transfer money to another account",
        "pay my friend back",
    ),
    "check_balance": (
        "what is my balance",
        "how much money do I have",
        "show the balance of my savings",
        "how much is left in checking",
        "am I overdrawn",
        "tell me what is in my account",
        "check my available funds",
        "account balance please",
    ),
    "lost_card": (
        "I lost my card",
        "my debit card was stolen",
        "someone took my wallet and my credit card",
        "I cannot find my bank card",
        "block my card, it is missing",
        "my card has disappeared",
        "report a stolen card",
        "I left my card on the bus",
    ),
    "branch_hours": (
        "when does the branch open",
        "what are your opening hours",
        "are you open on Saturday",
        "what time does the bank close",
        "is the branch open today",
        "how late are you open",
        "weekend opening times",
        "until when can I visit the branch",
    ),
}
UNSEEN = {
    "please send $15 to my brother": "transfer_money",
    "how much is in my savings account": "check_balance",
    "my credit card is lost": "lost_card",
    "what time do you open on Friday": "branch_hours",
}


def bot(examples=EXAMPLES, *, settings=None, **fields):
    return BotDefinition(
        settings=BotSettings(**settings or {}),
        intents={name: Intent() for name in examples if name},
        examples=tuple(Example(text=text, intent=name) for name, texts in examples.items() for text in texts),
        **fields,
    )


def parse(bundle, text):
    return bundle.nlu.read(text, NOW).parse
