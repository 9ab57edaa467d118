"""What an operator can strike from the server's totals, and put back.

Each is a short transaction that changes what `fold.py` reads, and makes a rebuild due. Done twice,
it does no more.
"""

from sqlalchemy import Connection, delete, select, update

from server.games.kit.seats import PlayerId
from server.storage.daily.counting import recount_player, recount_room
from server.storage.history.finished_games import unknown_game
from server.storage.history.nights import retally
from server.storage.history.rebuild import note_correction
from server.storage.history.records import is_record_of
from server.storage.history.scope import IS_PUBLIC
from server.storage.history.totals import leave_ladders
from server.storage.people.players import ids_of, require_person
from server.storage.tables import games, players, records, rooms

_LARGEST_ID = 2**31 - 1


def void_game(db: Connection, game_id: int, *, voided: bool) -> None:
    """It leaves its night and its club at once, and the server's totals with the rebuild."""
    finished = (
        select(games.c.room_code, games.c.voided_by_operator)
        .add_columns(IS_PUBLIC.label("is_public"))
        .join(rooms)
        .where(games.c.id == game_id, games.c.finished_at.is_not(None))
    )
    game = db.execute(finished).first() if 0 < game_id <= _LARGEST_ID else None
    if game is None:
        raise unknown_game()
    if game.voided_by_operator == voided:
        return
    db.execute(update(games).where(games.c.id == game_id).values(voided_by_operator=voided))
    retally(db, game.room_code)
    recount_room(db, game.room_code)
    if game.is_public:
        note_correction(db, needs_rebuild=True)


def ban_player(db: Connection, player: PlayerId, *, banned: bool) -> None:
    """They leave the ladders and records at once. Their rivals are rated anew by the rebuild.

    Rooms and results may know them by a merged id, so each of those has the flag too.
    """
    person = require_person(db, player).id
    changing = players.c.id.in_(ids_of(person)), players.c.banned != banned
    if not db.execute(update(players).where(*changing).values(banned=banned)).rowcount:
        return
    recount_player(db, person)
    if banned:
        leave_ladders(db, person)
        db.execute(delete(records).where(is_record_of(person)))
    note_correction(db, needs_rebuild=True)
