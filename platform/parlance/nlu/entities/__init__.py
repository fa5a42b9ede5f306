"""Entity extraction: a CRF per intent and a shared BiLSTM, with lists, patterns and built-in values."""
