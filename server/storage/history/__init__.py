"""Finished games, and all that is derived from their results."""
