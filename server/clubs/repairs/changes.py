"""Each repair is one transaction, with its entry in the log. Made twice, it does no more.

None of them works anything out again. They change what a club's tables are a fold of.
"""

from sqlalchemy import Connection, select, update

from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.storage.clubs.log import Act, note
from server.storage.clubs.roster import add_visitors, highest, read_roster, set_role
from server.storage.history.nights import retally
from server.storage.tables import games, rooms, roster


def merge_members(db: Connection, act: Act, player: PlayerId, into: PlayerId) -> None:
    """Either may be a visitor. The member that they make is admitted."""
    known = read_roster(db, act.club_id)
    merged, kept = known.member(player), known.member(into)
    if merged is None or kept is None or merged.is_deleted or kept.is_deleted:
        raise Refusal("unknown-player", message("refused-not-on-roster"))
    if merged == kept:
        return
    if "removed" in (merged.role, kept.role):
        raise Refusal("bad-request", message("refused-merge-removed"))
    # An account that a guest was merged into may have no row of its own yet.
    add_visitors(db, act.club_id, [merged.id, kept.id], act.at)
    its_row = roster.c.club_id == act.club_id, roster.c.player_id == merged.id
    db.execute(update(roster).where(*its_row).values(merged_into=kept.id))
    everyone = {merged.id, kept.id, *merged.players, *kept.players}
    set_role(db, act.club_id, everyone, highest(["member", merged.role, kept.role]), act.at)
    note(db, act, "merged", player=merged.id, into=kept.id, roles=[merged.role, kept.role])


def void_game(db: Connection, act: Act, game_id: int) -> None:
    game = db.execute(
        select(games.c.room_code, games.c.voided_by_club)
        .join(rooms)
        .where(games.c.id == game_id, rooms.c.club_id == act.club_id)
        .where(games.c.finished_at.is_not(None))
    ).first()
    if game is None:
        raise Refusal("not-found", message("recap-unknown"))
    if not game.voided_by_club:
        db.execute(update(games).where(games.c.id == game_id).values(voided_by_club=True))
        retally(db, game.room_code)
        note(db, act, "voided", game=game_id)
