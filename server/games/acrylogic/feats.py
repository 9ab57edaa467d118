"""What painters can be praised for, best first."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from server.games.acrylogic.relax_painting.state import State as Sitting
from server.games.acrylogic.speed_painting.events import Verdict
from server.games.acrylogic.speed_painting.round import Round
from server.games.acrylogic.speed_painting.state import State
from server.games.kit.feats import (
    Feat,
    Figures,
    deficits_overcome,
    from_behind,
    least,
    longest_run,
    tenths,
)
from server.games.kit.seats import PlayerId
from server.games.kit.timing import Ms
from server.i18n.message import Text, message

_PHOTO_FINISH: Ms = 1000


def _verdicts(past: Round) -> tuple[Verdict, ...]:
    assert past.ending
    return past.ending.verdicts


def _flawless(past: Round) -> list[PlayerId]:
    return [verdict.player for verdict in _verdicts(past) if not verdict.errors]


def _fastest_grids(state: State) -> Figures:
    """Only whole grids can be compared, so one that came partly painted does not count."""
    return least(
        (player, tenths(past.painting_time(player)))
        for past in state.verified
        for player in _flawless(past)
        if not past.starters(player)
    )


def _grid_time(figure: int) -> Text:
    minutes, rest = divmod(figure, 600)
    return message("award-fastest-grid-detail", minutes=minutes, seconds=rest / 10)


def _flawless_grids(state: State) -> Figures:
    return Counter(player for past in state.verified for player in _flawless(past))


def _flawless_runs(state: State) -> Figures:
    rounds = [set(_flawless(past)) for past in state.verified]
    return {one: longest_run(one in them for them in rounds) for one in _flawless_grids(state)}


def _first_announcements(state: State) -> Figures:
    return Counter(next(iter(past.announced)) for past in state.verified if past.announced)


def _photo_finishes(state: State) -> Figures:
    def gaps(past: Round) -> Iterator[tuple[PlayerId, int]]:
        for (one, first), (other, second) in pairwise(past.announced.items()):
            if (gap := second.took - first.took) < _PHOTO_FINISH:
                yield from ((player, gap // 100 + 1) for player in (one, other))

    return least(gap for past in state.verified for gap in gaps(past))


def _right_squares(state: State) -> Figures:
    """In announced grids only. Checking all the others too would hold up the room's loop."""
    right: Counter[PlayerId] = Counter()
    for past in state.verified:
        for verdict in _verdicts(past):
            right[verdict.player] += past.own_squares(verdict.player) - len(verdict.errors)
    return +right


def _rounds_seen_through(state: State) -> Figures:
    return Counter(
        player
        for past in state.verified
        for player, outcome in past.outcomes.items()
        if outcome == "painting" and player in past.canvases
    )


def _deficits(state: State) -> Figures:
    gains = (
        {one.player: past.announced[one.player].points - one.penalty for one in _verdicts(past)}
        for past in state.verified
    )
    return deficits_overcome(state.seats, state.scores, gains)


def _solved_together(state: Sitting) -> Figures:
    is_team = len(state.seats.players) > 1
    return dict.fromkeys(state.cursors, state.solved_now) if is_team and state.solved_now else {}


SPEED_PAINTING_FEATS: tuple[Feat[State], ...] = (
    Feat(
        name="fastest-grid",
        measure=_fastest_grids,
        keeps="least",
        picture="stopwatch",
        title=message("award-fastest-grid"),
        best_title=message("award-fastest-grid-best"),
        detail=_grid_time,
    ),
    Feat(
        name="flawless-grids",
        measure=_flawless_grids,
        picture="brush",
        title=message("award-flawless-grids"),
        best_title=message("award-flawless-grids-best"),
        detail=lambda n: message("award-flawless-grids-detail", n=n),
    ),
    from_behind(_deficits),
    Feat(
        name="close-announcement",
        measure=_photo_finishes,
        keeps="least",
        picture="camera",
        title=message("award-close-announcement"),
        detail=lambda figure: message("award-close-announcement-detail", seconds=figure / 10),
    ),
    Feat(
        name="flawless-run",
        measure=_flawless_runs,
        keeps="most",
        minimum=2,
        picture="brush",
        title=message("award-flawless-run"),
        detail=lambda n: message("award-flawless-run-detail", n=n),
    ),
    Feat(
        name="first-announcements",
        measure=_first_announcements,
        picture="flag",
        title=message("award-first-announcements"),
        detail=lambda n: message("award-first-announcements-detail", n=n),
    ),
    Feat(
        name="right-squares",
        measure=_right_squares,
        minimum=3,
        picture="brush",
        title=message("award-right-squares"),
        detail=lambda n: message("award-right-squares-detail", n=n),
    ),
    Feat(
        name="rounds-seen-through",
        measure=_rounds_seen_through,
        picture="flame",
        title=message("award-rounds-seen-through"),
        detail=lambda n: message("award-rounds-seen-through-detail", n=n),
    ),
)

RELAX_PAINTING_FEATS: tuple[Feat[Sitting], ...] = (
    Feat(
        name="solved-together",
        measure=_solved_together,
        picture="team",
        title=message("award-solved-together"),
        detail=lambda n: message("award-solved-together-detail", n=n),
    ),
)
