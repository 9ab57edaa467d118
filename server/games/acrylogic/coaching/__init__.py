"""What a painter can learn from the record of their own strokes."""
