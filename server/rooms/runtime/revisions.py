"""What a room reads again after a change from outside it: its club, and its night's results.

A roster grows with its club, so this runs on a reader, and never within the room's own commit.
"""

from dataclasses import replace

from sqlalchemy import Connection

from server.games.kit.seats import PlayerId
from server.rooms.model.club import RoomClub
from server.rooms.model.state import RoomState
from server.rooms.runtime.experience import with_experience
from server.storage.clubs.clubs import find_club
from server.storage.clubs.helps import kept_helps
from server.storage.clubs.roster import read_roster
from server.storage.history.nights import night_in_room
from server.storage.history.results import find_summary
from server.storage.live.revisions import last_revised


def is_stale(room: RoomState, latest_revision: int) -> bool:
    """Whether it has been revised, or has someone of whom it has not asked its club yet."""
    if latest_revision > room.revision:
        return True
    return room.club is not None and not room.club.people.keys() >= _all_who_came(room)


def as_revised(db: Connection, room: RoomState) -> RoomState:
    # The revision is read first, so that whatever changes meanwhile leaves the room stale.
    _, revision, club_id = last_revised(db, room.code)
    # In a club, even a room that is in its first lobby may have a result from paper.
    if club_id or room.game_number > 1 or (room.play and room.play.result):
        room = with_results(db, room)
    club = _club(db, club_id, _all_who_came(room)) if club_id else None
    return with_experience(db, room._replace(revision=revision, club=club))


def with_results(db: Connection, room: RoomState) -> RoomState:
    """The room with the summary, standings and awards that its finished games have left."""
    play = room.play
    if play and play.result:
        play = replace(
            play, summary=find_summary(db, room.code, room.game_number, play.result.attempt)
        )
    night = night_in_room(db, room.code)
    return room._replace(
        play=play,
        standings=night.standings,
        games_together=night.tally.games_together,
        awards=night.awards if room.ended else (),
    )


def _all_who_came(room: RoomState) -> set[PlayerId]:
    return {*room.hosts, *room.night_players, *(one.id for one in room.applicants)}


def _club(db: Connection, club_id: str, ids: set[PlayerId]) -> RoomClub | None:
    club = find_club(db, club_id)
    if club is None:
        return None
    roster = read_roster(db, club_id)
    people = {player: roster.member(player) for player in ids}
    return RoomClub(club.id, club.name, club.is_public, people, kept_helps(db, club_id, people))
