"""A long history, with one of everything at its limit and at ten times the usual.

The usual is a magazine of 10 grids, a night of 5 games among 6 people, a default game of four
players, and a career of 50 games.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import orjson
from pwdlib import PasswordHash
from sqlalchemy import Connection, func, insert, literal, make_url, select, update

from benchmarks.history import scratch
from benchmarks.history.playing import Played
from benchmarks.isolation.long_games import play_through
from benchmarks.load.moves import AcuityPlayers, SpeedPaintingPlayers
from benchmarks.serving import Guest
from server.games.acrylogic.games import SPEED_PAINTING
from server.games.acrylogic.magazine import Magazine
from server.games.acrylogic.solving.generator import generate_puzzles
from server.games.acuity.game import ACUITY
from server.games.kit.contract import MAX_SEATS, Json, Settings
from server.games.kit.game import Game
from server.limits import DEFAULT_LIMITS
from server.magazines.file_format import MAX_GRIDS, write_magazine
from server.magazines.queries import add_magazine, pack
from server.names import look_of
from server.rooms.model.lobby import MAX_GAMES_A_NIGHT
from server.rooms.model.state import MAX_ARRIVALS
from server.storage import tables
from server.storage.engine.connections import open_engine
from server.storage.history.nights import tally_game
from server.storage.history.results import Closing, close_game
from server.storage.live import journal
from server.storage.live.rooms import UPDATE_ROOM, add_room
from server.storage.people.accounts import add_token
from server.storage.people.players import PLAYER_COLUMNS, Player

PASSWORD = "correct horse"
TURNS = 2
"""What can be done only once is stocked twice: to be done alone, and in the mix."""

_NOW = datetime(2026, 1, 1, tzinfo=UTC)
_ROOMS_TO_READ_BACK = 3
_GAMES_LEFT_TO_PLAY = 40


@dataclass(frozen=True, slots=True)
class Stock:
    everyday: dict[str, str]
    """The paths of pages at ten times their usual size."""
    magazine: str
    magazine_file: str
    edit: bytes
    """What the editor sends to save that magazine."""
    hardest_magazine: str
    long_games: list[int]
    long_rooms: list[list[str]]
    long_night: str
    long_night_code: str
    regulars: list[Guest]
    """Fifty of the long night's players, with its host first."""
    busiest: Guest
    """Has the most games, the most magazines, and a password."""
    to_merge: list[tuple[Guest, Guest]]
    to_delete: list[Guest]


def create(file: Path, games: int) -> Stock:
    scratch.create(file, games)
    engine = open_engine(make_url(scratch.url_of(file)), writing=True)
    with engine.begin() as db:
        stock = _Stocker(db).stock()
    engine.dispose()
    return stock


class _Stocker:
    def __init__(self, db: Connection) -> None:
        self._db, self._rng = db, Random(1)
        busiest_first = (
            select(*PLAYER_COLUMNS)
            .join(tables.results)
            .group_by(tables.players.c.id)
            .order_by(func.count().desc())
        )
        self._people = [Player(*row) for row in db.execute(busiest_first)]
        # Making 200 different grids would take longer than the rest of this.
        made = tuple(generate_puzzles(((5, "beginner"),) * 20, self._rng))
        self._largest = Magazine("The largest", made * (MAX_GRIDS // len(made)))

    def stock(self) -> Stock:
        busiest, *keen = map(self._signed_in, self._people[: 1 + 3 * TURNS])
        to_merge, to_delete = keen[: 2 * TURNS], keen[2 * TURNS :]
        self._set_password(busiest)
        magazine, *_ = [self._fill_shelf(owner) for owner in (busiest, *to_delete)]
        crowd = self._people[::-1][:MAX_ARRIVALS]  # The keen are last, so no regular is deleted.
        night, code = self._night(crowd, MAX_GAMES_A_NIGHT - _GAMES_LEFT_TO_PLAY, MAX_SEATS)
        race = self._race(MAX_SEATS, Magazine("A race", self._largest.puzzles[:30]), magazine)
        races = [self._store(*race) for _ in range(1 + TURNS * _ROOMS_TO_READ_BACK)]
        grids = [one.grid for one in self._largest.puzzles]
        drawn: Json = {"id": magazine, "title": "The largest", "grids": grids}
        hardest = Magazine("The hardest", tuple(generate_puzzles(((5, "expert"),), self._rng)))
        return Stock(
            self._everyday(busiest, magazine),
            magazine,
            write_magazine("The largest", grids),
            orjson.dumps(drawn | {"started_from": drawn}),
            add_magazine(self._db, pack(hardest), self._people[-2].id, _NOW, 9),
            [races[0][0], self._store(*self._hunt(MAX_SEATS, rounds=10))[0]],
            [[code for _, code in races[1 + turn :: TURNS]] for turn in range(TURNS)],
            night,
            code,
            [self._signed_in(player) for player in crowd[:MAX_SEATS]],
            busiest,
            list(zip(to_merge[:TURNS], to_merge[TURNS:], strict=True)),
            to_delete,
        )

    def _everyday(self, busiest: Guest, largest: str) -> dict[str, str]:
        usual = tuple(generate_puzzles(((3, "easy"),) * 4 + ((4, "easy"),) * 6, self._rng))
        magazine = add_magazine(
            self._db, pack(Magazine("Big", usual * 10)), self._people[-1].id, _NOW, 9
        )
        race, _ = self._store(*self._race(40, Magazine("A race", usual[2:7]), largest))
        hunt, _ = self._store(*self._hunt(4, rounds=10))
        night, _ = self._night(self._people[-60:], games=50, seats=6)
        return {
            "A magazine of 100 grids": f"/magazines/{magazine}",
            "Its booklet": f"/magazines/{magazine}/print",
            "Its editor": f"/magazines/{magazine}/edit",
            "A race of 40 players": f"/games/{race}",
            "Its replay's last step": f"/games/{race}/replay?step=1000000",
            "Ten rounds of Acuity": f"/games/{hunt}",
            "Their replay's last step": f"/games/{hunt}/replay?step=1000000",
            "A night of 50 games and 60 people": f"/nights/{night}",
            "Past nights, with the longest among them": "/nights",
            "The busiest player": f"/players/{busiest.id}",
            "Their library of 1,000 magazines": "/magazines",
            "The leaderboard": "/rankings/acuity",
            "Home": "/",
        }

    def _signed_in(self, player: Player) -> Guest:
        return Guest(player.id, player.name, add_token(self._db, player.id, _NOW))

    def _set_password(self, guest: Guest) -> None:
        hashed = PasswordHash.recommended().hash(PASSWORD)
        account = {"account_name": look_of(guest.name), "password_hash": hashed}
        self._db.execute(update(tables.players).where(tables.players.c.id == guest.id), account)

    def _fill_shelf(self, owner: Guest) -> str:
        """With copies of the largest magazine. It gives the first one's id."""
        first, shelf = (
            add_magazine(self._db, pack(self._largest), owner.id, _NOW, 1),
            tables.magazines,
        )
        for number in range(1, DEFAULT_LIMITS.magazines_a_player):
            copy = select(literal(f"{first}{number}"), *shelf.c[1:]).where(shelf.c.id == first)
            self._db.execute(insert(shelf).from_select(shelf.c.keys(), copy))
        return first

    def _race(
        self, seats: int, deal: Magazine, magazine: str
    ) -> tuple[Game, Settings, Sequence[Player], Played]:
        game, seated = SPEED_PAINTING, self._people[-seats:]
        settings = game.read_settings({"magazine": magazine})
        players = SpeedPaintingPlayers(self._rng, all_seen=False)
        return game, settings, seated, play_through(game, settings, deal, seated, players)

    def _hunt(self, seats: int, rounds: int) -> tuple[Game, Settings, Sequence[Player], Played]:
        settings, seated = ACUITY.read_settings({"rounds": rounds}), self._people[-seats:]
        players = AcuityPlayers(self._rng, all_seen=False)
        return ACUITY, settings, seated, play_through(ACUITY, settings, None, seated, players)

    def _store(
        self, game: Game, settings: Settings, seated: Sequence[Player], played: Played
    ) -> tuple[int, str]:
        """In a room of its own. It gives the game's id and the room's code."""
        db, stored, host = self._db, settings.model_dump(), seated[0].id
        code = add_room(db, game.name, stored, host, _NOW)
        setup = journal.GameSetup(code, 1, game.name, stored, played.deal, tuple(seated), 0, None)
        journal.add_game(db, setup, _NOW)
        db.execute(UPDATE_ROOM, {"room": code, "arrivals": [player.id for player in seated]})
        entries = [
            journal.Entry(code, 1, seq, at, player, player and f"{seq:012}", event)
            for seq, (at, player, event) in enumerate(played.events, start=1)
        ]
        journal.append(db, entries)
        result = replace(played.result, attempt=None)
        close_game(db, Closing(code, 1, host, None, result, "short-clock", ()), _NOW)
        return db.execute(select(func.max(tables.games.c.id))).scalar_one(), code

    def _night(self, crowd: Sequence[Player], games: int, seats: int) -> tuple[str, str]:
        """Its games have results and no journals. It gives the night's id and the room's code."""
        db, settings = self._db, ACUITY.read_settings({"pile": 1, "countdown_s": 0}).model_dump()
        code = add_room(db, ACUITY.name, settings, crowd[0].id, _NOW)
        game: Json = {"room_code": code, "game": ACUITY.name, "settings": settings, "deal": []}
        game |= {"started_at": _NOW, "started_ms": 0, "finished_at": _NOW, "unrated": "short-clock"}
        for number in range(1, games + 1):
            added = insert(tables.games).returning(tables.games.c.id)
            game_id = db.scalar(added, game | {"game_number": number})
            rows = [
                {"game_id": game_id, "player_id": player.id, "position": place, "rank": place + 1}
                | {"game": ACUITY.name, "finished_at": _NOW, "score": -place, "counted": False}
                for place, player in enumerate(self._rng.sample(crowd, seats))
            ]
            db.execute(insert(tables.seats), rows)
            db.execute(insert(tables.results), rows)
        tally_game(db, code, games)
        room = update(tables.rooms).where(tables.rooms.c.code == code)
        played = {"game_number": games + 1, "played_at": _NOW}
        arrivals = {"arrivals": [player.id for player in crowd]}
        night = db.execute(room.returning(tables.rooms.c.night_id), played | arrivals).scalar_one()
        return night, code
