"""Tables of versions, the jobs that make them, and what is live."""
