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
        for variation in ("standard", "race", "cooperative", "sprint")
    ),
]
BY_THE_HOST = (
    "start start start resume resume pause end_round next open_lobby abandon finish practice "
    "add_time"
)
SWITCHES = "chat", "approve_arrivals", "generated_names"


def moderate(rng, host, seat):
    is_on, player = rng.random() < 0.6, seat.id
    host.ask("set_options", **{rng.choice(SWITCHES): is_on})
    host.ask("set_younger", player=player, younger=is_on)
    kind, fields = rng.choice([("admit", {}), ("rename", {"name": "Zed"}), ("mute", {})])
    host.ask(kind, player=player, **fields)
    seat.ask("say", text="Hello")


def act(rng, seats):
    seat = rng.choice(seats)
    view = seat.catch_up()
    host = next(one for one in seats if one.id == view["host"])
    tile = {"tile_number": view.get("tile_number") or 1}
    square = {"round": rng.randint(1, 2), "row": 0, "column": 0}
    match rng.randrange(13):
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
        case 8 | 9:
            seat.ask("set_seat", playing=rng.random() < 0.3)
            rng.choice(seats).ask("ask_to_host")
        case 10:
            moderate(rng, host, seat)
        case _ if view.get("tile"):
            seat.ask(rng.choice(["call", "call", "challenge", "pass"]), **tile)
            seat.ask("show", **tile, **[*right_matches(view), {"row": 1, "column": 1}][0])
        case _:
            seat.ask("paint", **square, number=rng.randint(1, 3))


def essence(room):
    """All but who is connected, which only sockets can tell."""
    play = room.play
    return (
        (room.host, room.members, room.game_number, room.settings, room.standings),
        (room.former_hosts, room.arrivals, room.spectators, room.younger),
        (room.options, room.muted, room.given_names),
        play and (play.state, play.paused_at, play.paused_for, play.unrated, play.result),
    )


def check_people(room):
    seated = {member.id for member in room.members}
    assert seated.isdisjoint(room.spectators)
    assert room.people <= {one.id for one in room.arrivals}
    assert room.people.isdisjoint(one.id for one in room.applicants)
    assert len(set(room.hosts)) == len(room.hosts)


@pytest.mark.parametrize("seed", range(len(GAMES)))
def test_a_room_read_back_at_any_moment_is_the_room_in_memory(server, seed):
    rng, first = Random(seed), GAMES[seed]
    seats = server.seat_players(first["game"], **first.get("settings", {}))
    live = asyncio.run(server.app.state.site.rooms.room(seats[0].code))
    engine = open_engine(server.settings.database, writing=False)
    for _ in range(32):
        act(rng, seats)
        seats[0].catch_up()
        with engine.begin() as db:
            assert essence(recover(db, seats[0].code).room) == essence(live.state)
        check_people(live.state)
    engine.dispose()
    for seat in seats:
        seat.close()
    server.guest("Watcher").join(seats[0].code, watch=True).wait(2)
    assert live.state.people <= live.state.away.keys()
