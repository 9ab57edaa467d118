"""How long the pages of a large club take after five years."""
