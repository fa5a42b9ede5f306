"""A sequence-to-sequence network trained from scratch, in the architectures that the recipes describe."""
