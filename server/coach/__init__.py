"""The coach: what a player can learn from a game of theirs, and drills to practice it."""
