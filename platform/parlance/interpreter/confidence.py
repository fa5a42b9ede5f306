"""How probable a reading must be for the interpreter to act on it."""

POSSIBLE = 0.1
LIKELY = 0.5
SURE = 0.7
CERTAIN = 0.9  # Needed to overrule another model, or where a mistake would lose something.
