"""Trains the general slot models from the corpus in `slots/data`. No bot's training runs this."""
