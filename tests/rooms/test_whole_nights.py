"""Whole nights in which people arrive, idle, drop, return, leave and tie at random.

One keen player stays throughout. In each game, at some point all the others stop, connected or
not, and that player alone must be able to bring the game to its end and start the next.
"""

from collections import defaultdict
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from server.storage.engine.connections import open_engine
from server.storage.history.rebuild import Rebuilt, rebuild
from tests.support.keen_player import become_host, commands, finish_the_game

MODES = {
    "speed-painting": {"game": "speed-painting", "settings": {"grids": "3x3:2"}},
    "relax-painting": {"game": "relax-painting", "settings": {}},
    **{
        variation: {"game": "acuity", "settings": {"variation": variation, "pile": 8}}
        for variation in (
            *("standard", "points", "race", "sprint"),
            *("cooperative", "solitaire", "advanced-solitaire"),
        )
    },
}
GAMES_A_NIGHT = 3
MOST_GUESTS = 7


class Night:
    def __init__(self, server, rng):
        self.server, self.rng = server, rng
        host, self.keen, *others = server.seat_players(
            "acuity", ["Ada", "Keen", "Sam"], start=False
        )
        self.connected, self.dropped = [host, *others], []
        self.took_part = defaultdict(set)
        """By game number, who had a socket open at some moment of that game."""

    def play(self, mode):
        self.start(mode)
        for _ in range(self.rng.randrange(15)):
            self.something_happens()
        finish_the_game(self.keen)
        for _ in range(self.rng.randrange(4)):
            self.something_happens()

    def start(self, mode):
        keen = self.keen
        become_host(keen)
        keen.do("configure", **mode)
        while len(keen.catch_up()["players"]) < keen.view["seats"]["least"]:
            self.arrive()
        others = [player for player in keen.each("id") if player != keen.id]
        for extra in others[keen.view["seats"]["most"] - 1 :]:
            self.remove(keen, extra)
        if len(keen.view["players"]) > keen.view["seats"]["most"]:
            keen.wait(130)  # A host who is away cannot be removed, but their seat lapses.
        if self.rng.random() < 0.5:
            self.drop()
        keen.do("start")
        self.note_who_is_there()
        if self.connected:
            keen.ask("hand_over", player=self.rng.choice(self.connected).id)

    def something_happens(self):
        weights = {self.arrive: 2, self.drop: 3, self.come_back: 3, self.leave: 1}
        weights |= {self.idle: 4, self.make_a_move: 6, self.step_in: 2}
        self.rng.choices(list(weights), list(weights.values()))[0]()
        self.note_who_is_there()

    def note_who_is_there(self):
        if (view := self.keen.catch_up())["night"] is None:
            self.took_part[view["game_number"]] |= {one.id for one in (self.keen, *self.connected)}

    def arrive(self):
        if len(self.keen.catch_up()["players"]) < MOST_GUESTS:
            self.connected.append(self.server.guest("Sam").join(self.keen.code))

    def drop(self):
        if self.connected:
            seat = self.connected.pop(self.rng.randrange(len(self.connected)))
            seat.close()
            self.dropped.append(seat)

    def come_back(self):
        if self.dropped:
            self.connected.append(self.dropped.pop(self.rng.randrange(len(self.dropped))).rejoin())

    def leave(self):
        if self.connected:
            self.connected[-1].ask("leave")
            self.connected[-1].close()
            self.dropped.append(self.connected.pop())

    def idle(self):
        self.keen.wait(self.rng.choice([1, 5, 40, 130]))

    def make_a_move(self):
        seat = self.rng.choice([self.keen, *self.connected])
        if (view := seat.wait(6))["game"] != "relax-painting":
            for kind, fields in commands(view):
                seat.ask(kind, **fields)

    def step_in(self):
        host_id = self.keen.catch_up()["host"]
        for host in (one for one in self.connected if one.id == host_id):
            kind = self.rng.choice(["pause", "pause", "end_round", "abandon", "remove"])
            if kind != "remove":
                host.ask(kind)
            elif self.dropped:
                self.remove(host, self.dropped[0].id)

    def remove(self, host, player):
        if host.ask("remove", player=player)["type"] == "ok":
            self.connected = [one for one in self.connected if one.id != player]
            self.dropped = [one for one in self.dropped if one.id != player]


def results_by_game(server):
    rows = server.sql(
        "SELECT game_number, unrated, player_id, rank, departure, rating_before, rating_after,"
        " rated_number, weight FROM results JOIN games ON games.id = game_id"
    )
    by_game = defaultdict(list)
    for row in rows:
        by_game[row.game_number].append(row)
    return by_game


def check_ranks_and_ratings(rows):
    for one in rows:
        assert one.rank == 1 + sum(other.rank < one.rank for other in rows)
    newcomers = sorted((one for one in rows if one.rated_number == 1), key=lambda one: one.rank)
    for better, worse in combinations(newcomers, 2):
        if better.weight == worse.weight and better.rank == worse.rank:
            assert better.rating_after == worse.rating_after
        elif better.weight == worse.weight:
            assert better.rating_after >= worse.rating_after


def night_points(games):
    points = defaultdict(Fraction)
    for rows in games:
        if len(rows) > 1 and rows[0].unrated not in ("no-rivals", "everyone-left"):
            for one in rows:
                halves = sum((one.rank < it.rank) + (one.rank <= it.rank) for it in rows) - 1
                points[one.player_id] += Fraction(50 * halves, len(rows) - 1)
    return points


@pytest.mark.sqlite_only
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("first", MODES)
def test_play_always_goes_on_and_every_result_is_right(server, first, seed):
    night = Night(server, rng := Random(f"{first} {seed}"))
    for mode in (first, *rng.choices(list(MODES), k=GAMES_A_NIGHT - 1)):
        night.play(MODES[mode])

    games = results_by_game(server)
    seated = server.sql("SELECT game_number, player_id FROM seats JOIN games ON games.id = game_id")
    for number, rows in games.items():
        had_a_seat = {player for game, player in seated if game == number}
        assert {one.player_id for one in rows} == night.took_part[number] & had_a_seat
        check_ranks_and_ratings(rows)

    points = night_points(games.values())
    standings = night.keen.catch_up()["night"]["standings"]
    assert {row["id"] for row in standings} == points.keys()
    assert len({row["name"] for row in standings}) == len(standings)
    for row in standings:
        assert abs(row["points"] - points[row["id"]]) <= 0.5
        assert row["rank"] == 1 + sum(other > points[row["id"]] for other in points.values())

    stored, engine = server.every_row(), open_engine(server.settings.database, writing=True)
    with engine.begin() as db:
        assert rebuild(db) == Rebuilt(results=0, totals=0)
    engine.dispose()
    assert server.every_row() == stored
