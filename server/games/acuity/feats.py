"""What Acuity's players can be praised for, best first, in whichever variations allow it."""

from collections import Counter
from collections.abc import Callable
from itertools import groupby

from server.games.acuity import advanced_solitaire
from server.games.acuity.board import Match, matches
from server.games.acuity.outcomes import Outcome
from server.games.acuity.race import state as race
from server.games.acuity.solitaire import state as solitaire
from server.games.acuity.sprint import state as sprint
from server.games.acuity.sprint.hunt import Hunt
from server.games.acuity.standard import state as standard
from server.games.kit.feats import (
    Feat,
    Figures,
    deficits_overcome,
    from_behind,
    least,
    most,
    tenths,
)
from server.games.kit.seats import PlayerId
from server.i18n.message import message

State = standard.State | race.State | solitaire.State | advanced_solitaire.State | sprint.State
_ONE_TILE_AT_A_TIME = (standard.State, sprint.State)


def _tiles(state: State) -> tuple[Outcome, ...]:
    return state.outcomes if isinstance(state, _ONE_TILE_AT_A_TIME) else state.open_board.outcomes


def _hunted(state: State) -> list[tuple[PlayerId, Outcome]]:
    """The tiles that everyone looked for at once, by calls and Challenges, and who won each."""
    tiles = state.outcomes if isinstance(state, standard.State) else ()
    return [(one.winner, one) for one in tiles if one.winner]


def _matches(state: State, counts: Callable[[Match], object] = bool) -> Figures:
    return Counter(
        one.winner for one in _tiles(state) if one.winner and one.match and counts(one.match)
    )


def _is_on_four_tiles(match: Match) -> bool:
    return match.row % 2 == match.column % 2 == 1


def _quickest_calls(state: State) -> Figures:
    return least((winner, tenths(one.took)) for winner, one in _hunted(state) if one.match)


def _sprinted(state: State) -> tuple[Hunt, ...]:
    return state.past if isinstance(state, sprint.State) else ()


def _quickest_finds(state: State) -> Figures:
    finds = (one for hunt in _sprinted(state) for one in hunt.finds.items())
    return least((player, tenths(find.took)) for player, find in finds)


def _first_finds(state: State) -> Figures:
    raced = _sprinted(state) if len(state.seats.players) > 1 else ()
    return Counter(next(iter(hunt.finds)) for hunt in raced if hunt.finds)


def _bluffs(state: State) -> Figures:
    """A Challenge is the bolder, the more matches there were for a rival to beat it with."""
    won = ((winner, one) for winner, one in _hunted(state) if not one.match)
    return most((winner, len(matches(one.board, one.tile))) for winner, one in won)


def _challenges_won(state: State) -> Figures:
    return Counter(winner for winner, one in _hunted(state) if not one.match)


def _runs(state: State) -> Figures:
    runs = groupby(_hunted(state), key=lambda won: (won[0], won[1].round))
    return most((winner, len(list(run))) for (winner, _), run in runs)


def _photo_finishes(state: State) -> Figures:
    """In hundredths of a second, rounded up."""
    return least(
        (player, one.runner_up[1] // 10 + 1)
        for winner, one in _hunted(state)
        if one.runner_up
        for player in (winner, one.runner_up[0])
    )


def _matches_without_a_woops(state: State) -> Figures:
    misses = state.misses if isinstance(state, _ONE_TILE_AT_A_TIME) else state.open_board.misses
    return {player: found for player, found in _matches(state).items() if not misses.get(player)}


def _matches_for_the_team(state: State) -> Figures:
    return _matches(state) if state.settings.variation == "cooperative" else {}


def _deficits(state: State) -> Figures:
    if isinstance(state, sprint.State):
        points = ({who: find.points for who, find in hunt.finds.items()} for hunt in state.past)
        return deficits_overcome(state.seats, state.scores, points)
    if not isinstance(state, standard.State):
        return {}
    gains = (
        {winner: one.worth + one.penalty_worth}
        | ({one.penalty_from: -one.penalty_worth} if one.penalty_from else {})
        for winner, one in _hunted(state)
    )
    return deficits_overcome(state.seats, state.scores, gains)


FEATS: tuple[Feat[State], ...] = (
    Feat(
        name="quickest-call",
        measure=_quickest_calls,
        keeps="least",
        picture="eye",
        title=message("award-quickest-call"),
        best_title=message("award-quickest-call-best"),
        detail=lambda figure: message("award-quickest-call-detail", seconds=figure / 10),
    ),
    Feat(
        name="first-finds",
        measure=_first_finds,
        picture="flag",
        title=message("award-first-finds"),
        best_title=message("award-first-finds-best"),
        detail=lambda n: message("award-first-finds-detail", n=n),
    ),
    Feat(
        name="quickest-find",
        measure=_quickest_finds,
        keeps="least",
        picture="stopwatch",
        title=message("award-quickest-find"),
        best_title=message("award-quickest-find-best"),
        detail=lambda figure: message("award-quickest-find-detail", seconds=figure / 10),
    ),
    Feat(
        name="bluff",
        measure=_bluffs,
        keeps="most",
        minimum=1,
        picture="flag",
        title=message("award-bluff"),
        best_title=message("award-bluff-best"),
        detail=lambda n: message("award-bluff-detail", n=n),
    ),
    Feat(
        name="team-matches",
        measure=_matches_for_the_team,
        picture="team",
        title=message("award-team-matches"),
        best_title=message("award-team-matches-best"),
        detail=lambda n: message("award-team-matches-detail", n=n),
    ),
    Feat(
        name="matches",
        measure=_matches,
        picture="tiles",
        title=message("award-matches"),
        best_title=message("award-matches-best"),
        detail=lambda n: message("award-matches-detail", n=n),
    ),
    Feat(
        name="turns",
        measure=lambda state: _matches(state, lambda match: match.turn),
        picture="turn",
        title=message("award-turns"),
        best_title=message("award-turns-best"),
        detail=lambda n: message("award-turns-detail", n=n),
    ),
    Feat(
        name="corners",
        measure=lambda state: _matches(state, _is_on_four_tiles),
        picture="tiles",
        title=message("award-corners"),
        best_title=message("award-corners-best"),
        detail=lambda n: message("award-corners-detail", n=n),
    ),
    from_behind(_deficits),
    Feat(
        name="tile-run",
        measure=_runs,
        keeps="most",
        minimum=3,
        picture="flame",
        title=message("award-tile-run"),
        detail=lambda n: message("award-tile-run-detail", n=n),
    ),
    Feat(
        name="close-call",
        measure=_photo_finishes,
        keeps="least",
        picture="camera",
        title=message("award-close-call"),
        detail=lambda figure: message("award-close-call-detail", seconds=figure / 100),
    ),
    Feat(
        name="challenges",
        measure=_challenges_won,
        picture="flag",
        title=message("award-challenges"),
        detail=lambda n: message("award-challenges-detail", n=n),
    ),
    Feat(
        name="no-woops",
        measure=_matches_without_a_woops,
        keeps="most",
        minimum=3,
        picture="eye",
        title=message("award-no-woops"),
        detail=lambda n: message("award-no-woops-detail", n=n),
    ),
)
