"""Beat my time: a link with which a friend races one player's run of a finished game."""
