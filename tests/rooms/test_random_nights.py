"""Whatever happens in a room, in whatever order, the database holds exactly that room."""

import asyncio
from random import Random

import pytest

from server.rooms.runtime.recovery import recover
from server.storage.engine.connections import open_engine
from tests.support.answers import right_matches

GAMES = [
    {"game": "relax-painting"},
    {"game": "speed-painting", "settings": {"magazine": "first-strokes", "round_limit_s": 60}},
    *(
        {"game": "acuity", "settings": {"variation": variation, "pile": 4}}
        for variation in ("standard", "race", "cooperative")
    ),
]
BY_THE_HOST = (
    "start start start resume resume pause end_round next open_lobby abandon finish practice"
)


def act(rng, seats):
    seat = rng.choice(seats)
    view = seat.catch_up()
    host = next(one for one in seats if one.id == view["host"])
    tile = {"tile_number": view.get("tile_number") or 1}
    square = {"round": rng.randint(1, 2), "row": 0, "column": 0}
    match rng.randrange(10):
        case 0 | 1 | 2:
            host.ask(rng.choice(BY_THE_HOST.split()))
        case 3:
            host.ask("configure", **rng.choice(GAMES))
            host.ask("hand_over", player=seat.id)
        case 4:
            seat.ask("leave")
        case 5 | 6:
            seats[seats.index(seat)] = seat.guest.join(seat.code, watch=rng.random() < 0.2)
            seat.close()
        case 7:
            seat.wait(rng.choice([1, 5, 40, 130]))
        case _ if view.get("tile"):
            seat.ask(rng.choice(["call", "call", "challenge"]), **tile)
            seat.ask("show", **tile, **[*right_matches(view), {"row": 1, "column": 1}][0])
        case _:
            seat.ask("paint", **square, number=rng.randint(1, 3))


def essence(room):
    """All but who is connected, which only sockets can tell."""
    play = room.play
    return (
        (room.host, room.members, room.game_number, room.settings, room.standings),
        play and (play.state, play.paused_at, play.paused_for, play.unrated, play.result),
    )


@pytest.mark.parametrize("seed", range(len(GAMES)))
def test_a_room_read_back_at_any_moment_is_the_room_in_memory(server, seed):
    rng, first = Random(seed), GAMES[seed]
    seats = server.seat_players(first["game"], **first.get("settings", {}))
    live = asyncio.run(server.app.state.site.rooms.room(seats[0].code))
    engine = open_engine(server.settings.database, writing=False)
    for _ in range(40):
        act(rng, seats)
        seats[0].catch_up()
        with engine.begin() as db:
            assert essence(recover(db, seats[0].code).room) == essence(live.state)
    engine.dispose()
