"""Rival ways to pick a place and a turn in Acuity."""
