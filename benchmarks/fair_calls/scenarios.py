"""The connections and reactions that races are run with."""

from dataclasses import dataclass
from random import Random

from benchmarks.fair_calls.slow_proxy import Latency

TARGET = 0.99
RACES_A_GAME = 10

_FASTER_REACTION_MS = 200, 400


@dataclass(frozen=True, slots=True)
class Scenario:
    name: str
    round_trips_ms: tuple[float, float]
    gaps_ms: tuple[float, float]
    """How much later the slower player reacts."""
    jitter_ms: float = 0
    has_spikes: bool = False

    def latency(self, round_trip_ms: float) -> Latency:
        return Latency(round_trip_ms, self.jitter_ms, self.has_spikes)

    def draw_latency(self, rng: Random) -> Latency:
        return self.latency(rng.uniform(*self.round_trips_ms))

    def allows(self, real_gap_ms: float) -> bool:
        """A busy machine can fire both players' timers at once, and that is another race."""
        return abs(real_gap_ms) >= self.gaps_ms[0] / 2

    def draw_reactions(self, rng: Random) -> list[float]:
        """Two players' reactions to one tile."""
        faster = rng.uniform(*_FASTER_REACTION_MS)
        return rng.sample([faster, faster + rng.uniform(*self.gaps_ms)], k=2)


SPIKY = Scenario("Spiky", round_trips_ms=(5, 30), gaps_ms=(50, 150), has_spikes=True)
STEADY = Scenario("Steady", round_trips_ms=(10, 300), gaps_ms=(20, 20), jitter_ms=10)
SCENARIOS = SPIKY, STEADY
