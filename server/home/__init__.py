"""The home page, which leads to every other feature, and the ways into a room from it."""
