"""Views as text, whole and in patches."""

import json

import jsonpatch
from hypothesis import given
from hypothesis import strategies as st

from server.games.kit.timing import Timer
from server.rooms.sync.patches import encode, patch
from tests.support.playing import acuity, miss_tile, win_tile

values = st.recursive(
    st.none() | st.integers(0, 3) | st.sampled_from(["red", "blue"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("ab"), inner),
    max_leaves=8,
)


@given(values, values)
def test_a_patch_turns_the_old_view_into_the_new(old, new):
    old, new = {"field": old}, {"field": new}
    assert jsonpatch.apply_patch(old, list(patch(old, new))) == new


def test_a_patch_holds_only_what_changed():
    old = {"board": ["RRRR"], "players": [{"score": 0}, {"score": 0}]}
    new = {"board": ["RRRR"], "players": [{"score": 0}, {"score": 1}]}
    assert list(patch(old, new)) == [{"op": "replace", "path": "/players/1/score", "value": 1}]


def test_a_list_that_changes_throughout_is_sent_whole():
    changes = list(patch({"board": [0] * 36}, {"board": [1] * 36}))
    assert changes == [{"op": "replace", "path": "/board", "value": [1] * 36}]


def test_a_deadline_is_sent_as_the_time_left_so_a_phones_clock_does_not_matter():
    view = {"running": Timer(5000), "over": Timer(1000)}
    assert json.loads(encode(view, now=2000)) == {"running": 3000, "over": 0}


def test_patches_keep_every_socket_equal_to_a_fresh_view(server):
    seats = ada, ben, cy = acuity(server, pile=2)
    for move, mover in [(miss_tile, ada), (win_tile, ben), (win_tile, cy)]:
        move(mover)
        assert [seat.catch_up() for seat in seats] == [seat.fetch() for seat in seats]
    numbers = [frame["seq"] for frame in ada.frames if "seq" in frame]
    assert numbers == sorted(numbers)


def test_a_rival_and_a_watcher_are_sent_progress_and_never_a_square(server):
    ada, ben = server.seat_players("speed-painting", ("Ada", "Ben"), grids="3x3:1")
    for viewer in (ben, ada.guest.join(ada.code, watch=True)):
        viewer.catch_up()
        viewer.frames.clear()
        ada.do("paint", round=1, row=0, column=ada.each("progress")[0], number=1, color="red")
        viewer.catch_up()
        sent = [change["path"] for frame in viewer.frames for change in frame.get("patch", [])]
        assert sent == ["/players/0/progress"]
    assert viewer.view["squares"] is None
