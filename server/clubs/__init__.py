"""Clubs: groups that meet again, with a roster, seasons and a history of their own."""
