"""What a merge would join and whom it would let in, for an organizer to read before it is made."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, select

from server.clubs.repairs.changes import made_organizer, merge_members, sides_of_merge
from server.clubs.repairs.log_lines import given_names
from server.errors import Refusal
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.storage.clubs.log import Act
from server.storage.clubs.roster import Member, Roster, read_roster
from server.storage.history.scope import IS_VOIDED
from server.storage.tables import games, results, rooms


@dataclass(frozen=True, slots=True)
class Side:
    member: Member
    games: frozenset[int]
    nights: int
    last_played: datetime | None


@dataclass(frozen=True, slots=True)
class MergePreview:
    merged: Side
    kept: Side
    name: str
    """The one that they would go by."""

    @property
    def games_together(self) -> int:
        return len(self.merged.games & self.kept.games)

    @property
    def new_organizer(self) -> Member | None:
        return made_organizer(self.merged.member, self.kept.member)

    @property
    def visitors(self) -> list[Member]:
        return [one.member for one in (self.merged, self.kept) if not one.member.is_admitted]


def preview_merge(
    db: Connection, known: Roster, player: PlayerId, same_as: PlayerId
) -> MergePreview | None:
    """None if they are one already. Of a member and a visitor, it is the member who is kept."""
    merged, kept = sides_of_merge(known, player, same_as)
    if merged == kept:
        return None
    if merged.is_admitted and not kept.is_admitted:
        merged, kept = kept, merged
    renamed = given_names(db, known.club_id).keys()
    named = next((one for one in (kept, merged) if not renamed.isdisjoint(one.players)), kept)
    return MergePreview(_side(db, known, merged), _side(db, known, kept), named.name)


def merge_as_previewed(
    db: Connection, act: Act, player: PlayerId, into: PlayerId, new_organizer: PlayerId
) -> int | None:
    """Roles may have changed since the preview, and nobody becomes an organizer unannounced."""
    gains = made_organizer(*sides_of_merge(read_roster(db, act.club_id), player, into))
    if gains and gains.id != new_organizer:
        raise Refusal("bad-request", message("refused-merge-unannounced"))
    return merge_members(db, act, player, into)


def _side(db: Connection, known: Roster, member: Member) -> Side:
    ids = [one for one, whose in known.member_ids.items() if whose == member.id]
    played = db.execute(
        select(games.c.id, games.c.room_code, games.c.finished_at)
        .select_from(results.join(games).join(rooms))
        .where(results.c.player_id.in_(ids), rooms.c.club_id == known.club_id, ~IS_VOIDED)
    ).all()
    return Side(
        member,
        frozenset(game.id for game in played),
        len({game.room_code for game in played}),
        max((game.finished_at for game in played), default=None),
    )
