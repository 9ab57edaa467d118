"""Nights: everything that was played in one room. Viewers get them from `past_nights.py`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from server.games.catalog import GAMES
from server.games.kit.seats import PlayerId
from server.names import DELETED_NAME
from server.rankings.awards import Award, night_awards
from server.rankings.feats import Results
from server.rankings.night import NightStanding
from server.rankings.ratings import is_between_rivals
from server.storage.history.game_status import VOIDED_BY, Voider
from server.storage.history.scope import IS_VOIDED, Visibility
from server.storage.history.tallies import Absence, NightGame, Tally, save_tally, stored_tallies
from server.storage.live.journal import IS_GAME
from server.storage.live.revisions import revise_room
from server.storage.people.players import SEAT_ID, Player, find_players
from server.storage.tables import games, results, rooms, seats

Standings = tuple[tuple[Player, NightStanding], ...]

_Rows = Sequence[Row[*tuple[Any, ...]]]

ROOMS = select(
    rooms.c.code, rooms.c.night_id, rooms.c.created_at, rooms.c.arrivals, rooms.c.given_names
)
FINISHED_GAMES = (
    select(games.c.room_code, games.c.id, games.c.game, games.c.settings)
    .add_columns(games.c.unrated, games.c.abandoned_by, games.c.on_paper, VOIDED_BY)
    .where(games.c.finished_at.is_not(None))
    .order_by(games.c.closing_number)
)
_ROOM = ROOMS.where(rooms.c.code == bindparam("code"))
ONE_GAME = FINISHED_GAMES.where(IS_GAME)
_COUNTED = FINISHED_GAMES.where(games.c.room_code.in_(bindparam("codes")), ~IS_VOIDED)
_THEIR_RESULT = (results.c.game_id == seats.c.game_id) & (seats.c.player_id == SEAT_ID)
_SEATS = (
    select(seats.c.game_id, seats.c.player_id, results.c.rank, results.c.departure)
    .add_columns(results.c.counted, results.c.feats)
    .select_from(seats.outerjoin(results, _THEIR_RESULT))
    .where(seats.c.game_id.in_(bindparam("ids")))
    .order_by(seats.c.game_id, seats.c.position)
)


@dataclass(frozen=True, slots=True)
class PlayedGame(NightGame):
    """A voided game is in no tally, but keeps its place in the night's list."""

    on_paper: bool = False
    voided_by: Voider | None = None

    @property
    def counts(self) -> bool:
        return not self.voided_by and is_between_rivals(self.unrated, len(self.ranks))


@dataclass(frozen=True, slots=True)
class Night:
    """Its players go by the ids under which they sat in the room, even if merged since."""

    id: str
    began_at: datetime
    tally: Tally
    players: dict[PlayerId, Player]
    """In order of first arrival, with those who have no result."""
    given_names: Mapping[PlayerId, str]
    visibility: Visibility = field(default_factory=Visibility)

    @property
    def standings(self) -> Standings:
        return tuple((self.players[row.player], row) for row in self.tally.standings)

    @property
    def awards(self) -> tuple[Award, ...]:
        tally = self.tally
        if not tally.games_together:
            return ()
        people = {one.id for one in self.played_by if not one.bot} - tally.barred
        results = Results(tally.progress, tally.standings)
        feats = (game.feats for game in GAMES.values())
        given = night_awards(results, feats, tally.feats or {}, people)
        # Left out only now, so that nobody's award changes when someone else is deleted.
        return tuple(one for one in given if self.players[one.player].name != DELETED_NAME)

    @property
    def played_by(self) -> list[Player]:
        return [player for player in self.players.values() if player.id in self.tally.totals]

    def named(self, ids: Iterable[PlayerId]) -> list[Player]:
        return [self.players[player] for player in ids]

    def absences_from(self, game: NightGame) -> list[tuple[Player, Absence]]:
        return [(self.players[player], why) for player, why in game.absences.items()]


def tally_game(db: Connection, code: str, game_number: int) -> None:
    """Adds a game whose results have just been stored."""
    if tally := stored_tallies(db, [code]).get(code):
        for game in with_ranks(db, db.execute(ONE_GAME, {"code": code, "number": game_number})):
            tally.add(game)
    else:
        tally = _added_up(db, [code])[code]
    save_tally(db, code, tally)


def retally(db: Connection, code: str) -> None:
    """Adds a night up again, after one of its games has been voided, restored or entered."""
    save_tally(db, code, _added_up(db, [code])[code])
    revise_room(db, code)


def night_in_room(db: Connection, code: str) -> Night:
    return nights_in(db, db.execute(_ROOM, {"code": code}).all())[0]


def nights_in(db: Connection, found: _Rows, also: Sequence[PlayerId] = ()) -> list[Night]:
    """From rows of `ROOMS`. `also` are people to name who may be in no tally, such as a host."""
    codes = [room.code for room in found]
    tallies = stored_tallies(db, codes)
    if untallied := [code for code in codes if code not in tallies]:
        tallies |= _added_up(db, untallied)
    ids = {room.code: [*room.arrivals, *tallies[room.code].totals, *also] for room in found}
    named = find_players(db, {player for people in ids.values() for player in people})
    return [
        Night(
            room.night_id,
            room.created_at,
            tallies[room.code],
            {player: named[player] for player in ids[room.code]},
            room.given_names,
        )
        for room in found
    ]


def _added_up(db: Connection, codes: Sequence[str]) -> dict[str, Tally]:
    rows = db.execute(_COUNTED, {"codes": codes}).all()
    room_of, tallies = {row.id: row.room_code for row in rows}, {code: Tally() for code in codes}
    for game in with_ranks(db, rows):
        tallies[room_of[game.id]].add(game)
    return tallies


def with_ranks(db: Connection, found: Iterable[Row[*tuple[Any, ...]]]) -> list[PlayedGame]:
    """Those of these rows of `FINISHED_GAMES` in which anyone has a result."""
    rows = list(found)
    by_id = {
        row.id: PlayedGame(
            row.id,
            row.game,
            row.settings,
            row.unrated,
            on_paper=row.on_paper,
            voided_by=row.voided_by,
        )
        for row in rows
    }
    for game_id, player, rank, departure, is_counted, feats in db.execute(
        _SEATS, {"ids": list(by_id)}
    ):
        game = by_id[game_id]
        if rank is not None:
            game.ranks[player] = rank
            if not is_counted:
                game.uncounted.add(player)
        if feats is not None:
            game.feats[player] = feats
        if rank is None or departure:
            game.absences[player] = departure or "never-came"
    for row in rows:
        if row.abandoned_by:
            by_id[row.id].absences[row.abandoned_by] = "abandoned"
    return [game for game in by_id.values() if game.ranks]
