"""Putting a club's history right, and undoing that."""
