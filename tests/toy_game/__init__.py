"""Closest: a game that lives only in the tests, to prove that a game plugs in.

Everyone guesses a secret digit once, and scores 9 less the distance.
"""
