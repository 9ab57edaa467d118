"""Acrylogic: logic grids of numbers and colors, and the games played on them."""
