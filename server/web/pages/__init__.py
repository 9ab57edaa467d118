"""Server-rendered pages. Only the room itself needs JavaScript."""
