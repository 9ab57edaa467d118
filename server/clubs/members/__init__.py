"""Founding a club, joining it, and what its organizers decide about its people and seasons."""
