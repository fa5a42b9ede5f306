"""Playing messages against a version, with nothing stored and no real bank."""
