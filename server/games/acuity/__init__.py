"""Acuity: a race to find a drawn tile's pattern across the edges and corners of a board."""
