"""A socket, a page or a question that reaches a server which does not own its room."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from websockets.exceptions import ConnectionClosed

from server.cluster.peer_bus import PeerBus
from server.cluster.relay import Relay
from tests.support.playing import RELOAD_S, acuity, delay_pong, race, turned_away, win_tile
from tests.support.waiting import eventually


@pytest.fixture
def near_and_far(pair):
    """Ada is at the owner, and the far player is relayed."""
    owner, other = pair
    ada, _ = acuity(owner, ("Ada", "Idle"), start=False)
    return ada, other.guest("نورة 🎨").join(ada.code)


def test_players_on_different_servers_share_a_room(near_and_far, pair):
    ada, far = near_and_far
    ada.do("start")
    win_tile(far)
    assert ada.catch_up()["players"][2]["score"] == far.entry()["score"] == 1
    assert far.catch_up() == far.fetch()
    assert [len(server.app.state.site.rooms) for server in pair] == [1, 0]


def test_a_room_knows_what_a_relayed_player_has_played_elsewhere(pair):
    owner, other = pair
    (keen,) = other.seat_players("relax-painting", ["Keen"])
    keen.do("finish")
    (ada,) = owner.seat_players("speed-painting", ["Ada"], start=False)
    assert keen.guest.join(ada.code).each("is_new") == [True, False]


@pytest.mark.parametrize(("later_by_s", "far_wins"), [(0.199, True), (0.201, False)])
def test_a_relayed_call_counts_from_its_arrival_minus_its_whole_round_trip(
    near_and_far, later_by_s, far_wins
):
    ada, far = near_and_far
    delay_pong(far, 0.2)
    ada.do("start")
    ada.wait(1)
    assert (
        race(ada, far, later_by_s, "call", tile_number=1)["floor"] == (far if far_wins else ada).id
    )


def test_a_relayed_socket_and_view_are_in_their_readers_language(pair):
    owner, other = pair
    ada, _ = acuity(owner, ("Ada", "Idle"), start=False)
    zoe = other.guest("Zoé").reading("fr").join(ada.code)
    ada.do("add_bot", strength="medium")
    ada.do("configure", settings={"challenge_s": 1})
    assert zoe.ask("start")["message"] == "Cette action est réservée à l’hôte."
    assert zoe.view["unrated"]["message"] == "L’un des délais est plus court que d’habitude."
    assert zoe.view == zoe.fetch()
    assert (ada.each("name")[-1], zoe.each("name")[-1]) == ("Sketch bot", "Robot Croquis")

    ada.do("remove", player=zoe.id)
    removed = "L’hôte a retiré votre place dans cette salle."
    assert zoe.answer()["message"] == zoe.fetch()["message"] == removed


def test_bad_frames_pages_and_refusals_are_the_same_through_the_relay(near_and_far, pair):
    (ada, far), (_, other) = near_and_far, pair
    for frame in ("{", b"\xff", "[" * 900 + "]" * 900):
        far.socket.send(frame)
        assert far.answer()["reason"] == "bad-frame"
    assert "Join Acuity" in other.http.get(f"/rooms/{ada.code.lower()}").text
    assert turned_away(far.guest, "BBBBB") == "unknown-room"

    ada.do("remove", player=far.id)
    assert far.answer()["reason"] == turned_away(far.guest, ada.code) == "removed"
    assert other.http.get(f"/rooms/{ada.code}", headers=far.guest.headers).status_code == 403
    assert far.fetch()["reason"] == "removed"


def test_the_owner_hears_when_a_relayed_socket_closes(near_and_far):
    ada, far = near_and_far
    far.close()
    eventually(lambda: not ada.wait(RELOAD_S)["players"][2]["connected"])


@pytest.mark.parametrize("is_garbled", [False, True])
def test_a_lost_message_closes_the_socket_and_the_next_one_gets_a_fresh_view(
    near_and_far, monkeypatch, is_garbled
):
    ada, far = near_and_far
    receive, lost = PeerBus._receive, []

    def lose_one(bus, data):
        if lost or b'"/listed' not in data:
            receive(bus, data)
            return
        lost.append(data)
        if is_garbled:
            receive(bus, data.replace(b'"send"', b'"unheard-of"'))

    monkeypatch.setattr(PeerBus, "_receive", lose_one)
    ada.do("set_door", listed=True)
    ada.do("set_door", locked=True)
    with pytest.raises(ConnectionClosed, match="1012"):
        far.answer()
    assert (far.view["listed"], far.view["locked"]) == (False, False)
    assert far.rejoin().view["listed"]


def test_a_socket_that_its_room_never_heard_of_is_closed(near_and_far, monkeypatch):
    _, far = near_and_far
    receive = PeerBus._receive
    monkeypatch.setattr(
        PeerBus, "_receive", lambda bus, data: b'"connect"' in data or receive(bus, data)
    )
    with pytest.raises(ConnectionClosed, match="1012"):
        far.rejoin()


def test_an_owner_that_is_slow_to_answer_is_waited_for_and_asked_once(near_and_far, monkeypatch):
    _, far = near_and_far
    answer, asked = Relay._answer, []

    async def answer_slowly(relay, sender, ask):
        asked.append(ask)
        await asyncio.sleep(1.2)
        await answer(relay, sender, ask)

    monkeypatch.setattr(Relay, "_answer", answer_slowly)
    assert far.rejoin().view["you"] == far.id
    assert len(asked) == 1


def test_frames_are_relayed_while_rate_limits_wait_for_redis(near_and_far, pair, monkeypatch):
    (_, far), (_, other) = near_and_far, pair
    rates, may_go_on = other.app.state.site.rates, threading.Event()
    pool, is_used_up = rates._redis.connection_pool, threading.Event()

    async def use_every_connection(*_):
        held = [await pool.get_connection() for _ in range(pool.max_connections)]
        is_used_up.set()
        await asyncio.to_thread(may_go_on.wait)
        await asyncio.gather(*map(pool.release, held))
        return True

    monkeypatch.setattr(rates, "_hit", use_every_connection)
    with ThreadPoolExecutor() as threads:
        threads.submit(other.guest, "Cy")
        try:
            eventually(is_used_up.is_set)
            far.do("cheer", emoji="👏")
        finally:
            may_go_on.set()


def test_a_room_that_cannot_be_reached_says_so_and_is_not_taken(near_and_far, pair, redis):
    (ada, far), (_, other) = near_and_far, pair
    other.limit(find_owner_within=timedelta(seconds=0.2))
    redis.stop()
    response = other.http.get(f"/api/v1/rooms/{ada.code}", headers=far.guest.headers)
    assert (response.status_code, response.json()["reason"]) == (503, "room-unreachable")
    assert len(other.app.state.site.rooms) == 0
