"""One import: what the paths hold, and how it changes a draft."""
