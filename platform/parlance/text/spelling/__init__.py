"""A noisy-channel spelling corrector, with a word n-gram model learnt from a bot's own examples.

A "cost" in this package is a negative log probability. A "plain" word has no case or diacritics.
"""
