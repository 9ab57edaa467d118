"""Storing a club's past as the rows that its games would have left, but for their journals."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from random import Random

from sqlalchemy import Connection, func, insert, select, update

from benchmarks.history.playing import play_out
from benchmarks.serving import Guest
from server.clubs.members.founding import found_club
from server.games.acrylogic.games import SPEED_PAINTING
from server.games.acuity.game import ACUITY
from server.games.catalog import GAMES
from server.games.kit.results import RecordAttempt, ranks
from server.games.kit.seats import PlayerId
from server.storage.clubs.clubs import Club, add_season, seasons_of
from server.storage.clubs.roster import add_visitors, set_role
from server.storage.history.nights import retally
from server.storage.live.rooms import add_room
from server.storage.people.accounts import add_guest
from server.storage.tables import games, results, rooms, seats

MEMBERS, PLAYERS_A_NIGHT, GAMES_A_NIGHT = 200, (20, 40), (4, 8)


def add_night(db: Connection, club: Club, host: PlayerId, at: datetime) -> str:
    """Gives the code of its room, which has ended."""
    code = add_room(db, ACUITY.name, _defaults(ACUITY.name), host, at, club)
    db.execute(update(rooms).where(rooms.c.code == code).values(ended=True, played_at=at))
    return code


def add_game(
    db: Connection,
    code: str,
    scores: Mapping[PlayerId, int],
    at: datetime,
    *,
    game: str = ACUITY.name,
    bots: Collection[PlayerId] = (),
    attempt: RecordAttempt | None = None,
    **columns: object,
) -> int:
    """A finished game in the club's current season. Gives its id."""
    counted_on = update(rooms).values(game_number=rooms.c.game_number + 1)
    room = db.execute(counted_on.where(rooms.c.code == code).returning(rooms)).one()
    row = {
        "room_code": code,
        "game_number": room.game_number - 1,
        "season_id": seasons_of(db, room.club_id)[-1].id,
        "closing_number": (db.scalar(select(func.max(games.c.closing_number))) or 0) + 1,
        "attempt": attempt and asdict(attempt),
    }
    row |= {"game": game, "settings": _defaults(game), "deal": {}}
    row |= {"started_at": at, "started_ms": 0, "finished_at": at}
    game_id: int = db.execute(insert(games).returning(games.c.id), row | columns).scalar_one()
    for position, (player, rank) in enumerate(ranks(scores).items()):
        seat = {"game_id": game_id, "player_id": player}
        outcome = {"score": scores[player], "rank": rank, "counted": player not in bots}
        db.execute(insert(seats), seat | {"position": position})
        db.execute(insert(results), seat | outcome | {"game": game, "finished_at": at})
    return game_id


def fill_club(
    db: Connection, weeks: int, weeks_a_season: int, rng: Random
) -> tuple[Club, list[Guest]]:
    """Weekly nights up to last week. The first of the members is the organizer."""
    began = datetime.now(UTC) - timedelta(weeks=weeks + 1)
    guests = [add_guest(db, f"Member {number}", began) for number in range(1, MEMBERS + 1)]
    ids, pair = [one.id for one, _ in guests], (guests[0][0], guests[1][0])
    club = found_club(db, "Thursdays", ids[0], began)
    add_visitors(db, club.id, ids, began)
    set_role(db, club.id, ids[1:], "member", began)
    # A real deal, since SQLite must read past it to a game's later columns.
    deals = {it.name: play_out(it, pair, rng).deal for it in (ACUITY, SPEED_PAINTING)}
    for week in range(weeks):
        at = began + timedelta(weeks=week + 1)
        if week and week % weeks_a_season == 0:
            add_season(db, club.id, None, 8, at)
        code, came = add_night(db, club, ids[0], at), rng.sample(ids, rng.randint(*PLAYERS_A_NIGHT))
        for number, game in enumerate(rng.choices(list(deals), k=rng.randint(*GAMES_A_NIGHT))):
            ended = at + number * timedelta(minutes=20)
            add_game(db, code, random_scores(came, rng), ended, game=game, deal=deals[game])
        retally(db, code)
    return club, [Guest(one.id, one.name, token) for one, token in guests]


def random_scores(players: Sequence[PlayerId], rng: Random) -> dict[PlayerId, int]:
    """With many ties, which are the slowest to rate."""
    return {player: rng.randrange(15) for player in players}


def _defaults(game: str) -> dict[str, object]:
    return GAMES[game].read_settings({}).model_dump()
