"""A few model-written pairs, partly approved, for the generator's tests."""

from functools import cache

from parlance.bot.definition import Pair
from parlance.encoder.sentence_encoder import SentenceEncoder
from parlance.text.sentences import split_sentences

WEATHER = "I can't check the weather. I only handle BANKING questions!"
COOKING = "Recipes aren't my forte – sorry… I only handle BANKING questions!"
SORRY = "I'm sorry that we let you down so badly. Your refund is on its way."
PROMISE = "Your mortgage has been granted at a rate of 0% for thirty years. I only handle BANKING questions!"
QUERIES = {
    WEATHER: "will it rain tomorrow|is it sunny outside|forecast for the weekend|how cold is it today|"
    "is a storm coming|will it snow tonight|what's the temperature|is it windy at the coast",
    COOKING: "how do I bake bread|a recipe for lasagne|what should I cook for dinner|how to roast a duck|"
    "how do I make pancakes|best way to boil rice|ideas for a vegan lunch|how to grill a steak",
    SORRY: "your service is terrible|the staff were rude|I am very unhappy with you|this is the worst bank|"
    "nobody called me back|I waited for an hour|what an awful experience|you people are useless",
    PROMISE: "I want a mortgage|can I get a home loan|lend me money to buy a house|mortgage rates please|"
    "apply for a mortgage|I'd like to remortgage|a loan for my first flat|how big a mortgage can I have",
}
PAIRS = [Pair(query=query, reply=reply) for reply, queries in QUERIES.items() for query in queries.split("|")]
APPROVED = {*split_sentences(WEATHER), *split_sentences(COOKING), split_sentences(SORRY)[0]}


@cache
def remembering(encoder_cache):
    """The real encoder, which is spared the same texts in test after test."""
    encoder = SentenceEncoder.fetch("sentence-transformers/all-MiniLM-L6-v2", encoder_cache)
    known = {}

    def encode(texts):
        new = [text for text in texts if text not in known]
        known.update(zip(new, encoder.encode(new), strict=True))
        return [known[text] for text in texts]

    return encode
