"""Live play. A room knows a game only through its Rules."""
