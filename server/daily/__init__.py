"""The daily: a puzzle a day for each game, one timed attempt each, and tables and streaks."""
