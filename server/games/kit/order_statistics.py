"""Where the first, middle or last of a field can be expected to finish."""

from statistics import NormalDist


def expected_place(place: int, among: int) -> float:
    """In standard deviations from the mean, by Blom's approximation. Place 1 is the lowest."""
    return NormalDist().inv_cdf((place - 0.375) / (among + 0.25))
