"""Readers that turn other people's corpora into pairs, a row at a time. docs/corpora.md describes them."""
