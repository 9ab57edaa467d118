"""A game that was played on paper, stored as the rows that any finished game leaves.

It has no journal, and its number in its room is negative, since a live room hands out the others.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime

from sqlalchemy import Connection, func, insert, select

from server.clubs.changing import require_organizer
from server.clubs.repairs.changes import note_repair
from server.clubs.repairs.paper_nights import (
    moment_in_night,
    night_of_day,
    note_played,
    seats_in_room,
)
from server.errors import Refusal
from server.games.catalog import find_game
from server.games.kit.results import ranks
from server.games.kit.seats import PlayerId
from server.i18n.message import message
from server.storage.clubs.clubs import seasons_of
from server.storage.clubs.log import Act, find_entries
from server.storage.clubs.roster import Roster, read_roster
from server.storage.history.nights import retally
from server.storage.people.players import merges_of
from server.storage.tables import club_log, games, results, seats

MOST_PLAYERS = 50


@dataclass(frozen=True, slots=True)
class PaperGame:
    game: str
    places: Mapping[PlayerId, int]
    """By member. Only their order matters, and equal places are a tie."""
    when: str | date
    """The id of one of the club's nights, or a day in the server's time zone."""
    scores: Mapping[PlayerId, int] = field(default_factory=dict)
    """For everyone or for nobody. Without them, each is stored as 0."""


def enter_paper_game(db: Connection, act: Act, paper: PaperGame, once: str | None = None) -> int:
    """Gives the number of its entry in the log. Sent again with the same `once`, it adds none."""
    require_organizer(db, act)
    is_repeat = club_log.c.kind == "entered", club_log.c.details["once"].as_string() == once
    if once and (earlier := find_entries(db, act.club_id, *is_repeat)):
        return earlier[0].number
    known = read_roster(db, act.club_id)
    _check(paper, known)
    if isinstance(paper.when, date):
        host = act.actor or next(iter(paper.places))
        code, at = night_of_day(db, act, paper.when, paper.game, host)
    else:
        code, at = moment_in_night(db, act, paper.when)
    game_id = _add_game(db, act.club_id, code, paper.game, at)
    _add_results(db, game_id, paper, seats_in_room(db, code, known), at)
    note_played(db, code, at)
    retally(db, code)
    return note_repair(db, act, "entered", game=game_id, once=once)


def _check(paper: PaperGame, known: Roster) -> None:
    game = find_game(paper.game)
    if not game.has_ladder:
        raise Refusal("bad-request", message("refused-no-rankings", game=game.title))
    if not 2 <= len(paper.places) <= MOST_PLAYERS:
        raise Refusal("bad-request", message("refused-paper-players", most=MOST_PLAYERS))
    if not paper.places.keys() <= known.admitted.keys():
        raise Refusal("bad-request", message("refused-paper-not-member"))
    if paper.scores and paper.scores.keys() != paper.places.keys():
        raise Refusal("bad-request", message("refused-paper-some-scores"))


def _add_game(db: Connection, club_id: str, code: str, game: str, at: datetime) -> int:
    first, *later = seasons_of(db, club_id)
    season = next((one for one in reversed(later) if one.began_at <= at), first)
    lowest = db.scalar(select(func.min(games.c.game_number)).where(games.c.room_code == code))
    last_closing = db.scalar(select(func.max(games.c.closing_number)))
    added = insert(games).values(
        room_code=code,
        game_number=min(lowest or 0, 0) - 1,
        game=game,
        settings=find_game(game).read_settings({}).model_dump(),
        deal={},
        started_at=at,
        started_ms=0,
        finished_at=at,
        closing_number=(last_closing or 0) + 1,
        season_id=season.id,
        on_paper=True,
    )
    return int(db.execute(added.returning(games.c.id)).scalar_one())


def _add_results(
    db: Connection,
    game_id: int,
    paper: PaperGame,
    seat_of: Mapping[PlayerId, PlayerId],
    at: datetime,
) -> None:
    rank = ranks({member: -place for member, place in paper.places.items()})
    seated = {member: seat_of.get(member, member) for member in sorted(rank, key=rank.__getitem__)}
    db.execute(
        insert(seats).values(game_id=game_id),
        [{"player_id": one, "position": position} for position, one in enumerate(seated.values())],
    )
    owners = merges_of(db, list(seated.values()))
    # Null feats would mean that they are unknown, which costs a night its awards for feats.
    db.execute(
        insert(results).values(game_id=game_id, game=paper.game, finished_at=at, feats={}),
        [
            {"player_id": owners.get(seat, seat), "played_as": seat if seat in owners else None}
            | {"rank": rank[member], "score": paper.scores.get(member, 0)}
            for member, seat in seated.items()
        ],
    )
