"""One version of a bot: its manifest and its parts."""

DEFINITION_PART = "corpus.json"  # Named here, so that it can be read without loading any model's library.
