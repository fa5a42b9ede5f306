import pytest

from parlance.bot.definition import BotDefinition, Example, Intent
from parlance.bundle.encoding import READ_AT
from parlance.bundle.recipe import load_recipe
from parlance.training.train import train

PARAPHRASES = {
    "What are your opening hours?": "what time do you open",
    "How do I reset my password?": "I forgot my password",
    "Is there a fee for international transfers?": "does it cost anything to send money abroad",
    "How can I close my account?": "I want to shut my account",
    "What should I do if my card is stolen?": "somebody took my card",
    "What is the interest rate on savings?": "how much interest do my savings earn",
    "Can I repay my loan early?": "may I pay off the loan ahead of time",
    "Where is the nearest cash machine?": "is there an ATM near me",
}
UNRELATED = ["how do I reset a broken bone", "can I repaint my kitchen", "where is Peru", "qzvrk plmmx"]


@pytest.fixture(scope="module")
def faq(encoder_cache):
    intents = {f"faq_{n}": Intent(title=question, reply="So.") for n, question in enumerate(PARAPHRASES)}
    examples = [Example(text=intent.title, intent=name) for name, intent in intents.items()]
    examples.append(Example(text="What are the opening hours?", intent="faq_0"))
    return train(BotDefinition(intents=intents, examples=examples), load_recipe("default"), encoder_cache)


def test_one_question_an_answer_is_enough_for_paraphrases(faq):
    found = [faq.nlu.read(text, READ_AT).parse.intent for text in PARAPHRASES.values()]
    assert found == list(faq.definition.intents)


def test_an_faq_refuses_what_only_shares_its_words(faq):
    assert [faq.nlu.read(text, READ_AT).parse.intent for text in UNRELATED] == [None] * 4


def test_a_few_rewordings_do_not_score_the_whole_faq(faq):
    assert not faq.scores
