"""Kills a real server under play, again and again, and checks that nothing is lost or doubled."""
