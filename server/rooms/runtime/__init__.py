"""The loop that runs a room: it orders commands, keeps time, commits and recovers."""
