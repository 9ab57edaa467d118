"""A bound on work, counted in steps so that a grid gets the same answer on every machine."""

GRID_STEPS = 2_000_000
"""A step is about a microsecond on the machine that docs/magazines.md describes."""

MAGAZINE_STEPS = 10 * GRID_STEPS


class TooHardError(Exception):
    """The work allowed ran out before there was an answer."""


class Budget:
    """Steps that may be spent. Spending them also draws on the budget that they lie `within`."""

    def __init__(self, steps: int = GRID_STEPS, within: "Budget | None" = None) -> None:
        self._left = steps
        self._within = within

    @property
    def is_spent(self) -> bool:
        return self._left < 0

    def spend(self, steps: int) -> None:
        if self._within is not None:
            self._within.spend(steps)
        self._left -= steps
        if self.is_spent:
            raise TooHardError
