"""Chat reaches the others as text, between races, and is kept nowhere."""

import pytest

from tests.support.playing import TWO, acuity, win_tile


def heard(seat):
    seat.catch_up()
    return [frame["text"] for frame in seat.frames if frame["type"] == "said"]


def test_a_line_reaches_every_other_socket_once_and_is_not_stored(server):
    ada, ben = acuity(server, TWO, start=False)
    other_tab, line = ada.rejoin(), '<b>"zebra"</b> &  co'
    for _ in range(2):
        ada.post("say", id="again", text=line)
        assert ada.answer()["type"] == "ok"
    assert (heard(ada), heard(other_tab), heard(ben)) == ([], [line], [line])
    assert {"type": "said", "player": ada.id, "text": line} in ben.frames
    assert "zebra" not in str(server.every_row()) + str(ben.rejoin().view)


@pytest.mark.sqlite_only
def test_a_line_is_one_line_of_at_most_200_characters_that_can_be_seen(server):
    ada, ben = acuity(server, TWO, start=False)
    for text in ("", " \u200b\n", "x" * 201, 7):
        assert ada.refused("say", text=text) == "bad-command"
    for text in ("é" * 200, " a\r\nb\u202e\0 ", "👩\u200d🚀"):
        ada.do("say", text=text)
    assert heard(ben) == ["é" * 200, "a b", "👩\u200d🚀"]


@pytest.mark.sqlite_only
def test_each_player_has_five_lines_in_ten_seconds(server):
    ada, ben = acuity(server, TWO, start=False)
    for _ in range(5):
        ada.do("say", text="Hello")
    assert ada.rejoin().refused("say", text="Hello") == "too-fast"
    ben.do("say", text="Hello")
    ada.wait(10)
    ada.do("say", text="Hello")


@pytest.mark.sqlite_only
def test_nobody_can_pass_a_hint_while_a_tile_is_raced_for_even_in_a_pause(server):
    ada, ben = acuity(server, TWO, pile=2, pause_s=4)
    late = server.guest("Cy").join(ada.code)
    late.do("say", text="Good luck")
    assert late.wait(4)["chat_for"] == "nobody"
    assert late.refused("say", text="Top left") == ben.refused("say", text="?") == "wrong-phase"
    ada.do("pause")
    assert late.refused("say", text="Top left") == "wrong-phase"
    ada.do("resume")
    win_tile(ada)
    late.do("say", text="Well seen")
    assert heard(ben) == ["Good luck", "Well seen"]


@pytest.mark.sqlite_only
def test_a_team_talks_as_it_plays_and_its_watchers_do_not(server):
    ada, ben = acuity(server, TWO, variation="cooperative")
    assert server.guest("Cy").join(ada.code).refused("say", text="Top left") == "wrong-phase"
    ada.do("say", text="Try the corner")
    assert (heard(ben), ben.view["chat_for"]) == (["Try the corner"], "players")


@pytest.mark.sqlite_only
def test_the_host_mutes_one_player_or_switches_chat_off(server):
    ada, ben = acuity(server, TWO, start=False)
    ada.do("mute", player=ben.id)
    assert ben.refused("say", text="Boo") == "muted"
    ada.do("mute", player=ben.id, muted=False)
    ben.do("say", text="Sorry")
    ada.do("set_options", chat=False)
    assert (ben.refused("say", text="Hm"), ben.view["chat_for"]) == ("switched-off", "nobody")
    assert heard(ada) == ["Sorry"]
