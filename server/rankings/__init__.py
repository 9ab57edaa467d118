"""Ratings from results. As pure as the rules."""
