"""Solving, grading, diagnosing and generating grids."""
