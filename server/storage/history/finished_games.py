"""One finished game, as a viewer may see it."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, bindparam, select

from server.errors import Refusal
from server.games.catalog import GAMES
from server.games.kit.contract import AnyRules
from server.games.kit.results import Unrated
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.storage.history.game_status import GAME_OFF_LADDER, VOIDED_BY, OffLadder, Voider
from server.storage.history.past_games import PLACING, Placing
from server.storage.history.past_nights import night_of_game
from server.storage.history.scope import IS_SEEN, VIEWER, Scope, Visibility
from server.storage.history.tallies import Absence
from server.storage.live.journal import GameSetup, find_setup
from server.storage.live.rooms import HAS_HOST
from server.storage.people.players import SEAT_ID, Player
from server.storage.tables import games, results, rooms

_GAME = (
    select(games.c.room_code, games.c.game_number, games.c.finished_at, games.c.unrated)
    .add_columns(games.c.length, games.c.on_paper, VOIDED_BY)
    .add_columns(GAME_OFF_LADDER.label("off_ladder"), HAS_HOST.label("has_night"))
    .join_from(games, rooms)
    .where(games.c.id == bindparam("game_id"), IS_SEEN)
    .where(games.c.finished_at.is_not(None), games.c.unrated.is_distinct_from("practice"))
)
_SEATS = select(SEAT_ID).where(results.c.game_id == bindparam("game_id"))
_PLACINGS = _SEATS.add_columns(*PLACING)
_OWN_SEAT = _SEATS.where(results.c.player_id == VIEWER)


@dataclass(frozen=True, slots=True)
class FinishedGame:
    id: int
    night_id: str
    finished_at: datetime
    unrated: Unrated | None
    setup: GameSetup
    placings: dict[PlayerId, Placing]
    """By the ids in its journal. Whoever never came has none."""
    length: float
    absences: list[tuple[Player, Absence]]
    players: dict[PlayerId, Player]
    """In seat order, with namesakes numbered as they were in the room."""
    visibility: Visibility
    on_paper: bool
    """Then it has no deal and no journal."""
    voided_by: Voider | None
    off_ladder: OffLadder | None
    has_night: bool

    @property
    def has_scores(self) -> bool:
        """A game on paper may have places alone, and one with no rivals may score nothing.

        Against the clock, points only put a race against ghosts in order.
        """
        if self.unrated == "ghosts" and self._rules.has_stopwatch:
            return False
        is_scored = not self.on_paper and self.unrated != "no-rivals"
        return is_scored or any(one.score for one in self.placings.values())

    @property
    def can_be_raced(self) -> bool:
        """Whether it has a recording of anyone, and rules that play one as a ghost."""
        if self.on_paper or all(self.players[one].strength for one in self.placings):
            return False
        return self._rules.ghosts is not None

    @property
    def _rules(self) -> AnyRules:
        game = GAMES[self.setup.game]
        return game.rules(game.load_settings(self.setup.settings))

    @property
    def is_rated(self) -> bool:
        """On the server. A voided game keeps its figures until they have been worked out again."""
        has_rating = any(one.rating_after is not None for one in self.placings.values())
        return has_rating and not self.off_ladder


def unknown_game() -> Refusal:
    """The one answer for a game that is not there, not over, or hidden from the asker."""
    return Refusal("not-found", message("recap-unknown"))


def require_finished(db: Connection, scope: Scope, game_id: int) -> FinishedGame:
    game = find_finished(db, scope, game_id)
    if game is None:
        raise unknown_game()
    return game


def find_finished(db: Connection, scope: Scope, game_id: int) -> FinishedGame | None:
    """An unfinished game is not found: its deal is still a secret."""
    game = db.execute(_GAME, scope.values(game_id=game_id)).first()
    setup = find_setup(db, game.room_code, game.game_number) if game else None
    if game is None or setup is None:
        return None
    rows = db.execute(_PLACINGS, {"game_id": game_id})
    placings = {player: Placing(*placing) for player, *placing in rows}
    seated = (one.id for one in setup.players if one.id in placings)
    best_first = sorted(seated, key=lambda player: placings[player].rank)
    night, played = night_of_game(db, scope, setup)
    return FinishedGame(
        game_id,
        night.id,
        game.finished_at,
        game.unrated,
        setup,
        {player: placings[player] for player in best_first},
        game.length,
        night.absences_from(played) if played else [],
        {one.id: night.players[one.id] for one in setup.players},
        night.visibility,
        game.on_paper,
        game.voided_by,
        game.off_ladder,
        game.has_night,
    )


def seat_in(db: Connection, scope: Scope, game_id: int) -> PlayerId | None:
    """The id by which the game's journal knows the viewer, if they have a result in it."""
    seat: PlayerId | None = db.scalar(_OWN_SEAT, scope.values(game_id=game_id))
    return seat
