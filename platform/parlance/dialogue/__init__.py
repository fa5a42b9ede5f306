"""The dialogue policy: from a state and commands to events and the next state. It reads no text."""
