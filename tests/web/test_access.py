"""Who may do what: every route and every socket command, tried by every kind of caller."""

import json
from types import SimpleNamespace
from typing import get_args

import pytest
from fastapi.routing import iter_route_contexts

from server.games.acrylogic import relax_painting, speed_painting
from server.games.acrylogic.canvas import grid_view
from server.games.acuity import advanced_solitaire, race, solitaire, sprint, standard
from server.magazines.file_format import read_magazine
from server.rooms.model import commands
from tests.support.clubs import Club
from tests.support.short_games import GRID, guests_of, hunt, seated, store_magazine
from tests.web.browsers import Browser

ROLES = ("stranger", "watcher", "player", "removed", "host")


def statuses(usual, **unusual):
    return dict.fromkeys(ROLES, usual) | unusual


def organizers(status):
    """The host is the club's organizer, and the player its other member."""
    return statuses(404, host=status, player=403)


ANYONE = statuses(200)
MEMBERS = statuses(404, host=200, player=200)
SIGNED_IN = statuses(200, stranger=401)
OWNER = statuses(403, host=303)
BLANK_GRID = {"json": {"size": 3, "marks": []}}
DRAWN_GRID = grid_view(read_magazine(GRID.encode()).grids[0].grid)

ROUTES = {
    **dict.fromkeys(
        (
            *("GET /", "GET /healthz", "GET /openapi.json", "GET /sign-in", "GET /records"),
            *("GET /rules/{name}", "GET /nights", "GET /nights/{night_id}"),
            "GET /nights/{night_id}/picture.png",
            *("GET /rankings/{game}", "GET /api/v1/rankings/{game}"),
            *("GET /games/{game_id}", "GET /games/{game_id}/replay"),
            "GET /games/{game_id}/rank-changes/{player_id}",
            *("GET /players/{player_id}", "GET /players/{player_id}/rivals"),
            *("GET /players/{player_id}/results.json", "GET /api/v1/players/{player_id}/results"),
            *("GET /api/v1/players/{player_id}/results.csv", "GET /magazines/new"),
            *("GET /magazines", "GET /magazines/{magazine_id}", "POST /magazines/generate"),
            *(f"GET /magazines/{{magazine_id}}/{what}" for what in ("edit", "print", "export")),
            *("GET /api/v1/magazines/{magazine_id}", "POST /magazines/diagnose"),
            *("GET /rooms/{code}/screen", "GET /rooms/{code}/qr.svg", "GET /tv", "GET /TV"),
            *("GET /rooms/{code}/invitation", "GET /manifest.webmanifest"),
            "GET /rooms/{code}/preview.png",
            "GET /static/{version}/locales/{language}/{folder}.js",
        ),
        ANYONE,
    ),
    **dict.fromkeys(
        (
            *("GET /join", "GET /rankings", "POST /host/{game}", "POST /alone/{variation}"),
            *("POST /rooms/{code}", "POST /magazines/import", "POST /sign-out"),
            *("GET /rules", "POST /magazines/{magazine_id}/relax", "POST /language"),
        ),
        statuses(303),
    ),
    "GET /host/{game}": statuses(303, stranger=200),
    "GET /play/{game}": statuses(303, stranger=200),
    "POST /play/{game}": statuses(303),
    "GET /play/{game}/looking": ANYONE,
    "POST /api/v1/matches": statuses(200, stranger=401),
    "POST /rooms/{code}/invitation": statuses(403),
    "GET /nights/{night_id}/players.csv": statuses(404, host=200),
    "GET /games/{game_id}/coach": statuses(404, host=200, player=200),
    "GET /drills": ANYONE,
    "GET /drills/{drill_name}": statuses(303),
    "POST /drills/{drill_name}/steps": statuses(303),
    "POST /drills/{drill_name}": statuses(303),
    "GET /metrics": statuses(404),
    # The scene's game is of a kind that has no ghosts.
    "POST /games/{game_id}/ghosts": statuses(422),
    "POST /api/v1/games/{game_id}/ghosts": statuses(422, stranger=401),
    **dict.fromkeys(("GET /games/{game_id}/dares", "POST /games/{game_id}/dares"), statuses(422)),
    "GET /dares": ANYONE,
    # No dare has this token.
    **dict.fromkeys(("GET /dares/{token}", "POST /dares/{token}"), statuses(404)),
    "GET /dares/{token}/preview.png": statuses(404),
    # None of these callers is an operator, or has an invitation.
    **dict.fromkeys(
        (
            *("GET /operator", "GET /operator/games", "POST /operator/games/{game_id}/void"),
            *("GET /operator/backups", "POST /operator/backups", "POST /operator/invitations"),
            *("GET /operator/players", "GET /operator/players/{player_id}"),
            "GET /operator/players/{player_id}/merge",
            *(
                f"POST /operator/players/{{player_id}}/{what}"
                for what in ("name", "ban", "invited", "organizer", "return-code", "merge")
            ),
            *("GET /invited/{secret}", "POST /invited/{secret}"),
        ),
        statuses(404),
    ),
    "POST /sign-in": statuses(422),
    "GET /account": statuses(200, stranger=303),
    "GET /account/data.json": SIGNED_IN,
    "GET /account/guest": statuses(303, stranger=401),
    "POST /account/guest": statuses(303, stranger=401),
    "POST /account/name": statuses(303, stranger=401),
    "POST /account/avatar": statuses(303, stranger=401),
    "POST /account/password": statuses(422, stranger=401),
    "POST /account/delete": statuses(303, stranger=401),
    **dict.fromkeys(("GET /device", "GET /device/players"), ANYONE),
    **dict.fromkeys(("POST /device/add", "POST /device/forget/{player_id}"), statuses(303)),
    "POST /device/switch": statuses(404, host=303),
    "POST /device/remember": statuses(303, stranger=401),
    "GET /device/password/{player_id}": statuses(404, host=303),
    "POST /device/password/{player_id}": statuses(404, host=422),
    "GET /device/forget/{player_id}": statuses(404, host=200),
    "POST /device/players": statuses(201),
    "POST /device/players/tonight": statuses(422),
    "POST /api/v1/players": statuses(201),
    "POST /api/v1/clubs": statuses(201, stranger=401),
    "POST /api/v1/clubs/{club_id}/members": statuses(404, stranger=401),
    "GET /api/v1/clubs/{club_id}/standings": MEMBERS,
    "GET /clubs/{club_id}": MEMBERS,
    "GET /clubs/{club_id}/table": MEMBERS,
    "GET /clubs/{club_id}/champions": MEMBERS,
    "GET /clubs/{club_id}/attendance": MEMBERS,
    "GET /clubs/{club_id}/rankings/{game}": MEMBERS,
    "GET /clubs/{club_id}/nights": MEMBERS,
    "GET /clubs/{club_id}/members/{player_id}": MEMBERS,
    "GET /clubs/{club_id}/members/{player_id}/rivals": MEMBERS,
    "GET /clubs/{club_id}/export.csv": MEMBERS,
    "GET /clubs/{club_id}/export.json": MEMBERS,
    "GET /clubs/{club_id}/screen": MEMBERS,
    "GET /clubs/{club_id}/screen.json": MEMBERS,
    "GET /rooms/{code}/season": ANYONE,  # Whoever may not know is answered null.
    "GET /rooms/{code}/ratings": ANYONE,
    "GET /api/v1/clubs/{club_id}/rankings/{game}": MEMBERS,
    "GET /clubs": ANYONE,
    "POST /clubs": statuses(303),
    "GET /clubs/new": statuses(404, host=200),
    "POST /clubs/new": statuses(404, host=303),
    "GET /clubs/join/{invitation}": statuses(200, host=303, player=303),
    "POST /clubs/join/{invitation}": statuses(303),
    "GET /c/{address}": statuses(404),  # No club has this one.
    "GET /clubs/{club_id}/address": MEMBERS,
    "GET /clubs/{club_id}/qr.svg": MEMBERS,
    "GET /clubs/{club_id}/manage": MEMBERS,
    "POST /clubs/{club_id}/leave": statuses(404, host=303, player=303),
    "GET /clubs/{club_id}/manage/people/{member_id}": organizers(200),
    "POST /clubs/{club_id}/manage/people/{member_id}": organizers(303),
    "POST /clubs/{club_id}/manage/people/{member_id}/recognize": organizers(404),  # As nobody.
    "POST /clubs/{club_id}/manage/name": organizers(303),
    "POST /clubs/{club_id}/manage/invitation": organizers(303),
    "POST /clubs/{club_id}/manage/season": organizers(422),  # The form names no season.
    "GET /clubs/{club_id}/manage/next-season": organizers(200),
    "POST /clubs/{club_id}/manage/next-season": organizers(303),
    "POST /api/v1/clubs/{club_id}/seasons": organizers(201),
    "POST /api/v1/clubs/{club_id}/merges": organizers(201),
    "POST /api/v1/clubs/{club_id}/voids": organizers(404),  # The game is not the club's.
    "POST /clubs/{club_id}/games/{game_id}/void": organizers(404),
    "POST /clubs/{club_id}/games/{game_id}/restore": organizers(303),
    "GET /clubs/{club_id}/games": organizers(200),
    "GET /clubs/{club_id}/log": MEMBERS,
    "POST /clubs/{club_id}/log": organizers(422),
    "GET /clubs/{club_id}/paper": organizers(200),
    "POST /clubs/{club_id}/paper": organizers(404),  # No game is named.
    "GET /clubs/{club_id}/members/{member_id}/repair": organizers(200),
    "POST /clubs/{club_id}/members/{member_id}/name": organizers(303),
    "POST /clubs/{club_id}/members/{member_id}/merge": organizers(404),  # Into nobody.
    "POST /clubs/{club_id}/nights": statuses(404, host=303, player=303),
    "GET /rooms/{code}/reception": statuses(404),  # The room is not a club's.
    "POST /rooms/{code}/claims": statuses(404, stranger=401),
    "POST /clubs/{club_id}/answers": organizers(204),
    "GET /api/v1/daily/{game}": ANYONE,
    "POST /api/v1/daily/{game}": SIGNED_IN,
    **dict.fromkeys(("GET /daily", "GET /daily/{game}", "GET /daily/{game}/start"), ANYONE),
    **dict.fromkeys(("POST /daily/{game}", "POST /daily/name"), statuses(303)),
    "GET /rooms/{code}/daily": statuses(404),  # The room is no attempt at a daily.
    "POST /api/v1/rooms": statuses(201, stranger=401),
    "GET /api/v1/rooms/{code}": statuses(200, stranger=401, removed=403),
    "GET /rooms/{code}": statuses(200, removed=403),
    "GET /rooms/{code}/reasoning": statuses(422, removed=403),
    "GET /api/v1/magazines": SIGNED_IN,
    "POST /api/v1/magazines": statuses(201, stranger=401),
    "POST /magazines/save": OWNER,
    "POST /magazines/{magazine_id}/rename": OWNER,
    "POST /magazines/{magazine_id}/delete": OWNER,
}
SPOILS_THE_SCENE = (
    "POST /drills/{drill_name}",
    *("POST /clubs/new", "POST /clubs/join/{invitation}", "POST /clubs/{club_id}/leave"),
    "POST /sign-out",
    "POST /account/delete",
    "POST /device/forget/{player_id}",
    "POST /magazines/{magazine_id}/delete",
)

SQUARE = {"round": 1, "row": 0, "column": 0}
PLACE = {"tile_number": 1, "row": 0, "column": 1}
NOBODY = {"player": "nobody"}
FIELDS = {
    **dict.fromkeys(("paint", "pencil"), SQUARE),
    **dict.fromkeys(("point", "show", "lay"), PLACE),
    "line_up": {"games": []},
    "set_readiness": {"game": "acuity", "readiness": "ready"},
    "cheer": {"emoji": "🎉"},
    **dict.fromkeys(("remove", "hand_over", "admit", "mute"), NOBODY),
    "rename": {**NOBODY, "name": "Ada"},
    "set_younger": {**NOBODY, "younger": True},
    "set_audience": {"audience": "public"},
    "say": {"text": "Hello"},
    "set_seat": {"playing": False},
}
MODES = {
    "speed": ("speed-painting", {"magazine": "first-strokes"}, speed_painting.rules.Command),
    "relax": ("relax-painting", {"magazine": "first-strokes"}, relax_painting.rules.Command),
    "standard": ("acuity", {"pile": 20}, standard.rules.Command),
    "race": ("acuity", {"variation": "race", "pile": 20}, race.rules.Command),
    "sprint": ("acuity", {"variation": "sprint"}, sprint.rules.Command),
    "cooperative": ("acuity", {"variation": "cooperative", "pile": 20}, solitaire.rules.Command),
    "advanced": (
        "acuity",
        {"variation": "advanced-solitaire", "pile": 20},
        advanced_solitaire.Command,
    ),
    "room": ("acuity", {"pile": 20}, commands.Command),
}
HOSTS_ONLY = {
    "speed": {"next"},
    "relax": {"finish"},
    "standard": {"flip"},  # The first one.
    "cooperative": {"give_up"},
    "room": {
        *("start", "configure", "add_bot", "open_lobby", "end_night", "pause", "resume"),
        *("end_round", "abandon", "line_up", "set_door", "remove", "hand_over", "stay_host"),
        *("cancel_start", "practice", "add_time", "set_options", "admit", "rename", "mute"),
        *("set_younger", "set_audience"),
    },
}
FOR_WHO_THEY_ARE = {"unauthenticated", "removed", "not-seated", "not-host", "not-flipper"}


def gather(site, game="acuity", **settings):
    """A lobby with a host, a player and a watcher, from which a fourth has been removed."""
    host, player, removed = seated(guests_of(site, "Host", "Player", "Removed"), game, **settings)
    host.do("remove", player=removed.id)
    watcher = site.guest("Watcher").join(host.code, watch=True)
    return SimpleNamespace(host=host, player=player, removed=removed, watcher=watcher)


def set_scene(site):
    """After one game, and with a magazine of the host's."""
    room = gather(site)
    page, magazine = hunt(room.host, room.player), store_magazine(room.host.guest)
    room.names = {"code": room.host.code, "player_id": room.host.id, "magazine_id": magazine}
    room.names |= {"game_id": page.removeprefix("/games/"), "game": "acuity", "name": "acuity"}
    room.names |= {"night_id": room.host.view["night"]["id"], "variation": "solitaire"}
    version = site.app.state.site.assets_path.removeprefix("/static/")
    room.names |= {"version": version, "language": "fr", "folder": "room", "secret": "wrong"}
    room.club = Club(room.host.guest, room.player.guest)
    room.names |= {"club_id": room.club.id}
    room.names |= {"invitation": room.club.invitation, "address": "abc", "token": "abc"}
    room.names |= {"member_id": room.player.id, "drill_name": "edge"}
    return room


@pytest.fixture(scope="module")
def shared_scene(site):
    return set_scene(site)


def visit(site, scene, route, role, headers=None):
    method, path = route.split()
    drawing = {"id": scene.names["magazine_id"], "title": "", "grids": [DRAWN_GRID]}
    night = {"night": scene.names["night_id"]}
    parts = {
        "GET /join": {"params": {"code": scene.host.code}},
        "POST /api/v1/players": {"json": {"name": "Ada"}},
        "GET /clubs/new": {"params": night},
        "POST /clubs/new": {"params": night, "data": {"title": "Ours"}},
        "POST /clubs/{club_id}/manage/people/{member_id}": {"data": {"change": "admit"}},
        "POST /api/v1/clubs": {"json": {"name": "Ours"}},
        "POST /api/v1/clubs/{club_id}/members": {"json": {"invitation": "wrong"}},
        "POST /api/v1/clubs/{club_id}/seasons": {"json": {"name": "Spring"}},
        "POST /api/v1/clubs/{club_id}/merges": {
            "json": dict.fromkeys(("player", "into"), scene.host.id)
        },
        "POST /api/v1/clubs/{club_id}/voids": {"json": {"game_id": 1}},
        "POST /rooms/{code}/claims": {"json": {"name": "Sam"}},
        "POST /clubs/{club_id}/answers": {"json": {"visitor": scene.host.id, "answer": "new"}},
        "POST /device/players": {"data": {"name": "Newcomer"}},
        "POST /device/add": {"data": {"name": "Newcomer"}},
        "POST /device/switch": {"data": {"player": scene.host.id}},
        "POST /account/avatar": {"data": {"color": "teal", "emblem": "fish"}},
        "POST /api/v1/rooms": {"json": {"game": "acuity"}},
        "POST /api/v1/matches": {"json": {"game": "acuity"}},
        "POST /api/v1/magazines": {"content": GRID},
        "POST /magazines/diagnose": BLANK_GRID,
        "POST /magazines/save": {"json": drawing},
    }.get(route, {"data": {"name": "Ada", "title": "Ours", "text": GRID, "small": 1}})
    with Browser(site, getattr(scene, role).guest if role != "stranger" else None) as browser:
        address = path.format(**scene.names)
        return browser.request(method, address, headers=headers, follow_redirects=False, **parts)


def test_the_table_has_every_route_of_the_app(site):
    served = {
        f"{method} {route.path}"
        for route in iter_route_contexts(site.app.routes)
        for method in getattr(route, "methods", None) or ()
        if method != "HEAD"
    }
    assert served == set(ROUTES)


@pytest.mark.parametrize("route", ROUTES)
def test_each_route_answers_each_caller_as_the_table_says(site, shared_scene, route):
    scene = set_scene(site) if route in SPOILS_THE_SCENE else shared_scene
    assert {role: visit(site, scene, route, role).status_code for role in ROLES} == ROUTES[route]


@pytest.mark.parametrize("route", [route for route in ROUTES if not route.startswith("GET")])
def test_another_sites_page_can_send_no_form(site, shared_scene, route):
    answer = visit(site, shared_scene, route, "host", {"Origin": "http://other.test"})
    assert (answer.status_code, "another site" in answer.text) == (403, True)


def fields_of(command):
    """The name of a command, and the fewest fields that make it well formed."""
    name = command.model_fields["type"].default
    required = [key for key, field in command.model_fields.items() if field.is_required()]
    return name, FIELDS.get(name, dict.fromkeys(required, 1))


def answer_to(socket, name, fields):
    socket.send(json.dumps({"id": name, "type": name, **fields}))
    while (frame := json.loads(socket.recv(20)))["type"] not in ("ok", "refused"):
        pass
    return frame.get("reason")


@pytest.mark.parametrize(
    ("mode", "name", "fields"),
    [
        pytest.param(mode, name, fields, id=f"{mode} {name}")
        for mode, (_, _, union) in MODES.items()
        for name, fields in map(fields_of, get_args(union))
    ],
)
def test_each_command_is_heard_only_from_those_who_may_send_it(site, mode, name, fields):
    game, settings, _ = MODES[mode]
    room = gather(site, game, **settings, **({"pause_s": 4} if name == "flip" else {}))
    if mode == "advanced":  # It has only one seat.
        room.player.do("leave")
    room.host.do("start")
    before = room.host.catch_up()
    stranger = site.socket(room.host.code, watch=True)
    assert answer_to(stranger, name, fields) == "unauthenticated"
    for watch in (False, True):
        removed = site.socket(room.host.code, room.removed.guest.headers, watch=watch)
        assert json.loads(removed.recv(20))["reason"] == "removed"
    assert answer_to(room.watcher.socket, name, fields) in FOR_WHO_THEY_ARE
    assert room.host.catch_up() == before

    if mode != "advanced":
        why = answer_to(room.player.socket, name, fields)
        assert (why in FOR_WHO_THEY_ARE) == (name in HOSTS_ONLY.get(mode, ()))
    assert answer_to(room.host.socket, name, fields) not in {*FOR_WHO_THEY_ARE, "bad-command"}
