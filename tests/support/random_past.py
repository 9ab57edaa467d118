"""A history that is stored as rooms store it, with no room and no journal."""

from datetime import UTC, datetime, timedelta
from random import Random
from typing import NamedTuple

from sqlalchemy import select, update

from server.games.kit.results import Accuracy, Result, Standing, ranks
from server.storage import tables
from server.storage.history.results import Closing, close_game, find_summary
from server.storage.live.journal import GameSetup, add_game
from server.storage.live.rooms import add_room
from server.storage.people.accounts import add_guest

NEW_YEARS_EVE = datetime(2029, 12, 30, tzinfo=UTC)
DERIVED = tables.results, tables.ratings, tables.careers, tables.rivalries, tables.records


class Ended(NamedTuple):
    id: int
    game: str
    audience: str
    at: datetime
    closing: Closing


class Past:
    """Random games, several under way at once, which end in any order and often together."""

    def __init__(self, db, seed, people=7):
        self.db, self.rng, self.now = db, Random(seed), NEW_YEARS_EVE
        self.people = [add_guest(db, f"Guest {n}", self.now)[0] for n in range(people)]
        self.under_way, self.ended = [], []

    def start(self, players=None, *, audience="public", game=None):
        players = players or self.rng.sample(self.people, self.rng.randint(2, 4))
        game = game or self.rng.choice(["acuity", "speed-painting"])
        code = add_room(self.db, game, {}, players[0].id, self.now)
        self.db.execute(
            update(tables.rooms).where(tables.rooms.c.code == code).values(audience=audience)
        )
        add_game(self.db, GameSetup(code, 1, game, {}, [], tuple(players), 0, None), self.now)
        self.under_way.append((code, players, game, audience))

    def finish(self, unrated=None, attempt=None):
        rng = self.rng
        code, players, game, audience = self.under_way.pop(rng.randrange(len(self.under_way)))
        rank = ranks({one.id: rng.randrange(3) for one in players})
        left = dict.fromkeys((one for one in rank if rank[one] == 3), "left")
        standings = tuple(
            Standing(one, 0, rank[one], accuracy=Accuracy(3, 1, 900), departure=left.get(one))
            for one in rank
        )
        people = standings[1:] if len(standings) > 2 and rng.random() < 0.2 else standings
        result = Result(standings, attempt, length=rng.choice([1, 1, 1 / 3]))
        closing = Closing(code, 1, players[0].id, None, result, unrated, people)
        close_game(self.db, closing, self.now)
        summary = find_summary(self.db, code, 1, attempt)
        self.ended.append(Ended(summary.game_id, game, audience, self.now, closing))
        self.now += timedelta(hours=rng.choice([0, 0, 1, 9]))
        return summary

    def race(self, players, *, game="acuity", length=1):
        """A rated game that they finish in this order. It gives the game's id."""
        self.start(players, game=game)
        code, *_ = self.under_way.pop()
        standings = tuple(Standing(one.id, 0, rank) for rank, one in enumerate(players, 1))
        result = Result(standings, length=length)
        close_game(
            self.db, Closing(code, 1, players[0].id, None, result, None, standings), self.now
        )
        return find_summary(self.db, code, 1, None).game_id

    def play(self, games):
        for _ in range(games):
            while len(self.under_way) < 3:
                self.start()
            self.finish(self.rng.choice([None, None, None, "short-clock", "everyone-left"]))

    def stored(self):
        return [self.db.execute(select(one).order_by(*one.primary_key)).all() for one in DERIVED]
