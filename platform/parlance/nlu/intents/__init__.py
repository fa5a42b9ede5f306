"""The intent classifier: n-grams, the heads that vote, and the shortcut past the encoder."""
