"""The intent classifier: TF-IDF features, three voting heads, and an early exit before the encoder."""
