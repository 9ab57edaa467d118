"""The records that a coach reads: one game moment by moment, and the player's games before it."""

from collections.abc import Iterable, Iterator
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from server.games.catalog import GAMES
from server.games.kit.coaching import AnyCoach, Moment
from server.games.kit.contract import Json
from server.games.kit.seats import PlayerId
from server.rooms.model.play import replay
from server.storage.history.finished_games import FinishedGame
from server.storage.history.journals import JOURNAL_LENGTH, read_events
from server.storage.history.scope import IS_SEEN, IS_VOIDED, VIEWER, Scope
from server.storage.live.journal import Entry, GameSetup, find_setup
from server.storage.people.players import SEAT_ID
from server.storage.tables import games, results, rooms

EARLIER_ENTRIES = 1500
"""The most journal entries that are read of earlier games, all told."""

_GAMES_CONSIDERED = 40
_DEAL = rooms.c.daily_day, games.c.source_id, games.c.id
_EARLIER_GAMES = (
    select(games.c.room_code, games.c.game_number, games.c.settings, SEAT_ID)
    .add_columns(JOURNAL_LENGTH.label("entries"), *_DEAL)
    .select_from(results.join(games).join(rooms))
    .where(results.c.player_id == VIEWER, results.c.game == bindparam("game"))
    .where(results.c.finished_at <= bindparam("finished_at"), games.c.id < bindparam("game_id"))
    .where(IS_SEEN, ~IS_VOIDED, ~games.c.on_paper)
    .order_by(results.c.finished_at.desc(), results.c.game_id.desc())
    .limit(_GAMES_CONSIDERED)
)


def coach_for(game: str, settings: Json) -> AnyCoach | None:
    return GAMES[game].coach(GAMES[game].load_settings(settings))


def moments_of(setup: GameSetup, entries: Iterable[Entry]) -> Iterator[Moment[Any]]:
    play = replay(setup, ())
    for entry in entries:
        if entry.event is not None:
            event, before = play.read(entry.event), play.state
            play = play.after((event, entry.at_ms))
            yield Moment(play.time(entry.at_ms), event, before, play.state)


def notes_on(db: Connection, coach: AnyCoach, setup: GameSetup, seat: PlayerId) -> object:
    return coach.observe(moments_of(setup, read_events(db, setup)), seat)


def earlier_notes(
    db: Connection, scope: Scope, coach: AnyCoach, game: FinishedGame
) -> list[object]:
    """On the viewer's games before this one, latest first. So a later game changes no page.

    A deal counts once, or a tile that was missed in every race on it would look like a habit.
    """
    if not coach.earlier_games:
        return []
    asked = scope.values(game=game.setup.game, game_id=game.id, finished_at=game.finished_at)
    candidates = db.execute(_EARLIER_GAMES, asked).all()
    first_on_deal = {_deal_of(row): row for row in candidates}
    this = db.execute(select(*_DEAL).join_from(games, rooms).where(games.c.id == game.id)).one()
    first_on_deal.pop(_deal_of(this), None)
    notes: list[object] = []
    entries_left = EARLIER_ENTRIES
    for row in first_on_deal.values():
        fits = len(notes) < coach.earlier_games and row.entries <= entries_left
        if fits and coach_for(game.setup.game, row.settings) is coach:
            setup = find_setup(db, row.room_code, row.game_number)
            assert setup
            notes.append(notes_on(db, coach, setup, row.seat_id))
            entries_left -= row.entries
    return notes


def _deal_of(game: Row[*tuple[Any, ...]]) -> object:
    """What all the games on one deal have in common."""
    return game.daily_day or game.source_id or game.id
