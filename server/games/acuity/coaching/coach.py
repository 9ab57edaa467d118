"""The coach's word on a game: the tiles that went wrong, and what the latest games add up to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from server.games.acuity.coaching import observing
from server.games.acuity.coaching.claims import WrongClaim, wrong_claim
from server.games.acuity.coaching.looks import Look
from server.games.acuity.coaching.weakness import Profile, profile_of
from server.games.acuity.settings import Variation
from server.games.kit.coaching import AnyCoach, Coach

_CLAIMS_SHOWN = 3


@dataclass(frozen=True, slots=True)
class Advice:
    looks: list[Look]
    to_revisit: dict[int, Look]
    """Those with a missed match or a Woops, by their place among the looks, from 1."""
    shown: Look | None
    claims: list[WrongClaim]
    """The first few that were made for the tile that is shown."""
    profile: Profile

    @property
    def found(self) -> int:
        return sum(look.found is not None for look in self.looks)

    @property
    def missed(self) -> int:
        return sum(look.is_missed for look in self.looks)

    @property
    def woopses(self) -> int:
        return sum(look.woopses for look in self.looks)


def advise(looks: list[Look], earlier: Sequence[list[Look]], asked: int) -> Advice:
    to_revisit = {n: look for n, look in enumerate(looks, 1) if look.is_missed or look.woopses}
    shown = to_revisit.get(asked) or max(to_revisit.values(), key=_need, default=None)
    claims = (
        [wrong_claim(shown, one) for one in shown.wrong_claims[:_CLAIMS_SHOWN]] if shown else []
    )
    latest_first = [look for game in (looks, *earlier) for look in reversed(game)]
    return Advice(looks, to_revisit, shown, claims, profile_of(latest_first))


def _need(look: Look) -> tuple[bool, bool]:
    """A missed match teaches most, and above all one that lay there with no turn to make."""
    return look.is_missed, look.is_missed and look.plainest != "turn"


# Each times a match in its own way, so only games with the same coach are pooled.
_SPRINT: AnyCoach = Coach(
    observe=observing.in_sprint, advise=advise, template="coach/acuity.html", earlier_games=9
)
_WITH_CALLS = replace(_SPRINT, observe=observing.in_standard)

COACHES: dict[Variation, AnyCoach] = {
    "sprint": _SPRINT,
    "standard": _WITH_CALLS,
    "points": _WITH_CALLS,
    "solitaire": replace(_SPRINT, observe=observing.in_solitaire),
}
