"""Play now: a room with no host, for whoever asks for the same game at about the same time."""
