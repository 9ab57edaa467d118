"""A club's live rooms: opening tonight's, and knowing again whoever comes to it."""
