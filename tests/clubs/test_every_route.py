"""Every route that the app has, walked by every kind of viewer: who is told what."""

import pytest

from server import limits
from tests.clubs import scenes
from tests.support.route_walk import DECOYS, Walk


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    "set_scene",
    [scenes.private_club, scenes.players_only_room, scenes.public_club, scenes.founding_night],
)
def test_what_a_group_did_is_told_to_those_who_may_know_and_to_nobody_else(server, set_scene):
    rates = [one for one in vars(limits).values() if isinstance(one, limits.Rate)]
    server.limit(rates=dict.fromkeys(rates, "100000 per hour"))  # A refusal would hide a leak.
    scene = set_scene(server)
    answers = Walk(server, scene.ids, scene.viewers).go(scene.viewers.keys() - scenes.MEMBERS)
    everything = [(role, *one) for role, theirs in answers.items() for one in theirs.items()]

    assert not [(role, ask) for role, ask, it in everything if it.status in (429, 500, 503)]
    assert not [(role, ask) for role, ask, it in everything if is_cacheable(ask, it)]
    for (kind, secret), readers in scene.readers.items():
        told = {
            role: ask for role, ask, it in everything if tells(scene, role, ask, it, kind, secret)
        }
        assert not {role: told[role] for role in told.keys() - readers}, (kind, secret)
        assert told.keys() >= readers & scenes.MEMBERS, (kind, secret)
        if kind in ("night", "game_id"):
            assert told.keys() == readers & scene.viewers.keys(), (kind, secret)
    for key in scene.keys:
        told = {role for role, _, answer in everything if answer.has(key)}
        assert {"organizer"} <= told <= scenes.MEMBERS
    for role, ask, answer in everything:
        if (like := with_decoys(scene, role, ask)) != ask:
            assert answer.gist == answers[role][like].gist, (role, ask)


def is_cacheable(ask, answer):
    is_exempt = ask.method == "SOCKET" or ask.route.startswith("/static/")
    return not is_exempt and answer.headers["cache-control"] != "no-store"


def tells(scene, role, ask, answer, kind, secret):
    """Whether the answer has the secret. What a viewer brought along is no leak."""
    forms = (f"/games/{secret}", f'"game_id":{secret}', f'"game_id": {secret}')
    written = forms if kind == "game_id" else (secret,)
    if not any(map(answer.has, written)):
        return False
    if role in scene.readers[kind, secret]:
        return answer.status < 400
    is_own_result = (role, ask.route, kind) == ("removed", "/account/data.json", "game_id")
    return not is_own_result and secret not in brought(scene, role, ask)


def brought(scene, role, ask):
    """Their own name and id, and what they asked for. A player's id leads anyone to that name."""
    viewer, asked = scene.viewers[role], dict(ask.values)
    known = {*asked.values(), *((viewer.id, viewer.name) if viewer else ())}
    if ask.route.removeprefix("/api/v1").startswith("/players/{player_id}"):
        known.add(scene.names.get(asked["player_id"]))
    return known


def with_decoys(scene, role, ask):
    """The same request, with an id that names nothing for each that this viewer may not know."""
    hidden = {
        secret: DECOYS[kind]
        for (kind, secret), readers in scene.readers.items()
        if role not in readers and kind in DECOYS.keys() - {"player"}
    }
    values = tuple((name, hidden.get(value, value)) for name, value in ask.values)
    return ask._replace(values=values)
